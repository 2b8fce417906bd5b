import { asText } from "../../shared/data.ts";
import { Hooks } from "../core/hooks.ts";
import { host, track, world } from "../core/host.ts";
import { Roll } from "../core/roll.ts";
import { readSetting, writeSetting } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { applyMode, ChatMessage, modeNames } from "../documents/chat-message.ts";
import { watch } from "../documents/receive.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";
import { notifications } from "./notifications.ts";

const BATCH = 100;
const POPUP_LIFETIME = 5000;

const log = h("ol", { class: "chat-log plain themed theme-light" });
const scroller = h("div", { class: "chat-scroll", tabindex: 0 }, log);
const popups = h("ol", { class: "chat-log plain themed theme-light" });
const rows = new Map<string | null, HTMLElement>();
const popupRows = new Map<string | null, HTMLElement>();
let older: ChatMessage[] = [];
let queue: Promise<unknown> = Promise.resolve();

/** In order, and past any card that fails to render. */
function enqueue(work: () => Promise<void>): Promise<unknown> {
  queue = track(queue.then(work).catch(console.error));
  return queue;
}

const exists = (message: ChatMessage): boolean => world().messages.get(message.id) === message && message.visible;

async function showOlder(): Promise<void> {
  const fresh: HTMLElement[] = [];
  for (const message of older.splice(-BATCH).filter(exists)) {
    const row = await message.renderHTML().catch(console.error);
    if (!row) continue;
    rows.set(message.id, row);
    fresh.push(row);
  }
  log.prepend(...fresh);
}

async function post(message: ChatMessage): Promise<void> {
  if (!exists(message)) return;
  const row = await message.renderHTML();
  rows.set(message.id, row);
  log.append(row);
  if (message.isAuthor) scroller.scrollTo({ top: 0 });
  // Foundry draws a new message a second time, to show it while the chat is out of sight.
  const popup = await message.renderHTML();
  popupRows.set(message.id, popup);
  popups.append(popup);
  setTimeout(() => {
    popupRows.get(message.id)?.remove();
    popupRows.delete(message.id);
  }, POPUP_LIFETIME);
}

async function redraw(message: ChatMessage): Promise<void> {
  if (!rows.has(message.id) && !older.includes(message)) return post(message);
  for (const shown of [rows, popupRows]) {
    if (!shown.has(message.id)) continue;
    const fresh = exists(message) ? await message.renderHTML() : undefined;
    const old = shown.get(message.id);
    old?.replaceWith(...(fresh ? [fresh] : []));
    if (old && fresh) shown.set(message.id, fresh);
    else shown.delete(message.id);
  }
}

function parseRoll(formula: string): Roll | undefined {
  try {
    return new Roll(formula);
  } catch {
    notifications.plain("error", label("badFormula"));
    return undefined;
  }
}

/** Resolves false if the text is refused, so that it stays in the box. */
async function processMessage(typed: string): Promise<boolean> {
  const data = { author: host.userId, speaker: ChatMessage.getSpeaker() };
  // In v14 the box is a rich text editor.
  if (!Hooks.call("chatMessage", chat, host.generation === 14 ? `<p>${escapeHTML(typed)}</p>` : typed, data))
    return true;
  const [, command, rest = ""] = /^(\/\S+)\s*(.*)$/s.exec(typed) ?? [];
  if (command === undefined) await ChatMessage.create({ ...data, content: escapeHTML(typed).replaceAll("\n", "<br>") });
  else if (command === "/r" || command === "/roll") {
    const roll = parseRoll(rest);
    if (!roll) return false;
    await ChatMessage.create(applyMode({ ...data, rolls: [await roll.evaluate()] }));
  } else {
    notifications.plain("error", `${command} ${label("badCommand")}`);
    return false;
  }
  return true;
}

export const chat = strict("ui.chat", {
  element: h("section", { id: "chat" }),
  processMessage(message: string): Promise<boolean> {
    const { body } = new DOMParser().parseFromString(message, "text/html");
    return processMessage(host.generation === 14 ? body.textContent : message);
  },
  updateMessage: (message: ChatMessage): Promise<unknown> => enqueue(() => redraw(message)),
});

export const chatNotifications = h("div", { id: "chat-notifications" }, popups);

function modeSelect(): HTMLElement {
  const { key, modes } = modeNames();
  const id = `core.${key}`;
  const choices = Object.entries(modes).flatMap(([name, mode]): [string, string][] =>
    mode && name !== "ic" ? [[name, label(mode)]] : [],
  );
  const control = select(choices, asText(readSetting(id)), {
    id: "roll-mode",
    "aria-label": label("rollMode"),
    change: () => writeSetting(id, control.value),
  });
  window.addEventListener("preview-setting", () => (control.value = asText(readSetting(id))));
  return control;
}

export function startChat(): Promise<unknown> {
  const keydown = async (event: KeyboardEvent): Promise<void> => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const typed = input.value.trim();
    input.value = "";
    if (typed && !(await processMessage(typed))) input.value = typed;
  };
  const input = h("textarea", {
    id: "chat-message",
    rows: 2,
    placeholder: label("message"),
    "aria-label": label("message"),
    keydown,
  });
  chat.element.append(scroller, h("div", { class: "chat-form" }, modeSelect(), input));
  // The log scrolls from its foot, so the top is the most negative offset.
  const nearTop = (): boolean =>
    older.length > 0 && scroller.scrollHeight + scroller.scrollTop - scroller.clientHeight < 200;
  scroller.addEventListener("scroll", () => {
    if (nearTop()) void enqueue(() => (nearTop() ? showOlder() : Promise.resolve()));
  });
  watch(({ documentName, action, document }) => {
    if (documentName !== "ChatMessage") return;
    const message = document as ChatMessage;
    void enqueue(() => (action === "create" ? post(message) : redraw(message)));
  });
  older = world().messages.contents;
  return enqueue(showOlder);
}
