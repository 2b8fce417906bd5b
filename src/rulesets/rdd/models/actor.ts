import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { embeddedAt } from "../../../core/rules/embedded.ts";
import { endEffectsAt } from "../../../core/rules/expiry.ts";
import { hash } from "../../../core/rules/hash.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { carriedLoad } from "../rules/bag.ts";
import { sum } from "../../../core/rules/track.ts";
import { blowWith, type AttackChoices } from "../rules/attack.ts";
import { takeDamage, type Damage, type Fighter } from "../rules/blows.ts";
import { STRICKEN, vitals } from "../rules/body.ts";
import { POSSESSION, standingOf } from "../rules/creature.ts";
import { defenceOptions, type Blow, type DefenceOption, type Defender } from "../rules/defences.ts";
import type { Share } from "../rules/effects.ts";
import { ACT, isHelpless, surpriseCauses, surpriseFrom, type Act, type Surprise } from "../rules/fight.ts";
import { BARE_HANDS, wayOf, type Arm } from "../rules/gear.ts";
import { markWith } from "../rules/marks.ts";
import { stanceFor, type Stance } from "../rules/round.ts";
import { overload, testInput, type Tester, type TestInput, type TestOptions } from "../rules/test-input.ts";
import { MEMOIRS, xpMoves } from "../rules/xp-log.ts";
import { RddBody } from "./body.ts";
import { astrologyFor, clock } from "./clock.ts";
import { gripPatch, gripsFor } from "./hands.ts";
import { RddArmour, RddGear, RddWeapon } from "./items.ts";
import { settings } from "./settings.ts";
import { sharesOf } from "./test.ts";

/** The conditions that a token shows. */
export const CONDITIONS = ["dead", "coma", "unconscious", "bleeding", "ill", "possessed", "demi", "totale"] as const;

/** Gives the id of a condition's status effect. */
export function statusId(condition: string): string {
  return `rdd-${condition}`;
}

