import { readInput, readListClick, resolveEdit, type FieldEdit } from "../forms/input.ts";
import { formNodes, type Form } from "../forms/nodes.ts";
import { chosenRulesets, coreSettings, playedRulesets, type Settings } from "../foundry/settings.ts";
import { fieldLabel, t, tellRefusal } from "../foundry/words.ts";
import { allRulesets } from "../registry.ts";
import { getAt, setAt } from "../rules/paths.ts";
import { isRefusal } from "../rules/refusal.ts";
import { field } from "../rules/schema.ts";
import { dataOf } from "./events.ts";
import type { Panel, QuinteWindow } from "./window.ts";

function formOf(settings: Settings): Form {
  const optional = (branch: string, path: string): string => {
    const key = `QUINTE.${settings.scope}.${branch}.${path}`;
    return game.i18n.has(key) ? t(key) : "";
  };
  return {
    shape: field.object(settings.schema),
    data: settings.get(),
    label: (name) => fieldLabel(`QUINTE.${settings.scope}.settings`, name),
    hint: (path) => optional("hints", path),
    placeholder: (path) => optional("placeholders", path),
  };
}

function groups(): Settings[] {
  return [coreSettings, ...playedRulesets().map(({ settings }) => settings)];
}

export function settingsPanel(window: QuinteWindow): Pick<Panel, "context" | "click" | "change"> {
  // Each change reads what the last one stored, however fast the clicks come.
  let saving: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>): Promise<unknown> => (saving = saving.then(work, work));

  async function save(scope: string | undefined, read: (form: Form) => FieldEdit | null): Promise<void> {
    const settings = groups().find((group) => group.scope === scope);
    const form = settings && formOf(settings);
    const edit = form && read(form);
    if (edit) {
      const [path, value] = resolveEdit(form, edit);
      const [name = ""] = path.split(".");
      await settings.each.get(name)?.set(getAt(setAt(form.data, path, value), name));
    }
    await window.render();
  }

  return {
    context: () => ({
      rulesets: allRulesets().map((ruleset) => ({ id: ruleset.id, played: playedRulesets().includes(ruleset) })),
      groups: groups()
        .map((settings) => ({ id: settings.scope, nodes: formNodes(formOf(settings), Object.keys(settings.schema)) }))
        .filter(({ nodes }) => nodes.length > 0),
    }),
    click(click) {
      const { action, data } = click;
      if (action === "done") return window.close();
      if (action !== "play") return inTurn(() => save(data.group, (form) => readListClick(form, click)));
      return inTurn(() => {
        const [chosen, id = ""] = [chosenRulesets.get(), data.ruleset];
        return chosenRulesets.set(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
      });
    },
    change(input) {
      // A redraw may reset the input before its turn comes.
      const typed = Object.assign(input.cloneNode(true) as HTMLInputElement, { value: input.value });
      const { group } = dataOf(input, window.element);
      return inTurn(() =>
        save(group, (form) => {
          const edit = readInput(form, typed);
          return isRefusal(edit) ? tellRefusal(edit) : edit;
        }),
      );
    },
  };
}
