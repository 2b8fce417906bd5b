// Converts gear, cards and features.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { newAbility } from "../../../../core/rules/abilities/ability.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { damageIn } from "../damage.ts";
import { KINDS } from "../features.ts";
import { gearMechanicsOf } from "../mechanics/index.ts";
import * as is from "../mechanics/words.ts";
import { damageOf, type DamagePart } from "./formulas.ts";
import { playItem, type Play, type Rule } from "./mechanics.ts";
import { creditOf, describe, oneOf, RANGES, readable, textsAt, titled, traitAt, word, type Scope } from "./scope.ts";

/** The domains that a formula can count the cards of. */
const COUNTED = /^(arcana|blade|bone|codex|grace|midnight|sage|splendor|valor)$/;

/** The features of a weapon that its own fields play. */
const FIELDS = ["powerful", "massive", "otherworldly"];

/** Holds a converted item, with the marks of the armour slots that it gives. */
export type Made = Converted & { marks?: number };

/** Makes an item's entry from its own fields and from what plays it. */
export function made(scope: Scope, item: PeerDocument, type: string, system: Data, play = playItem(scope, item)): Made {
  const { effects, marks, ...played } = play;
  const gmNotes = readable(scope, item.text("gmNotes"));
  return {
    ...item.into(type, { description: describe(scope, item), gmNotes, ...played, ...system }, { effects }),
    marks,
  };
}

/** Reads a standard attack: its range, its dice, and the other tracks that it marks. */
export function attackOf(
  scope: Scope,
  holder: PeerDocument,
): { attack: PeerFields; main?: DamagePart; others: DamagePart[]; range?: string; dice: Data } {
  const attack = holder.at("attack");
  attack.ignore("_id", "name", "img", "systemPath", "type", "baseAction", "chatDisplay", "originItem", "actionType");
  attack.ignore("roll.type", "roll.diceRolling", "roll.useDefault", "target.type");
  attack.ignoreDefaults({ "target.amount": 1, "roll.advState": "neutral", "save.damageMod": "none" });
  const parts = damageOf(attack);
  const main = parts.find(({ track }) => track === "hitPoints");
  const dice = main && damageIn(main.formula.replace(/^@prof(?=d)/, ""));
  if (main && !dice) holder.lose(word(scope, "damage"), main.formula);
  const types = main?.types.length ? main.types : undefined;
  return {
    ...{ attack, main, others: parts.filter((each) => each !== main), range: oneOf(attack, "range", RANGES) },
    dice: { count: dice?.count, sides: dice?.sides, bonus: dice?.bonus, types },
  };
}

/** Keeps in the notes the parts of an attack that have no field. */
export function loseParts(scope: Scope, holder: PeerDocument, parts: readonly DamagePart[]): void {
  for (const { formula, track } of parts) holder.lose(word(scope, "damage"), `${formula} (${track})`);
}

/** Reads the features of a weapon or an armour. The file holds their texts only in their actions and their effects. */
function gearRules(scope: Scope, item: PeerDocument, path: string): Rule[] {
  const [actions, effects] = [item.records("actions"), [...item.effects]];
  const isText = (text: string | undefined): boolean => !!text && !text.startsWith("DAGGERHEART.");
  return item.records(path).flatMap((feature) => {
    const [id, actionIds, effectIds] = [
      feature.text("value"),
      textsAt(feature, "actionIds"),
      textsAt(feature, "effectIds"),
    ];
    const plain = id.charAt(0).toUpperCase() + id.slice(1).replace(/[A-Z]/g, " $&");
    // A feature may have lost the id of its action, which still bears its name.
    const own = {
      actions: actions.filter((each) => actionIds.includes(each.key) || each.peek("name") === plain),
      effects: effects.filter((each) => effectIds.includes(each.id)),
    };
    const told = [
      ...own.actions.map((each) => ({ name: each.text("name"), description: each.text("description") })),
      ...own.effects,
    ];
    const known = gearMechanicsOf(plain, item.type === "armor");
    const isPlayed = told.length > 0 || !!known || FIELDS.includes(id);
    if (!isPlayed) item.lose(word(scope, "feature"), plain);
    const [name = plain, text = ""] = [
      told.map((each) => each.name).find(isText),
      told.map((each) => each.description).find(isText),
    ];
    return isPlayed ? { item, name, text, known, ...own } : [];
  });
}

