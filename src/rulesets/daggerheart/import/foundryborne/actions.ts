// Reads one of the peer's actions as an ability. Whatever it leaves unread goes to the item's notes.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import type { EffectRecord } from "../../../../core/rules/effect.ts";
import { ATTACK_ROLL, RECOVERIES, SPELLCAST, WEAPON_ATTACK } from "../../rules/abilities.ts";
import type { Part } from "../mechanics/entry.ts";
import * as is from "../mechanics/words.ts";
import { MOMENTS, outcomesOf, readEffect } from "./effects.ts";
import { damageOf, diceAt, formulaOf } from "./formulas.ts";
import { oneOf, RANGES, readable, traitAt, word, wordsOf, type Scope } from "./scope.ts";

/** What only the peer's own windows and maps use. */
const BOOKKEEPING = "_id systemPath baseAction chatDisplay originItem img actionType roll.diceRolling roll.useDefault".split(" "); // prettier-ignore
/** Our track for each cost, and the most that can be paid at once. */
const COSTS: Record<string, [track: string, most: string]> = {
  ...{ hope: ["hope", "hope"], stress: ["stress", "stressLeft"], armor: ["armor", "armorLeft"] },
  ...{ fear: ["fear", "fear"], hitPoints: ["hitPoints", "hitPointsLeft"] },
  ...{ resource: ["tokens", "tokens"], quantity: ["quantity", "1"] },
};
const LOSSES: Record<string, string> = {
  ...{ hitPoints: "markHitPoints", stress: "markStress", armor: "markArmor", hope: "loseHope", fear: "loseFear" },
};

/** Holds an action, with the item that it is on and that item's effects. */
export interface Action {
  scope: Scope;
  item: PeerDocument;
  effects: readonly EffectRecord[];
  fields: PeerFields;
}

function costOf({ scope, item, fields }: Action): Part {
  const parts = fields.records("cost").map((cost): Part => {
    // Before `resource` and `quantity`, an item's cost named that item.
    const own = item.type === "consumable" ? COSTS.quantity : COSTS.resource;
    const [track, most = ""] = (cost.bool("keyIsID") && cost.text("key") ? own : cost.choice("key", COSTS)) ?? [];
    if (!track) return {};
    cost.ignore("itemId");
    item.loseAt(word(scope, "consumeOnSuccess"), "consumeOnSuccess", cost);
    const value = cost.int("value") ?? 1;
    const isRepeated = cost.peek("scalable") === true && (cost.peek("step") ?? value) === value;
    if (isRepeated || !cost.peek("scalable")) cost.ignore("scalable", "step");
    return { cost: { [track]: value }, ...(isRepeated && is.upTo(most)) };
  });
  return is.all(item.type === "consumable" && item.peek("consumeOnUse") !== false ? is.consumed : {}, ...parts);
}

function usesOf({ item, fields }: Action): Part {
  const max = formulaOf(fields.peek("uses.max"), item);
  // Relentless counts the spotlights of one GM turn. The peer never brings those uses back, so they would run out.
  const isPerTurn = item.name.startsWith("Relentless") && !fields.peek("uses.recovery");
  if (isPerTurn || !fields.peek("uses.max")) fields.ignore("uses");
  if (isPerTurn || max === undefined || max === "0") return {};
  fields.ignore("uses.max");
  const per = fields.choice("uses.recovery", MOMENTS) ?? "";
  return { uses: /^\d+$/.test(max) ? { max: Number(max), per } : { formula: max, per } };
}

/** Reads dice that are thrown for the table to read. Those that pass a number are counted. */
function tableRollOf({ item, fields }: Action): Part {
  const dice = fields.at("roll.diceRolling");
  const amount = formulaOf(diceAt(dice), item) ?? "";
  const [bound = 1, sides] = [dice.int("treshold"), Number(dice.text("dice").slice(1))];
  const faces = dice.choice("compare", {
    ...{ above: [bound + 1, sides], aboveEqual: [bound, sides], equal: [bound, bound] },
    ...{ below: [1, bound - 1], belowEqual: [1, bound] },
  });
  return is.on("always", is.tableRoll(amount, ...(faces ? [`each${faces.join("to")}`] : [])));
}

function rollOf(action: Action): Part {
  const { scope, fields } = action;
  fields.ignoreDefaults({ "roll.advState": "neutral" });
  const type = oneOf(fields, "roll.type", ["attack", "spellcast", "trait", "reaction", "diceSet"]);
  if (!fields.peek("roll.type")) fields.ignore("roll");
  if (!type) return {};
  if (type === "diceSet") return tableRollOf(action);
  const trait = [traitAt(fields, "roll.trait") ?? []].flat();
  const withWeapon = ["damage.includeBase", "damage.main.includeBase"].map((path) => fields.bool(path)).includes(true);
  const attack = withWeapon ? [WEAPON_ATTACK] : [ATTACK_ROLL, ...trait];
  const what = { attack, spellcast: [SPELLCAST], trait, reaction: ["reaction", ...trait] }[type];
  const isFoe = scope.top.type === "adversary" && type !== "reaction";
  return { roll: { what: isFoe ? attack.slice(0, 1) : what, difficulty: fields.int("roll.difficulty") ?? null } };
}

