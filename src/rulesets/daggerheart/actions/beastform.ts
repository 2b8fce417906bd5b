import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { library } from "../../../core/models/library.ts";
import { copiedRecord, newDocumentId } from "../../../core/models/records.ts";
import type { EffectChange } from "../../../core/rules/effect.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import type { Using } from "../../../core/ui/ability-choices.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import { transformCard, transformChange, type Transform } from "../cards/beastform.ts";
import { beastFacts, DaggerheartBeastform, type BeastData } from "../models/beastform.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { advantageAbilities, blended, buildsOn, strengthened } from "../rules/beastform.ts";
import { tierOf, TRAITS, type Trait } from "../rules/equipment.ts";
import { keptWith } from "../rules/features.ts";
import { costNotes } from "./roll-dialog.ts";

/** One form on offer, in this user's language. */
interface Entry extends BeastData {
  uuid: string;
  name: string;
  img: string;
  effects: { name: string; changes: EffectChange[] }[];
}

interface Values {
  form: string;
  /** The forms that an evolved or a hybrid one builds on. */
  bases: string[];
  advantages: string[];
  features: string[];
  raised: Trait;
}

interface BeastformSetup {
  /** The ability that pays for it. */
  using?: Using;
  /** The character also raises a trait of their choice. */
  raises?: boolean;
  /** The only form on offer, whatever its tier. */
  given?: DaggerheartBeastform;
  link?: CardLink;
}

function entryOf(model: DaggerheartBeastform): Entry {
  const { name, img, system, effects } = copiedRecord(model);
  const data = conform(field.object(DaggerheartBeastform.shape), system) as BeastData;
  return { ...data, uuid: model.ref.uuid, name, img, effects: effects.filter(({ disabled }) => !disabled) };
}

function basesOf(form: Entry, all: readonly Entry[], { bases }: Values): Entry[] {
  return all.filter((each) => bases.includes(each.uuid) && buildsOn(form, each));
}

/** Works out the form that the choices lead to. */
function shaped(form: Entry, bases: readonly Entry[], values: Values): Entry | Refusal {
  const [base] = bases;
  if (form.evolved) {
    if (!base) return refuse("pickForms", { count: 1 });
    const { tier, extraStress } = form;
    return { ...strengthened(base, form.evolved), name: `${form.name} (${base.name})`, tier, extraStress };
  }
  if (!form.hybrid) return form;
  const mixed = blended(form, bases, values);
  if (isRefusal(mixed)) return mixed;
  const borrowed = bases.flatMap(({ effects, features }) => {
    const kept = features.filter((each) => mixed.features.includes(each));
    return keptWith(
      effects.map((each) => ({ ...each, id: "" })),
      features,
      kept,
    );
  });
  return { ...mixed, effects: [...form.effects, ...borrowed] };
}

function transformOf(form: Entry, id: string, raised: Trait | null): Transform {
  const { name, img, tier, trait, traitBonus, evasionBonus, range, damage, advantages, features, fragile, tokens } =
    form;
  const added = (path: string, value: number): EffectChange[] =>
    value === 0 ? [] : [{ key: `system.${path}`, type: "add", value }];
  const abilities = [...form.abilities, ...advantageAbilities(advantages)];
  return {
    ...{ id, name, img, stress: form.extraStress },
    system: { tier, trait, traitBonus, evasionBonus, range, damage, advantages, features, fragile, tokens, abilities },
    changes: [
      ...added(`traits.${trait}`, traitBonus),
      ...added("evasion", evasionBonus),
      ...(raised ? added(`traits.${raised}`, 1) : []),
      ...form.effects.flatMap(({ changes }) => changes),
    ],
  };
}

