import { nameOf, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import type { Bounds } from "../../../core/rules/track.ts";
import { BONUS_KINDS, bonusKind, withTargetBonus, type TestPart } from "../rules/bonuses.ts";
import { DRIVES, hasStatement, SKILLS, type Drive, type Rank, type Skill } from "../rules/character.ts";
import { harm, heal, requirement } from "../rules/defeat.ts";
import { poolFor, priceFor, type PoolName, type Price } from "../rules/momentum.ts";
import { isTemporary } from "../rules/temporary.ts";
import { traitModifier, type Approach } from "../rules/test.ts";
import { DuneAsset, DuneTrait } from "./items.ts";
import { ACTOR_FIELDS, CHARACTER_FIELDS, DRIVE_FIELDS, HOUSE_FIELDS } from "./schema.ts";
import { settings } from "./settings.ts";

/** The id of the status of a defeated character. */
export const DEFEATED = "duneDefeated";
/** The id of the status of a lasting defeat. */
export const LASTING = "duneLasting";

/** A drive as a roll uses it. A minor character has a single one, `any`. */
export interface DriveScore {
  id: Drive | "any";
  value: number;
  statement: string;
  challenged: boolean;
}

/** Names a skill in the user's language. */
export function skillName(skill: Skill): string {
  return t(`QUINTE.dune.fields.skills.${skill}`);
}

/** Names a drive in the user's language. */
export function driveName(drive: DriveScore["id"]): string {
  return drive === "any" ? t("QUINTE.dune.fields.drive") : t(`QUINTE.dune.fields.drives.${drive}._`);
}

/** Gives the path of a drive's rating. */
export function drivePath(drive: DriveScore["id"]): string {
  return drive === "any" ? "drive" : `drives.${drive}.value`;
}

/** What a trait or an effect adds to a part of a test, as a card stores it. */
export type NamedAmount = Required<Pick<Modifier, "name" | "value">>;

/** Gives a modifier as a card stores it. */
export function namedAmount(modifier: Modifier): NamedAmount {
  return { name: nameOf(modifier), value: modifier.value };
}

/** What a target number is made of. */
export interface TargetSources {
  skill: number;
  drive: number;
  effects: NamedAmount[];
}

/** The skill, drive and focus that a roller picks. */
export interface ApproachChoice {
  skill: Skill;
  drive: DriveScore["id"];
  /** At most one name. */
  focus: string[];
}

/** The base of every actor that rolls: characters, and the three ranks of NPC. */
export class DuneActor extends actorModel(ACTOR_FIELDS) {
  static bonuses = BONUS_KINDS;

  /** The drives that a roll can use. */
  declare driveScores: DriveScore[];

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.driveScores = [];
  }

  get heldTraits(): DuneTrait[] {
    return this.itemsOf(DuneTrait);
  }

  get heldAssets(): DuneAsset[] {
    return this.itemsOf(DuneAsset);
  }

  get permanentAssets(): DuneAsset[] {
    return this.heldAssets.filter(({ effects }) => !isTemporary(effects));
  }

  /** The temporary assets that could be made permanent. One that was borrowed goes back to its House. */
  get keepableAssets(): DuneAsset[] {
    return this.heldAssets.filter(({ effects, lent }) => isTemporary(effects) && !lent);
  }

  /** The assets that have not been lost. */
  get usableAssets(): DuneAsset[] {
    return this.heldAssets.filter(({ inPlay }) => inPlay);
  }

  get defensiveAssets(): DuneAsset[] {
    return this.usableAssets.filter(({ defensive }) => defensive);
  }

  get rank(): Rank {
    return "notable";
  }

  /** Whether the GM plays it, and so pays in Threat. */
  get npc(): boolean {
    return this.rank !== "character" && !this.supporting;
  }

  /** The pool that this actor banks in and pays from. */
  get pool(): PoolName {
    return poolFor(this.npc, settings.get());
  }

  override get defeated(): boolean {
    return this.defeat.state !== "standing";
  }

  override cannotAct(): Refusal | null {
    return this.defeated ? refuse("alreadyDefeated") : null;
  }

  /** Tells what it takes to defeat this actor in a conflict that is fought with `skill`. */
  defeatThreshold(skill = this.defeat.skill): { requirement: number; minor: boolean } {
    const defences = this.defensiveAssets.map(({ quality }) => Math.max(0, quality));
    return {
      requirement: requirement({ skill: Math.max(0, this.skills[skill]), defences }),
      minor: this.rank === "minor",
    };
  }

  driveScore(id: string | undefined): DriveScore | undefined {
    return this.driveScores.find((each) => each.id === id);
  }

  /** Gives the quality of one of the usable assets, or 0 for none. */
  qualityOf(asset: string): number {
    return Math.max(0, this.usableAssets.find(({ id }) => id === asset)?.quality ?? 0);
  }

  /** Picks the best skill and the best usable drive, for whichever of the two is not named. */
  bestApproach({ skill, drive }: Partial<ApproachChoice>): ApproachChoice {
    const [bestSkill = "battle"] = [...SKILLS].sort((a, b) => this.skills[b] - this.skills[a]);
    const [bestDrive] = this.driveScores.filter(({ challenged }) => !challenged).sort((a, b) => b.value - a.value);
    return { skill: skill ?? bestSkill, drive: drive ?? bestDrive?.id ?? "duty", focus: [] };
  }

  /** Lists the scores alone: the rest of the data is a record of play. */
  override effectKeys(): EffectKey[] {
    const drives = this.rank === "minor" ? (["any"] as const) : DRIVES;
    return [
      ...SKILLS.map((id) => ({ path: `skills.${id}`, label: skillName(id) })),
      ...drives.map((id) => ({ path: drivePath(id), label: driveName(id) })),
    ];
  }

  /** Lists what effects add to one part of a test of this skill. */
  testBonuses(part: TestPart, skill: Skill): NamedAmount[] {
    return this.bonusesTo(bonusKind(part), bonusKind(part, skill)).map(namedAmount);
  }

  /** Lists what a target number is made of: the skill and the drive without effects, then each effect's share. */
  targetSources({ skill, drive }: Omit<ApproachChoice, "focus">): TargetSources {
    const [ownSkill, ...onSkill] = this.sourcesOf(`skills.${skill}`);
    const [ownDrive, ...onDrive] = this.sourcesOf(drivePath(drive));
    const effects = [...[...onSkill, ...onDrive].map(namedAmount), ...this.testBonuses("target", skill)];
    return { skill: ownSkill?.value ?? 0, drive: ownDrive?.value ?? 0, effects };
  }

  /** Gives the scores behind a choice of skill, drive and focus, with any bonus to the target number. */
  approach({ skill, drive, focus }: ApproachChoice): Approach {
    const value = this.driveScore(drive)?.value ?? 0;
    const scores = { skill: Math.max(0, this.skills[skill]), drive: Math.max(0, value), focus: focus.length > 0 };
    return withTargetBonus(scores, totalOf(this.testBonuses("target", skill)));
  }

  /** Lists what the chosen traits add to a difficulty. */
  traitModifiers(ids: readonly string[], defending: boolean): NamedAmount[] {
    return this.heldTraits
      .filter(({ id }) => ids.includes(id))
      .map(({ name, complication }) => ({ name, value: traitModifier({ complication, defending }) }));
  }

  /** Works out what this actor pays for a purchase, under the world's settings. */
  priceOf(asked: Omit<Parameters<typeof priceFor>[0], "npc">): Price {
    return priceFor({ npc: this.npc, ...asked }, settings.get());
  }

  /** Refuses a drive whose statement has been challenged. */
  challengedDrive(drive: DriveScore["id"]): Refusal | null {
    return this.driveScore(drive)?.challenged ? refuse("challenged") : null;
  }

  /** Refuses to spend Determination with no statement behind the action, where the world's setting asks for one. */
  lacksStatement(drive?: DriveScore["id"]): Refusal | null {
    if (this.npc || !settings.get().determinationNeedsStatement) return null;
    const backed = this.driveScores.some((each) => (drive ?? each.id) === each.id && hasStatement(each));
    return backed ? null : refuse("noStatement");
  }

  /** Only a player's own character has Determination. */
  planSpendDetermination(cost: number): Plan | Refusal {
    return refuse("noDetermination", { cost, have: 0 });
  }

  planHarm(amount: number): Plan | Refusal {
    const track = harm(this.defeat, amount, this.defeatThreshold());
    return isRefusal(track) ? track : { set: { "defeat.points": track.points, "defeat.state": track.state } };
  }

  planHealing(amount: number): Plan | Refusal {
    const track = heal(this.defeat, amount);
    if (isRefusal(track)) return track;
    return { set: { "defeat.points": track.points, "defeat.state": track.state, "defeat.recovery": track.recovery } };
  }

  override statuses(): string[] {
    if (!this.defeated) return [];
    return [this.defeat.state === "lasting" ? LASTING : DEFEATED];
  }

  override bounds(path: string, state: Data): Bounds {
    return path === "defeat.points" ? { min: 0, max: this.defeatThreshold().requirement } : super.bounds(path, state);
  }

  override describe([path, , after]: Change): string | null | undefined {
    if (["defeat.card", "defeat.quality", "advances"].includes(path) || path.startsWith("log#")) return null;
    if (path === "defeat.resisted" && !after) return t("QUINTE.dune.mayResist");
    return path === "defeat.state" ? t(`QUINTE.dune.states.${String(after)}`) : undefined;
  }
}

