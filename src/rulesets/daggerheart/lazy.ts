import { lazy } from "../../core/foundry/lazy.ts";

/** Every dialog and roll, loaded on first use. */
export const dialogs = lazy(() => import("./dialogs/index.ts"));
