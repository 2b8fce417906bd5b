import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import { withoutRoll } from "../../../core/rules/abilities/play.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { ask, type DialogView } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { targetedActors, targetPicker } from "../../../core/ui/targets.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { remedyCard, type Dose } from "../cards/remedy.ts";
import { RddActor } from "../models/actor.ts";
import { chanceOf } from "../models/test.ts";
import type { Remedy } from "../rules/body.ts";
import { firstRefusal } from "../rules/fight.ts";
import { dose, takeRemedy } from "../rules/remedies.ts";
import { WorkingCopy } from "./scripts.ts";
import { overrideControls, type Thrown } from "./test-dialog.ts";

/** Works out one dose of a remedy. */
export function doseOf(remedy: Remedy): Dose | Refusal {
  const taken = dose(remedy);
  return isRefusal(taken) ? taken : { id: remedy.id, name: remedy.name, ...taken };
}

/** Finds a target on the actor's own side. An enemy is often still targeted from the last attack. */
export function allyAimedAt(actor: RddActor): RddActor | undefined {
  return targetedActors({ of: RddActor, except: actor }).find(
    (each) => each.actor.hasPlayerOwner === actor.actor.hasPlayerOwner,
  );
}

interface InBag {
  remedy: Remedy;
  taken: Dose;
}

/** Reads a remedy and its dose from the bag as it is now. */
function inBag(actor: RddActor, id: string): InBag | Refusal {
  const remedy = actor.current.remedies.find((each) => each.id === id);
  if (!remedy) return refuse("markGone");
  const taken = doseOf(remedy);
  return isRefusal(taken) ? taken : { remedy, taken };
}

function doseView({ remedy, taken }: InBag, patient: RddActor | undefined): Pick<DialogView, "odds" | "notes"> {
  if (!remedy.potion || remedy.reve === 0)
    return { notes: [t("QUINTE.rdd.care.takes", { bonus: signed(taken.bonus), used: taken.used })] };
  const known = patient && seesNumbers(patient.ref.uuid);
  const chance = known ? 1 - chanceOf({ characteristic: patient.reve.value, adjustment: -8 }) : 0;
  return {
    odds: known ? [{ label: t("QUINTE.rdd.care.works"), chance }] : [],
    notes: [t("QUINTE.rdd.care.points", { points: taken.bonus * remedy.reve })],
  };
}

/** Plays a remedy's abilities on a patient, bar those that need a roll. The dose is all that they take from the stack. */
async function playOn(actor: RddActor, id: string, patient: RddActor): Promise<Thrown | null> {
  const thrown: Required<Thrown> = { dice: { faces: [], rolls: [], typed: false }, abilities: [] };
  const usable = actor.abilities.held.filter(
    ({ item, ability }) => item === id && ability.when === "use" && !ability.roll,
  );
  for (const { key, name, ability } of usable) {
    const outcomes = withoutRoll(ability, ability.outcomes).map((each) =>
      each.to === "self" && patient.ref.uuid !== actor.ref.uuid ? { ...each, to: "targets" } : each,
    );
    const made = await askRoll({
      scope: "rdd",
      title: `${actor.ref.name} · ${name}`,
      onlyIfChoices: true,
      initial: {},
      abilities: { actor, using: { key, name, outcomes, targets: [patient.ref] }, situation: () => null },
      input: () => null,
      view: () => ({ controls: [], dice: [] }),
    });
    if (!made) return null;
    thrown.dice.rolls.push(...made.dice.rolls);
    thrown.dice.typed ||= made.dice.typed;
    for (const played of made.abilities) {
      const { quantity: _, ...cost } = played.cost ?? {};
      thrown.abilities.push({ ...played, cost });
    }
  }
  return thrown;
}

/** Gives one dose of a herb, remedy or potion, to oneself or another. */
export async function giveRemedy(actor: RddActor, { remedy: id }: RddActionArgs["give"]): Promise<Card | null> {
  const first = inBag(actor, id);
  if (isRefusal(first)) return notifyRefusal(first, "rdd");
  const patients = targetPicker({ of: RddActor }, { one: true, label: t("QUINTE.rdd.care.patient") });
  const values = await ask({
    scope: "rdd",
    title: first.remedy.name,
    confirm: t("QUINTE.rdd.care.give"),
    initial: { targets: (allyAimedAt(actor) ?? actor).ref.uuid, override: false },
    needs: [actor.ref],
    view({ targets, override }) {
      const [patient] = patients.chosen(targets);
      const [held, unable] = [inBag(actor, id), actor.current.cannotAct()];
      const controls = [patients.control, ...overrideControls(unable)];
      if (isRefusal(held)) return { controls, refusal: held };
      const missing = firstRefusal([
        [!patient, refuse("pickSomeone")],
        [!!patient?.vitals.dead, refuse("tooLate")],
      ]);
      return { controls, ...doseView(held, patient), refusal: missing ?? (override ? null : unable) };
    },
  });
  const patient = values && patients.chosen(values.targets)[0];
  if (!patient) return null;
  const held = inBag(actor, id);
  if (isRefusal(held)) return notifyRefusal(held, "rdd");
  const played = await playOn(actor.current, id, patient);
  if (!played) return null;
  const copy = new WorkingCopy(patient);
  const refusal = (await copy.runner.run(takeRemedy(copy.draft, held.remedy, copy.context))) ?? copy.outdated;
  if (refusal && !(refusal.refused === "noUse" && played.abilities?.length)) return notifyRefusal(refusal, "rdd");
  const data = { ...copy.recorded, patient: patient.ref, dose: held.taken };
  const { rolls, typed } = copy.runner.dice;
  const dice = { faces: [], rolls: [...played.dice.rolls, ...rolls], typed: typed || played.dice.typed };
  return postCard(remedyCard, { actor, data, dice, abilities: played.abilities });
}
