import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { itemKey, keysAt, type EffectKey } from "../../../core/models/effects.ts";
import { modifiersOf, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { createdId } from "../../../core/rules/conversion/helpers.ts";
import { endEffectsAt } from "../../../core/rules/expiry.ts";
import { addingUpTo, totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import { move } from "../../../core/rules/track.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { signedFor, spendXp } from "../rules/evolution.ts";
import { buildFrom, type Makeup } from "../rules/pool.ts";
import type { Built } from "../rules/test.ts";
import { defences, PoolGear, PoolTrait, type Defence } from "./items.ts";
import { settings } from "./settings.ts";
import { newTrait, traitName, traitsFrom, type Trait } from "./traits.ts";

/** Describes a trait or a piece of gear that can add dice to a pool. */
export interface DiceSource extends Modifier {
  id: string;
  name: string;
  group: "axe" | "voie" | "others";
}

/** Holds what a roller chooses for a pool. Each group holds the ids of its sources. */
export interface PoolChoices extends Record<DiceSource["group"], readonly string[]> {
  difficulty: number;
  modifier: number;
  /** Each helper's own net bonus. */
  helpers: number[];
}

/** Holds the ids of a pool's sources, by group. */
type Sources = Record<DiceSource["group"], string[]>;

/** Holds all that a roll needs but its faces. */
export interface PoolInput {
  makeup: Makeup;
  /** The difficulty asked for, which point zéro may raise. */
  asked: number;
  pool: Built | Refusal;
}

/** Names a kind of roll that has a bonus of its own, beside the one to every test. */
export type RollKind = "attack" | "confrontation" | "care";

/** Lists the groups that a pool's sources are chosen in. */
export const GROUPS = ["axe", "voie", "others"] as const;

/** Gives the group that a trait is chosen in. */
export function groupOf({ kind }: Trait): DiceSource["group"] {
  return kind === "axe" || kind === "voie" ? kind : "others";
}

/** Lists the kinds of being that an ability can tell apart. */
export const NATURES = ["human", "beast", "spirit", "undead", "construct"] as const;

/** Names the status of an actor with no hit points left. */
export const UNCONSCIOUS = "poolUnconscious";

/** Models a player's character. */
export class PoolCharacter extends actorModel({
  health: field.track(10, 10),
  defence: defences,
  xp: field.count(),
  nature: field.choice("QUINTE.pool.natures", ["unstated", ...NATURES]),
}) {
  static resources = { xp: 1 } as const;
  static bonuses = ["test", "attack", "confrontation", "care", "damage", "difficulty"];

  declare traits: Trait[];
  declare gear: PoolGear[];
  /** Each defence, with the gear that is worn. */
  declare defenceTotal: Record<Defence, number>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.traits = traitsFrom(this.itemsOf(PoolTrait));
    this.gear = this.itemsOf(PoolGear);
    this.defenceTotal = {
      physical: totalOf(this.defenceSources("physical")),
      mental: totalOf(this.defenceSources("mental")),
    };
  }

  override get defeated(): boolean {
    return this.health.value <= 0;
  }

  override cannotAct(): Refusal | null {
    return this.defeated ? refuse("unconscious", { name: this.ref.name }) : null;
  }

  override statuses(): string[] {
    return this.defeated ? [UNCONSCIOUS] : [];
  }

  override effectKeys(): EffectKey[] {
    const traits = this.itemsOf(PoolTrait).map((trait) => itemKey(trait, "traits", "value"));
    return [...keysAt(this, ["health.max", "defence.physical", "defence.mental"]), ...traits];
  }

  trait(id: string | undefined): Trait | undefined {
    return this.traits.find((each) => each.id === id);
  }

  traitItem(id: string): PoolTrait | undefined {
    const item = this.itemAt(this.trait(id)?.item ?? "");
    return item instanceof PoolTrait ? item : undefined;
  }

  /** Lists the dice that each effect adds to a trait. */
  traitShares(id: string): Modifier[] {
    const item = this.traitItem(id);
    if (!item) return [];
    return addingUpTo(this.sourcesOf(item.path("value")).slice(1), item.dice - signedFor(item.kind, item.level));
  }

  traitNamed(name: string): Trait | undefined {
    return this.traits.find((each) => folded(each.name) === folded(name));
  }

  defenceSources(kind: Defence): Modifier[] {
    const worn = this.gear.filter(({ inPlay, defence }) => inPlay && defence[kind] !== 0);
    return [
      ...this.sourcesOf(`defence.${kind}`),
      ...worn.map(({ ref, defence }) => ({ name: ref.name, value: defence[kind] })),
    ];
  }

  /** Lists what can add dice. A spécialisation is on offer only with its voie. */
  diceSources(voies: readonly string[]): DiceSource[] {
    const traits = this.traits
      .filter(({ kind, parent }) => kind !== "specialisation" || !this.trait(parent) || voies.includes(parent))
      .map((trait) => ({ id: trait.id, name: trait.name, value: trait.value, group: groupOf(trait) }));
    const gear = this.gear.filter(({ inPlay, bonus }) => inPlay && bonus !== 0);
    return [
      ...traits,
      ...gear.map(({ id, ref, bonus }): DiceSource => ({ id, name: ref.name, value: bonus, group: "others" })),
    ];
  }

  /** Lists the traits and gear that the choices put in a pool. */
  sourcesIn(choices: Pick<PoolChoices, DiceSource["group"]>): DiceSource[] {
    const offered = this.diceSources(choices.voie);
    return GROUPS.flatMap((group) => offered.filter(({ id }) => choices[group].includes(id)));
  }

  /** Picks the sources that a pool starts from. The trait `from` brings its voie, and a voie its usual axe. */
  sourcesFrom(start: Partial<Record<"from" | "axe" | "voie" | "gear" | "others", string>>): Sources {
    const { from, gear, others } = start;
    const voie = start.voie ?? [from, this.trait(from)?.parent].find((id) => this.trait(id)?.kind === "voie");
    const axe = start.axe ?? this.trait(voie ?? from)?.parent;
    const ids = [from, voie, axe, gear, others].filter((id) => id !== undefined);
    const picked = this.diceSources(ids).filter(({ id }) => ids.includes(id));
    const of = (wanted: string): string[] => picked.filter(({ group }) => group === wanted).map(({ id }) => id);
    return { axe: of("axe"), voie: of("voie"), others: of("others") };
  }

  /** Finds the id of the voie that an attack with a weapon starts from. */
  voieFor({ weapon }: PoolGear): string | undefined {
    return (this.traitNamed(weapon?.voie ?? "") ?? this.trait(weapon?.voieSlug))?.id;
  }

  /** Tells abilities which traits and items a pool uses. */
  usedIn(choices: Pick<PoolChoices, DiceSource["group"]>, gear?: string): { score: string[]; item: string[] } {
    const ids = this.sourcesIn(choices).map(({ id }) => id);
    return {
      score: ids.flatMap((id) => this.trait(id)?.word ?? []),
      item: [...new Set([...ids.map((id) => this.trait(id)?.item ?? id), ...(gear ? [gear] : [])])],
    };
  }

  /** Builds the pool that the choices give with the sheet as it is now. */
  poolInput(choices: PoolChoices, kind?: RollKind, adjustments: readonly Adjustment[] = []): PoolInput {
    const { difficulty: asked, helpers, modifier } = choices;
    const used = this.sourcesIn(choices);
    const bonuses = used.map(({ id, name, value }) => ({ name, value: value - totalOf(this.traitShares(id)) }));
    const effects = [
      ...used.flatMap(({ id, name }) =>
        this.traitShares(id).map((share) => ({ ...share, name: `${name} · ${share.name ?? ""}` })),
      ),
      ...this.bonusesTo("test", ...(kind ? [kind] : [])),
      ...modifiersOf(adjustments, "dice"),
    ];
    const shifts = [...this.bonusesTo("difficulty"), ...modifiersOf(adjustments, "difficulty")];
    const makeup = { bonuses, helpers, modifier, effects, shifts };
    return { makeup, asked, pool: buildFrom(makeup, asked, settings.get()) };
  }

  /** Plans to heal, or to harm if `by` is negative, which ends the effects that last until a hit. */
  planHealth(by: number): Plan {
    return { set: { "health.value": move(this.health, by).value, ...(by < 0 && endEffectsAt(this.state, "hit")) } };
  }

  /** Plans to buy a trait. `from` is the level that the price was set for, or null for a new trait. */
  planAdvance(bought: Omit<Trait, "item" | "word">, from: number | null, cost: number): Plan | Refusal {
    const current = this.traitItem(bought.id);
    if ((current?.level ?? null) !== from) return refuse("traitChanged", { name: traitName(bought) });
    const paid = spendXp({ xp: this.xp, cost });
    if (isRefusal(paid)) return paid;
    if (!current)
      return { set: { xp: paid.xp, [`items#${createdId("traits", bought.id)}`]: newTrait(bought.id, bought) } };
    return { set: { xp: paid.xp, [current.path("value")]: current.value + bought.value - current.level } };
  }
}

/** Models a foe, which has the same numbers as a character, on an unlinked token. */
export class PoolFoe extends PoolCharacter {}
