import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { CardLink } from "../../../core/models/card.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import { answersToContest } from "../cards/contest.ts";
import { callCard } from "../cards/help.ts";
import { rememberApproach, requestTitle, usualApproach, type TestRequest } from "../cards/request.ts";
import { testFacts } from "../cards/situation.ts";
import type { TestData } from "../cards/test-data.ts";
import { testCard } from "../cards/test.ts";
import type { DuneActor } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import { itemNamed } from "../models/items.ts";
import { WITH_ASSET } from "../rules/adjustments.ts";
import { SKILLS } from "../rules/character.ts";
import { test, unrolled } from "../rules/test.ts";
import { setUpTest, testView, type TestChoices } from "./test-dialog.ts";

/** Tells why the step that a roll answers is no longer open, as when another attempt at a task came first. */
function closedStep(link: CardLink | undefined): Refusal | null {
  if (!link) return null;
  const card = cardAt(link.card);
  if (!card || card.superseded) return refuse(card ? "superseded" : "noCard");
  return card.reply(link.step) ? refuse("answered") : null;
}

/** Rolls skill + drive for any request, or posts a call for help if the roller asks for some first. */
export async function rollTest(
  actor: DuneActor,
  request: TestRequest,
  { quick, atOnce, link, using }: Pick<ActionContext, "quick" | "atOnce" | "link" | "using">,
): Promise<Card | null> {
  const initial: TestChoices = {
    ...usualApproach(actor, request),
    difficulty: request.difficulty ?? 1,
    range: request.range ?? 1,
    other: 0,
    bought: 0,
    automaticOne: false,
    withThreat: false,
    help: false,
    skip: false,
    ...request.chosen,
    abilities: request.chosen?.abilities ?? [],
    traits: request.chosen?.traits.flatMap((id) => itemNamed(actor, "traits", id)?.id ?? []) ?? [],
    asset: itemNamed(actor, "assets", request.chosen?.asset ?? "")?.id ?? "",
  };
  const answers = (): Adjustment[] => (request.against || !link ? [] : answersToContest(cardAt(link.card)));
  const usedAsset = ({ asset }: TestChoices): string | undefined =>
    request.asset ?? (WITH_ASSET.includes(request.action) && asset ? asset : undefined);
  const made = await askRoll({
    scope: "dune",
    title: `${actor.ref.name} · ${requestTitle(request)}`,
    width: 520,
    quick,
    atOnce,
    needs: [actor.ref, ...(request.target ? [request.target] : [])],
    initial,
    abilities: {
      actor,
      using,
      situation: (values) => ({
        facts: testFacts({ ...request, asset: usedAsset(values) }, { ...values, focus: values.focus.length > 0 }),
        targets: request.target && [duneActorAt(request.target.uuid) ?? []].flat(),
      }),
    },
    input: (values, { adjustments }) => setUpTest(actor.current, request, values, [...adjustments, ...answers()]),
    view(setUp, values) {
      const view = testView(actor.current, request, setUp, values);
      // A call for help would not carry the ability that is being used.
      const controls = view.controls.filter((control) => !using || !("name" in control) || control.name !== "help");
      return { ...view, controls, refusal: closedStep(link) ?? view.refusal };
    },
  });
  if (!made) return null;
  const { values, input, dice, abilities } = made;
  const { skill, drive, focus, traits, other, asset, bought, withThreat, difficulty, range } = values;
  rememberApproach(actor, request, values);
  if (values.help) {
    const chosen = {
      skill,
      drive,
      focus,
      traits,
      other,
      asset,
      bought,
      withThreat,
      range,
      automaticOne: values.automaticOne,
      abilities: values.abilities,
    };
    return postCard(callCard, {
      actor,
      link,
      data: { request: { ...request, difficulty, range: input.stakes.complicationRange, chosen } },
    });
  }
  const { stakes, modifiers, sources, quality, price, rolls } = input;
  const automaticOne = rolls && values.automaticOne;
  const faces = [...(automaticOne ? [1] : []), ...dice.faces.flat()];
  const data: TestData = {
    request: { ...request, asset: usedAsset(values), chosen: undefined },
    skill,
    drive,
    focus: input.focus,
    modifiers,
    sources,
    stakes,
    quality,
    bought: rolls ? bought : 0,
    automaticOne,
    rerolled: [],
    atCost: false,
    result: rolls ? test({ ...stakes, assists: request.assists, faces }) : unrolled(),
    charge: price,
    purse: actor.pool,
    rivalPurse: duneActorAt(request.target?.uuid ?? "")?.pool ?? "none",
  };
  return postCard(testCard, { actor, data, dice, abilities, link });
}

/** Rolls a test that is no action, with any difficulty and modifier that came with a request, a command or a hook. */
export function rollPlainTest(
  actor: DuneActor,
  { skill, drive }: DuneActionArgs["test"],
  context: ActionContext,
): Promise<Card | null> {
  const { difficulty, hidden, modifier, using } = context;
  const requested = using ? { skill, drive } : context.requested;
  const request: TestRequest = {
    action: "test",
    skill: SKILLS.find((id) => id === skill),
    drive: actor.driveScore(drive)?.id,
    ...(requested && { locked: (["skill", "drive"] as const).filter((group) => requested[group]) }),
    ...(difficulty !== undefined && { difficulty, set: "asked", veiled: hidden }),
    ...(modifier !== 0 && { modifiers: { asked: modifier } }),
  };
  return rollTest(actor, request, context);
}
