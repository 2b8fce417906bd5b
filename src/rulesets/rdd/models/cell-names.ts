import { plural } from "../../../core/foundry/i18n.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import { field } from "../../../core/rules/schema.ts";

/** What the GM calls the cells of the TMR. Quinte ships no names. */
export const cellNames = new SharedPool({
  scope: "rdd",
  id: "cells",
  shape: field.object({ names: field.keyed(field.text()) }),
  describe: ([path, , after]) =>
    path === "names"
      ? plural("QUINTE.rdd.cells.named", Object.keys(after ?? {}).length)
      : `${path.replace("names.", "")} · ${typeof after === "string" && after ? after : "–"}`,
});
