// The dialogs that edit an item's abilities and its tokens.
import { t } from "../../../foundry/i18n.ts";
import { abilitiesOn } from "../../../models/abilities.ts";
import type { ItemModel } from "../../../models/item.ts";
import { newId } from "../../../models/lookup.ts";
import { newAbility, TOKENS, type Ability, type Held, type Tokens } from "../../../rules/abilities/ability.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/refusal.ts";
import { conform } from "../../../rules/schema.ts";
import { parseNumber } from "../../../rules/typed-input.ts";
import { controlContext, optionsOf, type Control } from "../../../ui/controls.ts";
import { ask, type DialogView } from "../../../ui/dialog.ts";
import { commit } from "../../../ui/editing.ts";
import { withIds, withLabels } from "../formula-text.ts";
import { Lexicon } from "../lexicon.ts";
import { abilityProblem, tokensRefusal } from "../problems.ts";
import { sentenceOf, tokensText } from "../sentence.ts";
import { adjusted, draftOf, finished, shown, type Values } from "./draft.ts";
import { periodSelect, text, toggle, word } from "./inputs.ts";
import { patternsOf } from "./patterns.ts";
import { sectionsOf } from "./sections.ts";
import { withSummonNames } from "./summons.ts";

function formOf(values: Values, model: ItemModel, words: Lexicon): NonNullable<DialogView["extra"]> {
  const sections = sectionsOf(values.draft, model, words);
  const json = (command: object | undefined): string | undefined => command && JSON.stringify(command);
  const context = sections.map(({ id, rows, add }) => ({
    id,
    title: word(`sections.${id}`),
    add: json(add),
    adds: add && word(`adds.${id}`),
    rows: rows.map((row) => ({
      ...row,
      key: row.controls[0]?.name ?? json(row.add),
      removes: row.controls[0]?.label,
      remove: json(row.remove),
      add: json(row.add),
      controls: row.controls.map((each) => controlContext(each, values)),
    })),
  }));
  const names = [...words.names.values()].join(", ");
  return {
    template: "core/abilities/editor",
    context: { sections: context, names },
    controls: sections.flatMap(({ rows }) => rows.flatMap(({ controls }) => controls)),
  };
}

function wrongDifficulty(typed: string, { rolls }: Lexicon): Refusal | null {
  if (!typed) return null;
  const [value, { min, max }] = [parseNumber(typed), rolls.difficulty];
  if (isRefusal(value)) return value;
  if (value < min) return refuse("tooLow", { text: typed, min });
  return value > max ? refuse("tooHigh", { text: typed, max }) : null;
}

function refusalOf(values: Values, held: Held, words: Lexicon): Refusal | null {
  const wrong = held.ability.roll && wrongDifficulty(String(values["roll.difficulty"]).trim(), words);
  if (wrong) return wrong;
  if (held.ability.outcomes.some(({ kind, what }) => kind === "summon" && !what)) return refuse("noSummon");
  const problem = abilityProblem(held, words);
  return problem ? refuse("asWorded", { text: problem }) : null;
}

/** Opens the editor on one of an item's abilities. With none given, it adds one. */
export async function editAbility(model: ItemModel, edited?: Held): Promise<void> {
  const words = await Lexicon.load(model.scope, model.item.parent?.system);
  if (!words) return;
  const patterns = edited ? new Map<string, Ability>() : patternsOf(words);
  const id = edited?.id ?? newId();
  const valuesOf = (draft: Ability, pattern: string): Values => ({
    ...shown(draft, words),
    draft,
    pattern,
    command: null,
  });
  // A pattern sets what the ability does and when. Its name, its tests and its price stay as they were entered.
  const following = (draft: Ability, pattern: string): Values => {
    const { when, whose, outcomes } = patterns.get(pattern) ?? draft;
    return valuesOf({ ...draft, when, whose, outcomes }, pattern);
  };
  const heldOf = ({ draft }: Values): Held => {
    const { abilities: siblings, tokens, item } = model.current;
    const ability = withSummonNames(finished(draft, words), model.scope);
    return {
      key: id,
      id,
      name: ability.name || item.name,
      ability,
      item: model.id,
      ends: "",
      used: 0,
      tokens,
      quantity: 1,
      siblings,
    };
  };
  const [first = ""] = patterns.keys();
  const start: Control = {
    kind: "choice",
    name: "pattern",
    label: word("pattern"),
    options: optionsOf("QUINTE.core.abilities.editor.patterns", [...patterns.keys()]),
  };
  const values = await ask<Values>({
    scope: model.scope,
    title: `${model.ref.name} · ${edited?.name ?? word("add")}`,
    confirm: t("QUINTE.core.effects.save"),
    width: 640,
    needs: [model.ref],
    initial: edited ? valuesOf(draftOf({ ...edited.ability, id }, words), "") : following(newAbility({ id }), first),
    adjust: (now, before) =>
      now.pattern === before.pattern ? adjusted(now, before, words) : following(now.draft, now.pattern),
    view(now) {
      const held = heldOf(now);
      return {
        controls: edited ? [] : [start],
        extra: formOf(now, model.current, words),
        more: [text("text", "text")],
        notes: [sentenceOf(held, words)],
        refusal: refusalOf(now, held, words),
      };
    },
  });
  if (!values) return;
  const all = abilitiesOn(model.current).map((each) => ({ ...each.ability, id: each.id }));
  const { ability } = heldOf(values);
  const to = all.some((each) => each.id === id)
    ? all.map((each) => (each.id === id ? ability : each))
    : [...all, ability];
  await commit(model.current, { path: "abilities", edit: { to } });
}

/** Opens the editor on the tokens that an item keeps. */
export async function editTokens(model: ItemModel): Promise<void> {
  const words = await Lexicon.load(model.scope, model.item.parent?.system);
  if (!words) return;
  const { max, full, per, sides } = model.tokens ?? conform(TOKENS, { max: "3" });
  const initial = {
    keeps: true,
    max: withLabels(max, words.names),
    full,
    per: per || "never",
    sides: withLabels(sides, words.names),
  };
  const tokensOf = ({ keeps: _keeps, ...typed }: typeof initial): Tokens =>
    conform(TOKENS, {
      ...model.current.tokens,
      ...typed,
      max: withIds(typed.max, words.names),
      sides: withIds(typed.sides, words.names),
    });
  const settings = [
    text("max", "tokens.max"),
    toggle("full", "tokens.full"),
    periodSelect("per", "tokens.per", initial.per),
    text("sides", "tokens.sides"),
  ];
  const values = await ask({
    scope: model.scope,
    title: `${model.ref.name} · ${t("QUINTE.core.abilities.tracks.tokens.label")}`,
    confirm: t("QUINTE.core.effects.save"),
    needs: [model.ref],
    initial,
    view: (now) => ({
      controls: [toggle("keeps", "tokens.keeps"), ...(now.keeps ? settings : [])],
      notes: now.keeps ? [tokensText(tokensOf(now), words)] : [],
      refusal: now.keeps ? tokensRefusal(tokensOf(now), words) : null,
    }),
  });
  if (values) await commit(model.current, { path: "tokens", edit: { to: values.keeps ? tokensOf(values) : null } });
}
