// Prepares the data and the dialog for creating an actor or an item.
import { notifyRefusal } from "../foundry/notify.ts";
import { translated } from "../foundry/translations.ts";
import { roleOf } from "../models/scope.ts";
import { getAt, withValues, type Data } from "../rules/paths.ts";
import { refuse } from "../rules/refusal.ts";
import { actorKindOf, playedRulesets } from "../ruleset/registry.ts";

/** Rewrites the data given to `create`, before Foundry fills in defaults that would pass for choices. */
export function prepared<T>(
  data: T[] | undefined,
  prepare: (source: Data) => Data = (source) => source,
): T[] | undefined {
  return data?.map((each) => {
    const source =
      each instanceof foundry.abstract.Document ? each.toObject() : foundry.utils.expandObject(each as object);
    return prepare(translated(source as Data, game.i18n.lang)) as T;
  });
}

/** Limits the creation dialog's options to the rulesets in play. Null when that leaves nothing to create. */
export function playedOnly<O extends object>(kind: "actors" | "items", options: O | undefined): O | null {
  const asked = getAt(options, "types") as string[] | undefined;
  const types = playedRulesets()
    .flatMap((ruleset) => Object.keys(ruleset[kind]))
    .filter((type) => asked?.includes(type) ?? true);
  return types.length > 0 ? ({ ...options, types } as O) : notifyRefusal(refuse("noRuleset"));
}

/** Adds the ruleset's token settings to a new actor's data, where it has none of its own. */
export function withTokenDefaults(source: Data): Data {
  const token = actorKindOf(String(source.type))?.token;
  if (!token) return source;
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  const { FRIENDLY, NEUTRAL, HOSTILE } = TOKEN_DISPOSITIONS;
  const dispositions = { character: FRIENDLY, companion: FRIENDLY, container: NEUTRAL, npc: HOSTILE };
  const role = roleOf(String(source.type));
  const defaults = {
    "prototypeToken.actorLink": token.linked ?? role !== "npc",
    "prototypeToken.disposition": dispositions[role],
    // Foundry's own token sees nothing, and turns its portrait over as it moves.
    "prototypeToken.sight.enabled": dispositions[role] === FRIENDLY,
    "prototypeToken.lockRotation": true,
    "prototypeToken.displayBars": TOKEN_DISPLAY_MODES.OWNER,
    "prototypeToken.bar1.attribute": token.bars[0] ?? null,
    "prototypeToken.bar2.attribute": token.bars[1] ?? null,
  };
  // Our packs leave tokens to the ruleset, but Foundry fills in every field on the way out of a pack.
  if (getAt(source, "flags.quinte.defaultToken")) {
    // Foundry never fills in a friendly token, so the pack asked for that one.
    const side = "prototypeToken.disposition";
    const kept = getAt(source, side) === dispositions.character && { [side]: dispositions.character };
    return withValues(source, { ...defaults, ...kept, "flags.quinte.defaultToken": false });
  }
  const unset = Object.entries(defaults).filter(([path]) => getAt(source, path) === undefined);
  return withValues(source, Object.fromEntries(unset));
}
