import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Edit, FieldEdit } from "../../../core/journal/protocol.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { move } from "../../../core/rules/track.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { spendXp } from "../rules/evolution.ts";
import { buildFrom, type Makeup } from "../rules/pool.ts";
import type { Built } from "../rules/test.ts";
import { defences, PoolGear, traitKind, type Defence } from "./items.ts";
import { settings } from "./settings.ts";

const trait = field.object({
  id: field.id(),
  kind: traitKind,
  name: field.text(),
  value: field.int(1),
  /** The id of a spécialisation's voie, or of the axe that a voie usually goes with. */
  parent: field.id(),
});

/** Describes a trait as an actor stores it. */
export type Trait = ValueOf<typeof trait>;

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

/** Holds all that a roll needs but its faces. */
export interface PoolInput {
  makeup: Makeup;
  /** The difficulty asked for, which point zéro may raise. */
  asked: number;
  pool: Built | Refusal;
}

/** Lists the groups that a pool's sources are chosen in. */
export const GROUPS = ["axe", "voie", "others"] as const;

/** Gives the group that a trait is chosen in. */
export function groupOf({ kind }: Trait): DiceSource["group"] {
  return kind === "axe" || kind === "voie" ? kind : "others";
}

/** Names the status of an actor with no hit points left. */
export const UNCONSCIOUS = "poolUnconscious";

/** Gives a trait's name, or that of its kind if it has none. */
export function traitName({ name, kind }: Pick<Trait, "name" | "kind">): string {
  return name || t(`QUINTE.pool.kinds.${kind}`);
}

/** Gives a trait's value with its sign. A curse typed as 2 means two dice less. */
export function signedFor(kind: Trait["kind"], value: number): number {
  return kind === "malediction" && value > 0 ? -value : value;
}

/** Models a player's character. */
export class PoolCharacter extends actorModel({
  health: field.track(10, 10),
  defence: defences,
  xp: field.count(),
  traits: field.list(trait),
}) {
  static resources = { xp: 1 } as const;

  declare gear: PoolGear[];
  /** Each defence, with the gear that is worn. */
  declare defenceTotal: Record<Defence, number>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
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

  override storedEdit(path: string, edit: Edit): FieldEdit | undefined {
    const trait = this.traits.find(({ id }) => path === `traits#${id}.value`);
    return trait && "to" in edit ? { path, edit: { to: signedFor(trait.kind, Number(edit.to)) } } : undefined;
  }

  trait(id: string | undefined): Trait | undefined {
    return this.traits.find((each) => each.id === id);
  }

  traitNamed(name: string): Trait | undefined {
    return this.traits.find((each) => each.name && folded(each.name) === folded(name));
  }

  defenceSources(kind: Defence): Modifier[] {
    const worn = this.gear.filter(({ equipped, defence }) => equipped && defence[kind] !== 0);
    const base = { name: t("QUINTE.pool.sheet.base"), value: this.defence[kind] };
    return [base, ...worn.map(({ ref, defence }) => ({ name: ref.name, value: defence[kind] }))];
  }

  /** Lists what can add dice. A spécialisation is on offer only with its voie. */
  diceSources(voies: readonly string[]): DiceSource[] {
    const traits = this.traits
      .filter(({ kind, parent }) => kind !== "specialisation" || !this.trait(parent) || voies.includes(parent))
      .map((trait) => ({ id: trait.id, name: traitName(trait), value: trait.value, group: groupOf(trait) }));
    const gear = this.gear.filter(({ equipped, bonus }) => equipped && bonus !== 0);
    return [
      ...traits,
      ...gear.map(({ id, ref, bonus }): DiceSource => ({ id, name: ref.name, value: bonus, group: "others" })),
    ];
  }

  /** Builds the pool that the choices give with the sheet as it is now. */
  poolInput(choices: PoolChoices): PoolInput {
    const { difficulty: asked, helpers, modifier } = choices;
    const offered = this.diceSources(choices.voie);
    const used = GROUPS.flatMap((group) => offered.filter(({ id }) => choices[group].includes(id)));
    const makeup = { bonuses: used.map(({ name, value }) => ({ name, value })), helpers, modifier };
    return { makeup, asked, pool: buildFrom(makeup, asked, settings.get()) };
  }

  /** Plans to heal, or to harm if `by` is negative. */
  planHealth(by: number): Plan {
    return { set: { "health.value": move(this.health, by).value } };
  }

  /** Plans to buy a trait. `from` is the level that the price was set for, or null for a new trait. */
  planAdvance(bought: Trait, from: number | null, cost: number): Plan | Refusal {
    const current = this.trait(bought.id);
    if ((current?.value ?? null) !== from) return refuse("traitChanged", { name: traitName(bought) });
    const paid = spendXp({ xp: this.xp, cost });
    if (isRefusal(paid)) return paid;
    return { set: { xp: paid.xp, [`traits#${bought.id}`]: { ...(current ?? bought), value: bought.value } } };
  }
}

/** Models a foe, which has the same numbers as a character, on an unlinked token. */
export class PoolFoe extends PoolCharacter {}
