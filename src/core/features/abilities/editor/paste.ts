// The dialog that turns a pasted rules text into abilities.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Power } from "../../../import/power.ts";
import { abilitiesOn } from "../../../models/abilities.ts";
import type { ItemModel } from "../../../models/item.ts";
import type { Ability, Held } from "../../../rules/abilities/ability.ts";
import { same } from "../../../rules/paths.ts";
import { refuse } from "../../../rules/refusal.ts";
import { gameplayOf } from "../../../ruleset/registry.ts";
import type { Control } from "../../../ui/controls.ts";
import { ask } from "../../../ui/dialog.ts";
import { commit } from "../../../ui/editing.ts";
import { Lexicon } from "../lexicon.ts";
import { sentenceOf } from "../sentence.ts";

/** Longer than any power, in characters. */
const LONGEST = 10_000;

function heldOf(ability: Ability, { abilities: siblings, tokens }: Power, model: ItemModel): Held {
  const { id, name } = ability;
  return { key: id, id, name, ability, item: model.id, ends: "", used: 0, tokens, quantity: 1, siblings };
}

/** Asks for a power's text, shows what is understood of it, and adds its abilities to an item. */
export async function pastePower(model: ItemModel): Promise<void> {
  const { item, scope } = model;
  const words = await Lexicon.load(scope, item.parent?.system);
  const reader = await (await gameplayOf(scope)).powers?.();
  if (!words || !reader) return;
  const holder = { name: item.name, type: String(item.type), owner: item.parent?.type };
  const read = (text: string): Power => reader.readPower(text.slice(0, LONGEST), holder);
  const held = (): Ability[] => abilitiesOn(model.current).map(({ ability, id }) => ({ ...ability, id }));
  const isNew = (ability: Ability): boolean => !held().some((each) => same({ ...each, id: ability.id }, ability));
  const input: Control = { kind: "text", name: "text", label: t("QUINTE.core.import.power.text") };
  const values = await ask({
    scope,
    title: `${model.ref.name} · ${t("QUINTE.core.import.power.open")}`,
    width: 560,
    needs: [model.ref],
    initial: { text: "" },
    view({ text }) {
      const power = read(text);
      const fresh = power.abilities.filter(isNew);
      const made = power.abilities.map((each) => heldOf(each, power, model));
      const context = {
        text,
        longest: LONGEST,
        stretches: power.stretches,
        abilities: made.map((each) => ({ name: each.name, sentence: sentenceOf(each, words) })),
      };
      const why = !text.trim() ? "powerEmpty" : made.length > 0 ? "powerHeld" : "powerUnread";
      return {
        controls: [],
        extra: { template: "core/abilities/paste", context, controls: [input] },
        refusal: fresh.length > 0 ? null : refuse(why),
        confirm: plural("QUINTE.core.import.power.add", Math.max(1, fresh.length)),
      };
    },
  });
  if (!values) return;
  const { abilities, tokens } = read(values.text);
  const before = held();
  // Ids come from the item's name, so an earlier paste may have taken them.
  const freeId = (id: string): string => (before.some((each) => each.id === id) ? freeId(`${id}b`) : id);
  const added = abilities.filter(isNew).map((each) => ({ ...each, id: freeId(each.id) }));
  if (tokens && !model.current.tokens) await commit(model.current, { path: "tokens", edit: { to: tokens } });
  await commit(model.current, { path: "abilities", edit: { to: [...before, ...added] } });
}
