import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Edit, FieldEdit } from "../../../core/journal/protocol.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { keysAt, type EffectKey } from "../../../core/models/effects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { getAt, type Data } from "../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import type { Bounds, Track } from "../../../core/rules/track.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import {
  currentReve,
  derivedOf,
  draftOf,
  STORED_BODY,
  vitals,
  type Body,
  type Ill,
  type Provision,
  type Remedy,
  type Vitals,
} from "../rules/body.ts";
import { CARACS, type Carac, type Derived, type Row } from "../rules/character.ts";
import type { Mark } from "../rules/dreamer.ts";
import { BONUSES, type Effects, type Share } from "../rules/effects.ts";
import { raise, type Raise } from "../rules/experience.ts";
import { SKILLS, type Skill } from "../rules/skills.ts";
import { bestVoie, inTmr } from "../rules/slumber.ts";
import type { OwnSkill } from "../rules/test-input.ts";
import { HOURS } from "../rules/time.ts";
import { bodyPatch, snapshotOf } from "./body-patch.ts";
import { describe } from "./describe.ts";
import { RddIll, RddRemedy, RddWeapon } from "./items.ts";
import { RddKit } from "./kit.ts";
import { RddMark } from "./magic.ts";
import { settings } from "./settings.ts";

type TrackId = "pv" | "pe" | "reve" | "chance";

