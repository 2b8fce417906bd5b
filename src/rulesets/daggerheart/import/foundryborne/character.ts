// Converts a player's character. The peer derives what the class and the levels add, where Quinte stores it.
import { paragraphs } from "../../../../core/import/fields/html.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import { dataOf } from "../../../../core/import/peers/fields.ts";
import { newAbility } from "../../../../core/rules/abilities/ability.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { isList } from "../../../../core/rules/paths.ts";
import { sum } from "../../../../core/rules/track.ts";
import { LOADOUT } from "../../rules/cost.ts";
import { MAX_HOPE } from "../../rules/duality.ts";
import { TRAITS, type Trait } from "../../rules/equipment.ts";
import { countOf, grown, type Advance, type Advancement, type Numbers } from "../../rules/levels.ts";
import { STAGES } from "../classes.ts";
import { trainingsOf } from "./companion.ts";
import { defencesOf, experiencesOf, moneyOf, statusOf } from "./creatures.ts";
import { grantedFeatures, holderOf, HOLDERS } from "./featured.ts";
import { attackOf, plainItemOf, type Made } from "./items.ts";
import { readable, textsAt, titled, word, type Scope } from "./scope.ts";

const ADVANCEMENTS: Record<string, Advancement> = {
  ...{ trait: "traits", hitPoint: "hitPoints", stress: "stress", experience: "experiences", evasion: "evasion" },
  ...{ domainCard: "card", subclass: "subclass", proficiency: "proficiency", multiclass: "multiclass" },
};
/** The Stress slots of a new character. */
const STRESS = 6;

interface Level {
  id: string;
  level: number;
  proficiency: number;
  picks: Advance[];
  domain: string;
  /** The ids of the items that it brought. */
  items: string[];
}

const idIn = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** Reads the level history. A level that opened a tier takes the id of the Experience that it gave, as it does here. */
function levelsOf(scope: Scope, actor: PeerDocument): Level[] {
  return actor.records("levelData.levelups").map((record) => {
    const level = Number(record.key);
    const [experience] = record.records("achievements.experiences");
    const cards = record.records("achievements.domainCards").map((card) => card.text("itemUuid"));
    const selections = record.records("selections");
    const picks = selections.flatMap((pick): Advance[] => {
      const kind = pick.choice("type", ADVANCEMENTS);
      if (!kind) actor.lose(word(scope, "levelPick", { level }), pick.text("subType") || pick.text("type"));
      const chosen = kind === "traits" || kind === "experiences" ? textsAt(pick, "data") : [];
      return kind ? [{ kind, tier: pick.int("tier") ?? 2, chosen }] : [];
    });
    record.ignore("");
    return {
      ...{ id: experience?.key ?? hash(actor.id, record.key), level, picks },
      proficiency: (record.int("achievements.proficiency") ?? 0) + countOf(picks, "proficiency"),
      domain: selections.map((pick) => pick.text("secondaryData.domain")).find(Boolean) ?? "",
      items: [...cards, ...selections.map((pick) => pick.text("itemUuid"))].filter(Boolean).map(idIn),
    };
  });
}

/** Adds up the class, the levels and what is typed on the sheet. Effects are left out, since they come across too. */
function numbersOf(actor: PeerDocument, levels: readonly Level[]): Numbers {
  const main = actor.itemsOf("class").find((each) => !each.peek("isMulticlass"));
  const typed: Numbers = {
    level: 1,
    proficiency: actor.int("proficiency") ?? 1,
    evasion: (actor.int("evasion") ?? 0) + (main?.int("evasion") ?? 0),
    hitPoints: (actor.int("resources.hitPoints.max") ?? 0) + (main?.int("hitPoints") ?? 0),
    stress: actor.int("resources.stress.max") ?? STRESS,
    traits: Object.fromEntries(TRAITS.map((id) => [id, actor.int(`traits.${id}.value`) ?? 0])) as Record<Trait, number>,
    experiences: experiencesOf(actor),
  };
  // With the peer's automation off, players type each gain in. The file does not say so, but the Proficiency tells.
  const gained = sum(levels.map(({ proficiency }) => proficiency));
  if (gained > 0 && typed.proficiency > gained) {
    actor.warn("typedLevels");
    return typed;
  }
  // The Experience of a new tier is already listed, so each level is added as if it opened none.
  return levels.reduce((numbers, level) => grown(numbers, { ...level, level: 1 }, ""), typed);
}

/** Takes off what a beastform put on the character, who arrives in their own shape. */
function leaveBeastform(actor: PeerDocument): void {
  const form = actor.effects.find(({ foundry }) => foundry.type === "beastform");
  if (!form) return;
  const { featureIds, effectIds } = dataOf(form.foundry.system);
  const ids = [form.id, ...[featureIds, effectIds].filter(isList).flat()];
  actor.effects.splice(0, Infinity, ...actor.effects.filter(({ id }) => !ids.includes(id)));
  actor.items.splice(0, Infinity, ...actor.items.filter(({ id }) => !ids.includes(id)));
  actor.warn("inBeastform");
}

/** Keeps a subclass's cards that are earned, and those that Quinte holds back until they are. */
function subclassCards(scope: Scope, subclass: PeerDocument, cards: readonly Made[], levels: readonly Level[]): Made[] {
  const upgrades = sum(levels.map(({ picks }) => countOf(picks, "subclass")));
  const earned = Number(subclass.peek("featureState")) || 1;
  if (earned > upgrades + 1) scope.top.warn("subclassAhead", { name: subclass.name });
  return cards.filter(({ system }) => {
    const at = STAGES.indexOf(String(system.stage));
    const isKept = at < earned || at > upgrades;
    const stage = scope.words.text(`QUINTE.daggerheart.stages.${String(system.stage)}`);
    if (!isKept) scope.top.lose(`${subclass.name} (${stage})`, String(system.description));
    return isKept;
  });
}

