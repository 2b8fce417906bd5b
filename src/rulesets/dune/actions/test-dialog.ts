import { cannotPay } from "../../../core/cards/cost.ts";
import { modifierLines } from "../../../core/cards/view.ts";
import { percent, plural, signed, t } from "../../../core/foundry/i18n.ts";
import { HIDDEN_DIFFICULTY, hidesDifficulty } from "../../../core/models/visibility.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Control } from "../../../core/ui/controls.ts";
import type { RollView } from "../../../core/ui/roll-dialog.ts";
import { costsOf, FREE, priceText } from "../cards/costs.ts";
import { cannotRoll, difficultyOf, situationModifiers, type TestRequest } from "../cards/request.ts";
import { targetLines } from "../cards/roll.ts";
import { bonusLines, ownModifiers, type TestData } from "../cards/test-data.ts";
import type { ApproachChoice, DuneActor, NamedAmount } from "../models/actors.ts";
import { settings } from "../models/settings.ts";
import { diceWithBonus, rangeWithBonus, type TestPart } from "../rules/bonuses.ts";
import { diceCost, type Price } from "../rules/momentum.ts";
import { odds, traitModifier } from "../rules/test.ts";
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
}

/** All that a test needs but its faces. The odds and the roll both use it. */
interface TestSetUp extends Pick<TestData, "modifiers" | "stakes" | "quality" | "sources"> {
  /** The dice that cost nothing, and how many more can be bought. */
  dice: ReturnType<typeof diceWithBonus>;
  price: Price;
  /** A test of difficulty 0 may be passed with no roll. */
  maySkip: boolean;
  /** False when the roller skips the roll, or first calls for help. */
  rolls: boolean;
}

function priceOf(actor: DuneActor, { bought, automaticOne, withThreat }: TestChoices): Price {
  return actor.priceOf({ momentum: diceCost(bought), determination: Number(automaticOne), withThreat });
}

/** Builds a test from the choices, with the sheet as it is now. */
export function setUpTest(actor: DuneActor, request: TestRequest, values: TestChoices): TestSetUp {
  const bonuses = (part: TestPart): NamedAmount[] => actor.testBonuses(part, values.skill);
  const sources = { target: actor.targetSources(values), range: bonuses("range"), dice: bonuses("dice") };
  const modifiers = [
    ...actor.traitModifiers(values.traits, !!request.against),
    // As with a trait, what would make the defender's test easier makes the attacker's harder.
    ...bonuses("difficulty").map(({ name, value }) => ({ name, value: request.against ? -value : value })),
    ...(values.other === 0 ? [] : [{ name: "", value: values.other }]),
  ];
  const difficulty = request.against ? 0 : difficultyOf({ ...request, difficulty: values.difficulty }, modifiers);
  const maySkip = !request.against && !hidesDifficulty(request) && difficulty === 0;
  const rolls = !values.help && !(values.skip && maySkip);
  return {
    modifiers,
    stakes: {
      ...actor.approach(values),
      difficulty,
      complicationRange: rangeWithBonus(values.range, totalOf(sources.range)),
    },
    sources,
    dice: diceWithBonus(totalOf(sources.dice)),
    quality: request.quality ?? actor.qualityOf(values.asset),
    price: rolls ? priceOf(actor, values) : FREE,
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
      priceText(priceOf(actor, { ...values, bought, automaticOne: false })),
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
      ...toggle("automaticOne", true, { price: priceText(actor.priceOf({ determination: 1 })) }),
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
    dice: [{ count: rolls ? free + values.bought - Number(automaticOne) : 0, sides: 20 }],
  };
}
