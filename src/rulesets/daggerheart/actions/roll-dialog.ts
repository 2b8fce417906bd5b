// What the duality dialog and the adversary's share: advantage, Experiences, the Difficulty, and odds for each target.
import { percent, signed, t } from "../../../core/foundry/i18n.ts";
import type { CardLink } from "../../../core/models/card.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { HIDDEN_DIFFICULTY, seesNumbers } from "../../../core/models/visibility.ts";
import { adjustmentsOf, averageOver, spreadOf } from "../../../core/rules/abilities/adjustments.ts";
import { applying, type Circumstances, type Facts } from "../../../core/rules/abilities/applies.ts";
import { play } from "../../../core/rules/abilities/play.ts";
import { combine } from "../../../core/rules/distribution.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { parseNumber } from "../../../core/rules/typed-input.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Assistance, Using } from "../../../core/ui/ability-choices.ts";
import { withArea } from "../../../core/ui/aiming.ts";
import type { Control } from "../../../core/ui/controls.ts";
import type { DialogView } from "../../../core/ui/dialog.ts";
import { targetPicker, type TargetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import { vocabulary } from "../cards/vocabulary.ts";
import { costText } from "../models/abilities.ts";
import { strikeOf, withAdded } from "../models/ability-strike.ts";
import type { DaggerheartCompanion } from "../models/companion.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { experiencesOf, guardOf, type RollChoices, type RollInput } from "../models/roll-input.ts";
import { settings } from "../models/settings.ts";
import { isHarmless, type Healing, type Strike } from "../models/strike.ts";
import { against, SPELLCAST } from "../rules/abilities.ts";
import type { Payment } from "../rules/cost.ts";
import { MOST_DICE } from "../rules/damage.ts";
import { markOdds } from "../rules/preview.ts";

/** Past this many faces in all, the preview would hold up the dialog. */
const PREVIEW_FACES = 240;

/** What is settled before a roll's dialog opens. */
export interface RollSetup {
  quick?: boolean;
  /** The ability that is being rolled. */
  using?: Using;
  /** It deals only its own damage, and not a weapon's. */
  ownDamage?: boolean;
  /** The companion that the roll commands. */
  companion?: DaggerheartCompanion;
  /** Its healing, which follows on a card of its own. */
  healing?: Healing | null;
  reaction?: boolean;
  difficulty?: number | null;
  /** The UUID of the actor whose hidden number is the Difficulty. */
  secret?: string;
  /** The modifier that the dialog starts with. */
  modifier?: number;
  /** Gives what a request or a group action adds now. The roller cannot change it. */
  bonus?: () => Modifier;
  /** Tells why the card that called for the roll no longer takes it. */
  closed?: () => Refusal | null;
  link?: CardLink;
}

/** What both roll dialogs ask for. */
export interface RollValues {
  advantages: number;
  disadvantages: number;
  modifier: number;
  experiences: string[];
  /** As typed; empty when the GM keeps it to themselves. */
  difficulty: string;
  targets: TargetUuids;
}

/** The values that both roll dialogs start from. */
export const INITIAL_VALUES = { advantages: 0, disadvantages: 0, modifier: 0, experiences: [], difficulty: "" };

/** Lists the controls that both roll dialogs have. */
export function rollControls(actor: DaggerheartCreature, setup: RollSetup, hasTargets: boolean): Control[] {
  const options = experiencesOf(actor, setup.companion).map(({ id, name, value }) => ({
    value: id,
    label: name,
    hint: signed(value),
  }));
  const label = t("QUINTE.daggerheart.roll.experiences", {
    cost: costText(actor.hopeTrack ? { hope: 1 } : { fear: 1 }),
  });
  const difficulty: Control = { kind: "text", name: "difficulty", label: t("QUINTE.daggerheart.roll.difficulty") };
  return [
    ...(hasTargets || typeof setup.difficulty === "number" ? [] : [difficulty]),
    ...(options.length > 0 ? [{ kind: "checks", name: "experiences", label, options } as const] : []),
    { kind: "number", name: "advantages", label: t("QUINTE.daggerheart.roll.advantages"), min: 0 },
    { kind: "number", name: "disadvantages", label: t("QUINTE.daggerheart.roll.disadvantages"), min: 0 },
    { kind: "number", name: "modifier", label: t("QUINTE.daggerheart.roll.modifier"), min: -999, max: 999 },
  ];
}

/** Asks a minion how many of them attack together. */
export function attackersControl({ isMinion }: DaggerheartCreature): Control[] {
  const label = t("QUINTE.daggerheart.damage.attackers");
  return isMinion ? [{ kind: "number", name: "attackers", label, min: 1, max: MOST_DICE }] : [];
}

/** Reads the Difficulty that was set for the roll, or else typed. Null when there is none. */
export function difficultyOf(setup: RollSetup, { difficulty }: RollValues): number | null | Refusal {
  const text = difficulty.trim();
  if (typeof setup.difficulty === "number" || !text) return setup.difficulty ?? null;
  const value = parseNumber(text);
  return isRefusal(value) || value >= 0 ? value : refuse("tooLow", { text, min: 0 });
}

/** Turns the dialog's values into the choices that a model reads. A mistyped Difficulty counts as none. */
export function choicesOf(
  setup: RollSetup,
  values: RollValues,
  picker: TargetPicker<DaggerheartCreature>,
  { adjustments, own }: Assistance,
): RollChoices {
  const typed = difficultyOf(setup, values);
  const { ownDamage, reaction } = setup;
  return {
    ...values,
    adjustments,
    own,
    ownDamage,
    companion: setup.companion,
    reaction,
    bonus: setup.bonus?.(),
    targets: picker.chosen(values.targets),
    difficulty: isRefusal(typed) ? null : typed,
  };
}

/** Gives what a request, a command or a hook has set for a roll. */
export function setupFrom({ quick, link, difficulty, modifier, hidden, requested, using }: ActionContext): RollSetup {
  const setup = { quick, link, using, difficulty, secret: hidden ? HIDDEN_DIFFICULTY : undefined };
  if (!requested || modifier === 0) return { ...setup, modifier };
  return { ...setup, bonus: () => ({ key: "QUINTE.daggerheart.roll.asked", value: modifier }) };
}

/** Lists the actor and the items that a dialog cannot do without. */
export function needsOf(actor: DaggerheartCreature, ...items: (ItemModel | undefined)[]): Ref[] {
  return [actor.ref, ...items.flatMap((item) => item?.ref ?? [])];
}

/** Gives the note that tells a cost, if there is one. */
export function costNotes(payment: Payment): string[] {
  const cost = costText(payment);
  return cost ? [t("QUINTE.daggerheart.costs.note", { cost })] : [];
}

/** Gives whom a roll's dialog starts with: those that its ability answers, else the user's targets. */
export function firstTargets({ using }: RollSetup, { initial }: TargetPicker<DaggerheartCreature>): TargetUuids {
  const given = (using?.targets ?? []).map(({ uuid }) => uuid);
  return given.length === 0 ? initial : Array.isArray(initial) ? given : (given[0] ?? "");
}

/** Makes the picker of a roll's targets. An attack starts from the last target, unless it is given a Difficulty. */
export function pickerFor(
  actor: DaggerheartCreature,
  { difficulty, using }: RollSetup,
  attacks: boolean,
): TargetPicker<DaggerheartCreature> {
  const attacker = attacks && typeof difficulty !== "number" ? actor : undefined;
  return withArea(targetPicker({ of: DaggerheartCreature, except: actor }, { attacker }), actor, using?.area);
}

/** Tells whether the ability that is being rolled deals damage or is resisted, which makes its roll an attack. */
export function usesStrike(actor: DaggerheartCreature, { using }: RollSetup): boolean {
  const held = using && actor.abilities.at(using.key);
  const played =
    held && play(held, using.outcomes, { scores: { ...actor.abilities.scores, ...using.numbers }, words: vocabulary });
  return !!played && !isRefusal(played) && !!strikeOf(actor, played);
}

/** Averages a roll's chances over the dice that abilities add to it, and to one target's Evasion. */
export function withAddedDice<O extends Record<keyof O, number>>(
  { adjustments }: RollInput,
  plain: (difficulty: number) => O,
): (difficulty: number, target?: string) => O {
  const counted = new Map<number, O>();
  const at = (difficulty: number): O => {
    const found = counted.get(difficulty) ?? plain(difficulty);
    counted.set(difficulty, found);
    return found;
  };
  return (difficulty, target) => {
    const guard = spreadOf(against(adjustments, target), "evasion");
    const spread = combine(guard, spreadOf(adjustments, "bonus"), (more, less) => difficulty + more - less);
    const kinds = Object.keys(at(difficulty)) as (keyof O)[];
    return Object.fromEntries(kinds.map((kind) => [kind, averageOver(spread, (each) => at(each)[kind])])) as O;
  };
}

type ChancesAt = (difficulty: number, target: string) => { success: number; critical: number };

/** Gives the chance to hit each target, marked as that target's secret. */
export function hitOdds({ targets, adjustments }: RollInput, at: ChancesAt): NonNullable<DialogView["odds"]> {
  return targets.map((target) => ({
    label: t("QUINTE.daggerheart.attack.hits", { name: target.ref.name }),
    chance: at(guardOf(target, adjustments), target.ref.uuid).success,
    secret: target.ref.uuid,
  }));
}

/** Gives what abilities can test of the damage that follows a roll. `attack` holds that roll's facts. */
export function damageFacts({ roll = [], item = [], ...attack }: Facts = {}): Facts {
  const kind = roll.includes(SPELLCAST) ? ["spellDamage"] : item.length > 0 ? ["weaponDamage"] : [];
  return { ...attack, item, roll: ["damage", ...kind] };
}

/** Adds to a strike what the abilities that are always on, and cost nothing, will add to its damage. */
function withSureDamage(actor: DaggerheartCreature, strike: Strike, { targets }: RollInput, facts: Facts): Strike {
  const { abilities } = actor;
  const now = (): Circumstances => abilities.circumstances(damageFacts(facts), targets);
  const adjustments = applying(abilities.held, { stage: "beforeRoll" }, now, vocabulary).flatMap((each) => {
    const played = each.sure && play(each.held, each.outcomes, { scores: abilities.scores, words: vocabulary });
    return played && !isRefusal(played) && !played.cost && !played.counts ? adjustmentsOf(played) : [];
  });
  return withAdded(strike, adjustments);
}

/** Makes the table of the chances to mark each number of Hit Points, for targets whose numbers this user may see. */
export function damagePreview(
  actor: DaggerheartCreature,
  input: RollInput,
  facts: Facts,
  at: ChancesAt,
): DialogView["extra"] {
  const { targets, strike, adjustments } = input;
  const known = targets.filter(({ ref }) => seesNumbers(ref.uuid));
  if (!strike || isHarmless(strike) || known.length === 0) return undefined;
  const damage = withSureDamage(actor, strike, input, facts);
  if (sum([damage, ...(damage.extra ?? [])].map(({ count, sides }) => count * sides)) > PREVIEW_FACES) return undefined;
  const rules = settings.get();
  const marks = [0, 1, 2, 3, ...(rules.massiveDamage ? [4] : [])];
  const rows = known.map((target) => {
    const { ref, asTarget } = target;
    const odds = markOdds({ ...asTarget, ...at(guardOf(target, adjustments), ref.uuid), damage }, rules);
    return { name: ref.name, cells: marks.map((count) => percent(odds[count] ?? 0)) };
  });
  const heads = marks.map((count) => t("QUINTE.daggerheart.sheet.marks", { count }));
  return { template: "daggerheart/preview", context: { heads, rows } };
}

/** Gives a note for each condition that bears on a roll. */
export function conditionNotes(actor: DaggerheartCreature, targets: readonly DaggerheartCreature[]): string[] {
  const note = (key: string, among: readonly DaggerheartCreature[]): string[] =>
    among.map(({ ref }) => t(`QUINTE.daggerheart.attack.${key}`, { name: ref.name }));
  return [
    ...note("restrained", actor.conditions.restrained ? [actor] : []),
    ...note(
      "vulnerable",
      targets.filter(({ vulnerable }) => vulnerable),
    ),
    ...note(
      "hidden",
      targets.filter(({ conditions }) => conditions.hidden),
    ),
  ];
}
