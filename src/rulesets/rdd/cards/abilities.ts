// The words in which this game's abilities are written.
import type { AbilityRules, Track } from "../../../core/cards/abilities/rules.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Word } from "../../../core/models/vocabulary.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { RddCreature } from "../models/creature.ts";
import { scoreKey } from "../models/names.ts";
import { settings } from "../models/settings.ts";
import { STATES, type Body } from "../rules/body.ts";
import { ROLLED } from "../rules/character.ts";
import { activate } from "../rules/dream/spending.ts";
import { lose } from "../rules/health.ts";
import { SKILLS } from "../rules/skills.ts";
import { QUALITIES } from "../rules/test.ts";
import { impacts } from "./impacts.ts";
import { ROLL_KINDS, WAYS } from "./situation.ts";

const OWN = "QUINTE.rdd.abilities";

function words(group: string, ids: readonly string[]): Word[] {
  return ids.map((id) => ({ id, key: `${group}.${id}` }));
}

const scoreWord = (id: string): Word => ({ id, key: scoreKey(id) });

/** Makes a track that can be spent while `left` covers the cost. */
function track(
  id: string,
  left: (actor: RddActor) => number,
  pay: (draft: Body, amount: number) => void,
): Track<RddActor> {
  return {
    pay: (actor, amount) =>
      left(actor) < amount
        ? refuse("tooLittle", { track: t(`${OWN}.tracks.${id}.label`), needs: amount, left: Math.max(0, left(actor)) })
        : actor.planBody((draft) => pay(draft, amount)),
  };
}

const reve: Track<RddActor> = {
  pay(actor, amount) {
    const visit = { settings: settings.get(), log: [], round: "", spells: [] };
    const refusals: (Refusal | null)[] = [];
    const plan = actor.planBody((draft) => refusals.push(activate(draft, amount, visit)));
    return refusals[0] ?? plan;
  },
};

const CASTING = { points: 1, difficulty: 1, hourLeft: 1, birthHourLeft: 1 };

/** The states that follow from others, and so cannot be imposed. */
const DERIVED_STATES: Record<string, (actor: RddActor) => boolean> = {
  wounded: ({ wounds }) => wounds.length > 0,
  ill: ({ ills }) => ills.length > 0,
  stunned: ({ stunned }) => stunned > 0,
  surprised: (actor) => actor.surprise() !== "none",
  dreaming: ({ dreaming }) => dreaming,
};

/** This game's vocabulary. */
export const abilities: AbilityRules<RddActor> = {
  model: RddActor,
  scores: ({ rows, skills, derived, pv, pe, moral }) => [
    ...ROLLED.map((id) => ({ ...scoreWord(id), value: rows[id] })),
    ...SKILLS.map((id) => ({ ...scoreWord(id), value: skills[id] })),
    // A casting gives its own numbers. Outside one, a spell's formulas must still be readable.
    ...Object.entries({ pv: pv.value, pe: pe.value, dom: derived.dom, moral, ...CASTING }).map(([id, value]) => ({
      id,
      key: `${OWN}.scores.${id}`,
      value,
    })),
  ],
  numbers: words(`${OWN}.scores`, ["taskPoints"]),
  choices: () => ({
    roll: words(`${OWN}.rolls`, ROLL_KINDS),
    score: [...ROLLED, ...SKILLS].map(scoreWord),
    range: WAYS.map(scoreWord),
    result: [
      { id: "wound", key: "QUINTE.rdd.abilities.results.wound" },
      ...words(
        "QUINTE.rdd.qualities",
        QUALITIES.filter((id) => id !== "echec"),
      ),
    ],
    self: words(`${OWN}.states`, Object.keys(DERIVED_STATES)),
    equipped: words(`${OWN}.gear`, ["weapon", "shield", "armour"]),
    foe: words(`${OWN}.foes`, ["voyageur", "creature", "entity"]),
  }),
  facts: (actor) => ({
    self: Object.entries(DERIVED_STATES).flatMap(([id, holds]) => (holds(actor) ? id : [])),
    equipped: [
      ...actor.wielded.map(({ parry }) => (parry === "boucliers" ? "shield" : "weapon")),
      ...(actor.worn ? ["armour"] : []),
    ],
    foe: [actor instanceof RddCreature ? "creature" : "voyageur", ...(actor.entity ? ["entity"] : [])],
  }),
  conditions: Object.fromEntries(
    STATES.map((word) => [word, { path: "states", word, key: `QUINTE.rdd.states.${word}` }]),
  ),
  adjustments: {
    bonus: { at: ["beforeRoll", "afterRoll"], amount: "number" },
    damage: { at: ["beforeRoll"], amount: "dice", rolls: ["attack"] },
    reroll: { at: ["afterRoll"], amount: "none" },
    defence: { at: ["targeted"], amount: "number", rolls: ["attack"] },
    protection: { at: ["damage"], amount: "dice" },
  },
  tracks: {
    reve,
    pe: track(
      "pe",
      ({ pe }) => pe.value,
      (draft, pe) => lose(draft, { pe }, settings.get()),
    ),
    pv: track(
      "pv",
      ({ pv }) => pv.value,
      (draft, amount) => (draft.pvLost += amount),
    ),
    chance: track(
      "chance",
      ({ chance }) => chance.value,
      (draft, amount) => (draft.chanceLost += amount),
    ),
    // Moral goes down to −3.
    moral: track(
      "moral",
      ({ moral }) => moral + 3,
      (draft, amount) => (draft.moral -= amount),
    ),
    stress: track(
      "stress",
      ({ stress }) => stress,
      (draft, amount) => (draft.stress -= amount),
    ),
  },
  impacts,
};