/** Reads damage and healing. Fear is the GM's, so it moves once whatever the targets. */
function impactsOf({ scope, item, fields }: Action, to: string, saved: string | undefined): Part[] {
  const heals = fields.peek("type") === "healing";
  return damageOf(fields).map(({ track, formula, types, direct, isDamage, fields: part }): Part => {
    item.loseAt(word(scope, "resultBased"), "resultBased", part);
    const impacts: Record<string, string> = heals ? RECOVERIES : LOSSES;
    const what = isDamage && !heals ? "damage" : Object.hasOwn(impacts, track) ? impacts[track] : undefined;
    const amount = part.bool("fullRestore") ? String(is.ALL) : formulaOf(formula, item);
    if (amount === undefined && formula === "") return {};
    if (!what || amount === undefined) {
      item.lose(word(scope, heals ? "healing" : "damage"), what ? formula : `${formula} (${track})`);
      return {};
    }
    const options =
      what === "damage" ? [...types, ...(direct ? ["direct"] : []), ...(saved === "half" ? [saved] : [])] : [];
    const on = saved === "full" ? "always" : "success";
    return { outcomes: [{ what, amount, options, on, to: track === "fear" ? "self" : to }] };
  });
}

function effectsOf({ scope, item, effects, fields }: Action, to: "self" | "targets"): Part[] {
  return fields.records("effects").map((given) => {
    const id = given.text("_id");
    const effect = effects.find((each) => each.id === id);
    const on = given.bool("onSave") ? "always" : "success";
    return effect ? is.on(on, is.to(to, outcomesOf(readEffect(scope, item, effect)))) : {};
  });
}

function countdownsOf({ item, fields }: Action): Part[] {
  return fields.records("countdown").map((each): Part => {
    const amount = formulaOf(each.peek("progress.startFormula") || each.peek("progress.start"), item);
    if (amount === undefined) return {};
    each.ignore("img", "type", "defaultOwnership", "ownership", "progress.current", "progress.start");
    each.ignore("progress.startFormula");
    const ticks = each.choice("progress.type", { actionRoll: "", fear: "onFear", custom: "byHand" }) ?? "byHand";
    const loop = each.choice("progress.looping", {
      ...{ noLooping: "", looping: "", increasing: "increasing", decreasing: "decreasing" },
    });
    return {
      outcomes: [{ what: "countdown", name: each.text("name"), amount, options: [ticks, loop ?? ""].filter(Boolean) }],
    };
  });
}

/** Reads summons. An actor that is not imported goes by the name that the item's text gives it. */
function summonsOf({ scope, item, fields }: Action): Part[] {
  return fields.records("summon").map((each): Part => {
    const uuid = String(each.peek("actorUUID"));
    const [, name = ""] = /^([^}]{1,100})\}/.exec(String(item.peek("description")).split(`${uuid}]{`)[1] ?? "") ?? [];
    const [what, amount] = [scope.link(uuid) || wordsOf(name), formulaOf(each.peek("count") ?? 1, item)];
    if (!what || amount === undefined) return {};
    each.ignore("");
    return { outcomes: [{ kind: "summon", what, amount }] };
  });
}

/** Words an action's own text, its range and its number of targets. */
function textOfAction({ scope, fields }: Action): string {
  const rangeName = (id: string | undefined): string => (id ? scope.words.text(`QUINTE.daggerheart.ranges.${id}`) : "");
  fields.ignoreDefaults({ range: "self" });
  const range = rangeName(oneOf(fields, "range", RANGES));
  const areas = fields.records("areas").map((area) => {
    area.ignore("name", "type", "shape", "hasHole");
    return rangeName(oneOf(area, "size", RANGES));
  });
  const count = fields.int("target.amount") ?? 0;
  const facts = [
    range && word(scope, "withinRange", { range }),
    ...areas.map((size) => size && word(scope, "area", { size })),
    count > 1 && word(scope, "mostTargets", { count }),
  ];
  return [wordsOf(readable(scope, fields.text("description"))), ...facts].filter(Boolean).join(" ");
}

/** Keeps an action's scripts for the GM to read. They are never run. */
function keepScripts({ scope, item, fields }: Action): void {
  const scripts = [fields.text("macro"), ...fields.records("triggers").map((each) => each.text("command"))];
  fields.ignore("triggers");
  for (const script of scripts.filter(Boolean)) item.lose(word(scope, "macro"), script, { secret: true });
}

/** Reads an action. Null if nothing that it does has a meaning here. */
export function readAction(action: Action): Part | null {
  const { scope, item, fields } = action;
  item.loseAt(word(scope, "consumeOnSuccess"), "uses.consumeOnSuccess", fields);
  item.loseAt(word(scope, "groupAttack"), "damage.groupAttack", fields);
  fields.ignore(...BOOKKEEPING, "name");
  oneOf(fields, "type", ["attack", "damage", "healing", "effect", "countdown", "summon", "macro"]);
  keepScripts(action);
  const to = fields.text("target.type") === "self" ? "self" : "targets";
  const trait = traitAt(fields, "save.trait");
  const [difficulty = "", saved] = [
    fields.int("save.difficulty"),
    oneOf(fields, "save.damageMod", ["none", "half", "full"]),
  ];
  const part = is.all(
    ...[costOf(action), usesOf(action), rollOf(action)],
    trait ? { resist: { what: [trait], difficulty: String(difficulty) } } : {},
    ...impactsOf(action, to, trait && saved),
    ...effectsOf(action, to),
    ...countdownsOf(action),
    ...summonsOf(action),
  );
  const text = textOfAction(action);
  const does = part.outcomes?.length || Object.keys(part.cost ?? {}).length || (part.uses ?? part.roll ?? part.resist);
  return does ? is.use(part, { text }) : null;
}
