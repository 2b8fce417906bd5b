// The pure tests share a worker, so a global that one file stubs must not reach the next.
import { afterAll, vi } from "vitest";

afterAll(() => vi.unstubAllGlobals());
