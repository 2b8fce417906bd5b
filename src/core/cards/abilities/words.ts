// Puts costs and outcomes into words, for dialogs, cards and sheets.
import { nameOf, plural, t } from "../../foundry/i18n.ts";
import { vocabularyOf } from "../../models/vocabulary.ts";
import { ITEM_TRACKS, newAbility, type Cost } from "../../rules/abilities/ability.ts";
import { formulaOf } from "../../rules/abilities/formula.ts";
import { totalOf, type Landing, type Play } from "../../rules/abilities/play.ts";
import { wordIn } from "../../rules/abilities/words.ts";

/** Translates one of a ruleset's ability words. One that it lacks is shown as it is stored. */
export function abilityWord(scope: string, key: string, stored: string, details?: Record<string, string>): string {
  const full = `QUINTE.${scope}.abilities.${key}`;
  return game.i18n.has(full) ? t(full, details) : stored;
}

/** Words a cost, such as "3 Hope, 1 Stress". */
export function costText(scope: string, cost: Cost = {}): string {
  const words = Object.entries(cost).map(([track, amount]) => {
    const key = `QUINTE.${ITEM_TRACKS.some((each) => each === track) ? "core" : scope}.abilities.tracks.${track}`;
    return amount <= 0 ? "" : game.i18n.has(`${key}.other`) ? plural(key, amount) : `${amount} ${track}`;
  });
  return words.filter(Boolean).join(", ");
}

/** Gives an amount in words its sign. A sum that starts with a name is bracketed, so that the sign is read as the whole sum's. */
export function signedText(amount: string): string {
  if (amount.startsWith("−")) return amount;
  return /^\p{L}.* [+−] /u.test(amount) ? `+(${amount})` : `+${amount}`;
}

/** Describes what an outcome does. `amount` is already in words. */
export interface Doing {
  kind: string;
  what: string;
  amount: string;
  options: readonly string[];
  name: string;
}

/** Words what an outcome does, without who gets it or for how long: "+2 to the roll", "1d6 damage (magic)". */
export function doingText(scope: string, { kind, what, amount: typed, options, name }: Doing): string {
  const amount = typed.replaceAll("-", "−");
  const details = { amount, signed: signedText(amount), name };
  if (kind === "impact" || kind === "adjust") {
    const text = abilityWord(scope, `${kind === "impact" ? "impacts" : "adjustments"}.${what}.text`, what, details);
    const more = options.map((option) => abilityWord(scope, `options.${option}`, option));
    return more.length > 0 ? `${text} (${more.join(", ")})` : text;
  }
  const condition = wordIn(vocabularyOf(scope)?.conditions ?? {}, what);
  return abilityWord("core", `does.${kind}`, kind, { ...details, condition: condition ? nameOf(condition) : what });
}

/** Words one outcome of a use. Dice are shown as their total once they are thrown. */
export function landingText(scope: string, landing: Landing, ability: string): string {
  const { kind, what, amount, faces, options = [], name = ability, lasting } = landing;
  const given = kind === "adjust" ? newAbility(lasting?.grants?.[0] ?? {}).outcomes[0]?.amount : undefined;
  const written = given ?? (amount && !faces ? formulaOf(amount) : String(totalOf(landing)));
  return doingText(scope, {
    kind,
    what,
    amount: kind === "tokens" && faces ? String(faces.length) : written,
    options,
    name,
  });
}

/** Words what a use does and costs, in one line. */
export function playText(scope: string, { landings, name, cost }: Play): string {
  const does = landings.map((landing) => landingText(scope, landing, name)).filter((text) => text !== name);
  return [[...new Set(does)].join(", "), costText(scope, cost)].filter(Boolean).join(" · ");
}
