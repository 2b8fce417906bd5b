import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { modifierLines } from "../../../core/cards/view.ts";
import { diceFormula } from "../../../core/foundry/dice.ts";
import { plural, signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modifiersOf } from "../../../core/rules/abilities/adjustments.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import { boostCard, initiativeCard, shareLines, type InitiativeShares } from "../cards/scene.ts";
import { facesOf, sumOfFaces, thrownOf } from "../cards/thrown.ts";
import { publicName, type Aspect } from "../models/aspects.ts";
import { attributName, NpqCharacter } from "../models/character.ts";
import type { NpqFigurant } from "../models/figurant.ts";
import { settings } from "../models/settings.ts";
import { scene } from "../models/shared-pools.ts";
import { ATTRIBUTS, initiative, initiativeDice, type Attribut } from "../rules/character.ts";
import { ASPECT_EFFORT, lacksEffort, SLOTS } from "../rules/poignee.ts";
import { attributOptions } from "./controls.ts";

interface InitiativeValues {
  picked: Attribut;
  /** Holds at most one attribut that the GM did not offer. It overrides the pick. */
  proposal: Attribut[];
  sacrificed: string[];
  modifier: number;
}

interface InitiativeRoll {
  circonstance: Attribut;
  sacrificed: Aspect[];
  modifier: number;
  /** What effects add to the total. */
  effects: Modifier[];
  /** What effects add to the two scores that give the dice. */
  shares: InitiativeShares;
  actions: number;
  dice: DiceSpec[];
  /** The protections' dice, which are thrown after the others. */
  ward: DiceSpec[];
}

function scoreOptions(aspects: readonly Aspect[]): Option[] {
  return aspects.map((each) => ({ value: each.id, label: each.name, hint: signed(each.score) }));
}

function initiativeControls(
  actor: NpqCharacter,
  offered: readonly Attribut[],
  aspects: readonly Aspect[],
  { proposal }: InitiativeValues,
): Pick<RollView, "controls" | "more"> {
  const others = attributOptions(
    actor,
    ATTRIBUTS.filter((each) => !offered.includes(each)),
  );
  const options = offered.length > 0 ? attributOptions(actor, offered) : others;
  const pick: Control = { kind: "choice", name: "picked", label: t("QUINTE.npq.scene.circonstance"), options };
  const propose: Control = {
    kind: "checks",
    single: true,
    name: "proposal",
    label: t("QUINTE.npq.scene.propose"),
    options: others,
  };
  return {
    controls: [
      // A proposal overrides the pick, which must not look as if it still counted.
      ...(proposal.length > 0 ? [] : [pick]),
      { kind: "checks", name: "sacrificed", label: t("QUINTE.npq.scene.sacrifice"), options: scoreOptions(aspects) },
      { kind: "number", name: "modifier", label: t("QUINTE.npq.scene.modifier") },
    ],
    more: offered.length > 0 ? [propose] : [],
  };
}

function initiativeSummary({ fatigue }: NpqCharacter, roll: InitiativeRoll): Omit<RollView, "controls"> {
  const { circonstance, sacrificed, modifier, effects, actions, dice, ward } = roll;
  const bonus = sum(sacrificed.map(({ score }) => score)) + modifier + totalOf(effects);
  return {
    lines: [...shareLines(circonstance, roll.shares), ...modifierLines(effects)],
    total: {
      label: `${t("QUINTE.npq.fields.initiative")} · ${attributName(circonstance)}`,
      value: `${diceFormula(dice, " + ")} ${bonus === 0 ? "" : signed(bonus)}`,
    },
    notes: [`${t("QUINTE.npq.scene.effort", { fatigue })} · ${plural("QUINTE.npq.scene.actions", actions)}`],
    dice: [...dice, ...ward],
  };
}

