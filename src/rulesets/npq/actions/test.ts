import { answeredOn } from "../../../core/cards/abilities/answers.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import { adjustmentsOf } from "../../../core/rules/abilities/adjustments.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { targetPicker } from "../../../core/ui/targets.ts";
import type { NpqActionArgs } from "../cards/calls.ts";
import type { Threat } from "../cards/harm.ts";
import { callCard, type HelpCall } from "../cards/help.ts";
import type { RollRequest } from "../cards/rolled.ts";
import type { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { NpqSpell, type NpqGear } from "../models/items.ts";
import { firstPicks } from "../models/makeup.ts";
import { isFight } from "../rules/roll.ts";
import { postRoll } from "./post-roll.ts";
import { spellOf } from "./resources.ts";
import {
  failsUnrolled,
  poigneeInput,
  poigneeSituation,
  poigneeView,
  type RollChoices,
  type RollInput,
  type RollSetup,
} from "./test-dialog.ts";

/** Finds the weapon that an attack starts with. */
export function usualWeapon({ equipped, circonstance }: NpqCharacter): NpqGear | undefined {
  return equipped.find(({ weapon }) => weapon?.attribut === circonstance) ?? equipped.find(({ weapon }) => weapon);
}

/** Builds a poignée with the user, rolls it and posts its card. Every roll of a poignée comes here. */
async function rollPoignee(actor: NpqCharacter, setup: RollSetup): Promise<Card | null> {
  const { purpose = "test", hidden: veiled } = setup;
  const named = actor.gear.find(({ id }) => id === setup.item);
  const gear = named ?? (purpose === "attack" ? usualWeapon(actor) : undefined);
  const spell = actor.itemsOf(NpqSpell).find(({ id }) => id === setup.item);
  const usual = purpose === "endurance" ? "athlete" : actor.circonstance;
  const attribut = setup.attribut ?? gear?.weapon?.attribut ?? spell?.attribut ?? usual;
  // The last target's rating would take the place of a difficulté that was given.
  const attacker = purpose === "attack" && !setup.imposed ? actor : undefined;
  const foes = targetPicker({ of: NpqFigurant }, { one: true, label: t("QUINTE.npq.roll.foe"), attacker });
  // A new circonstance brings its own attribut.
  const topic = [purpose, setup.item, actor.circonstance].join();
  const isOrdinary = isFight(purpose) && !setup.attribut && !setup.using;
  const initial: RollChoices = {
    ...firstPicks(actor, attribut, [setup.aspect, setup.item]),
    modifier: setup.modifier ?? 0,
    pari: null,
    difficulty: (hidesDifficulty({ veiled }) ? null : setup.difficulty) ?? (isFight(purpose) ? 2 : 1),
    later: false,
    magic: !!spell,
    help: false,
    targets: foes.initial,
    purpose,
    weapon: gear?.id ?? "",
  };
  const made = await askRoll<RollChoices, RollInput>({
    scope: "npq",
    title: `${actor.ref.name} · ${setup.using?.name ?? (named ?? spell)?.ref.name ?? t(`QUINTE.npq.purposes.${purpose}`)}`,
    width: 760,
    // An aspect or some help could still fill an empty poignée, so the player sees the dialog.
    ...(!(setup.link && isRefusal(poigneeInput(actor, setup, initial).built)) && {
      quick: setup.quick,
      atOnce: setup.atOnce,
    }),
    remembered: isOrdinary ? { actor: actor.ref, topic, names: ["weapon", "attribut"] } : undefined,
    needs: [actor.ref, (named ?? spell)?.ref, setup.foe].filter((ref) => ref !== undefined),
    initial,
    abilities: { actor, using: setup.using, situation: (values) => poigneeSituation(setup, values) },
    input: (values, { adjustments }) => poigneeInput(actor.current, setup, values, adjustments),
    view: (input, values) => poigneeView(input, setup, values, foes.control),
  });
  if (!made) return null;
  const { values, dice, abilities } = made;
  const { foe, rating, difficulty, makeup, built, pari, self, seuil, seuilShares, shifts, damage } = made.input;
  foes.remember(values.targets);
  if (values.help) {
    const terms = { difficulty: setup.difficulty, veiled: !!veiled, modifier: values.modifier };
    const data = { attribut: makeup.attribut, score: makeup.score, terms };
    return postCard(callCard, { actor: self, data, link: setup.link });
  }
  if (isRefusal(built) && !failsUnrolled(built, setup)) return notifyRefusal(built, "npq");
  const weapon =
    values.purpose === "attack" && !self.disarmed ? self.gear.find(({ id }) => id === values.weapon) : undefined;
  const request: RollRequest = {
    ...makeup,
    purpose: values.purpose,
    name: setup.using?.name ?? (weapon ?? spell)?.ref.name ?? "",
    spell: spell?.id ?? "",
    weapon: weapon?.id,
    magic: values.magic,
    menace: Math.max(0, weapon?.weapon?.menace ?? 0),
    foe: foe && { ...foe.ref, menace: Math.max(0, foe.menace), extra: rating === "extra" },
    faces: dice.faces.flat(),
    pari,
    seuil,
    seuilShares,
    difficulty: values.later && !foe ? null : difficulty,
    shifts,
    damage,
    veiled,
    rerolls: [],
    played: null,
    against: "",
  };
  const effort = isRefusal(built) ? 0 : built.cost;
  return postRoll(actor, request, {
    cost: { effort, edge: makeup.edge, level: setup.level },
    dice,
    abilities,
    link: setup.link,
  });
}

/** Rolls a test, an attack or a defence, or gathers pouvoir for a spell. */
export function rollTest(
  actor: NpqCharacter,
  args: NpqActionArgs["test"],
  context: ActionContext,
): Promise<Card | null> {
  const { quick, difficulty, hidden, modifier, link, requested, using } = context;
  const spell = using && spellOf(actor, using);
  const ability = { using, level: spell && Math.max(0, spell.level) };
  const fixed = { imposed: difficulty !== undefined, requested: !!requested, locked: !!requested?.attribut };
  return rollPoignee(actor, { ...args, ...fixed, ...ability, quick, difficulty, hidden, modifier, link });
}

/** Rolls a defence against a figurant's attack. */
export function rollDefence(
  actor: NpqCharacter,
  card: Card<Threat>,
  { step }: NpqActionArgs["defend"],
  { quick, atOnce }: ActionContext,
): Promise<Card | null> {
  const foe = { ...card.actor, rating: card.data.rating };
  const standing = card.abilities.filter(({ owner }) => owner.uuid === actor.ref.uuid).flatMap(adjustmentsOf);
  const guards = [...standing, ...answeredOn(card, "targeted", actor.ref)];
  return rollPoignee(actor, { quick, atOnce, purpose: "defence", foe, guards, link: card.answer(step) });
}

/** Rolls to stay up after a blow that worsened wounds. */
export function rollEndurance(
  actor: NpqCharacter,
  { difficulty, row = "" }: NpqActionArgs["endure"],
  { card, quick }: ActionContext,
): Promise<Card | null> {
  return rollPoignee(actor, {
    quick,
    purpose: "endurance",
    locked: true,
    difficulty,
    imposed: true,
    link: card?.answer(`endure${row}`),
  });
}

/** Ends a call for help, and rolls with the dice that it gathered. */
export function rollWithHelp(
  actor: NpqCharacter,
  card: Card<HelpCall>,
  _args: object,
  { quick }: ActionContext,
): Promise<Card | null> {
  const { attribut, terms } = card.data;
  const asked = terms && { ...terms, hidden: terms.veiled, imposed: terms.difficulty !== undefined, requested: true };
  return rollPoignee(actor, { ...asked, quick, attribut, locked: true, helpCall: card, link: card.answer("roll") });
}
