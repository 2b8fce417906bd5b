import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Line } from "../../../core/cards/view.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import type { Played } from "../../../core/models/played.ts";
import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { chance, type Distribution } from "../../../core/rules/distribution.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp } from "../../../core/rules/track.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import type { Odds } from "../../../core/ui/dialog.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import type { TargetUuids } from "../../../core/ui/targets.ts";
import { callCard, helpersOf, openCallOf, type HelpCall, type Helper } from "../cards/help.ts";
import { makeupLines, pointZeroNotes, throwText, type Rolled } from "../cards/roll.ts";
import { GROUPS, PoolCharacter, type PoolInput, type RollKind } from "../models/character.ts";
import { dieOf, difficultyName, settings } from "../models/settings.ts";
import { diceToThrow } from "../rules/pool.ts";
import { DEFAULT_LEVEL, LEVELS } from "../rules/settings.ts";
import { helpFrom, SIDES, successes, test, type Built } from "../rules/test.ts";
import { traitControls, withUsualAxe, type Traits } from "./trait-controls.ts";

interface Values extends Traits {
  /** The UUIDs of those whose help is taken, among those who joined the roller's call. */
  helping: string[];
  difficulty: number;
  modifier: number;
  helpers: number;
  [helper: `helper${number}`]: number | undefined;
}

/** What each kind of roll adds to the dialog that they share. */
interface PoolQuestion<V> {
  /** The kind of roll, whose bonuses count beside those to every test. */
  kind?: RollKind;
  title: string;
  initial: V;
  /** The id of the trait or gear that was clicked. */
  from?: string;
  /** An axe and a voie to take in place of those that go with `from`. */
  axe?: string;
  voie?: string;
  /** Any other trait or gear to start with. */
  others?: string;
  /** Gear that takes part from the start. */
  gear?: string;
  /** The difficulty that the dialog starts from, where none is imposed. */
  difficulty?: number;
  /** The items and other actors that the roll is about. */
  needs?: Ref[];
  notes?: string[];
  /** The roll's kind, and the controls of its own, where the next one starts from the same traits and choices. */
  remembered?: { topic: string; names: (keyof V & string)[] };
  controls?(values: V): Control[];
  /** Gives those whom the roll is aimed at. Absent for a simple test. */
  targets?(values: V): PoolCharacter[];
  /** Gives the defence that an attack meets, which abilities test as a kind of roll. */
  against?(values: V): string;
  lines?(values: V, adjustments: Adjustment[]): Line[];
  odds?(values: V, successes: Distribution, built: Built, adjustments: Adjustment[]): Odds[];
  refusal?(values: V): Refusal | null;
}

/** Holds a throw, with the choices and the abilities that went into it. */
interface PoolMade<V> {
  rolled: Rolled;
  dice: Dice;
  values: Values & V;
  abilities: Played[];
  adjustments: Adjustment[];
  /** What the roll's card answers: a request, a challenge, or the roller's call for help. */
  link?: CardLink;
}

const MOST_HELPERS = 12;

/** Gives the trait that holds the ability being played. */
function ownTrait(actor: PoolCharacter, { using }: ActionContext): string | undefined {
  const held = using && actor.abilities.at(using.key);
  return actor.traits.find(({ item }) => item === held?.item)?.id;
}

/** Gives the values that the dialog starts from. */
function firstValues(
  actor: PoolCharacter,
  context: ActionContext,
  question: Pick<PoolQuestion<object>, "from" | "axe" | "voie" | "others" | "gear" | "difficulty">,
  joined: Helper[],
): Values {
  const { others } = question;
  const from = question.from ?? (question.axe || question.voie || others ? undefined : ownTrait(actor, context));
  const { modifier } = context;
  // An ability may name a difficulty that the game lacks.
  const difficulty = clamp(context.difficulty ?? question.difficulty ?? DEFAULT_LEVEL, { min: 1, max: LEVELS.length });
  const noHelp = Object.fromEntries(Array.from({ length: MOST_HELPERS }, (_, index) => [`helper${index}`, 0]));
  return {
    ...noHelp,
    helping: joined.map(({ uuid }) => uuid),
    ...actor.sourcesFrom({ ...question, from }),
    difficulty,
    modifier,
    helpers: 0,
  };
}

/** Gives the id that a request imposes in each group. A spécialisation holds its voie, without which it would not count. */
function fixedTraits(actor: PoolCharacter, { requested = {} }: ActionContext): NonNullable<ActionContext["requested"]> {
  const other = actor.trait(requested.others);
  const voie = other?.kind === "specialisation" ? actor.trait(other.parent)?.id : undefined;
  return { ...requested, voie: requested.voie ?? voie };
}

