import { optionsOf, type Control } from "../../../core/apps/controls.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { modelAt, seesNumbers } from "../../../core/foundry/references.ts";
import { aim, type Aimed } from "../../../core/foundry/targets.ts";
import { numeral, percent, t, tellRefusal } from "../../../core/foundry/words.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { attackCard, edgeCard, holdKey, type Attack } from "../cards/fight.ts";
import { Being } from "../models/being.ts";
import { armKey, armRefusal, bestGuard, guardsOf, weakness, type Blow } from "../models/defences.ts";
import { RddWeapon } from "../models/items.ts";
import type { Mod, Trial } from "../models/trial.ts";
import * as rules from "../rules/index.ts";
import type { Arm, Edge, Tactic } from "../rules/index.ts";
import { settings } from "../settings.ts";
import { armName } from "../words.ts";
import { askTest, type Terms } from "./dialog.ts";
import { newScene, perform } from "./perform.ts";
import type { Again } from "./tests.ts";

interface Values {
  targets: Aimed;
  libre: number;
  tactic: Tactic;
  metres: number;
  activity: keyof typeof rules.ACTIVITIES;
  /** The GM's difficulty for the defence against a missile. */
  guard: number;
}

function blowOf(actor: Being, arm: Arm, target: Being, { libre, tactic, guard }: Values): Blow {
  const { id, name, skill, parry, lethal, penetration } = arm;
  const difficulty = rules.wayOf(arm) === "melee" ? libre : guard;
  const force = { weight: rules.weaponDamage(arm, actor.derived.dom), push: actor.carac.force + arm.damage };
  return {
    id,
    name,
    skill,
    parry,
    lethal,
    penetration,
    ...force,
    from: actor.ref,
    target: target.ref,
    round: actor.round,
    tactic,
    difficulty,
    edge: null,
  };
}

/** The chance to land at each difficulté libre, past the target's best defence if this user may know it. */
function advise(
  actor: Being,
  arm: Arm,
  target: Being | undefined,
  values: Values,
  trial: Trial,
): ReturnType<NonNullable<Terms["advise"]>> {
  const known = target && seesNumbers(target.ref.uuid) ? target : null;
  const landing = (libre: number): number => {
    const { success, qualities } = rules.odds(
      { ...trial, adjustment: trial.adjustment - values.libre + libre },
      settings.get(),
    );
    const stop = (edge: Edge | null): number =>
      known
        ? (bestGuard(guardsOf(known, { ...blowOf(actor, arm, known, { ...values, libre }), edge }))?.chance ?? 0)
        : 0;
    const finesse = rules.edges(arm, libre, values.tactic).includes("finesse");
    return rules.landingChance(
      { success, particuliere: qualities.particuliere },
      { plain: stop(null), finesse: stop(finesse ? "finesse" : null) },
    );
  };
  const odds = known ? [{ label: t("QUINTE.rdd.fight.lands"), chance: landing(values.libre) }] : [];
  if (rules.wayOf(arm) !== "melee") return { odds };
  const chances = Array.from({ length: 11 }, (_, step) => landing(0 - step));
  const best = known ? chances.indexOf(Math.max(...chances)) : -1;
  const options = chances.map((chance, step) => ({
    libre: 0 - step,
    label: numeral(0 - step),
    chance: percent(chance),
    chosen: values.libre === -step,
    best: step === best,
  }));
  return { odds, advice: { options, label: t(known ? "QUINTE.rdd.fight.advice" : "QUINTE.rdd.fight.blindAdvice") } };
}

function missileTerms(
  arm: Arm,
  target: Being | undefined,
  values: Values,
): { mods: Mod[]; controls: Control[]; refusal: Refusal | null } {
  const range = arm.range ? rules.rangeModifier(arm.range, values.metres) : 0;
  const activities = optionsOf("QUINTE.rdd.activities", Object.keys(rules.ACTIVITIES));
  return {
    mods: [
      ["range", isRefusal(range) ? -5 : range],
      ["size", target ? rules.sizeModifier(target.carac.taille) : 0],
      ["activity", rules.ACTIVITIES[values.activity]],
    ],
    controls: [
      { kind: "number", name: "metres", label: t("QUINTE.rdd.fight.metres"), min: 0, max: 999 },
      { kind: "choice", name: "activity", label: t("QUINTE.rdd.mods.activity"), options: activities },
      { kind: "number", name: "guard", label: t("QUINTE.rdd.fight.guard"), min: -20, max: 20 },
    ],
    refusal: isRefusal(range) ? range : null,
  };
}

