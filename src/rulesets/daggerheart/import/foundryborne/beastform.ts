// Reads a beastform's numbers, which the peer keeps in an effect.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import { dataOf } from "../../../../core/import/peers/fields.ts";
import type { EffectChange, EffectRecord } from "../../../../core/rules/effect.ts";
import { isList, type Data } from "../../../../core/rules/paths.ts";
import { damageIn } from "../damage.ts";
import { textsAt, traitAt } from "./scope.ts";

/** The sides of each step of the peer's dice. */
const DICE = [4, 6, 8, 10, 12, 20];

/** Takes out the first change that `fits`, and gives its value. */
function take(changes: EffectChange[], fits: (change: EffectChange) => boolean): unknown {
  const at = changes.findIndex(fits);
  return at < 0 ? undefined : changes.splice(at, 1)[0]?.value;
}

/** Takes the change that holds a whole attack, as newer files have it. */
function takeAttack(changes: EffectChange[]): Data | null {
  const diceOf = (value: unknown): ReturnType<typeof damageIn> =>
    damageIn(String(dataOf(value).damageFormula).replace(/^@prof(?=d)/, ""));
  const attack = take(changes, ({ type, value }) => type === "standardAttack" && diceOf(value)?.count === null);
  const dice = diceOf(attack);
  if (!dice) return null;
  const { attackRange, damageTypes } = dataOf(attack);
  const listed = isList(damageTypes) ? damageTypes.map((type) => (type === "magical" ? "magic" : type)) : [];
  return {
    range: attackRange,
    damage: { sides: dice.sides, bonus: dice.bonus, types: listed.length > 0 ? listed : undefined },
  };
}

/** Takes a beastform's effect. Gives the form's fields, the effect's text, and what is left of the effect. */
export function readBeastform(item: PeerDocument): { system: Data; told: string; left: EffectRecord[] } {
  const effect = item.effects.find(({ foundry }) => foundry.type === "beastform");
  item.effects.splice(0, Infinity, ...item.effects.filter((each) => each !== effect));
  const changes = [...(effect?.changes ?? [])];
  const number = (path: string): number =>
    Number(take(changes, ({ key, value }) => key === `system.${path}` && typeof value === "number") ?? 0);
  const [trait, kind] = [traitAt(item, "mainTrait"), item.text("beastformType")];
  const [evasion, die] = [number("evasion"), number("rules.attack.damage.diceIndex")];
  const bonus = number("rules.attack.damage.bonus") + number("bonuses.damage.physical.bonus");
  take(changes, ({ key }) => key === "system.rules.attack.roll.trait");
  const evolved = {
    ...{ tier: item.int("evolved.maximumTier"), trait: item.int("evolved.mainTraitBonus") },
    damage: item.int("evolved.damageBonus") || bonus,
    evasion: item.int("evolved.evasionBonus") || evasion,
    dieSteps: item.int("evolved.increaseDamageDice") || die,
  };
  const hybrid = {
    ...{ tier: item.int("hybrid.maximumTier"), forms: item.int("hybrid.beastformOptions") },
    ...{ advantages: item.int("hybrid.advantages"), features: item.int("hybrid.features") },
  };
  // Here a token takes its form's own picture.
  const pictures = ["tokenImg", "tokenRingImg"];
  for (const img of ["icons/svg/mystery-man.svg", String(item.source.img)])
    item.ignoreDefaults(Object.fromEntries(pictures.map((path) => [path, img])));
  item.ignoreDefaults({ "tokenSize.size": "medium", "tokenSize.scale": 1 });
  const system = {
    ...{ tier: item.int("tier"), examples: item.text("examples"), trait, evasionBonus: evasion },
    traitBonus: number(`traits.${trait ?? ""}.value`),
    ...(takeAttack(changes) ?? { damage: { sides: DICE[die], bonus } }),
    advantages: [...item.records("advantageOn").map((each) => each.text("value")), ...textsAt(item, "advantageOn")],
    ...(kind === "evolved" && { evolved }),
    ...(kind === "hybrid" && { hybrid }),
  };
  return {
    system,
    told: effect?.description ?? "",
    left: effect && changes.length > 0 ? [{ ...effect, changes }] : [],
  };
}
