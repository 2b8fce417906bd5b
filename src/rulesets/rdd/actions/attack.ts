import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink, Distance } from "../../../core/models/card.ts";
import { lastChoices, rememberChoices } from "../../../core/models/last-choices.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { targetPicker } from "../../../core/ui/targets.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { attackCard, edgeCard, type Attack } from "../cards/fight.ts";
import { RddActor } from "../models/actor.ts";
import { RddWeapon } from "../models/items.ts";
import { armName } from "../models/names.ts";
import { fumble, noDamage } from "../rules/blows.ts";
import { armKey, type Blow } from "../rules/defences.ts";
import { attackTerms, edges } from "../rules/fight.ts";
import { BARE_HANDS, wayOf, type Arm } from "../rules/gear.ts";
import { attackDialogTerms, type AttackValues } from "./attack-terms.ts";
import { newScriptContext, runScript } from "./scripts.ts";
import { askTest, type Reroll, type Thrown } from "./test-dialog.ts";

function findArm(actor: RddActor, key: string): Arm | undefined {
  return [...actor.itemsOf(RddWeapon).flatMap((weapon) => actor.armsOf(weapon)), BARE_HANDS].find(
    (arm) => armKey(arm) === key,
  );
}

/** Finds the weapon that dealt a blow, even if it has left the sheet since. */
export function armOf(actor: RddActor, blow: Blow): Arm {
  return findArm(actor, armKey(blow)) ?? { ...BARE_HANDS, ...blow };
}

type AttackRoll = Pick<Attack, "rolled" | "blow" | "act">;

/** Rolls all that follows an attack's die, and gives the data of its card. */
export async function playAttack(
  actor: RddActor,
  arm: Arm,
  attack: AttackRoll,
  thrown: Dice,
): Promise<{ data: Attack; dice: Dice }> {
  const { rolled, blow, act } = attack;
  const [toll, context] = [noDamage(), newScriptContext()];
  const { dice } =
    rolled?.quality === "echecTotal"
      ? await runScript(fumble(toll, actor.fighter, arm, context), thrown)
      : { dice: thrown };
  const offered = rolled?.quality === "particuliere" ? edges(arm, act.libre ?? 0, blow.tactic) : [];
  const edge = offered.length === 1 ? (offered.pop() ?? null) : null;
  return { data: { rolled, blow: { ...blow, edge }, act, edges: offered, toll, log: context.log }, dice };
}

async function postAttack(
  actor: RddActor,
  arm: Arm,
  attack: AttackRoll,
  { dice, abilities, distances }: Thrown & { distances?: Distance[] },
  link?: CardLink,
): Promise<Card | null> {
  return postCard(attackCard, { actor, link, abilities, distances, ...(await playAttack(actor, arm, attack, dice)) });
}

/** Rolls an attack on one target. */
export async function rollAttack(
  actor: RddActor,
  args: RddActionArgs["attack"],
  { quick, difficulty = 0, modifier, using, link }: ActionContext,
): Promise<Card | null> {
  const arm = findArm(actor, args.arm);
  if (!arm) return notifyRefusal(refuse("noWeapon"), "rdd");
  const foes = targetPicker({ of: RddActor, except: actor }, { one: true, attacker: actor });
  const { tied } = attackTerms(actor.actsIn(), { weapon: arm.id, foe: "", libre: 0 });
  const topic = `attack ${args.arm}`;
  const usual = Number(lastChoices(actor.ref, topic).libre ?? 0);
  const initial: AttackValues = {
    targets: tied?.foe ?? foes.initial,
    libre: wayOf(arm) === "melee" ? (tied?.libre ?? usual) : 0,
    tactic: "none",
    mapped: true,
    metres: arm.range?.short ?? 0,
    activity: actor.round ? "moving" : "still",
    guard: 0,
  };
  const made = await askTest(actor, {
    quick,
    using,
    difficulty: difficulty + modifier,
    title: armName(arm),
    initial,
    needs: actor.itemsOf(RddWeapon).flatMap(({ id, ref }) => (id === arm.id ? ref : [])),
    terms(values, { adjustments }) {
      const now = findArm(actor.current, args.arm);
      const terms = attackDialogTerms(actor.current, now ?? arm, foes.chosen(values.targets)[0], values, adjustments);
      return {
        ...terms,
        missing: now ? terms.missing : refuse("noWeapon"),
        controls: [foes.control, ...(terms.controls ?? [])],
      };
    },
  });
  const blow = made?.terms.blow;
  if (!blow) return null;
  const { values, rolled, thrown } = made;
  foes.remember(values.targets);
  rememberChoices(actor.ref, topic, { libre: values.libre });
  const { penalty, automatic, distances } = made.terms;
  const act = {
    kind: "attack",
    round: blow.round,
    weapon: arm.id,
    foe: blow.target.uuid,
    libre: values.libre,
    tactic: values.tactic,
    penalty,
    ...(made.terms.ammunition && { ammunition: made.terms.ammunition }),
  } as const;
  return postAttack(
    actor.current,
    arm,
    { rolled: automatic ? null : rolled, blow, act },
    { ...thrown, distances },
    using && link,
  );
}

/** Gives the way to post an attack again with a new die. */
export function attackAgain(card: Card<Attack>): Reroll {
  const { blow } = card.data;
  return (actor, rolled, thrown) =>
    postAttack(actor, armOf(actor, blow), { ...card.data, rolled }, thrown, card.replace());
}

/** Posts the particulière that an attacker chose. */
export async function chooseEdge(card: Card<Attack>, { edge }: RddActionArgs["chooseEdge"]): Promise<Card | null> {
  const data = { blow: { ...card.data.blow, edge } };
  return postCard(edgeCard, { actor: modelAt(card.actor.uuid, RddActor), data, link: card.answer("edge") });
}
