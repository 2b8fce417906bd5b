import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { party, targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import { careCard, rollId, waitingCare, woundAfter, type Care } from "../cards/care.ts";
import type { Dose } from "../cards/remedy.ts";
import { RddActor } from "../models/actor.ts";
import { woundText } from "../models/describe.ts";
import { WOUNDS, type Wound } from "../rules/body.ts";
import { careDifficulty } from "../rules/care.ts";
import { firstRefusal } from "../rules/fight.ts";
import { worstFirst } from "../rules/remedies.ts";
import { allyAimedAt, doseOf } from "./remedy.ts";
import { askTest } from "./test-dialog.ts";

function herbsOf(actor: RddActor): Dose[] {
  const herbs = actor.remedies.filter(({ use, potion }) => use === "soin" && !potion);
  return herbs.map(doseOf).filter((each): each is Dose => !isRefusal(each));
}

/** A wounded ally who is aimed at, else whoever in the party needs care most. */
function likelyPatient(actor: RddActor): RddActor {
  const need = ({ wounds }: RddActor): number =>
    Math.max(0, ...wounds.map(({ level, treated }) => WOUNDS[level].weight * (treated ? 1 : 10)));
  const others = actor.actor.hasPlayerOwner ? party(RddActor).filter(({ vitals }) => !vitals.dead) : [];
  const neediest = [actor, ...others].sort((a, b) => need(b) - need(a));
  return [allyAimedAt(actor), ...neediest].find((each) => each && need(each) > 0) ?? actor;
}

/** A wound as it is stored, the rolls on it that have yet to be applied, and the wound as they will leave it. */
interface Case {
  wound: Wound;
  waiting: Card<Care>[];
  expected: Wound;
}

/** Lists a patient's wounds, with those that still need first aid first. */
function casesOf(patient: RddActor): Case[] {
  const cases = worstFirst(patient.wounds).map((wound) => {
    const waiting = waitingCare(patient, wound);
    return { wound, waiting, expected: woundAfter(wound, waiting) };
  });
  return cases.sort((a, b) => Number(a.expected.treated) - Number(b.expected.treated));
}

/** Tells why there is nothing to roll for. */
function nothingToTend(patient: RddActor | undefined, chosen: Case | undefined, asked: string): Refusal | null {
  if (!patient) return refuse("pickSomeone");
  const { name } = patient.ref;
  return firstRefusal([
    [patient.vitals.dead, refuse("tooLate")],
    [!chosen, refuse(asked ? "woundGone" : "noWound", { name })],
    [chosen?.expected.treated !== chosen?.wound.treated, refuse("aidWaits", { name })],
  ]);
}

/** Rolls first aid on an untreated wound, or soins complets on a treated one. */
export async function rollCare(
  actor: RddActor,
  start: { quick: boolean; patient?: string; wound?: string; link?: CardLink },
): Promise<Card | null> {
  const patients = targetPicker({ of: RddActor }, { one: true, label: t("QUINTE.rdd.care.patient") });
  const initial: { targets: TargetUuids; wound: string; herb: string } = {
    targets: start.patient ?? likelyPatient(actor).ref.uuid,
    wound: start.wound ?? "",
    herb: "",
  };
  const read = (values: typeof initial): { patient?: RddActor; cases: Case[]; chosen?: Case; herb: Dose | null } => {
    const [patient] = patients.chosen(values.targets);
    const cases = patient ? casesOf(patient) : [];
    const chosen = cases.find(({ wound }) => wound.id === values.wound) ?? cases[0];
    const herb = chosen?.wound.treated ? herbsOf(actor.current).find(({ id }) => id === values.herb) : null;
    return { patient, cases, chosen, herb: herb ?? null };
  };
  const made = await askTest(actor, {
    quick: start.quick,

    title: t("QUINTE.rdd.care.title"),
    initial,
    terms(values) {
      const { patient, cases, chosen, herb } = read(values);
      const wound = chosen?.wound;
      const herbs = herbsOf(actor.current).map(({ id, name, bonus, used }) => ({
        value: id,
        label: name,
        hint: t("QUINTE.rdd.care.takes", { bonus: signed(bonus), used }),
      }));
      const options = cases.map((each) => ({
        value: each === chosen ? values.wound : each.wound.id,
        label: woundText(each.expected),
      }));
      const controls: Control[] = [patients.control, { kind: "choice", name: "wound", label: "", options }];
      if (wound?.treated)
        controls.push({
          kind: "select",
          name: "herb",
          label: t("QUINTE.rdd.care.herb"),
          options: [{ value: "", label: "–" }, ...herbs],
        });
      return {
        patient,
        wound,
        after: chosen?.waiting.map(rollId) ?? [],
        herb,
        testOptions: {
          row: "dexterite",
          skill: "chirurgie",
          kind: "care",
          mods: [["wound", chosen ? careDifficulty(chosen.expected) : 0]],
        },
        targets: patient ? [patient] : [],
        controls,
        notes: wound ? [t(wound.treated ? "QUINTE.rdd.care.full" : "QUINTE.rdd.care.first")] : [],
        missing: nothingToTend(patient, chosen, values.wound),
        refusal: firstRefusal([
          [actor.current.actsIn().some(({ kind }) => kind !== "dodge" && kind !== "parry"), refuse("busy")],
          [!!wound?.treated && actor.round !== "", refuse("notInFight")],
        ]),
      };
    },
  });
  if (!made) return null;
  const { patient, wound, after, herb } = made.terms;
  if (!patient || !wound) return notifyRefusal(refuse("woundGone"), "rdd");
  const { id, stamp, level, treated } = wound;
  const data = {
    rolled: made.rolled,
    patient: patient.ref,
    wound: { id, stamp, level, treated },
    dose: herb,
    round: actor.current.round,
    after,
  };
  return postCard(careCard, { actor, data, ...made.thrown, link: start.link });
}

/** Goes on with first aid on the wound that a card left open. */
export async function careAgain(
  card: Card<Care>,
  _args: object,
  { actor, quick }: ActionContext,
): Promise<Card | null> {
  const { patient, wound } = card.data;
  if (!(actor instanceof RddActor)) return null;
  return rollCare(actor, { quick, patient: patient.uuid, wound: wound.id, link: card.answer("more") });
}
