// What a companion's trainings do: to its own numbers, or through a feature that its partner gains.
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import type { NewAbility } from "../../../core/rules/abilities/ability.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { AWARE_EVASION, largerDie, smallerDie, timesLeft, trainingsEarned } from "../rules/companion.ts";
import { tierOf } from "../rules/equipment.ts";
import { NEW_EXPERIENCE } from "../rules/levels.ts";
import { DaggerheartSubclass } from "./abilities.ts";
import type { DaggerheartCompanion } from "./companion.ts";
import { RANGES } from "./strike.ts";

/** One training that was taken. Its id is also that of the feature that it gives the partner. */
export type Trained = DaggerheartCompanion["trainings"][number];

/** Counts the trainings that a companion has earned from its partner's levels and subclass. */
export function earnedBy({ character }: DaggerheartCompanion): number {
  if (!character) return 0;
  const cards = character.itemsOf(DaggerheartSubclass).filter((each) => character.holds(each));
  return trainingsEarned(character.level, sum(cards.map(({ companionTrainings }) => companionTrainings)));
}

/** Tells whether a companion lacks an Experience: it starts with two, and gains one with each of its partner's tiers. */
export function lacksExperience({ character, experiences }: DaggerheartCompanion): boolean {
  return experiences.length < tierOf(character?.level ?? 1) + 1;
}

function numbersWith(companion: DaggerheartCompanion, { kind, experience }: Trained, by: 1 | -1): Patch {
  const { evasion, stress, attack, experiences } = companion;
  const { sides } = attack.damage;
  switch (kind) {
    case "aware":
      return { evasion: evasion + by * AWARE_EVASION };
    case "resilient":
      return { "stress.max": stress.max + by, "stress.value": Math.min(stress.value, stress.max + by) };
    case "viciousDie":
      return { "attack.damage.sides": by > 0 ? largerDie(sides, 1) : smallerDie(sides) };
    case "viciousRange":
      return { "attack.range": RANGES[RANGES.indexOf(attack.range) + by] ?? attack.range };
    case "intelligent":
      return {
        experiences: experiences.map((each) => (each.id === experience ? { ...each, value: each.value + by } : each)),
      };
    default:
      return {};
  }
}

/** Plans a training. `named` is the name of an Experience that comes with it, or "". */
export function planTraining(companion: DaggerheartCompanion, trained: Trained, named: string): Plan | Refusal {
  const { trainings, experiences } = companion;
  if (trainings.length >= earnedBy(companion)) return refuse("noTraining", { name: companion.ref.name });
  const taken = trainings.map(({ kind }) => kind);
  if (timesLeft(trained.kind, taken) < 1) return refuse("noSlotLeft");
  const set = { experiences, ...numbersWith(companion, trained, 1) };
  const gained = named ? [{ id: trained.id, name: named, value: NEW_EXPERIENCE }] : [];
  return { set: { ...set, experiences: [...set.experiences, ...gained], trainings: [...trainings, trained] } };
}

/** Plans to take back the last training, with the Experience that came with it. */
export function planForgetting(companion: DaggerheartCompanion, trained: Trained): Plan | Refusal {
  const { trainings, experiences } = companion;
  if (trainings.at(-1)?.id !== trained.id) return refuse("choiceGone");
  const set = { experiences, ...numbersWith(companion, trained, -1) };
  const kept = set.experiences.filter(({ id }) => id !== trained.id);
  return { set: { ...set, experiences: kept, trainings: trainings.slice(0, -1) } };
}

function abilitiesFor(kind: Trained["kind"]): NewAbility[] {
  const word = (id: string): Pick<NewAbility, "id" | "name"> => ({ id, name: t(`QUINTE.daggerheart.companion.${id}`) });
  const cost = { tokens: 1 };
  switch (kind) {
    case "light":
      return [
        {
          id: "light",
          when: "always",
          outcomes: [{ kind: "effect", changes: [{ key: "system.hope.max", type: "add", value: "1" }] }],
        },
      ];
    case "comfort":
      return [
        { ...word("comfortHope"), cost, outcomes: [{ what: "gainHope", amount: "1" }] },
        {
          ...word("comfortStress"),
          cost,
          outcomes: ["clearStress", "clearCompanionStress"].map((what) => ({ what, amount: "1" })),
        },
      ];
    case "armored":
      return [
        {
          ...{ id: "armored", when: "damage", whose: "ally", cost: { armor: 1 } },
          if: [{ on: "result", values: ["onCompanion"] }],
          outcomes: [{ kind: "adjust", what: "severity", amount: "1", to: "subject" }],
        },
      ];
    default:
      return [];
  }
}

/** Makes the feature that a training gives the companion's partner, if it gives one. */
export function partnerFeature({ id, kind }: Trained): ItemRecord | null {
  const abilities = abilitiesFor(kind);
  if (abilities.length === 0) return null;
  const description = `<p>${t(`QUINTE.daggerheart.companion.hints.${kind}`)}</p>`;
  const system = {
    abilities,
    description,
    ...(kind === "comfort" ? { tokens: { max: "1", per: "rest" } } : { kind: "passive" }),
  };
  return newItemRecord({ id, name: t(`QUINTE.daggerheart.trainings.${kind}`), type: "daggerheartFeature", system });
}
