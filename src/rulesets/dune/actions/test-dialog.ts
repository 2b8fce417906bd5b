import { cannotPay } from "../../../core/cards/cost.ts";
import { modifierLines } from "../../../core/cards/view.ts";
import { percent, plural, signed, t } from "../../../core/foundry/i18n.ts";
import { HIDDEN_DIFFICULTY, hidesDifficulty } from "../../../core/models/visibility.ts";
import { modifiersOf, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Control } from "../../../core/ui/controls.ts";
import type { RollView } from "../../../core/ui/roll-dialog.ts";
import { costsOf, FREE, priceText } from "../cards/costs.ts";
import { cannotRoll, difficultyOf, situationModifiers, type TestRequest } from "../cards/request.ts";
import { targetLines } from "../cards/roll.ts";
import { bonusLines, ownModifiers, type TestData } from "../cards/test-data.ts";
import {
  namedAmount,
  type ApproachChoice,
  type DuneActor,
  type NamedAmount,
  type TargetSources,
} from "../models/actors.ts";
import { momentumPool, settings, threatPool } from "../models/settings.ts";
import { difficultyModifiers } from "../rules/adjustments.ts";
import { diceWithBonus, rangeWithBonus, withTargetBonus, type TestPart } from "../rules/bonuses.ts";
import { diceCost, type Price } from "../rules/momentum.ts";
import { odds, traitModifier, type Approach } from "../rules/test.ts";
import { approachControls, assetControl, difficultyControl } from "./controls.ts";

/** What a roller chooses in the dialog. */
export interface TestChoices extends ApproachChoice {
  difficulty: number;
  traits: string[];
  other: number;
  bought: number;
  automaticOne: boolean;
  withThreat: boolean;
  range: number;
  asset: string;
  help: boolean;
  skip: boolean;
  /** The keys of the abilities that are ticked. */
  abilities: string[];
}

/** All that a test needs but its faces. The odds and the roll both use it. */
interface TestSetUp extends Pick<TestData, "modifiers" | "stakes" | "quality" | "sources"> {
  /** The dice that cost nothing, and how many more can be bought. */
  dice: ReturnType<typeof diceWithBonus>;
  price: Price;
  /** The name of the focus that applies, or of the ability that stands for one. */
  focus: string;
  /** A test of difficulty 0 may be passed with no roll. */
  maySkip: boolean;
  /** False when the roller skips the roll, or first calls for help. */
  rolls: boolean;
}

function priceOf(
  actor: DuneActor,
  { bought, automaticOne, withThreat }: TestChoices,
  discount: readonly NamedAmount[] = [],
): Price {
  const momentum = bought > 0 ? Math.max(0, diceCost(bought) - totalOf(discount)) : 0;
  return actor.priceOf({ momentum, determination: Number(automaticOne), withThreat });
}

/** Lists the adjustments of one kind as a card stores them. */
export function amountsOf(adjustments: readonly Adjustment[], what: string): NamedAmount[] {
  return modifiersOf(adjustments, what).map(namedAmount);
}

/** Gives the scores of a roll with what abilities add, and what its target number is made of. */
export function adjustedApproach(
  actor: DuneActor,
  choice: ApproachChoice,
  adjustments: readonly Adjustment[],
): { approach: Approach; sources: TargetSources; focus: string } {
  const added = amountsOf(adjustments, "target");
  const granted = adjustments.flatMap(({ what, name = "" }) => (what === "focus" ? name : []));
  const focus = [...choice.focus, ...granted].slice(0, 1);
  const own = actor.targetSources(choice);
  return {
    approach: withTargetBonus(actor.approach({ ...choice, focus }), totalOf(added)),
    sources: { ...own, effects: [...own.effects, ...added] },
    focus: focus.join(),
  };
}

/** Builds a test from the choices, with the sheet as it is now. */
export function setUpTest(
  actor: DuneActor,
  request: TestRequest,
  values: TestChoices,
  adjustments: readonly Adjustment[],
): TestSetUp {
  const bonuses = (part: TestPart): NamedAmount[] => actor.testBonuses(part, values.skill);
  const { approach, sources: target, focus } = adjustedApproach(actor, values, adjustments);
  const sources = {
    target,
    range: [...bonuses("range"), ...amountsOf(adjustments, "range")],
    dice: [...bonuses("dice"), ...amountsOf(adjustments, "dice")],
    quality: amountsOf(adjustments, "quality"),
    discount: amountsOf(adjustments, "discount"),
  };
  const modifiers = [
    ...actor.traitModifiers(values.traits, !!request.against),
    // As with a trait, what would make the defender's test easier makes the attacker's harder.
    ...bonuses("difficulty").map(({ name, value }) => ({ name, value: request.against ? -value : value })),
    ...difficultyModifiers(adjustments, !!request.against).map(namedAmount),
    ...(values.other === 0 ? [] : [{ name: "", value: values.other }]),
  ];
  const difficulty = request.against ? 0 : difficultyOf({ ...request, difficulty: values.difficulty }, modifiers);
  const maySkip = !request.against && !hidesDifficulty(request) && difficulty === 0;
  const rolls = !values.help && !(values.skip && maySkip);
  return {
    modifiers,
    stakes: {
      ...approach,
      difficulty,
      complicationRange: rangeWithBonus(values.range, totalOf(sources.range)),
    },
    sources,
    focus,
    dice: diceWithBonus(totalOf(sources.dice)),
    quality: Math.max(0, (request.quality ?? actor.qualityOf(values.asset)) + totalOf(sources.quality)),
    price: rolls ? priceOf(actor, values, sources.discount) : FREE,
    maySkip,
    rolls,
  };
}