/** What voyageurs and creatures share, which is every rule. It adds gear, tests and fights to their body. */
export class RddActor extends actorModel(
  {
    /** What sets the initiative: `magie`, `mouvement`, a weapon's key, or nothing for the first weapon in hand. */
    stance: field.id(),
    /** Already in contact when the fight began, so that reach does not count. */
    contact: field.bool(),
    acts: field.list(ACT),
    /** The hold points that each opponent has, by a hash of their UUID. */
    holds: field.keyed(field.count()),
    /** 1 for each entity that this actor is attuned to, by a hash of its UUID. */
    attuned: field.keyed(field.count()),
    possessions: field.list(POSSESSION),
    /** This actor's share of each extended task. */
    work: field.keyed(field.int()),
    ...MEMOIRS,
  },
  RddBody,
) {
  /** The encombrement of all that is carried. */
  declare load: number;
  /** The armour that is worn. Of several that are marked so, only the best counts. */
  declare worn: RddArmour | undefined;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const gear = this.itemsOf(RddGear);
    this.load = carriedLoad(gear);
    this.worn = gear.find((each): each is RddArmour => each instanceof RddArmour && each.inPlay);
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
      effects: this.shares,
      ratings: this.ratings?.(),
    };
  }

  /** Gives the characteristics that a creature's skills and attacks have of their own. */
  ratings?(): Tester["ratings"];

  /** An entity has taken this actor over. */
  get possessed(): boolean {
    return this.possessions.some((each) => standingOf(each) === "possessed");
  }

  /** Builds a test with every modifier that this actor's state adds. */
  testInput(testOptions: TestOptions): TestInput {
    return { ...testInput(this.tester, testOptions), moment: this.moment };
  }

  /** Counts the gear of one name, and finds the stack to take from next. */
  stockOf(name: string): { left: number; next: RddGear | undefined } {
    const stacks = this.itemsOf(RddGear).filter(({ item, quantity }) => item.name === name && quantity > 0);
    // A weapon in hand is thrown last.
    return {
      left: sum(stacks.map(({ quantity }) => quantity)),
      next: stacks.find(({ equipped }) => !equipped) ?? stacks[0],
    };
  }

  /** Names what a shot or a throw uses up. Empty if nothing is counted. */
  ammunitionFor(arm: Arm): string {
    const weapon = this.itemAt(arm.id);
    return weapon instanceof RddWeapon && wayOf(arm) !== "melee" ? weapon.ammunition : "";
  }

  /** Logs the XP that a card gives or takes. */
  override alongWith(set: Patch, cause: string): Patch {
    const moves = xpMoves(this.stored, set);
    if (moves.length === 0) return {};
    const id = hash(this.xpLog.at(-1)?.id ?? "");
    return { xpLog: [...this.xpLog, { id, at: clock.state.value, cause, moves }] };
  }

  /** The weapons in hand. */
  get wielded(): RddWeapon[] {
    return this.itemsOf(RddWeapon).filter(({ inPlay }) => inPlay);
  }

  armsOf(weapon: RddWeapon): Arm[] {
    const { id, ref, parry, reach, penetration, rapide, lethal } = weapon;
    const resistance = weapon.resistance === null ? null : Math.max(0, weapon.resistance - weapon.wear);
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
    const armour = worn ? [{ id: worn.id, protection: worn.protection, wear: worn.wear }] : [];
    return {
      carac: this.carac,
      etat: this.vitals.etat + this.testBonus,
      vigilance: this.skills.vigilance,
      natural: this.protection,
      entity: !!this.entity,
      shares: [...this.shares.on("protection"), ...(worn ? this.shares.on(worn.path("protection")) : [])],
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
    const held = Object.values(this.holds).some((points) => points >= 2);
    return surpriseCauses(this, { held, dreaming: this.dreaming });
  }

  /** `more` counts causes that hold for one blow only. */
  surprise(more = 0): Surprise {
    return surpriseFrom(this.surpriseCauses.length + more, isHelpless(this, this.vitals));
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

  /** Builds the blow that this actor would deal, with what the abilities of both sides do to it. */
  blowAt(target: RddActor, arm: Arm, choices: AttackChoices, adjustments: readonly Adjustment[] = []): Blow {
    const blow = blowWith(arm, choices, { force: this.carac.force, dom: this.derived.dom });
    // The target reads these lines, and is not told the names of a foe's effects.
    const shares = [...this.shares.to("damage", arm.id), ...sharesOf(adjustments, "damage")].map(
      ([name, value]): Share => [this.actor.hasPlayerOwner ? name : t("QUINTE.rdd.effects.unnamed"), value],
    );
    const guards = sharesOf(adjustments, "defence");
    return {
      ...blow,
      ...(shares.length > 0 && { shares }),
      ...(guards.length > 0 && { guards }),
      from: this.ref,
      target: target.ref,
      round: this.round,
    };
  }

  /** The phase and the initiative factor of what this actor has said that they will do. */
  get initiative(): Stance {
    // Whoever begins a round in the TMR is in its magic phase. Climbing or coming down moves nobody in mid-round.
    const dreams = this.actsIn().find(({ kind }) => kind === "dream")?.extra ?? this.dreaming;
    const { rows, skills, shares: effects } = this;
    return stanceFor(
      { rows, skills, effects, ratings: this.ratings?.() },
      { stance: this.stance, dreams, arms: this.arms },
    );
  }

  override statuses(): string[] {
    const { dead, coma, unconscious, bleeding } = this.vitals;
    if (dead) return [statusId("dead")];
    const state = coma ? "coma" : unconscious ? "unconscious" : this.surprise();
    return [
      state,
      bleeding ? "bleeding" : "none",
      this.ills.length > 0 ? "ill" : "none",
      this.possessed ? "possessed" : "none",
    ]
      .filter((id) => id !== "none")
      .map(statusId);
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
    for (const item of [...this.itemsOf(RddWeapon), ...this.itemsOf(RddArmour)]) {
      const points = toll.wear[item.id];
      if (points) set[item.path("wear")] = item.wear + points;
    }
    const kept = this.wielded.filter(({ id }) => id !== toll.drops);
    if (toll.drops) Object.assign(set, gripPatch(this, gripsFor(this, kept)));
    const ended = toll.harms.length > 0 ? endEffectsAt(this.state, "hit") : {};
    const gone = (path: string): boolean => ended[embeddedAt(path)?.document ?? ""] === null;
    // The note lets the card tell everyone what the blow came to.
    return { set: { ...ended, ...Object.fromEntries(Object.entries(set).filter(([path]) => !gone(path))) }, note };
  }
}

/** A voyageur, on a linked token. */
export class RddCharacter extends RddActor {
  override shows(path: string): boolean {
    return !/^ownSkills.*\.carac$/.test(path);
  }
}
