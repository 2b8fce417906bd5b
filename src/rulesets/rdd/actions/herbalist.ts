// Naming an illness, and finding its remedy.
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { moneyText } from "../../../core/models/currency.ts";
import { modelOfRecord } from "../../../core/models/item.ts";
import { library } from "../../../core/models/library.ts";
import { newDocumentId, newItemRecord } from "../../../core/models/records.ts";
import { freshCopy, receiving, shortOfMoney } from "../../../core/models/stacks.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { candidates, party, targetPicker } from "../../../core/ui/targets.ts";
import { editOwned } from "../../../core/writes/owned.ts";
import { craftCard, missesKey } from "../cards/crafts.ts";
import type { Dose } from "../cards/remedy.ts";
import { RddActor } from "../models/actor.ts";
import { RddRemedy } from "../models/items.ts";
import type { Ill } from "../rules/body.ts";
import { herbDifficulty } from "../rules/crafts.ts";
import { cures, fullDose } from "../rules/remedies.ts";
import { allyAimedAt, doseOf } from "./remedy.ts";
import { askTest, type Terms } from "./test-dialog.ts";

function unknownIll(patient: RddActor | undefined): Ill | undefined {
  return patient?.current.ills.find(({ veiled }) => veiled);
}

/** Rolls Intellect / Médecine to name a patient's illness and its remedy. */
export async function diagnose(actor: RddActor, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const patients = targetPicker({ of: RddActor }, { one: true, label: t("QUINTE.rdd.care.patient") });
  const first =
    [allyAimedAt(actor), ...party(RddActor), ...candidates({ of: RddActor, owned: true })].find(unknownIll) ?? actor;
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.crafts.titles.diagnose"),
    quick,
    initial: { targets: first.ref.uuid },
    terms({ targets }) {
      const [patient] = patients.chosen(targets);
      const ill = unknownIll(patient);
      const misses = actor.current.work[missesKey(ill?.id ?? "")] ?? 0;
      const terms: Terms = {
        testOptions: { row: "intellect", skill: "medecine", kind: "care", mods: [["misses", 0 - misses]] },
        controls: [patients.control],
        missing: patient
          ? ill
            ? null
            : refuse("nothingToDiagnose", { name: patient.ref.name })
          : refuse("pickSomeone"),
      };
      return { ...terms, patient, ill };
    },
  });
  const { patient, ill } = made?.terms ?? {};
  if (!made || !patient || !ill) return null;
  const data = {
    craft: "diagnose",
    rolled: made.rolled,
    patient: patient.ref,
    ill: ill.id,
    name: ill.name,
    cure: ill.cure,
  } as const;
  return postCard(craftCard, { actor, data, ...made.thrown });
}

/** The bonus and the price of a remedy that an illness names, and that no compendium has. */
const UNLISTED = { use: "remede", bonus: 8, price: 100 };

/** Lists every herb and remedy, with first those that the party's diagnosed illnesses ask for. */
async function pharmacopoeia(actor: RddActor): Promise<{ all: RddRemedy[]; needed: RddRemedy[] }> {
  const known = (await library(RddRemedy, "rddRemedy"))
    .filter(({ potion }) => !potion)
    .sort((a, b) => a.localName.localeCompare(b.localName, game.i18n.lang));
  const ills = [actor, ...party(RddActor)]
    .flatMap((each) => each.ills)
    .filter(({ veiled, cure }) => !veiled && cure.trim());
  const needed = [...new Set(ills.map(({ cure }) => cure))].flatMap((name) => {
    const listed = known.find(({ localName, use }) => use === "remede" && cures({ name: localName }, name));
    const model =
      listed ?? modelOfRecord(newItemRecord({ id: newDocumentId(), name, type: "rddRemedy", system: UNLISTED }));
    return model instanceof RddRemedy ? model : [];
  });
  return { all: [...new Set([...needed, ...known])], needed };
}