/** A minor NPC, who has one drive and falls to any hit. */
export class DuneMinor extends actorModel({ drive: field.int(5, { min: 0 }) }, DuneActor) {
  override get rank(): Rank {
    return "minor";
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.driveScores = [{ id: "any", value: this.drive, statement: "", challenged: false }];
  }
}

/** A notable NPC, who has all five drives. */
export class DuneNotable extends actorModel(DRIVE_FIELDS, DuneActor) {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.driveScores = DRIVES.map((id) => ({ id, ...this.drives[id] }));
  }

  /** Names the drive in a change to one, since their fields' labels are all alike. */
  override describe(change: Change): string | null | undefined {
    const [path, before, after] = change;
    const id = DRIVES.find((each) => path.startsWith(`drives.${each}.`));
    if (!id) return super.describe(change);
    const drive = driveName(id);
    if (path.endsWith(".value")) return `${drive} ${String(before)} → ${String(after)}`;
    if (path.endsWith(".challenged"))
      return t(after ? "QUINTE.dune.history.challenged" : "QUINTE.dune.history.recovered", { drive });
    return t(after ? "QUINTE.dune.history.stated" : "QUINTE.dune.history.unstated", {
      drive,
      statement: String(after),
    });
  }
}

/** A major NPC. */
export class DuneMajor extends DuneNotable {
  override get rank(): Rank {
    return "major";
  }
}

/** A player's character, who also has Determination and advances. */
export class DuneCharacter extends actorModel(CHARACTER_FIELDS, DuneNotable) {
  static resources = { "determination.value": 1, advancement: 1 } as const;

  /** The drives, at their ratings without effects. */
  get baseDrives(): DuneNotable["drives"] {
    const base = (id: Drive): number => this.sourcesOf(drivePath(id))[0]?.value ?? 0;
    return Object.fromEntries(
      DRIVES.map((id) => [id, { ...this.drives[id], value: base(id) }]),
    ) as DuneNotable["drives"];
  }

  override effectKeys(): EffectKey[] {
    return [...super.effectKeys(), { path: "determination.max", label: t("QUINTE.dune.effects.mostDetermination") }];
  }

  override get rank(): Rank {
    return "character";
  }

  override planSpendDetermination(cost: number): Plan | Refusal {
    const have = this.determination.value;
    return have < cost ? refuse("noDetermination", { cost, have }) : { set: { "determination.value": have - cost } };
  }
}

/** A noble House. It rolls nothing, and lends its traits and assets to its members. */
export class DuneHouse extends actorModel(HOUSE_FIELDS) {}