function attackTerms(actor: Being, arm: Arm, target: Being | undefined, values: Values): Terms & { penalty: number } {
  const way = rules.wayOf(arm);
  const foe = target?.ref.uuid ?? "";
  const { penalty, refusal } = rules.attackTerms(actor.actsIn(), { weapon: arm.id, foe, libre: values.libre });
  const tactics = Object.keys(rules.TACTICS).filter((tactic) => tactic !== "empoignade" || arm.id === rules.HANDS);
  const grabbing =
    target &&
    ((actor.holds[holdKey(target.ref)] ?? 0) > 0 ||
      target.actsIn().some((act) => act.tactic === "empoignade" && act.foe === actor.ref.uuid));
  const own: ReturnType<typeof missileTerms> =
    way === "melee"
      ? {
          mods: [
            ["libre", values.libre],
            ["tactic", rules.TACTICS[values.tactic].hit],
            ["grabbing", grabbing && values.tactic !== "empoignade" ? 4 : 0],
          ],
          controls: [
            {
              kind: "choice",
              name: "tactic",
              label: t("QUINTE.rdd.mods.tactic"),
              options: optionsOf("QUINTE.rdd.tactics", tactics),
            },
          ],
          refusal: null,
        }
      : missileTerms(arm, target, values);
  const automatic = way === "melee" && !!target?.vitals.unconscious;
  const mods: Mod[] = [
    ...own.mods,
    ["second", penalty],
    weakness(actor, arm),
    ["surprise", rules.SURPRISES[target?.surprise() ?? "none"].hit],
  ];
  return {
    penalty,
    wish: { row: way, skill: arm.skill, mods, attack: true },
    controls: own.controls,
    libre: way === "melee" ? values.libre : undefined,
    automatic,
    notes: automatic ? [t("QUINTE.rdd.fight.automatic")] : [],
    missing: target ? null : refuse("pickSomeone"),
    refusal: (arm.parry === "boucliers" ? refuse("shield") : null) ?? armRefusal(actor, arm) ?? refusal ?? own.refusal,
    advise: automatic ? undefined : (trial) => advise(actor, arm, target, values, trial),
  };
}

function findArm(actor: Being, key: string): Arm | undefined {
  return [...actor.itemsOf(RddWeapon).flatMap((weapon) => actor.armsOf(weapon)), rules.BARE_HANDS].find(
    (arm) => armKey(arm) === key,
  );
}

/** The weapon that dealt a blow, even if it has left the sheet since. */
export function armOf(actor: Being, blow: Blow): Arm {
  return findArm(actor, armKey(blow)) ?? { ...rules.BARE_HANDS, ...blow };
}

type Swing = Pick<Attack, "rolled" | "blow" | "act">;

/** All that follows the attack's die. */
export async function playAttack(
  actor: Being,
  arm: Arm,
  attack: Swing,
  thrown: Dice,
): Promise<{ data: Attack; dice: Dice }> {
  const { rolled, blow, act } = attack;
  const [toll, scene] = [rules.noToll(), newScene()];
  const { dice } =
    rolled?.quality === "echecTotal"
      ? await perform(rules.fumble(toll, actor.fighter, arm, scene), thrown)
      : { dice: thrown };
  const edges = rolled?.quality === "particuliere" ? rules.edges(arm, act.libre ?? 0, blow.tactic) : [];
  const edge = edges.length === 1 ? (edges.pop() ?? null) : null;
  return { data: { rolled, blow: { ...blow, edge }, act, edges, toll, log: scene.log }, dice };
}

async function postAttack(actor: Being, arm: Arm, attack: Swing, thrown: Dice, link?: CardLink): Promise<void> {
  await postCard(attackCard, { actor, link, ...(await playAttack(actor, arm, attack, thrown)) });
}

/** `arm` is an `armKey`. */
export async function rollAttack(
  actor: Being,
  start: { quick?: boolean; arm: string; difficulty?: number; link?: CardLink },
): Promise<void> {
  const arm = findArm(actor, start.arm);
  if (!arm) return void tellRefusal(refuse("noWeapon"), "rdd");
  const foes = aim({ of: Being, except: actor }, { one: true });
  const { tied } = rules.attackTerms(actor.actsIn(), { weapon: arm.id, foe: "", libre: 0 });
  const initial: Values = {
    targets: tied?.foe ?? foes.initial,
    libre: rules.wayOf(arm) === "melee" ? (tied?.libre ?? 0) : 0,
    tactic: "none",
    metres: arm.range?.short ?? 0,
    activity: actor.round ? "moving" : "still",
    guard: 0,
  };
  const made = await askTest(actor, {
    ...start,
    title: armName(arm),
    initial,
    terms(values) {
      const terms = attackTerms(actor.current, arm, foes.chosen(values.targets)[0], values);
      return { ...terms, controls: [foes.control, ...(terms.controls ?? [])] };
    },
  });
  const target = made && foes.chosen(made.values.targets)[0];
  if (!target) return;
  const { values, rolled, dice } = made;
  const { penalty, automatic } = attackTerms(actor.current, arm, target, values);
  const blow = blowOf(actor.current, arm, target, values);
  const act = {
    kind: "attack",
    round: blow.round,
    weapon: arm.id,
    foe: target.ref.uuid,
    libre: values.libre,
    tactic: values.tactic,
    penalty,
  } as const;
  await postAttack(actor.current, arm, { rolled: automatic ? null : rolled, blow, act }, dice, start.link);
}

export function attackAgain(card: Card<Attack>): Again {
  const { blow } = card.data;
  return (actor, rolled, dice) => postAttack(actor, armOf(actor, blow), { ...card.data, rolled }, dice, card.replace());
}

export async function chooseEdge(card: Card<Attack>, edge: Edge): Promise<void> {
  const data = { blow: { ...card.data.blow, edge } };
  await postCard(edgeCard, { actor: modelAt(card.actor.uuid, Being), data, link: card.answer("edge") });
}
