// The ways in from outside a sheet. Foundry's hooks must answer at once; everything after that loads on first use.
import { playedRulesets } from "../foundry/settings.ts";
import { attempt } from "../foundry/words.ts";
import { allRulesets } from "../registry.ts";
import { getAt } from "../rules/paths.ts";
import { folded } from "../rules/typed-input.ts";
import type { Ruleset, Tool } from "../ruleset.ts";

/** The `type` of what a sheet's roll button carries when it is dragged. */
export const DRAGGED_ROLL = "QuinteRoll";

function commandsOf({ id, table }: Ruleset): string[] {
  return table ? [id, ...(table.aliases ?? [])] : [];
}

/** `/quinte` stands for whichever ruleset the actor plays. */
export function rulesetsCalled(name: string): Ruleset[] {
  return playedRulesets().filter((each) => each.table && ["quinte", ...commandsOf(each)].includes(folded(name)));
}

function onChat(_log: unknown, message: string): boolean {
  // From v14 the chat box is a rich text editor.
  const spaced = message.replace(/<(br|\/p)/g, " $&");
  const text = /^\s*</.test(message) ? new DOMParser().parseFromString(spaced, "text/html").body.textContent : message;
  const [, name = "", rest = ""] = /^\s*\/\s*([\p{L}\p{M}\d]+)(.*)/su.exec(text) ?? [];
  const rulesets = rulesetsCalled(name);
  if (rulesets.length > 0) attempt(async () => (await import("./command.ts")).runCommand(rulesets, rest));
  return rulesets.length === 0;
}

function onHotbarDrop(_bar: unknown, data: object, slot: number): boolean {
  const [type, uuid] = [getAt(data, "type"), String(getAt(data, "uuid"))];
  const ours = type === DRAGGED_ROLL || (type === "Item" && /^(Actor|Scene)\./.test(uuid));
  if (ours) attempt(async () => (await import("./hotbar.ts")).dropOnHotbar(uuid, getAt(data, "what"), slot));
  return !ours;
}

export function tableTools(): Tool[] {
  const run = async (): Promise<void> => (await import("./api.ts")).api.party();
  const party = { id: "party", label: "QUINTE.core.party.title", icon: "tools/party.svg", run };
  return rulesetsCalled("quinte").length > 0 ? [party] : [];
}

const CALLS = ["roll", "rollables", "request", "apply", "undo", "import", "party"] as const;

/** Registers the chat commands, the hotbar and the links, and gives the API's functions. */
export function openEntries(): object {
  Hooks.on("chatMessage", onChat);
  Hooks.on("hotbarDrop", onHotbarDrop);
  const names = ["quinte", ...allRulesets().flatMap(commandsOf)].join("|");
  const links = (): Promise<typeof import("./links.ts")> => import("./links.ts");
  const enricher = {
    id: "quinte-roll",
    pattern: new RegExp(`\\[\\[/(${names})(\\s[^\\]]*)?]](?:\\{([^}]+)})?`, "gi"),
    enricher: async (match: RegExpMatchArray) => (await links()).enrichLink(match),
    onRender: (element: HTMLElement) => attempt(async () => (await links()).activateLink(element)),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  type Call = (...args: unknown[]) => unknown;
  return Object.fromEntries(
    CALLS.map((name) => [name, async (...args: unknown[]) => ((await import("./api.ts")).api[name] as Call)(...args)]),
  );
}
