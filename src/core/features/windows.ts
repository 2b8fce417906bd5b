// The sheets and windows that nobody needs until they open one. They load together, on first use.
export { amendCard } from "./amend/amend.ts";
export { openBrowser } from "./compendium/browser.ts";
export { dealHarm } from "./harm/harm.ts";
export { openParty } from "./party/party.ts";
export { ActorPanel } from "./sheets/actor-panel.ts";
export { itemPanel } from "./sheets/item-panel.ts";
