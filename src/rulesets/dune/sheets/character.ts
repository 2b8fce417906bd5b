import { t } from "../../../core/foundry/i18n.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, typeName } from "../../../core/ui/sheet-parts.ts";
import { driveName, drivePath, DuneCharacter, skillName, type DriveScore, type DuneActor } from "../models/actors.ts";
import { housesOf, rolesIn } from "../models/house.ts";
import { DuneTalent } from "../models/items.ts";
import { CONFLICT_ACTIONS, isMove, type ConflictAction } from "../rules/actions.ts";
import { warnings } from "../rules/budgets.ts";
import { SKILLS, type Skill } from "../rules/character.ts";
import { recoveryRequirement } from "../rules/defeat.ts";
import { itemActions, itemRows, refuseSecond, type AssetRow, type TraitRow } from "./items.ts";
import { openLinked } from "./members.ts";

interface SkillRow {
  skill: Skill;
  label: string;
  value: number;
  /** What the value is made of, where effects change it. */
  sources: string;
  focuses: string;
  /** One button for each drive. */
  cells: { skill: string; drive: string; challenged: boolean; target: number; label: string; sources: string }[];
}

interface CharacterContext {
  minor: boolean;
  supporting: boolean;
  ambition: string;
  hasStatements: boolean;
  houses: { uuid: string; name: string; opens: boolean; roles: string }[];
  determination: ReturnType<typeof meter> | false;
  track: ReturnType<typeof meter>;
  recovery: { value: string; label: string } | false;
  drives: (DriveScore & { label: string; sources: string })[];
  skills: SkillRow[];
  traits: TraitRow[];
  assets: AssetRow[];
  talents: ReturnType<typeof itemRow>[];
  actions: ConflictAction[];
  warnings: string[];
}

function targetCell(actor: DuneActor, skill: Skill, drive: DriveScore["id"]): { target: number; sources: string } {
  const scores = actor.approach({ skill, drive, focus: [] });
  const own = actor.targetSources({ skill, drive });
  const parts = [
    { name: skillName(skill), value: own.skill },
    { name: driveName(drive), value: own.drive },
    ...own.effects,
  ];
  return { target: scores.skill + scores.drive, sources: own.effects.length > 0 ? sourcesText(parts) : "" };
}

function creationWarnings(actor: DuneActor): string[] {
  const { rank, driveScores, focuses, permanentAssets } = actor;
  // The creation rules are about the scores without effects.
  const base = (path: string): number => actor.sourcesOf(path)[0]?.value ?? 0;
  const skills = SKILLS.map((id) => base(`skills.${id}`));
  const drives = driveScores.map(({ id, statement }) => ({ value: base(drivePath(id)), statement }));
  const counts = {
    focuses: focuses.length,
    talents: actor.itemsOf(DuneTalent).length,
    assets: permanentAssets.length,
  };
  // A character who has advanced is no longer held to a new one's totals.
  const advanced = actor instanceof DuneCharacter && actor.log.some(({ points }) => points < 0);
  return warnings({ rank, skills, drives, ...counts })
    .filter(({ code }) => !advanced || !["skills", "focuses", "talents"].includes(code))
    .map(({ code, have, usual }) => t(`QUINTE.dune.warnings.${code}`, { have, usual }));
}

/** The sheet of characters and NPCs. */
export const characterSheet: ActorSheetDefinition<DuneActor> = {
  header: "dune/header",
  menu: "dune/menu",
  subtitle: ({ actor, rank, role, faction }) => [rank !== "character" && typeName(actor), role, faction],
  tabs: { profile: "dune/profile", assets: "dune/assets" },

  context: (actor, { editing }): CharacterContext => ({
    minor: actor.rank === "minor",
    supporting: actor.supporting && actor.rank !== "character",
    ambition: actor instanceof DuneCharacter ? actor.ambition : "",
    hasStatements: actor.driveScores.some(({ statement, challenged }) => statement || challenged),
    houses: housesOf(actor).map((house) => ({
      ...house.ref,
      opens: house.actor.visible,
      roles: rolesIn(house, actor).join(", "),
    })),
    determination: actor instanceof DuneCharacter && meter(actor, "determination.value", { pips: true }),
    track: meter(actor, "defeat.points", { pips: true }),
    recovery: actor.defeated && {
      value: `${actor.defeat.recovery} / ${recoveryRequirement(actor.defeat)}`,
      label: t("QUINTE.dune.fields.defeat.recovery"),
    },
    drives: actor.driveScores.map((drive) => ({
      ...drive,
      label: driveName(drive.id),
      sources: sourcesText(actor.sourcesOf(drivePath(drive.id))),
    })),
    skills: SKILLS.map((skill) => ({
      skill,
      label: skillName(skill),
      value: actor.skills[skill],
      sources: sourcesText(actor.sourcesOf(`skills.${skill}`)),
      focuses: actor.focuses.flatMap((focus) => (focus.skill === skill ? focus.name : [])).join(", "),
      cells: actor.driveScores.map(({ id, challenged }) => ({
        // A minor character's one drive has no rollable id, and goes without saying.
        drive: id === "any" ? "" : id,
        skill,
        challenged,
        ...targetCell(actor, skill, id),
        label: `${skillName(skill)} + ${driveName(id)}`,
      })),
    })),
    ...itemRows(actor),
    talents: actor.itemsOf(DuneTalent).map(itemRow),
    actions: CONFLICT_ACTIONS.filter((action) => !isMove(action) && action !== "retrieve" && action !== "wait"),
    warnings: editing ? creationWarnings(actor) : [],
  }),

  actions: itemActions,
  openActions: { openLinked },
  receive: refuseSecond,
};