/** Converts the items. Each that came with a level says so, and goes if that level is taken back. */
function itemsOf(scope: Scope, actor: PeerDocument, levels: readonly Level[]): Made[] {
  const holders = actor.itemsOf(...HOLDERS).filter(({ type }) => type !== "beastform");
  const features = new Map(holders.map((holder) => [holder, grantedFeatures(actor, holder)]));
  const second = levels.find(({ picks }) => countOf(picks, "multiclass") > 0);
  const mainFirst = actor.items.toSorted((a, b) => Number(!!a.peek("isMulticlass")) - Number(!!b.peek("isMulticlass")));
  return mainFirst.flatMap((item) => {
    const listed = features.get(item);
    const made = listed ? holderOf(scope, item, listed) : [plainItemOf(scope, item) ?? []].flat();
    const brought = item.type === "domainCard" ? levels.find(({ items }) => items.includes(item.id)) : undefined;
    const grant = (item.peek("isMulticlass") ? second : brought)?.id;
    for (const { system } of made) if (grant) system.grant = grant;
    return item.type === "subclass" ? subclassCards(scope, item, made, levels) : made;
  });
}

/** Gives the Hope slot that a companion's training adds, as the feature that it is here. */
function companionGifts({ words, find }: Scope, actor: PeerDocument): Made[] {
  const uuid = actor.text("companion");
  const companion = find(uuid);
  if (uuid && !companion) actor.warn("companionMissing");
  const changes = [{ key: "system.hope.max", type: "add", value: "1" }];
  const abilities = [newAbility({ id: "light", when: "always", outcomes: [{ kind: "effect", changes }] })];
  const description = paragraphs(words.text("QUINTE.daggerheart.companion.hints.light"));
  const name = words.text("QUINTE.daggerheart.trainings.light");
  return (companion ? trainingsOf(companion) : [])
    .filter(({ kind }) => kind === "light")
    .map(({ id }) => ({ id, name, type: "daggerheartFeature", system: { kind: "passive", abilities, description } }));
}

/** Moves the marks of the slots that effects give to the armour that is worn. Gives those that no armour takes. */
function unarmoredMarksOf(items: readonly Made[]): number {
  const marks = sum(items.map((item) => (item.system.equipped === false || item.system.vault ? 0 : (item.marks ?? 0))));
  const worn = items.find(({ type, system }) => type === "daggerheartArmor" && system.equipped);
  if (worn) worn.system.marks = Number(worn.system.marks ?? 0) + marks;
  return worn ? 0 : marks;
}

function biographyOf(scope: Scope, actor: PeerDocument): string {
  const paths = [
    "characteristics.pronouns",
    "characteristics.age",
    "characteristics.faith",
    "background",
    "connections",
  ];
  const parts = paths.map((path) => {
    const html = readable(scope, actor.text(`biography.${path}`));
    return html && titled(word(scope, path.replace(/.*\./, "")), html);
  });
  return parts.join("");
}

/** Reads the scars, which the peer once listed and now counts. */
function scarsOf(actor: PeerDocument): { scars: number; scarMeanings: string[] } {
  const scarMeanings = actor.records("scars").map((scar) => `${scar.text("name")} ${scar.text("description")}`.trim());
  return { scars: actor.int("scars") ?? scarMeanings.length, scarMeanings };
}

/** Converts a character. */
export function characterOf(scope: Scope, actor: PeerDocument): Converted {
  actor.ignore("traits.*.tierMarked", "armorScore", "damageThresholds", "class", "multiclass", "resources.hope.max");
  leaveBeastform(actor);
  const { main } = attackOf(scope, actor);
  actor.ignore("attack");
  if (main && main.formula !== "@profd4") actor.lose(word(scope, "unarmed"), main.formula);
  const levels = levelsOf(scope, actor);
  const { hitPoints, stress, ...numbers } = numbersOf(actor, levels);
  const [level = 1, asked = level] = [actor.int("levelData.level.current"), actor.int("levelData.level.changed")];
  if (asked > level) actor.warn("levelPending", { level: asked });
  const items = [...itemsOf(scope, actor, levels), ...companionGifts(scope, actor)];
  const count = items.filter(({ system }) => system.vault === false).length;
  if (count > LOADOUT) actor.warn("loadout", { count, max: LOADOUT });
  const marked = (id: string): number => actor.int(`resources.${id}.value`) ?? 0;
  const { effects, ...status } = statusOf(scope, actor, marked("stress") >= stress);
  const scars = scarsOf(actor);
  const system = {
    ...{ ...numbers, level, ...status, ...scars, ...defencesOf(actor) },
    hitPoints: { value: marked("hitPoints"), max: hitPoints },
    stress: { value: marked("stress"), max: stress },
    hope: { value: marked("hope"), max: MAX_HOPE - scars.scars },
    levels: levels.map(({ id, level: reached, proficiency, picks, domain }) => ({
      id,
      level: reached,
      proficiency,
      picks,
      domain,
    })),
    unarmoredMarks: unarmoredMarksOf(items),
    money: moneyOf(scope, actor),
    biography: biographyOf(scope, actor),
  };
  return actor.into("daggerheartCharacter", system, { items, effects });
}
