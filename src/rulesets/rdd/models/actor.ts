import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Edit, FieldEdit } from "../../../core/journal/protocol.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { differences, getAt, type Data } from "../../../core/rules/paths.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import type { Bounds, Track } from "../../../core/rules/track.ts";
import { blowWith, type AttackChoices } from "../rules/attack.ts";
import { takeDamage, type Damage, type Fighter } from "../rules/blows.ts";
import { BODY, currentReve, draftOf, STRICKEN, vitals, type Body, type Vitals } from "../rules/body.ts";
import { derive, type Derived, type Row } from "../rules/character.ts";
import { defenceOptions, type Blow, type DefenceOption, type Defender } from "../rules/defences.ts";
import { ACT, surpriseFrom, type Act, type Surprise } from "../rules/fight.ts";
import { BARE_HANDS, type Arm } from "../rules/gear.ts";
import { markWith } from "../rules/marks.ts";
import { stanceFor, type Stance } from "../rules/round.ts";
import type { Skill } from "../rules/skills.ts";
import { bestVoie, inTmr } from "../rules/slumber.ts";
import {
  loadOf,
  overload,
  testInput,
  type OwnSkill,
  type Tester,
  type TestInput,
  type TestOptions,
} from "../rules/test-input.ts";
import { HOURS } from "../rules/time.ts";
import { astrologyFor, clock } from "./clock.ts";
import { describe } from "./describe.ts";
import { gripPatch, gripsFor, wieldedBy } from "./hands.ts";
import { RddArmour, RddGear, type RddWeapon } from "./items.ts";
import { settings } from "./settings.ts";

/** The conditions that a token shows. */
export const CONDITIONS = ["dead", "coma", "unconscious", "bleeding", "ill", "demi", "totale"] as const;

/** Gives the id of a condition's status effect. */
export function statusId(condition: string): string {
  return `rdd-${condition}`;
}

