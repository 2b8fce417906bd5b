// The windows about effects and abilities, which load together on first use.
export { editAbility, editTokens } from "../abilities/editor/dialog.ts";
export { pastePower } from "../abilities/editor/paste.ts";
export { editEffect } from "./editor.ts";
export { openTimers } from "./window.ts";
