// The words in which abilities are written.
import type { AbilityRules, Track } from "../../../core/cards/abilities/rules.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Word } from "../../../core/models/vocabulary.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { NpqActor } from "../models/actor.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { RATINGS } from "../rules/harm.ts";
import { PURPOSES } from "../rules/roll.ts";
import { OUTCOMES } from "../rules/test.ts";
import { impacts } from "./impacts.ts";

type Score = Word & { value: number };

const words = (group: string, ids: readonly string[]): Word[] =>
  ids.map((id) => ({ id, key: `QUINTE.npq.${group}.${id}` }));
const score = (id: string, key: string, value: number): Score => ({ id, key: `QUINTE.npq.${key}`, value });

function scores(actor: NpqActor): Score[] {
  if (actor instanceof NpqFigurant)
    return [
      ...RATINGS.map((id) => score(id, `ratings.${id}`, actor.dice[id])),
      score("menace", "fields.menace", actor.menace),
    ];
  if (!(actor instanceof NpqCharacter)) return [];
  return [
    ...ATTRIBUTS.map((id) => score(id, `fields.attributs.${id}`, actor.score(id))),
    score("circonstance", "fields.scene.circonstance", actor.score(actor.circonstance)),
    ...(["initiative", "effort", "fatigue", "magic"] as const).map((id) => score(id, `fields.${id}`, actor[id])),
    score("wounds", "sheet.wounds", actor.untreatedWounds.length),
  ];
}

function track(pay: (actor: NpqCharacter, amount: number) => Plan | Refusal): Track<NpqActor> {
  return {
    pay: (actor, amount) =>
      actor instanceof NpqCharacter ? pay(actor, amount) : refuse("charactersOnly", { name: actor.ref.name }),
  };
}

function spending(path: "magic" | "actions", refusal: string): Track<NpqActor> {
  return track((self, cost) =>
    self[path] < cost ? refuse(refusal, { cost, left: self[path] }) : { set: { [path]: self[path] - cost } },
  );
}

const ON_A_POIGNEE = { at: ["beforeRoll", "afterRoll"], amount: "number", rolls: PURPOSES } as const;

/** Holds all that abilities need at start-up. */
export const abilities: AbilityRules<NpqActor> = {
  model: NpqActor,
  scores,
  numbers: words("abilities.numbers", ["qualites", "pouvoir", "damage"]),
  choices: () => ({
    roll: [...words("purposes", PURPOSES), ...words("abilities.rolls", ["magic", "initiative", "threat"])],
    score: words("fields.attributs", ATTRIBUTS),
    result: [...words("outcomes", OUTCOMES.toReversed()), ...words("abilities.results", ["great"])],
    self: words("abilities.states", ["wounded"]),
    equipped: words("abilities.gear", ["weapon", "protection"]),
  }),
  facts(actor) {
    if (!(actor instanceof NpqCharacter)) return {};
    const { aspects, wounds, untreatedWounds, equipped } = actor;
    return {
      self: [...[...aspects, ...wounds].map(({ name }) => name), ...(untreatedWounds.length > 0 ? ["wounded"] : [])],
      equipped: equipped.flatMap(({ weapon, protection, ward }) => [
        ...(weapon ? ["weapon"] : []),
        ...(protection > 0 || ward ? ["protection"] : []),
      ]),
    };
  },
  conditions: {
    disarmed: { path: "disarmed", key: "QUINTE.npq.fields.disarmed" },
    ko: { path: "ko", key: "QUINTE.npq.fields.ko" },
  },
  adjustments: {
    dice: ON_A_POIGNEE,
    difficulty: ON_A_POIGNEE,
    seuil: ON_A_POIGNEE,
    reroll: { ...ON_A_POIGNEE, at: ["afterRoll"] },
    damage: { ...ON_A_POIGNEE, amount: "dice", rolls: ["attack"] },
    initiative: { at: ["beforeRoll"], amount: "dice", rolls: ["initiative"] },
    guard: { at: ["targeted"], amount: "number", rolls: ["attack", "threat"] },
    spare: { at: ["damage"], amount: "dice" },
  },
  tracks: {
    effort: track((self, cost) => self.planEffort(cost)),
    magic: spending("magic", "noMagic"),
    fatigue: track(({ fatigue, fatigueBar }, cost) =>
      fatigue + cost > fatigueBar.max ? refuse("exhausted") : { set: { fatigue: fatigue + cost } },
    ),
    actions: spending("actions", "noActions"),
  },
  impacts,
};
