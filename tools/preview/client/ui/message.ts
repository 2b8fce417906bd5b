import { host, world } from "../core/host.ts";
import type { Roll } from "../core/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { h, iconButton } from "./dom.ts";
import { label } from "./labels.ts";

let clock: Intl.DateTimeFormat | undefined;

function drawRoll(roll: Roll, shown: boolean): HTMLElement {
  const faces = roll.dice.flatMap(({ values }) => values).join(", ");
  const formula = h("div", { class: "dice-formula" }, shown ? `${roll.formula} (${faces})` : "???");
  return h("div", { class: "dice-roll" }, formula, h("h4", { class: "dice-total" }, shown ? String(roll.total) : "?"));
}

/** A message as Foundry draws it, before the system has its say. */
export function drawMessage(message: ChatMessage): HTMLElement {
  const { user, users } = world();
  const { id, whisper, blind, isContentVisible: shown } = message;
  clock ??= new Intl.DateTimeFormat(host.lang, { timeStyle: "short" });
  const content = h("div", { class: "message-content" });
  if (shown && message.content) content.innerHTML = message.content;
  else content.append(...message.rolls.map((roll) => drawRoll(roll, shown)));
  const flavor = h("span", { class: "flavor-text" });
  if (shown) flavor.innerHTML = message.flavor;
  else flavor.textContent = `${message.author?.name ?? ""} ${label("privateRoll")}`;
  const recipients = whisper.map((each) => users.get(each)?.name).join(", ");
  return h(
    "li",
    {
      class: ["chat-message message flexcol", whisper.length > 0 && "whisper", blind && "blind"]
        .filter(Boolean)
        .join(" "),
      "data-message-id": id,
      style: message.author && `border-color: ${message.author.color}`,
    },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, shown ? message.alias : message.author?.name),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, clock.format(message.timestamp)),
        user.isGM &&
          whisper.length > 0 &&
          iconButton("eye", "reveal", () => message.update({ whisper: [], blind: false })),
        user.isGM && iconButton("trash", "delete", () => message.delete()),
      ),
      shown && recipients && h("span", { class: "whisper-to" }, `${label("to")} ${recipients}`),
      flavor.hasChildNodes() && flavor,
    ),
    content,
  );
}
