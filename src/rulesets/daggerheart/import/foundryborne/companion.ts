// Converts a ranger's companion. The peer derives what its trainings add, where Quinte stores it.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { AWARE_EVASION, largerDie, NEW_COMPANION, type Training } from "../../rules/companion.ts";
import { defencesOf, experiencesOf, statusOf } from "./creatures.ts";
import { attackOf, loseParts, plainItemOf } from "./items.ts";
import { RANGES, type Scope } from "./scope.ts";

const TRAININGS: Record<string, Training> = {
  ...{ experience: "intelligent", hope: "light", creatureComfort: "comfort", armored: "armored" },
  ...{ vicious: "viciousRange", stress: "resilient", bonded: "bonded", evasion: "aware" },
};

/** Holds a training that was taken, with the pick that it comes from. */
interface Trained {
  id: string;
  kind: Training;
  experience: string;
  pick: PeerFields;
}

/** Lists a companion's trainings, oldest first. */
export function trainingsOf(companion: PeerDocument): Trained[] {
  return companion.records("levelData.levelups").flatMap((level) =>
    level.records("selections").flatMap((pick) => {
      const [kind, chosen] = [pick.choice("type", TRAININGS), pick.text("data.0")];
      if (!kind) return [];
      const own = kind === "viciousRange" && chosen === "damage" ? "viciousDie" : kind;
      return {
        id: hash(companion.id, level.key, pick.key),
        kind: own,
        experience: own === "intelligent" ? chosen : "",
        pick,
      };
    }),
  );
}

/** Converts a companion. */
export function companionOf(scope: Scope, actor: PeerDocument): Converted {
  const trainings = trainingsOf(actor);
  for (const { pick } of trainings) pick.ignore("");
  actor.ignore("levelData.level", "levelData.levelups.*.achievements", "attack.roll");
  const times = (kind: Training, experience = ""): number =>
    trainings.filter((each) => each.kind === kind && each.experience === experience).length;
  const { attack, others, range = "melee", dice } = attackOf(scope, actor);
  loseParts(scope, actor, others);
  if (dice.bonus) actor.lose(scope.words.text("QUINTE.daggerheart.fields.damage.bonus"), Number(dice.bonus));
  const partner = actor.text("partner");
  if (partner && !scope.link(partner)) actor.warn("partnerMissing");
  const stress = {
    value: actor.int("resources.stress.value") ?? 0,
    max: (actor.int("resources.stress.max") ?? NEW_COMPANION.stress) + times("resilient"),
  };
  const { conditions, effects } = statusOf(scope, actor, stress.value >= stress.max);
  const system = {
    ...{ partner: scope.link(partner), stress, conditions, ...defencesOf(actor) },
    evasion: (actor.int("evasion") ?? NEW_COMPANION.evasion) + AWARE_EVASION * times("aware"),
    experiences: experiencesOf(actor).map((each) => ({ ...each, value: each.value + times("intelligent", each.id) })),
    attack: {
      name: attack.text("name"),
      range: RANGES[RANGES.indexOf(range) + times("viciousRange")] ?? RANGES.at(-1),
      damage: { sides: largerDie(Number(dice.sides ?? NEW_COMPANION.sides), times("viciousDie")), types: dice.types },
    },
    trainings: trainings.map(({ id, kind, experience }) => ({ id, kind, experience })),
  };
  const items = actor.items.flatMap((item) => plainItemOf(scope, item) ?? []);
  return actor.into("daggerheartCompanion", system, { items, effects });
}
