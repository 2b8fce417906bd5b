import { answersTo } from "../../../core/rules/conversion/helpers.ts";
import type { Rollable, RollProvider } from "../../../core/ruleset/rolls.ts";
import { call } from "../cards/calls.ts";
import { DuneActor } from "../models/actors.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { MAX_DIFFICULTY } from "../rules/test.ts";

function weaponsOf({ usableAssets }: DuneActor): Rollable[] {
  const weapons = usableAssets.filter(({ defensive }) => !defensive);
  return weapons.map(({ id, name }) => ({ id: `attack-${id}`, item: id, name, group: "asset", kind: "action" }));
}

/** What a sheet, a request, a command or a macro can roll. */
export const rolls: RollProvider<DuneActor> = {
  model: DuneActor,
  groups: { skill: "QUINTE.dune.test.skill", drive: "QUINTE.dune.fields.drive" },
  difficulty: { min: 0, max: MAX_DIFFICULTY, usual: 1 },

  // A minor character's one drive stands for whichever is named.
  rollables: (actor) => [
    ...SKILLS.map((id) => ({ id, group: "skill", key: `QUINTE.dune.fields.skills.${id}`, icon: `dune/${id}.svg` })),
    ...DRIVES.map((id) => ({ id, group: "drive", key: `QUINTE.dune.fields.drives.${id}._`, icon: `dune/${id}.svg` })),
    ...(actor ? weaponsOf(actor) : []),
  ],

  currentId({ usableAssets }, id) {
    const asset = usableAssets.find((each) => answersTo(each, "assets", id.replace(/^attack-/, "")));
    return asset && id.startsWith("attack-") ? `attack-${asset.id}` : id;
  },

  actionFor: (_actor, { asset, skill, drive }) =>
    asset ? call("act", { kind: "attack", asset: asset.replace("attack-", "") }) : call("test", { skill, drive }),
};