function gearOf(scope: Scope, item: PeerDocument, type: string, system: Data): Made {
  const rules = gearRules(scope, item, `${item.type}Features`);
  const features = rules.map(({ name, text }) => titled(name, readable(scope, text))).join("");
  const shared = {
    description: readable(scope, item.text("description")) + features + creditOf(scope, item),
    ...{ tier: item.int("tier"), equipped: item.bool("equipped") && scope.top.isActor, quantity: item.int("quantity") },
  };
  return made(scope, item, type, { ...shared, ...system }, playItem(scope, item, rules));
}

function weaponOf(scope: Scope, item: PeerDocument): Made {
  const { attack, main, others, range, dice } = attackOf(scope, item);
  const { count, ...damage } = dice;
  if (typeof count === "number") item.warn("diceCount", { text: main?.formula ?? "" });
  loseParts(scope, item, others);
  const features = item.records("weaponFeatures").map((each) => each.peek("value"));
  const dropLowest = features.includes("powerful") || features.includes("massive");
  const either = features.includes("otherworldly") && { either: true, types: ["physical", "magic"] };
  return gearOf(scope, item, "daggerheartWeapon", {
    ...{ range, trait: traitAt(attack, "roll.trait"), damage: { ...damage, dropLowest, ...either } },
    slot: item.bool("secondary") ? "secondary" : "primary",
    hands: item.choice("burden", { oneHanded: 1, twoHanded: 2 }),
  });
}

function armorOf(scope: Scope, item: PeerDocument): Made {
  return gearOf(scope, item, "daggerheartArmor", {
    score: item.int("armor.max") ?? item.int("baseScore"),
    marks: item.int("armor.current") ?? item.int("marks.value"),
    thresholds: { major: item.int("baseThresholds.major"), severe: item.int("baseThresholds.severe") },
  });
}

/** Makes a card's bonuses wait for so many cards of its domain, unless our table already does. */
function touched(card: PeerDocument, play: Play): Play {
  const domain = card.text("domain");
  const count = COUNTED.test(domain) ? card.int("domainTouched") : undefined;
  if (!count) return play;
  const tests = is.least(domain, count).if ?? [];
  const boosts = play.effects.map(({ id, name, changes }) => {
    const listed = changes.map((change) => ({ ...change, value: String(change.value) }));
    return newAbility({ id, name, when: "always", outcomes: [{ kind: "effect", changes: listed }] });
  });
  const abilities = [...play.abilities, ...boosts].map((each) =>
    each.granted || each.if.some(({ values }) => values[0] === domain)
      ? each
      : newAbility({ ...each, if: [...each.if, ...tests] }),
  );
  return { ...play, effects: [], abilities };
}

function cardOf(scope: Scope, card: PeerDocument): Made {
  for (const path of ["loadoutIgnore", "vaultActive"]) card.loseAt(word(scope, path), path);
  const system = {
    ...{ level: card.int("level"), domain: card.text("domain"), recall: card.int("recallCost") },
    kind: oneOf(card, "type", ["ability", "spell", "grimoire"]),
    vault: card.bool("inVault") && scope.top.isActor,
  };
  return made(scope, card, "daggerheartDomainCard", system, touched(card, playItem(scope, card)));
}

/** Marks as read what tells the peer where a feature came from. */
export function ignoreOrigin(feature: PeerDocument): void {
  feature.ignore("originItemType", "multiclassOrigin", "identifier", "granter", "originId", "subType");
}

function featureOf(scope: Scope, feature: PeerDocument): Made {
  ignoreOrigin(feature);
  const [first] = feature.records("actions");
  const kind = oneOf(feature, "featureForm", KINDS) ?? KINDS.find((each) => each === first?.peek("actionType"));
  return made(scope, feature, "daggerheartFeature", { kind: kind ?? "passive" });
}

function belongingOf(scope: Scope, item: PeerDocument): Made {
  item.ignore("consumeOnUse", "destroyOnEmpty");
  const type = item.type === "loot" ? "daggerheartItem" : "daggerheartConsumable";
  return made(scope, item, type, { quantity: item.int("quantity") });
}

const READERS = new Map([
  ["weapon", weaponOf],
  ["armor", armorOf],
  ["domainCard", cardOf],
  ["feature", featureOf],
  ["consumable", belongingOf],
  ["loot", belongingOf],
]);

/** Converts an item that lists no features of its own. Null for any other type. */
export function plainItemOf(scope: Scope, item: PeerDocument): Made | null {
  return READERS.get(item.type)?.(scope, item) ?? null;
}
