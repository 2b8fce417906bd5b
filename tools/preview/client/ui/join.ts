import { field } from "./dialog.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";
import { addressOf, roleName, type Seat } from "./seat.ts";

export interface TableInfo {
  title: string;
  version: string;
  generation: number;
  users: { name: string; role: number; color: string }[];
}

export function joinScreen({ title, version, generation, users }: TableInfo, seat: Seat): HTMLElement {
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
  return h(
    "main",
    { id: "join" },
    h("img", { src: "/favicon.svg", alt: "" }),
    h("h1", {}, title),
    h("p", {}, label("welcome")),
    seat.user && h("p", { role: "alert" }, label("unknownUser")),
    h("nav", {}, ...seats),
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
