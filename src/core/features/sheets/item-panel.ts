import { COMMON } from "../../models/base.ts";
import { formNodes, type FormNode } from "../../models/form.ts";
import { ABILITY_FIELDS, type ItemModel } from "../../models/item.ts";
import { commit, saveInput } from "../../ui/editing.ts";
import { readListClick } from "../../ui/form-input.ts";
import { gmNotes, richText, typeName, type RichTextContext } from "../../ui/sheet-parts.ts";
import type { Panel } from "../../ui/window.ts";
import { clickOnAbilities, itemAbilityRows, type AbilityRows } from "../abilities/rows.ts";
import { clickOnEffects, effectRows, type EffectRow } from "../effects/list.ts";
import { showItem } from "../trade/show.ts";

interface Sheet {
  readonly model: ItemModel;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

interface ItemContext {
  name: string;
  img: string | null;
  subtitle: string;
  panelClasses: string;
  editable: boolean;
  editing: boolean;
  description: RichTextContext;
  gmNotes: RichTextContext | null;
  /** These are left out for a user with limited permission. */
  tags?: string[];
  nodes?: FormNode[];
  held?: boolean;
  abilities?: AbilityRows | null;
  effectRows?: EffectRow[];
}

/** Draws an item from its schema, and saves each input as it changes. */
export function itemPanel(sheet: Sheet): Panel<ItemContext> {
  return {
    scope: sheet.model.scope,
    template: "core/item",
    async context() {
      const { model, isEditable: editable } = sheet;
      const { item, form } = model;
      const identity = {
        name: item.name,
        img: item.img,
        subtitle: typeName(item),
        panelClasses: `q-item q-type-${item.type}`,
        editable,
        editing: editable,
        gmNotes: await gmNotes(item, editable),
      };
      const description = await richText(item, "system.description", editable);
      if (item.limited) return { ...identity, description };
      const paths = Object.keys(form.data).filter((path) => !(path in COMMON) && !(path in ABILITY_FIELDS));
      return {
        ...identity,
        description,
        tags: model.tags(),
        nodes: formNodes(form, paths),
        ...(model.canBeHeld && { held: true, abilities: await itemAbilityRows(model), effectRows: effectRows(model) }),
      };
    },
    async click(click) {
      if (click.action === "showItem") await showItem(sheet.model);
      if (sheet.isEditable && click.action === "effect") return clickOnEffects(sheet.model, click);
      if (sheet.isEditable && click.action === "ability") return clickOnAbilities(sheet.model, click);
      const edit = sheet.isEditable ? readListClick(sheet.model.form, click) : null;
      if (edit) await commit(sheet.model, edit);
    },
    async change(input) {
      if (sheet.isEditable) await saveInput(sheet.model, input);
      await sheet.render();
    },
  };
}