/** Gives the skill and drive that a request imposes. A challenged drive cannot be used, so the roller picks another. */
function fixedApproach(actor: DuneActor, { locked = [], skill, drive }: TestRequest): Partial<ApproachChoice> {
  const usable = drive !== undefined && !actor.challengedDrive(drive);
  return { ...(locked.includes("skill") && { skill }), ...(locked.includes("drive") && usable && { drive }) };
}

function toggle(name: keyof TestChoices, shown: boolean, details = {}): Control[] {
  return shown ? [{ kind: "toggle", name, label: t(`QUINTE.dune.test.${name}`, details) }] : [];
}

/** Tells what is in the pool that the roller buys dice from, and what this roll would leave of it. */
function poolNotes({ pool }: DuneActor, price: Price): string[] {
  if (pool === "none") return [];
  const { name, state } = pool === "threat" ? threatPool : momentumPool;
  const left = state.value - price[pool];
  const key = left >= 0 && left < state.value ? "poolAfter" : "pool";
  return [t(`QUINTE.dune.test.${key}`, { name, count: state.value, left })];
}

/** Gives the controls, lines, odds and dice of the test dialog. */
export function testView(actor: DuneActor, request: TestRequest, setUp: TestSetUp, values: TestChoices): RollView {
  const { stakes, rolls } = setUp;
  const { free, buyable } = setUp.dice;
  const { against, assists, action } = request;
  const { automaticOne } = values;
  const chances = (bought: number, difficulty: number): ReturnType<typeof odds> =>
    odds({ ...stakes, difficulty, assists, automaticOne, dice: free + bought });
  const secret = request.veiled ? HIDDEN_DIFFICULTY : undefined;
  const modifiers = [...situationModifiers(request), ...ownModifiers(setUp)];
  const purchases = [0, 1, 2, 3].slice(0, buyable + 1).map((bought) => ({
    value: bought,
    label: `${free + bought}d20`,
    hint: [
      ...(hidesDifficulty(request) ? [] : [percent(chances(bought, against ? 2 : stakes.difficulty).success)]),
      priceText(priceOf(actor, { ...values, bought, automaticOne: false }, setUp.sources?.discount)),
    ].join("\n"),
  }));
  const traits = actor.heldTraits.map(({ id, name, complication }) => ({
    value: id,
    label: name,
    hint: signed(traitModifier({ complication, defending: !!against })),
  }));
  const statement = actor.driveScore(values.drive)?.statement;
  const goals = against
    ? [1, 2, 3].map((least) => ({
        label: plural("QUINTE.dune.test.atLeast", least),
        chance: chances(values.bought, least).success,
      }))
    : [{ label: t("QUINTE.dune.outcomes.pass"), chance: chances(values.bought, stakes.difficulty).success }];
  const helping = assists?.length
    ? [t("QUINTE.dune.card.helpers", { names: assists.map(({ name }) => name).join(", ") })]
    : [];
  return {
    controls: [
      ...approachControls(actor, fixedApproach(actor, request)),
      ...(against || request.set ? [] : [difficultyControl(action === "obstacle" ? 1 : 0)]),
      ...(traits.length > 0
        ? [{ kind: "checks", name: "traits", label: t("QUINTE.dune.fields.traits._"), options: traits } as const]
        : []),
      ...(action === "task" || action === "recover" ? [assetControl(actor)] : []),
      {
        kind: "choice",
        name: "bought",
        label: t(against ? "QUINTE.dune.test.buyDefence" : "QUINTE.dune.test.buy"),
        options: purchases,
      },
      ...toggle("withThreat", settings.get().threat && !actor.npc),
      ...toggle("automaticOne", !actor.supporting, { price: priceText(actor.priceOf({ determination: 1 })) }),
      ...toggle("help", !assists),
      ...toggle("skip", setUp.maySkip),
    ],
    more: [
      { kind: "number", name: "other", label: t("QUINTE.dune.test.other"), min: -9, max: 9 },
      { kind: "number", name: "range", label: t("QUINTE.dune.test.range"), min: 1, max: 5 },
    ],
    lines: [
      ...targetLines(setUp.sources?.target),
      ...bonusLines(setUp),
      ...(request.set && (request.set === "defence" || modifiers.length > 0)
        ? [{ label: t(`QUINTE.dune.test.set.${request.set}`), value: String(values.difficulty), secret }]
        : []),
      ...modifierLines(modifiers),
      ...(against ? [] : [{ label: t("QUINTE.dune.test.difficulty"), value: String(stakes.difficulty), secret }]),
    ],
    total: { label: t("QUINTE.dune.test.target"), value: String(stakes.skill + stakes.drive) },
    odds: rolls
      ? [...goals, { label: t("QUINTE.dune.fields.complication"), chance: chances(values.bought, 0).complication }]
      : [],
    notes: [
      ...poolNotes(actor, setUp.price),
      ...(statement ? [t("QUINTE.dune.test.statement", { statement })] : []),
      ...helping,
      ...(values.help ? [t("QUINTE.dune.test.helpNote")] : []),
    ],
    secret,
    refusal:
      cannotRoll(actor, request) ??
      actor.challengedDrive(values.drive) ??
      (values.bought > buyable ? refuse("fiveDice") : null) ??
      (rolls && automaticOne ? actor.lacksStatement(values.drive) : null) ??
      cannotPay(costsOf(actor.ref, setUp.price)),
    costs: costsOf(actor.ref, setUp.price),
    dice: [{ count: rolls ? free + values.bought - Number(automaticOne) : 0, sides: 20 }],
  };
}
