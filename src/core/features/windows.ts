// The sheets, windows and dialogs that nobody needs until they open one. They load together, on first use.
export { saveOpenEditor } from "../ui/editing.ts";
export { abilityActions } from "./abilities/actions.ts";
export { amendCard } from "./amend/amend.ts";
export { copyCard, copyCardsFrom } from "./chat/copy.ts";
export { forecastFight } from "./forecast/api.ts";
export { openForecast } from "./forecast/open.ts";
export { dealHarm } from "./harm/harm.ts";
export { openHelp } from "./macros/help.ts";
export { openParty } from "./party/party.ts";
export { answerRequest, requestRoll } from "./requests/request.ts";
export { ActorPanel } from "./sheets/actor-panel.ts";
export { itemPanel } from "./sheets/item-panel.ts";
export { addHudRolls } from "./tokens/hud.ts";
