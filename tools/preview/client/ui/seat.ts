import { ROLES } from "../../shared/protocol.ts";
import { label } from "./labels.ts";

/** Who sits at this tab, and how they see the table. It all lives in the address. */
export interface Seat {
  user: string;
  lang: "en" | "fr";
  theme: "light" | "dark";
  noCanvas: boolean;
}

export function readSeat(): Seat {
  const query = new URLSearchParams(location.search);
  return {
    user: query.get("user") ?? "",
    lang: (query.get("lang") ?? navigator.language).startsWith("fr") ? "fr" : "en",
    theme: query.get("theme") === "light" ? "light" : "dark",
    noCanvas: query.has("noCanvas"),
  };
}

export function addressOf({ user, lang, theme, noCanvas }: Seat): string {
  const query = new URLSearchParams({ ...(user ? { user } : {}), lang, theme, ...(noCanvas ? { noCanvas: "1" } : {}) });
  return `/${user ? "game" : "join"}?${query.toString()}`;
}

export function roleName(role: number): string {
  if (role === ROLES.GAMEMASTER) return label("gamemaster");
  return label(role === ROLES.ASSISTANT ? "assistant" : "player");
}
