import { lazy } from "../../core/foundry/lazy.ts";

/** The dialog that builds a pool, loaded on first use. */
export const poolDialog = lazy(() => import("./dialogs/pool.ts"));
