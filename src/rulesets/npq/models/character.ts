import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { itemKey, keysAt, type EffectKey } from "../../../core/models/effects.ts";
import type { Change, Patch } from "../../../core/rules/changes.ts";
import { endEffectsAt } from "../../../core/rules/expiry.ts";
import { addingUpTo, type Modifier } from "../../../core/rules/modifier.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { move, sum, type Bounds, type Track } from "../../../core/rules/track.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import { actionsFor, ATTRIBUTS, cast, push, seuilAt, shortRest, type Attribut } from "../rules/character.ts";
import { handLimit, heldBy, type DeckCard } from "../rules/deck.ts";
import { encaissement, takeDamage } from "../rules/harm.ts";
import { ASPECT_EFFORT, invitesWound, lacksEffort } from "../rules/poignee.ts";
import { changeWound, type WoundChange } from "../rules/wounds.ts";
import { NpqActor } from "./actor.ts";
import { aspectsFrom, newAspect, REPUTATION, type Aspect, type Wound } from "./aspects.ts";
import { NpqAspect, NpqGear } from "./items.ts";
import { CHARACTER } from "./schemas.ts";
import { settings } from "./settings.ts";
import { deck, scene } from "./shared-pools.ts";

/** Names the status of an actor that is out of the fight. */
export const KO = "npqKo";

/** Plans a knock-out, which outlasts any effect that already imposes one. */
export const KNOCKED_OUT = { set: { ko: true }, stored: { ko: true } } satisfies Plan;

/** Gives an attribut's name in the user's language. */
export function attributName(attribut: Attribut): string {
  return t(`QUINTE.npq.fields.attributs.${attribut}`);
}

/** Models a player's character. What depends on a setting, the scene or the deck is a getter. */
export class NpqCharacter extends actorModel(CHARACTER, NpqActor) {
  static resources = { xp: 1, effort: 1, magic: 1, actions: 1, edge: 1, restDiceSpent: -1 } as const;
  static marks = ["fatigueBar"];
  static bonuses = ["test", "attack", "defence", "endurance", "magic", "initiative", "damage", "difficulty"];

