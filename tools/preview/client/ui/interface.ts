import { instances } from "../apps/application.ts";
import { host, world } from "../core/host.ts";
import { watch } from "../documents/receive.ts";
import { chat, chatNotifications, startChat } from "./chat-log.ts";
import { combatTracker } from "./combat-tracker.ts";
import { compendiumDirectory, documentDirectory } from "./directories.ts";
import { h, icon } from "./dom.ts";
import { drawHotbar } from "./hotbar.ts";
import { label } from "./labels.ts";
import { board } from "./map.ts";
import { systemNotifications } from "./notifications.ts";
import { addressOf, roleName, type Seat } from "./seat.ts";
import { settingsPanel } from "./settings-panel.ts";
import { hud } from "./token-hud.ts";

const TABS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gears",
} as const;
type Tab = keyof typeof TABS;

/** Foundry's `ui`: every entry is undefined until the interface is drawn, after the setup hook. */
export const ui: Record<string, unknown> = Object.fromEntries(
  [...Object.keys(TABS), "notifications"].map((name) => [name, undefined]),
);

function topBar(seat: Seat): HTMLElement {
  const { user, users } = world();
  const others = h("nav", { "aria-label": label("openAs") });
  const draw = (): void => {
    const links = users
      .filter(({ isSelf }) => !isSelf)
      .map(({ name, color, active }) =>
        h(
          "a",
          {
            href: addressOf({ ...seat, user: name }),
            target: "_blank",
            class: "host-user",
            "data-active": active,
            style: `--user: ${color}`,
          },
          name,
        ),
      );
    others.replaceChildren(h("span", { class: "host-hint" }, label("openAs")), ...links);
  };
  watch(({ documentName }) => documentName === "User" && draw());
  draw();
  return h(
    "header",
    { id: "top-bar" },
    h("img", { src: "/favicon.svg", alt: "" }),
    h("strong", { class: "host-brand" }, host.manifest.title),
    h("span", { class: "host-hint" }, `${label("preview")} · v${host.generation}`),
    others,
    h(
      "strong",
      { class: "host-user self", "data-active": true, title: roleName(user.role), style: `--user: ${user.color}` },
      user.name,
    ),
    h(
      "a",
      { href: addressOf({ ...seat, user: "" }), title: label("leave"), "aria-label": label("leave") },
      icon("right-from-bracket"),
    ),
  );
}

function sidebar(panels: Record<Tab, { element: HTMLElement }>): HTMLElement {
  const tabs = Object.keys(TABS) as Tab[];
  const open = (chosen: Tab): void => {
    for (const [index, tab] of tabs.entries()) {
      panels[tab].element.hidden = tab !== chosen;
      buttons[index]?.setAttribute("aria-pressed", String(tab === chosen));
    }
    chatNotifications.hidden = chosen === "chat";
  };
  const buttons = tabs.map((tab) =>
    h(
      "button",
      { type: "button", "data-tab": tab, title: label(tab), "aria-label": label(tab), click: () => open(tab) },
      icon(TABS[tab]),
    ),
  );
  open("chat");
  return h(
    "aside",
    { id: "sidebar" },
    h("nav", { id: "sidebar-tabs" }, ...buttons),
    ...tabs.map((tab) => panels[tab].element),
  );
}

/** Escape leaves a field first; from anywhere else it closes the token HUD, else every framed window. */
function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches("input, select, textarea, [contenteditable=true]"))
    focused.blur();
  else if (hud.token) hud.close();
  else for (const app of instances.values()) if (app.hasFrame) void app.close();
}

export async function drawInterface(seat: Seat): Promise<void> {
  const panels = {
    combat: combatTracker(),
    actors: documentDirectory("actors", "Actor"),
    items: documentDirectory("items", "Item"),
    journal: documentDirectory("journal", "JournalEntry"),
    compendium: compendiumDirectory(),
    settings: settingsPanel(),
  };
  Object.assign(ui, panels, { chat, notifications: systemNotifications });
  const offline = h("p", { id: "offline", role: "alert" }, label("offline"));
  document.body.prepend(
    h(
      "div",
      { id: "interface" },
      topBar(seat),
      board(),
      drawHotbar(),
      sidebar({ chat, ...panels }),
      chatNotifications,
      offline,
    ),
  );
  window.addEventListener("keydown", onEscape);
  await Promise.all([startChat(), ...Object.values(panels).map((panel) => panel.render())]);
}