/** Finds the cheapest full dose of a healing herb in the bag, from which a remedy is brewed. */
function baseIn(actor: RddActor): Dose | undefined {
  return actor.current.remedies
    .filter((herb) => herb.use === "soin" && !herb.potion && herb.quantity >= fullDose(herb))
    .sort((a, b) => a.bonus - b.bonus)
    .map(doseOf)
    .find((each): each is Dose => !isRefusal(each));
}

async function prepare(actor: RddActor, craft: "gather" | "brew", remedy: RddRemedy): Promise<Card | null> {
  const name = remedy.localName;
  const made = await askTest(actor, {
    title: `${t(`QUINTE.rdd.crafts.titles.${craft}`)} · ${name}`,
    initial: {},
    terms: (): Terms => ({
      testOptions: {
        row: craft === "gather" ? "vue" : "intellect",
        skill: "botanique",
        mods: [[craft, herbDifficulty(craft, remedy.bonus)]],
      },
    }),
  });
  if (!made) return null;
  const dose = craft === "brew" ? baseIn(actor) : null;
  if (dose === undefined) return notifyRefusal(refuse("noBase"), "rdd");
  const data = { craft, rolled: made.rolled, name, item: freshCopy(remedy), each: fullDose(remedy), dose };
  return postCard(craftCard, { actor, data, ...made.thrown });
}

/** Gathers a herb, brews a remedy, or buys either. */
export async function findRemedy(actor: RddActor): Promise<Card | null> {
  const { all, needed } = await pharmacopoeia(actor);
  const options = all.map((each, value) => ({
    value,
    label: each.localName,
    hint: needed.includes(each)
      ? t("QUINTE.rdd.crafts.needed")
      : `${t(`QUINTE.rdd.uses.${each.use}`)} ${signed(each.bonus)}`,
  }));
  const craftOf = (index: number): "gather" | "brew" => (all[index]?.use === "remede" ? "brew" : "gather");
  const values = await ask<{ index: number; way: string; doses: number }>({
    scope: "rdd",
    title: `${actor.ref.name} · ${t("QUINTE.rdd.crafts.herbalism")}`,
    initial: { index: 0, way: craftOf(0), doses: 1 },
    needs: [actor.ref],
    adjust: (now) => (now.way === "buy" ? now : { ...now, way: craftOf(now.index) }),
    view({ index, way, doses }) {
      const [remedy, base] = [all[index], baseIn(actor)];
      const price = remedy ? doses * fullDose(remedy) * remedy.price : 0;
      const lacks =
        way === "buy"
          ? price > actor.current.money && shortOfMoney(actor.current)
          : way === "brew" && !base && refuse("noBase");
      const details = {
        price: moneyText("rdd", price),
        count: remedy ? fullDose(remedy) : 0,
        base: base ? `${base.name} ×${base.used}` : "–",
      };
      return {
        controls: [
          { kind: "select", name: "index", label: t("QUINTE.rdd.crafts.remedy"), options },
          {
            kind: "choice",
            name: "way",
            label: "",
            options: optionsOf("QUINTE.rdd.crafts.ways", [craftOf(index), "buy"]),
          },
          ...(way === "buy"
            ? [{ kind: "number", name: "doses", label: t("QUINTE.rdd.crafts.doses"), min: 1, max: 99 } as const]
            : []),
        ],
        notes: [t(`QUINTE.rdd.crafts.hints.${way}`, details)],
        refusal: remedy ? lacks || null : refuse("noHerbs"),
      };
    },
  });
  const remedy = values && all[values.index];
  if (!remedy) return null;
  if (values.way !== "buy") return prepare(actor, craftOf(values.index), remedy);
  const [buyer, quantity] = [actor.current, values.doses * fullDose(remedy)];
  const money = buyer.money - quantity * remedy.price;
  await editOwned(buyer, { ...receiving(buyer, freshCopy(remedy, quantity)), money }, { money: buyer.money });
  return null;
}
