// The windows about effects, which load together on first use.
export { editEffect } from "./editor.ts";
export { openTimers } from "./window.ts";