/** Rolls a character's initiative, which also gives their effort and actions for the scene. */
export async function rollInitiative(
  actor: NpqCharacter,
  _args: object,
  { quick, using }: ActionContext,
): Promise<Card | null> {
  const { id, offered } = scene.state;
  const aspects = actor.inOpenScene ? actor.usableAspects : actor.bonusAspects;
  const usual = offered.includes(actor.circonstance) ? actor.circonstance : (offered[0] ?? actor.circonstance);
  const barred = (): Refusal | null =>
    actor.current.cannotAct() ?? (id === scene.state.id ? null : refuse("sceneOver"));
  const made = await askRoll<InitiativeValues, InitiativeRoll>({
    scope: "npq",
    title: `${actor.ref.name} · ${t("QUINTE.npq.fields.initiative")}`,
    quick,
    needs: [actor.ref],
    initial: { picked: usual, proposal: [], sacrificed: [], modifier: 0 },
    abilities: {
      actor,
      using,
      situation: ({ picked, proposal }) => ({ facts: { roll: ["initiative"], score: [proposal[0] ?? picked] } }),
    },
    input({ picked, proposal, sacrificed, modifier }, { adjustments }) {
      const self = actor.current;
      const circonstance = proposal[0] ?? picked;
      return {
        circonstance,
        sacrificed: aspects.filter((each) => sacrificed.includes(each.id)),
        modifier,
        effects: [...self.bonusesTo("initiative"), ...modifiersOf(adjustments, "initiative")],
        shares: { score: self.sharesOf("initiative"), attribut: self.sharesOf(`attributs.${circonstance}`) },
        actions: self.actionsWith(circonstance),
        dice: initiativeDice({ score: self.initiative, circonstance: self.score(circonstance) }, settings.get()),
        ward: self.wardDice,
      };
    },
    view: (roll, values) => ({
      ...initiativeControls(actor.current, offered, aspects, values),
      ...initiativeSummary(actor.current, roll),
      refusal: barred() ?? (roll.sacrificed.length > SLOTS ? refuse("fourthAspect") : null),
    }),
  });
  if (!made) return null;
  const { circonstance, sacrificed, modifier, effects, actions, dice, ward } = made.input;
  const thrown = thrownOf(dice, made.dice.faces);
  const scores = sacrificed.map(({ score }) => score);
  const result = initiative({
    faces: facesOf(thrown),
    sacrificed: scores,
    modifier: modifier + totalOf(effects),
    fatigue: actor.current.fatigue,
  });
  if (isRefusal(result)) return notifyRefusal(result, "npq");
  const character = {
    scene: id,
    circonstance,
    proposed: offered.length > 0 && !offered.includes(circonstance),
    sacrificed: sacrificed.map((each) => ({ id: each.id, name: publicName(each), score: each.score })),
    modifier,
    effects,
    shares: made.input.shares,
    effort: result.effort,
    actions,
    ward: thrownOf(ward, made.dice.faces.slice(dice.length)),
  };
  const data = { total: result.initiative, thrown, character };
  return postCard(initiativeCard, { actor: actor.current, data, dice: made.dice, abilities: made.abilities });
}

/** Rolls initiative from a scene's card, for a character that the user owns. */
export async function joinScene(args: object, context: ActionContext): Promise<Card | null> {
  const [actor] = await pickActors("npq", { of: NpqCharacter, owned: true }, { one: true });
  return actor ? rollInitiative(actor, args, context) : null;
}

/** Rolls a figurant's initiative. Only GMs see the card, because its dice give away the figurant's valeur. */
export async function rollFigurantInitiative(actor: NpqFigurant): Promise<Card | null> {
  const specs = [{ count: actor.valeur, sides: 6 }];
  const dice = await rollDice(specs);
  const thrown = thrownOf(specs, dice.faces);
  const data = { total: sumOfFaces(thrown), thrown, character: null };
  return postCard(initiativeCard, { actor, data, dice, mode: "gm" });
}

/** Spends effort to add an aspect to the initiative for one round. */
export async function boostInitiative(actor: NpqCharacter): Promise<Card | null> {
  const aspects = (): Aspect[] => actor.current.usableAspects.sort((a, b) => b.score - a.score);
  const asked = await ask({
    scope: "npq",
    title: t("QUINTE.npq.scene.boost"),
    needs: [actor.ref],
    initial: { aspect: aspects()[0]?.id ?? "" },
    view({ aspect }) {
      const { effort, scene: state } = actor.current;
      const barred =
        state.boost > 0 ? refuse("boosted") : aspects().some(({ id }) => id === aspect) ? null : refuse("noAspect");
      return {
        controls: [
          { kind: "choice", name: "aspect", label: t("QUINTE.npq.reroll.aspect"), options: scoreOptions(aspects()) },
        ],
        notes: [t("QUINTE.npq.roll.price", { cost: ASPECT_EFFORT, effort })],
        refusal: actor.current.cannotAct() ?? barred ?? lacksEffort(ASPECT_EFFORT, effort),
      };
    },
  });
  const aspect = aspects().find(({ id }) => id === asked?.aspect);
  if (!aspect) return null;
  return postCard(boostCard, { actor, data: { id: aspect.id, name: publicName(aspect), score: aspect.score } });
}