function borrowingControls(form: Entry, all: readonly Entry[], bases: readonly Entry[]): Control[] {
  const { evolved, hybrid } = form;
  if (!evolved && !hybrid) return [];
  const label = (name: string, count: number): string => t(`QUINTE.daggerheart.beastform.${name}`, { count });
  const options = all.filter((each) => buildsOn(form, each)).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const forms: Control = {
    kind: "checks",
    name: "bases",
    label: label("bases", hybrid?.forms ?? 1),
    options,
    single: !hybrid,
  };
  if (!hybrid || bases.length === 0) return [forms];
  const among = (name: "advantages" | "features", words: string[]): Control => ({
    ...{ kind: "checks", name, label: label(name, hybrid[name]) },
    options: [...new Set(words)].map((value) => ({ value, label: value })),
  });
  return [
    forms,
    among(
      "advantages",
      bases.flatMap(({ advantages }) => advantages),
    ),
    among(
      "features",
      bases.flatMap(({ features }) => features.map(({ name }) => name)),
    ),
  ];
}

function notesOf(form: Entry): string[] {
  const { examples, advantages, features, extraStress } = form;
  return [
    [examples, ...beastFacts(form)].filter(Boolean).join(" · "),
    ...(advantages.length > 0 ? [t("QUINTE.daggerheart.beastform.advantageOn", { list: advantages.join(", ") })] : []),
    ...features.map(({ name, text }) => t("QUINTE.core.abilities.named", { name, text })),
    ...costNotes({ stress: extraStress }),
  ];
}

/** Asks which form a character takes, of their tier or lower, and puts them in it. */
export async function takeBeastform(actor: DaggerheartCharacter, setup: BeastformSetup): Promise<Card | null> {
  const { using, raises, given, link } = setup;
  const all = (await library(DaggerheartBeastform, "daggerheartBeastform"))
    .map(entryOf)
    .sort((a, b) => b.tier - a.tier || a.name.localeCompare(b.name, game.i18n.lang));
  const offered = given ? [entryOf(given)] : all.filter(({ tier }) => tier <= tierOf(actor.level));
  const [first] = offered;
  if (!first) return notifyRefusal(refuse("noBeastform"), "daggerheart");
  const id = newDocumentId();
  const options = offered.map(({ uuid, name, tier }) => ({
    value: uuid,
    label: name,
    hint: `${t("QUINTE.daggerheart.fields.tier")} ${tier}`,
  }));
  const raised: Control = {
    ...{ kind: "choice", name: "raised", label: t("QUINTE.daggerheart.beastform.raised") },
    options: optionsOf("QUINTE.daggerheart.stats", TRAITS),
  };
  const formOf = ({ form }: Values): Entry => offered.find(({ uuid }) => uuid === form) ?? first;
  const dataOf = (form: Entry, values: Values): Transform => transformOf(form, id, raises ? values.raised : null);
  const made = await askRoll<Values, Entry | Refusal>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${using?.name ?? t("QUINTE.daggerheart.beastform.title")}`,
    confirm: t("QUINTE.daggerheart.beastform.take"),
    width: 480,
    needs: [actor.ref],
    abilities: { actor, using, situation: () => null },
    initial: { form: first.uuid, bases: [], advantages: [], features: [], raised: first.trait },
    adjust: (values, before) => (values.form === before.form ? values : { ...values, bases: [] }),
    input: (values) => shaped(formOf(values), basesOf(formOf(values), all, values), values),
    view(result, values): RollView {
      const form = formOf(values);
      const controls: Control[] = [
        { kind: "select", name: "form", label: t("QUINTE.daggerheart.beastform.title"), options },
        ...borrowingControls(form, all, basesOf(form, all, values)),
        ...(raises ? [raised] : []),
      ];
      if (isRefusal(result)) return { controls, dice: [], refusal: result };
      const change = transformChange(actor.ref, dataOf(result, values));
      const plan = change.plan("");
      return { controls, dice: [], notes: notesOf(result), costs: [change], refusal: isRefusal(plan) ? plan : null };
    },
  });
  if (!made || isRefusal(made.input)) return null;
  const { input, values, dice, abilities } = made;
  return postCard(transformCard, { actor: actor.current, data: dataOf(input, values), dice, abilities, link });
}