/** An actor's scores and health, with the illnesses, remedies and marks that their items stand for. */
export class RddBody extends actorModel({
  ...STORED_BODY,
  /** Skills that the book does not have. */
  ownSkills: field.list(
    field.object({
      id: field.id(),
      name: field.text(),
      level: field.int(),
      xp: field.count(),
      /** A creature's own characteristic for it. */
      carac: field.nullable(field.int(10, { min: 0 })),
    }),
  ),
  /** Natural protection. */
  protection: field.int(),
  archetype: field.keyed(field.int()),
  beaute: field.int(10),
  birthHour: field.choice("QUINTE.rdd.hours", HOURS),
}) {
  static bonuses = BONUSES;
  static marks = ["fatigueBar"];
  static resources = { xp: 1, freeXp: 1, stress: 1, chanceLost: -1, reveLost: -1 } as const;

  declare derived: Derived;
  declare pv: Track;
  /** Current rêve, and the seuil de rêve. */
  declare reve: Track;
  declare chance: Track;
  declare bestDraconic: Skill;
  /** The value of each row of the resolution table. */
  declare rows: Record<Row, number>;

  /** The items that the rules read as lists. They are not stored: `bodyPatch` writes their changes to the items. */
  declare ills: Ill[];
  declare remedies: Remedy[];
  declare marks: Mark[];
  declare provisions: Provision[];
  /** What effects add to every test. */
  declare testBonus: number;
  /** What effects add to Vie and to Endurance, beyond their characteristics. */
  declare vieBonus: number;
  declare enduranceBonus: number;
  /** Only a creature stores these. */
  declare vie: Body["vie"];
  declare endurance: Body["endurance"];
  declare dom: Body["dom"];
  declare entity: Body["entity"];

  /** Changes the characteristics once effects are on them, and before anything follows from them. */
  prepareCaracs?(): void;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareCaracs?.();
    const { carac } = this;
    for (const id of CARACS) carac[id] = Math.max(0, carac[id]);
    this.ills = this.itemsOf(RddIll).map(({ held }) => held);
    this.remedies = this.itemsOf(RddRemedy).map(({ held }) => held);
    this.marks = this.itemsOf(RddMark).map(({ held }) => held);
    this.provisions = this.itemsOf(RddKit).flatMap((each) => (each.provides ? each.held : []));
    this.testBonus = totalOf(this.bonusesTo("test"));
    const { vie, endurance } = derivedOf({
      carac,
      vie: this.vie,
      endurance: this.endurance,
      vieBonus: 0,
      enduranceBonus: 0,
    });
    this.vieBonus = this.withEffects("vie", vie) - vie;
    this.enduranceBonus = this.withEffects("endurance", endurance) - endurance;
    this.derived = derivedOf(this);
    this.pv = { value: this.derived.vie - this.pvLost, max: this.derived.vie };
    this.reve = { value: currentReve(this), max: carac.reve + this.seuilShift };
    this.chance = { value: Math.max(0, carac.chance - this.chanceLost), max: carac.chance };
    this.bestDraconic = bestVoie(this);
    this.rows = { ...carac, ...this.derived, reveActuel: this.reve.value, chanceActuelle: this.chance.value };
  }

  override effectKeys(): EffectKey[] {
    const caracs = CARACS.map((id) => `carac.${id}`);
    const skills = SKILLS.map((id) => `skills.${id}`);
    // A house skill's key holds its name, so that an item's effect finds it on any actor.
    const own = this.ownSkills
      .filter(({ name }) => name.trim())
      .map(({ id, name }) => ({ path: `ownSkills#${id}.level`, label: name, key: `system.ownSkills.${folded(name)}` }));
    return [
      ...keysAt(this, caracs),
      ...["vie", "endurance"].map((path) => ({ path, label: t(`QUINTE.rdd.effects.maxima.${path}`) })),
      ...keysAt(this, ["seuilShift", "protection", "beaute", "states"]),
      ...[...keysAt(this, skills), ...own].sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
    ];
  }

  /** What each effect adds to a score or to a kind of roll, as the rules read it. */
  get shares(): Effects {
    const named = (modifiers: readonly Modifier[]): Share[] => modifiers.map(({ name = "", value }) => [name, value]);
    const counts = (item: string, weapon = item): boolean =>
      item === weapon || !(this.itemAt(item) instanceof RddWeapon);
    return {
      // The first source of a score is its stored value.
      on: (path) => named(this.sourcesOf(path).slice(1)),
      to: (kind, weapon) => named(this.effects.bonuses([kind], ({ item }) => counts(item, weapon))),
    };
  }

  /** The characteristics and skills as they are stored, before any effect. */
  get learnt(): Pick<Body, "carac" | "skills"> {
    return conform(field.object({ carac: STORED_BODY.carac, skills: STORED_BODY.skills }), this.stored);
  }

  /** The state of health. It depends on the world's settings, so it is not prepared. */
  get vitals(): Vitals {
    return vitals(this, settings.get());
  }

  get pe(): Track {
    return { value: this.vitals.pe, max: this.derived.endurance };
  }

  /** The fatigue with its maximum, for a token's bar. */
  get fatigueBar(): Track {
    return { value: this.fatigue, max: 2 * this.derived.endurance };
  }

  get tracks(): (Track & { id: TrackId; stored: `${TrackId}Lost` })[] {
    return (["pv", "pe", "reve", "chance"] as const).map((id) => ({ ...this[id], id, stored: `${id}Lost` }));
  }

  /** In the TMR. */
  get dreaming(): boolean {
    return inTmr(this, settings.get());
  }

  valueOn(row: Row): number {
    return Math.max(0, this.rows[row]);
  }

  /** The house skills, each with a name to show. */
  get namedOwnSkills(): (OwnSkill & { xp: number })[] {
    return this.ownSkills.map((each) => ({ ...each, name: each.name || t("QUINTE.rdd.test.skill") }));
  }

  /** Refuses what cannot be done to, or by, the dead. */
  ifDead(): Refusal | null {
    return this.vitals.dead ? refuse("dead", { name: this.ref.name }) : null;
  }

  override cannotAct(): Refusal | null {
    const { unconscious, dead } = this.vitals;
    return unconscious ? refuse(dead ? "dead" : "unconscious", { name: this.ref.name }) : null;
  }

  override get defeated(): boolean {
    const { dead, unconscious, bleeding } = this.vitals;
    return dead || (unconscious && !bleeding);
  }

  override bounds(path: string, state: Data): Bounds {
    const { endurance } = this.derived;
    if (path === "reveLost")
      return { min: -Infinity, max: Number(getAt(state, "carac.reve")) + Number(state.seuilShift) };
    const max = { peLost: endurance, fatigue: this.fatigueBar.max, chanceLost: this.carac.chance }[path];
    return max === undefined ? super.bounds(path, state) : { min: 0, max };
  }

  override storedAs(path: string): string {
    return path === "fatigueBar.value" ? "fatigue" : path;
  }

  override storedEdit(path: string, edit: Edit): FieldEdit | undefined {
    const track = this.tracks.find(({ id }) => path === `${id}.value`);
    if (!track) return undefined;
    // PE may stand below what is stored, held down by their ceiling.
    const unseen = track.max - track.value - this[track.stored];
    return { path: track.stored, edit: "by" in edit ? { by: unseen - edit.by } : { to: track.max - Number(edit.to) } };
  }

  override describe(change: Change): string | null | undefined {
    return describe(this, change);
  }

  /** Buys one level. Its cost and its limits come from the stored levels, whatever effects add to them. */
  planRaise(id: Skill | Carac): Raise | Refusal {
    const { learnt, prepared, xp, freeXp, archetype } = this;
    const raised = raise({ ...learnt, xp, freeXp, archetype }, id, settings.get());
    if (isRefusal(raised)) return raised;
    const shown = (path: string, to: unknown): unknown => {
      const stored = getAt(learnt, path);
      return typeof stored === "number" ? Number(getAt(prepared, path)) + Number(to) - stored : to;
    };
    return {
      ...raised,
      set: Object.fromEntries(Object.entries(raised.set).map(([path, to]) => [path, shown(path, to)])),
    };
  }

  /** The plan that `change` comes to, run on a copy of this body. */
  planBody(change: (draft: Body) => void): Plan {
    const [before, draft] = [snapshotOf(this), draftOf(this)];
    change(draft);
    return { set: bodyPatch(before, draft) };
  }
}
