import type * as Dialogs from "./dialogs/index.ts";

/** Every dialog and roll, loaded on first use. */
export function dialogs(): Promise<typeof Dialogs> {
  return import("./dialogs/index.ts");
}
