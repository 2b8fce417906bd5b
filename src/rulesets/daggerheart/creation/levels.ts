// The page on which a character who starts above level 1 takes each level in turn, as the level dialog would have them.
import { reasonFor, t } from "../../../core/foundry/i18n.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import type { CreationStep, Group } from "../../../core/ruleset/creation/step.ts";
import {
  controlsOf,
  LEVEL_VALUES,
  partsOf,
  recordOf,
  type Growing,
  type LevelDraft,
} from "../actions/level-options.ts";
import {
  CLASSLESS,
  DaggerheartClass,
  DaggerheartDomainCard,
  DaggerheartSubclass,
  type DaggerheartPart,
} from "../models/abilities.ts";
import type { LevelRecord } from "../models/character.ts";
import { LOADOUT } from "../rules/cost.ts";
import { grown, opensTier, type Numbers } from "../rules/levels.ts";
import type { ClassChoice } from "./parts.ts";

/** A new character's Stress slots. */
const STRESS = 6;

/** What the pages before have settled. */
export interface Beginning extends ClassChoice, Pick<Numbers, "traits" | "experiences"> {
  cards: DaggerheartDomainCard[];
}

/** Makes the page. A level whose choices the rules forbid gets a warning, and brings no advancement. */
export function levels(draft: Draft, start: Beginning): CreationStep {
  const { characterClass, subclass, traits, experiences } = start;
  const { evasion, hitPoints } = characterClass ?? CLASSLESS;
  let numbers: Numbers = { level: 1, proficiency: 1, evasion, hitPoints, stress: STRESS, traits, experiences };
  const held: DaggerheartPart[] = [characterClass ?? [], subclass ?? [], start.cards].flat();
  const onOffer = {
    cards: draft.available(DaggerheartDomainCard),
    classes: draft.available(DaggerheartClass),
    subclasses: draft.available(DaggerheartSubclass),
  };
  const step = { groups: [] as Group[], warnings: [] as string[], items: [] as NonNullable<CreationStep["items"]> };
  const records: LevelRecord[] = [];
  for (let level = 2; level <= start.level; level++) {
    const id = `level${level}`;
    const actor: Growing = { ...numbers, levels: [...records], parts: [...held], mainClass: characterClass, subclass };
    const gaining: LevelDraft = { ...onOffer, actor, level, id };
    const values = draft.group(id, LEVEL_VALUES);
    const title = t("QUINTE.daggerheart.level.reached", { level });
    step.groups.push({ title, inputs: draft.inputs(id, controlsOf(gaining, values), values) });
    const made = recordOf(gaining, values);
    if (isRefusal(made))
      step.warnings.push(t("QUINTE.core.abilities.named", { name: title, text: reasonFor(made, "daggerheart") }));
    const record = isRefusal(made) ? { id, level, proficiency: Number(opensTier(level)), picks: [], domain: "" } : made;
    for (const part of partsOf(gaining, isRefusal(made) ? { ...values, slot0: "", slot1: "" } : values)) {
      const vault = held.filter((each) => each instanceof DaggerheartDomainCard).length >= LOADOUT;
      step.items.push(owned(part, { grant: id, ...(part instanceof DaggerheartDomainCard && { vault }) }));
      held.push(part);
    }
    records.push(record);
    numbers = grown(numbers, record, values.experience.trim() || "…");
  }
  const { hitPoints: slots, stress, traits: raised, ...others } = numbers;
  const scores = Object.fromEntries(Object.entries(raised).map(([name, value]) => [`traits.${name}`, value]));
  return {
    id: "levels",
    ...step,
    system: { ...others, ...scores, "hitPoints.max": slots, "stress.max": stress, levels: records },
  };
}