  declare aspects: Aspect[];
  declare wounds: Wound[];
  declare gear: NpqGear[];
  declare equipped: NpqGear[];
  /** Every aspect that gives dice, the gear in use and the reputation included. */
  declare bonusAspects: Aspect[];
  declare failles: Aspect[];
  declare untreatedWounds: Wound[];
  /** The fatigue with its maximum, for the token's bar. */
  declare fatigueBar: Track;
  /** The dice left for short rests, until the next long one. */
  declare restDice: number;
  /** The dice of the protections that are rolled. */
  declare wardDice: DiceSpec[];
  /** The fixed protections, plus the last roll of the others. */
  declare protections: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this, aspectsFrom(this.itemsOf(NpqAspect)));
    this.gear = this.itemsOf(NpqGear);
    this.equipped = this.gear.filter(({ inPlay, weapon }) => inPlay && !(weapon && this.disarmed));
    const objets = this.equipped.map(({ id, ref, score }): Aspect => ({
      id,
      item: id,
      name: ref.name,
      kind: "objet",
      score,
    }));
    const name = t("QUINTE.npq.fields.reputation");
    const reputation: Aspect = { id: REPUTATION, item: "", name, kind: "standard", score: this.reputation };
    this.bonusAspects = [...this.aspects, ...objets, reputation].filter(
      ({ kind, score }) => kind !== "faille" && score > 0,
    );
    this.failles = this.aspects.filter(({ kind }) => kind === "faille");
    this.untreatedWounds = this.wounds.filter(({ treated }) => !treated);
    this.fatigueBar = { value: this.fatigue, max: sum(this.ranks.map(({ boxes }) => Math.max(0, boxes))) };
    this.restDice = Math.max(0, this.initiative - this.restDiceSpent);
    this.wardDice = this.equipped.flatMap(({ ward }) => (ward ? [{ count: ward.count, sides: ward.sides }] : []));
    this.protections = this.protectionsWith(this.scene.ward);
  }

  override get defeated(): boolean {
    return this.ko;
  }

  override cannotAct(): Refusal | null {
    return this.ko ? refuse("knockedOut", { name: this.ref.name }) : null;
  }

  override statuses(): string[] {
    return this.ko ? [KO] : [];
  }

  override bounds(path: string, state: Data): Bounds {
    if (path === "fatigue") return { min: 0, max: this.fatigueBar.max };
    if (path === "actions") return { min: 0, max: Math.max(this.actionsARound, this.actions) };
    return path === "restDiceSpent" ? { min: 0, max: Math.max(0, this.initiative) } : super.bounds(path, state);
  }

  override storedAs(path: string): string {
    return path === "fatigueBar.value" ? "fatigue" : path;
  }

  override describe([path, , after]: Change): string | null | undefined {
    if (path === "scene.id" || path === "scene.sacrificed") return null;
    if (path === "ko") return t(after ? "QUINTE.npq.fields.ko" : "QUINTE.npq.harm.wakes");
    const treated = after === true && this.wounds.find(({ item }) => path === `items#${item}.system.treated`);
    return treated ? t("QUINTE.npq.care.treated", { name: treated.name }) : undefined;
  }

  override effectKeys(): EffectKey[] {
    const aspects = this.itemsOf(NpqAspect).map((aspect) => ({
      ...itemKey(aspect, "aspects", "score"),
      ...(aspect.isHidden && { label: aspect.publicName }),
    }));
    return [
      ...keysAt(this, [
        ...ATTRIBUTS.map((id) => `attributs.${id}`),
        "initiative",
        "reputation",
        "protection",
        "ko",
        "disarmed",
      ]),
      { path: "seuil", label: t("QUINTE.npq.fields.ranks.seuil") },
      { path: "encaissement", label: t("QUINTE.npq.sheet.soak") },
      { path: "actionsARound", label: t("QUINTE.npq.sheet.actionsARound") },
      { path: "handLimit", label: t("QUINTE.npq.sheet.handLimit") },
      ...this.ranks.map((_, at) => ({
        path: `ranks.${at}.boxes`,
        label: t("QUINTE.npq.sheet.rankBoxes", { rank: at + 1 }),
      })),
      ...aspects,
    ];
  }

  /** Lists what each effect adds to a number that never counts for less than 0. */
  sharesOf(path: string): Modifier[] {
    const { base = 0, value = 0, shares = [] } = this.effects.at(path) ?? {};
    return addingUpTo(shares, Math.max(0, Number(value)) - Math.max(0, Number(base)));
  }

  score(attribut: Attribut): number {
    return Math.max(0, this.attributs[attribut]);
  }

  seuilAt(fatigue: number): number {
    const ranks = this.ranks.map(({ boxes, seuil }) => ({ boxes: Math.max(0, boxes), seuil: Math.max(0, seuil) }));
    return Math.max(0, this.withEffects("seuil", seuilAt({ fatigue: Math.max(0, fatigue), ranks }, settings.get())));
  }

  get seuil(): number {
    return this.seuilAt(this.fatigue);
  }

  /** Tells whether the character has rolled initiative in the current scene. */
  get inScene(): boolean {
    return this.scene.id === scene.state.id && this.scene.circonstance !== null;
  }

  /** Tells whether that scene is one that the GM opened. Otherwise each initiative begins a scene of its own. */
  get inOpenScene(): boolean {
    return this.inScene && scene.state.offered.length > 0;
  }

  /** Gives the attribut picked at initiative. Until then it is the best on offer, else Athlète. */
  get circonstance(): Attribut {
    const picked = this.inScene ? this.scene.circonstance : null;
    return picked ?? scene.state.offered.toSorted((a, b) => this.score(b) - this.score(a))[0] ?? "athlete";
  }

  get initiativeNow(): number | null {
    return this.inScene && this.scene.initiative !== null ? this.scene.initiative + this.scene.boost : null;
  }

  get actionsARound(): number {
    return this.actionsWith(this.circonstance);
  }

  actionsWith(circonstance: Attribut): number {
    return Math.max(0, this.withEffects("actionsARound", actionsFor(this.score(circonstance))));
  }

  /** Lists the ids of the aspects that were given up for initiative in this scene. */
  get sacrificed(): string[] {
    return this.inScene ? this.scene.sacrificed : [];
  }

  /** Lists the aspects that give dice and have not been sacrificed. */
  get usableAspects(): Aspect[] {
    const { sacrificed } = this;
    return this.bonusAspects.filter(({ id }) => !sacrificed.includes(id));
  }

  invitesWound(mental: boolean): boolean {
    const resistance = this.score(mental ? "erudit" : "athlete");
    return invitesWound({ untreated: this.untreatedWounds.length, resistance });
  }

  get encaissement(): number {
    return this.encaissementWith(this.untreatedWounds.length, this.scene.ward);
  }

  /** Gives the encaissement with that many untreated wounds, and that roll of the protections' dice. */
  encaissementWith(wounds: number, ward: number): number {
    const [circonstance, athlete] = [this.score(this.circonstance), this.score("athlete")];
    const base = encaissement(
      { circonstance, athlete, wounds, protections: this.protectionsWith(ward) },
      settings.get(),
    );
    return Math.max(1, this.withEffects("encaissement", base));
  }

  private protectionsWith(ward: number): number {
    const rolled = this.wardDice.length > 0 ? ward : 0;
    return Math.max(0, this.protection + sum(this.equipped.map(({ protection }) => protection)) + rolled);
  }

  get hand(): DeckCard[] {
    return heldBy(deck.state.cards, this.ref.uuid);
  }

  get handLimit(): number {
    const circonstances = [...scene.state.offered, ...(this.inScene ? [this.circonstance] : [])];
    const scores = (attributs: readonly Attribut[]): number[] => attributs.map((each) => this.score(each));
    return Math.max(0, this.withEffects("handLimit", handLimit(scores(circonstances), scores(ATTRIBUTS))));
  }

  /** Tells whether a card must be kept or discarded before any is played. */
  get handUnsettled(): boolean {
    return this.hand.length > this.handLimit || this.hand.some(({ offered }) => offered);
  }

  /** Plans to spend effort, with other changes that it pays for. */
  planEffort(cost: number, also: Patch = {}): Plan | Refusal {
    return lacksEffort(cost, this.effort) ?? { set: { effort: this.effort - cost, ...also } };
  }

  /** Plans a blow. Its journal note is stored, and holds by how much wounds worsen, as a whole number. */
  planDamage(damage: number): Plan {
    const [effort, fatigue] = [Math.max(0, this.effort), Math.max(0, this.fatigue)];
    const input = { damage, encaissement: this.encaissement, effort, fatigue, boxes: this.fatigueBar.max };
    const harm = takeDamage(input, settings.get());
    const ended = damage > 0 && endEffectsAt(this.state, "hit");
    return {
      set: { effort: harm.effort, fatigue: harm.fatigue, ...ended, ...(harm.ko && KNOCKED_OUT.set) },
      ...(harm.ko && { stored: KNOCKED_OUT.stored }),
      note: `${harm.worsening}`,
    };
  }

  /** Plans to clear some fatigue, which also ends a KO. */
  planHealing(amount: number): Plan {
    return { set: { fatigue: move(this.fatigueBar, -amount).value, ko: false } };
  }

  /** Plans to take 1 fatigue for the effort that a die gave. */
  planPush(gained: number): Plan | Refusal {
    const pushed = push({ fatigue: this.fatigue, boxes: this.fatigueBar.max, effort: this.effort, gained });
    return isRefusal(pushed) ? pushed : { set: pushed };
  }

  /** Gives the magic points and effort that a spell would leave. */
  afterCasting(level: number): { magic: number; effort: number } | Refusal {
    return cast({ level, magic: this.magic, effort: this.effort });
  }

  /** Plans a rest, which also ends the scene for this character. `faces` are the dice of a short one. */
  planRest(long: boolean, faces: readonly number[]): Plan | Refusal {
    const freed = { "scene.sacrificed": [], "scene.boost": 0 };
    if (long) return { set: { ...freed, fatigue: 0, restDiceSpent: 0, ko: false } };
    const rested = shortRest({ fatigue: this.fatigue, faces, dice: this.restDice });
    if (isRefusal(rested)) return rested;
    return { set: { ...freed, ...rested, restDiceSpent: this.restDiceSpent + faces.length } };
  }

  /** Plans to add, worsen, treat or heal a wound. */
  planWound(change: WoundChange): Plan | Refusal {
    const old = this.wounds.find(({ id }) => id === change.id);
    const wound = changeWound(old, change);
    if (isRefusal(wound)) return wound;
    if (!old) {
      const added = newAspect({ ...change, ...wound, kind: "blessure" });
      return { set: { [`items#${added.id}`]: added } };
    }
    const path = `items#${old.item}`;
    if (!wound) return { set: { [path]: null } };
    return { set: { [`${path}.system.score`]: wound.score, [`${path}.system.treated`]: wound.treated } };
  }

  /** Plans to add an aspect's score to the initiative for one round. */
  planBoost(score: number): Plan | Refusal {
    return this.scene.boost > 0 ? refuse("boosted") : this.planEffort(ASPECT_EFFORT, { "scene.boost": score });
  }
}