/** What voyageurs and creatures share, which is every rule. */
export class RddActor extends actorModel({
  ...BODY,
  /** Skills that the book does not have. */
  ownSkills: field.list(field.object({ id: field.id(), name: field.text(), level: field.int(), xp: field.count() })),
  archetype: field.keyed(field.int()),
  beaute: field.int(10),
  birthHour: field.choice("QUINTE.rdd.hours", HOURS),
  /** Natural protection. */
  protection: field.int(),
  sols: field.count(),
  deniers: field.count(),
  /** What sets the initiative: `magie`, `mouvement`, a weapon's key, or nothing for the first weapon in hand. */
  stance: field.id(),
  /** Already in contact when the fight began, so that reach does not count. */
  contact: field.bool(),
  acts: field.list(ACT),
  /** By item id: positive once drawn, negative once stowed or dropped. Otherwise the item says. */
  grip: field.keyed(field.int()),
  wear: field.keyed(field.count()),
  /** The hold points that each opponent has, by a hash of their UUID. */
  holds: field.keyed(field.count()),
  /** This actor's share of each extended task. */
  work: field.keyed(field.int()),
}) {
  static resources = { xp: 1, freeXp: 1, stress: 1, sols: 1, deniers: 1, chanceLost: -1, reveLost: -1 } as const;

  declare derived: Derived;
  declare pv: Track;
  /** Current rêve, and the seuil de rêve. */
  declare reve: Track;
  declare chance: Track;
  declare bestDraconic: Skill;
  /** The encombrement of all that is carried. */
  declare load: number;
  /** The armour that is worn. Of several that are marked so, only the best counts. */
  declare worn: RddArmour | undefined;
  /** The value of each row of the resolution table. */
  declare rows: Record<Row, number>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { carac } = this;
    this.derived = derive(carac);
    this.pv = { value: this.derived.vie - this.pvLost, max: this.derived.vie };
    this.reve = { value: currentReve(this), max: carac.reve + this.seuilShift };
    this.chance = { value: Math.max(0, carac.chance - this.chanceLost), max: carac.chance };
    this.bestDraconic = bestVoie(this);
    this.load = loadOf(this.itemsOf(RddGear));
    this.worn = this.itemsOf(RddArmour)
      .filter(({ equipped }) => equipped)
      .sort((a, b) => b.protection - a.protection)[0];
    this.rows = { ...carac, ...this.derived, reveActuel: this.reve.value, chanceActuelle: this.chance.value };
  }

  /** The state of health. It depends on the world's settings, so it is not prepared. */

  get vitals(): Vitals {
    return vitals(this, settings.get());
  }

  get pe(): Track {
    return { value: this.vitals.pe, max: this.derived.endurance };
  }

  get tracks(): (Track & { id: string; stored: `${"pv" | "pe" | "reve" | "chance"}Lost` })[] {
    return (["pv", "pe", "reve", "chance"] as const).map((id) => ({ ...this[id], id, stored: `${id}Lost` }));
  }

  /** In the TMR. */
  get dreaming(): boolean {
    return inTmr(this, settings.get());
  }

  valueOn(row: Row): number {
    return Math.max(0, this.rows[row]);
  }

  get overload(): number {
    return overload(this.load, this.derived.enc);
  }

  /** What the rules of a test read of this actor. */
  get tester(): Tester {
    return {
      rows: this.rows,
      skills: this.skills,
      etat: this.vitals.etat,
      moral: this.moral,
      armourMaluses: this.worn ? [this.worn.malus] : [],
      load: this.load,
      enc: this.derived.enc,
      surprise: this.surprise(),
      astrology: astrologyFor(this.birthHour) ?? 0,
      open: this.actor.hasPlayerOwner,
      longing: !!markWith(this, "desire"),
    };
  }

  /** Builds a test with every modifier that this actor's state adds. */
  testInput(testOptions: TestOptions): TestInput {
    return { ...testInput(this.tester, testOptions), moment: this.moment };
  }

  /** The house skills, each with a name to show. */
  get namedOwnSkills(): (OwnSkill & { xp: number })[] {
    return this.ownSkills.map((each) => ({ ...each, name: each.name || t("QUINTE.rdd.test.skill") }));
  }

  /** The weapons in hand. */
  get wielded(): RddWeapon[] {
    return wieldedBy(this);
  }

  armsOf(weapon: RddWeapon): Arm[] {
    const { id, ref, parry, reach, penetration, rapide, lethal } = weapon;
    const resistance = weapon.resistance === null ? null : Math.max(0, weapon.resistance - (this.wear[id] ?? 0));
    return weapon.modes.map((mode) => ({
      ...mode,
      id,
      name: ref.name,
      parry,
      reach,
      penetration,
      rapide,
      lethal,
      resistance,
    }));
  }

  /** Every use of every weapon in hand, then bare hands. */
  get arms(): Arm[] {
    return [...this.wielded.flatMap((weapon) => this.armsOf(weapon)), BARE_HANDS];
  }

  get fighter(): Fighter {
    const { worn } = this;
    const armour = worn ? [{ id: worn.id, protection: worn.protection, wear: this.wear[worn.id] ?? 0 }] : [];
    return {
      carac: this.carac,
      etat: this.vitals.etat,
      vigilance: this.skills.vigilance,
      natural: this.protection,
      armour,
    };
  }

  get combatants(): Combatant.Implementation[] {
    const all = game.combats.contents.flatMap((combat) => combat.combatants.contents);
    return all.filter(({ actor }) => actor?.uuid === this.actor.uuid);
  }

  /** Names the round being fought. Outside a fight it is empty, and nothing is counted. */
  get round(): string {
    const combat = this.combatants.find((each) => each.combat?.started)?.combat;
    return combat ? `${combat.id ?? ""}${combat.round}` : "";
  }

  /** Names the hour of the calendar and the round being fought. */
  get moment(): string {
    return `${clock.state.value}/${this.round}`;
  }

  actsIn(round = this.round): Act[] {
    return round ? this.acts.filter((act) => act.round === round) : [];
  }

  /** Each is a key under `QUINTE.rdd.states`. One is a demi-surprise, and two a surprise totale. */
  get surpriseCauses(): string[] {
    const held = this.states.includes("restrained") || Object.values(this.holds).some((points) => points >= 2);
    const causes = {
      stunned: this.stunned > 0,
      shaken: this.shaken > 0,
      prone: this.states.includes("prone"),
      restrained: held,
      dreaming: this.dreaming,
    };
    return Object.entries(causes).flatMap(([cause, holds]) => (holds ? cause : []));
  }

  /** `more` counts causes that hold for one blow only. */
  surprise(more = 0): Surprise {
    return surpriseFrom(this.surpriseCauses.length + more, this.vitals.unconscious || this.states.includes("blind"));
  }

  /** Gives what the rules of defence read of this actor, in the round of a blow. */
  defender(blow: Blow): Defender {
    const round = blow.round || this.round;
    const { fighter, arms } = this;
    return { ...this.tester, fighter, arms, round, acts: this.actsIn(round), surpriseIfCaught: this.surprise(1) };
  }

  /** Lists the ways to meet a blow, legal or not. */
  defencesAgainst(blow: Blow): DefenceOption[] {
    return defenceOptions(this.defender(blow), blow, settings.get());
  }

  /** Builds the blow that this actor would deal. */
  blowAt(target: RddActor, arm: Arm, choices: AttackChoices): Blow {
    const blow = blowWith(arm, choices, { force: this.carac.force, dom: this.derived.dom });
    return { ...blow, from: this.ref, target: target.ref, round: this.round };
  }

  /** The phase and the initiative factor of what this actor has said that they will do. */
  get initiative(): Stance {
    // Whoever begins a round in the TMR is in its magic phase. Climbing or coming down moves nobody in mid-round.
    const dreams = this.actsIn().find(({ kind }) => kind === "dream")?.extra ?? this.dreaming;
    return stanceFor(this, { stance: this.stance, dreams, arms: this.arms });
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

  override statuses(): string[] {
    const { dead, coma, unconscious, bleeding } = this.vitals;
    if (dead) return [statusId("dead")];
    const state = coma ? "coma" : unconscious ? "unconscious" : this.surprise();
    return [state, bleeding ? "bleeding" : "none", this.ills.length > 0 ? "ill" : "none"]
      .filter((id) => id !== "none")
      .map(statusId);
  }

  override bounds(path: string, state: Data): Bounds {
    const { endurance } = this.derived;
    if (path === "reveLost")
      return { min: -Infinity, max: Number(getAt(state, "carac.reve")) + Number(state.seuilShift) };
    const max = { peLost: endurance, fatigue: 2 * endurance, chanceLost: this.carac.chance }[path];
    return max === undefined ? super.bounds(path, state) : { min: 0, max };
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

  /** The plan that `change` comes to, run on a copy of this body. */
  planBody(change: (draft: Body) => void): Plan {
    const [before, draft] = [draftOf(this), draftOf(this)];
    change(draft);
    return { set: differences(before, draft) };
  }

  /** Adds an act, and forgets those of earlier rounds. */
  planAct(act: Partial<Act> & Pick<Act, "id" | "round" | "kind">): Plan {
    const kept = this.acts.filter(({ round }) => round === act.round || round === this.round);
    return { set: { acts: [...kept, conform(ACT, act)] } };
  }

  planDamage(toll: Damage, stamp: string): Plan {
    let note = "";
    const { set } = this.planBody((draft) => {
      takeDamage(draft, toll, stamp, settings.get());
      const after = vitals(draft, settings.get());
      note = STRICKEN.find((state) => after[state] && !this.vitals[state]) ?? "";
    });
    for (const [id, points] of Object.entries(toll.wear)) set[`wear.${id}`] = (this.wear[id] ?? 0) + points;
    if (toll.drops)
      Object.assign(
        set,
        gripPatch(
          gripsFor(
            this,
            this.wielded.filter(({ id }) => id !== toll.drops),
          ),
        ),
      );
    // The note lets the card tell everyone what the blow came to.
    return { set, note };
  }
}

/** A voyageur, on a linked token. */
export class RddCharacter extends RddActor {}

/** A creature, on an unlinked token. */
export class RddCreature extends RddActor {}
