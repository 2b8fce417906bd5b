import type { Panel } from "../apps/window.ts";
import { readListClick } from "../forms/input.ts";
import { formNodes } from "../forms/nodes.ts";
import { t } from "../foundry/words.ts";
import { commit, saveInput } from "./editing.ts";
import type { QuinteItemSheet } from "./item-sheet.ts";
import { richText } from "./parts.ts";

export function itemPanel(sheet: QuinteItemSheet): Panel {
  return {
    scope: sheet.model.scope,
    template: "core/item",
    async context() {
      const { model, isEditable: editable } = sheet;
      const { item, form } = model;
      const identity = {
        name: item.name,
        img: item.img,
        type: t(`TYPES.Item.${item.type}`),
        editable,
        editing: editable,
      };
      const description = await richText(item, "system.description", editable);
      if (item.limited) return { ...identity, description };
      const paths = Object.keys(form.data).filter((path) => path !== "unconverted");
      return { ...identity, description, tags: model.tags(), nodes: formNodes(form, paths) };
    },
    async click(click) {
      const edit = sheet.isEditable ? readListClick(sheet.model.form, click) : null;
      if (edit) await commit(sheet.model, edit);
    },
    async change(input) {
      if (sheet.isEditable) await saveInput(sheet.model, input);
      await sheet.render();
    },
  };
}
