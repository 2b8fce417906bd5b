import { ALL_GAMES, type Game } from "../../shared/protocol.ts";
import { field } from "./dialog.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";
import { addressOf, roleName, type Seat } from "./seat.ts";

export interface TableInfo {
  title: string;
  version: string;
  generation: number;
  users: { _id: string; name: string; role: number; color: string }[];
  /** The games on offer: none at a table with no demo. */
  games: Game[];
  /** The game that is laid, or null in a new world. */
  game: string | null;
}

function gameChoice({ games, game }: TableInfo, { lang }: Seat): HTMLElement {
  const choice = (id: string, name: string, icon: string): HTMLElement => {
    const click = async (): Promise<void> => {
      await fetch("/choose", { method: "POST", body: JSON.stringify({ game: id }) });
      location.reload();
    };
    const attributes = { type: "button", "data-game": id, "aria-pressed": String(id === game), click };
    return h("button", attributes, h("img", { src: icon, alt: "" }), name);
  };
  const own = games.map(({ id, names, icon }) => choice(id, names[lang] ?? id, icon));
  return h("div", { id: "games" }, ...own, choice(ALL_GAMES, label("allGames"), "/favicon.svg"));
}

/** Foundry's own way in, which the smoke suite takes: a list of users in v13, a typed name in v14. */
function joinForm({ generation, users }: TableInfo, seat: Seat): HTMLElement {
  const listed = users.map(({ _id, name }): [string, string] => [_id, name]);
  const who =
    generation === 13
      ? select([["", ""], ...listed], "", { name: "userid" })
      : h("input", { type: "text", name: "username" });
  const password = h("input", { type: "password", name: "password", autocomplete: "off" });
  const refusal = h("p", { class: "host-hint", "aria-live": "polite" });
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const user = users.find(({ _id, name }) => who.value === (generation === 13 ? _id : name));
    const body = JSON.stringify({ action: "join", userId: user?._id, password: password.value });
    const { ok } = await fetch("/join", { method: "POST", body });
    if (ok && user) location.assign(addressOf({ ...seat, user: user.name }));
    else refusal.textContent = label(user ? "noPassword" : "unknownUser");
  };
  const button = h("button", { type: "submit", name: "join" }, label("join"));
  const form = h(
    "form",
    { class: "host-choices", submit },
    field(label("name"), who),
    field(label("password"), password),
    button,
  );
  return h("div", {}, form, refusal);
}

export function joinScreen(table: TableInfo, seat: Seat): HTMLElement {
  const { title, version, generation, users } = table;
  const change = (): void => {
    const chosen = { user: "", lang: lang.value, theme: theme.value, noCanvas: noCanvas.checked } as Seat;
    location.replace(addressOf(chosen));
  };
  const lang = select(
    [
      ["en", "English"],
      ["fr", "Français"],
    ],
    seat.lang,
    { name: "lang", change },
  );
  const theme = select(
    [
      ["dark", label("dark")],
      ["light", label("light")],
    ],
    seat.theme,
    { name: "theme", change },
  );
  const noCanvas = h("input", { type: "checkbox", name: "noCanvas", checked: seat.noCanvas, change });
  const seats = users.map(({ name, role, color }) =>
    h(
      "a",
      { href: addressOf({ ...seat, user: name }), style: `--user: ${color}` },
      h("strong", {}, name),
      h("small", {}, roleName(role)),
    ),
  );
  const offered = table.games.length > 1;
  const seated = !offered || table.game !== null;
  return h(
    "main",
    { id: "join" },
    h("img", { src: "/favicon.svg", alt: "" }),
    h("h1", {}, title),
    offered && h("p", {}, label("chooseGame")),
    offered && gameChoice(table, seat),
    seated && h("p", {}, label("welcome")),
    seat.user && h("p", { role: "alert" }, label("unknownUser")),
    seated && h("nav", {}, ...seats),
    seated && joinForm(table, seat),
    h(
      "div",
      { class: "host-choices" },
      field(label("language"), lang),
      field(label("theme"), theme),
      field(label("noCanvas"), noCanvas),
    ),
    h("p", { class: "host-hint" }, `${title} ${version} · v${generation} · ${label("standIn")}`),
  );
}