function controls(actor: PoolCharacter, values: Values, context: ActionContext, joined: Helper[]): Control[] {
  const options = joined.map(({ uuid, name, bonus }) => ({ value: uuid, label: name, hint: signed(helpFrom(bonus)) }));
  const helping: Control = { kind: "checks", name: "helping", label: t("QUINTE.pool.help.helping"), options };
  const levels = LEVELS.map((value) => ({ value, label: difficultyName(value) }));
  const level: Control = {
    kind: "choice",
    name: "difficulty",
    label: t("QUINTE.pool.roll.difficulty"),
    options: levels,
  };
  const modifier: Control = { kind: "number", name: "modifier", label: t("QUINTE.pool.roll.modifier") };
  return [
    ...traitControls(actor, values, fixedTraits(actor, context)),
    ...(joined.length > 0 ? [helping] : []),
    ...(context.difficulty === undefined ? [level] : []),
    ...(context.requested ? [] : [modifier]),
    { kind: "number", name: "helpers", label: t("QUINTE.pool.roll.helpers"), min: 0, max: MOST_HELPERS },
    ...Array.from({ length: values.helpers }, (_, index): Control => {
      return { kind: "number", name: `helper${index}`, label: t("QUINTE.pool.roll.helper", { number: index + 1 }) };
    }),
  ];
}

/** Closes the call whose help a roll takes, and gives the roll's link. A card can answer only one other. */
async function closeCall(actor: PoolCharacter, asking: Card<HelpCall>, link?: CardLink): Promise<CardLink> {
  if (!link) return asking.answer("roll");
  await postCard(callCard, { actor, data: { ...asking.data, ended: "used" }, link: asking.answer("roll") });
  return link;
}

/** Builds a pool with the user and rolls it. Null when the dialog is dismissed. */
export async function askPool<V extends object>(
  actor: PoolCharacter,
  context: ActionContext,
  question: PoolQuestion<V>,
): Promise<PoolMade<V> | null> {
  const [{ quick, hidden }, { remembered }] = [context, question];
  const clicked = context.card?.is(callCard) ? context.card : null;
  const asking = clicked ?? openCallOf(actor.ref);
  const joined = (): Helper[] => (asking && !asking.reply("roll") ? helpersOf(asking) : []);
  const view = (
    { makeup, pool, adjustments }: PoolInput & { adjustments: Adjustment[] },
    values: Values & V,
  ): RollView => {
    const shared = controls(actor.current, values, context, joined());
    const lines = [...makeupLines(makeup), ...(question.lines?.(values, adjustments) ?? [])];
    const shown = { controls: [...(question.controls?.(values) ?? []), ...shared], lines };
    if (isRefusal(pool)) return { ...shown, dice: [], refusal: pool };
    const spread = successes(pool, settings.get());
    const passes = { label: t("QUINTE.pool.test.passed"), chance: chance(spread, (count) => count >= 1) };
    return {
      ...shown,
      dice: [{ count: diceToThrow(pool), sides: SIDES }],
      refusal:
        actor.current.cannotAct() ?? (clicked?.reply("roll") && refuse("callClosed")) ?? question.refusal?.(values),
      total: { label: t("QUINTE.pool.roll.pool"), value: throwText({ ...pool, veiled: hidden }, dieOf(pool)) },
      odds: question.odds?.(values, spread, pool, adjustments) ?? [passes],
      secret: hidden ? HIDDEN_DIFFICULTY : undefined,
      notes: [...pointZeroNotes({ ...pool, veiled: hidden }), ...(question.notes ?? [])],
    };
  };
  const made = await askRoll({
    scope: "pool",
    title: `${actor.ref.name} · ${question.title}`,
    quick,
    needs: [actor.ref, ...(question.needs ?? [])],
    remembered: remembered && { ...remembered, actor: actor.ref, names: [...GROUPS, ...remembered.names] },
    initial: {
      ...firstValues(actor, context, question, joined()),
      ...question.initial,
    },
    adjust: (values, before) => (context.requested?.axe ? values : withUsualAxe(actor.current, values, before)),
    abilities: {
      actor,
      using: context.using,
      situation: (values) => ({
        facts: {
          ...actor.current.usedIn(values, question.gear),
          roll: [question.kind ?? "test", ...(question.against ? [question.against(values)] : [])],
        },
        targets: question.targets?.(values),
      }),
    },
    input(values, { adjustments }) {
      const named = joined().filter(({ uuid }) => values.helping.includes(uuid));
      const typed = Array.from({ length: values.helpers }, (_, index) => values[`helper${index}`] ?? 0);
      const helpers = [...named.map(({ bonus }) => bonus), ...typed];
      const input = actor.current.poolInput({ ...values, helpers }, question.kind, adjustments);
      const helpedBy = named.length > 0 ? named.map(({ uuid, name }) => ({ uuid, name })) : undefined;
      return { ...input, makeup: { ...input.makeup, helpedBy }, adjustments };
    },
    view,
  });
  if (!made) return null;
  const { makeup, asked, pool, adjustments } = made.input;
  if (isRefusal(pool)) return notifyRefusal(pool, "pool");
  const used = actor.current.usedIn(made.values, question.gear);
  const faces = made.dice.faces.flat();
  const result = test({ ...pool, faces }, settings.get());
  return {
    ...made,
    adjustments,
    link: asking && (clicked ?? makeup.helpedBy) ? await closeCall(actor, asking, context.link) : context.link,
    rolled: { ...makeup, ...pool, asked, die: dieOf(pool), faces, successes: result.successes, veiled: hidden, used },
  };
}

/** Refuses a choice of targets once one of them has been deleted. */
export function missingTarget(targets: TargetUuids): Refusal | null {
  return [targets].flat().some((uuid) => uuid && !modelAt(uuid, PoolCharacter)) ? refuse("noTarget") : null;
}
