import { fieldLabel, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { chosenRulesets, coreSettings, type Settings } from "../../foundry/settings.ts";
import type { FieldEdit } from "../../journal/protocol.ts";
import { formNodes, type Form, type FormNode } from "../../models/form.ts";
import { getAt, setAt } from "../../rules/paths.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { field } from "../../rules/schema.ts";
import { allRulesets, playedRulesets } from "../../ruleset/registry.ts";
import { dataOf } from "../../ui/events.ts";
import { readInput, readListClick, resolveEdit } from "../../ui/form-input.ts";
import { QuinteWindow, type Panel } from "../../ui/window.ts";
import { openImport } from "../import/open.ts";

interface SettingsContext {
  rulesets: { id: string; played: boolean }[];
  /** What each played ruleset says of where to find its content. */
  guides: { id: string; text: string }[];
  groups: { id: string; nodes: FormNode[] }[];
}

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

function settingsPanel(window: QuinteWindow): Panel<SettingsContext> {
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
    scope: "core",
    template: "core/settings",
    follows: ["settings"],
    context: () => ({
      rulesets: allRulesets().map((ruleset) => ({ id: ruleset.id, played: playedRulesets().includes(ruleset) })),
      guides: playedRulesets()
        .filter(({ id }) => game.i18n.has(`QUINTE.${id}.import.guide`))
        .map(({ id }) => ({ id, text: t(`QUINTE.${id}.import.guide`) })),
      groups: groups()
        .map((settings) => ({ id: settings.scope, nodes: formNodes(formOf(settings), Object.keys(settings.schema)) }))
        .filter(({ nodes }) => nodes.length > 0),
    }),
    click(click) {
      const { action, data } = click;
      if (action === "done") return window.close();
      if (action === "import") return openImport(data.ruleset);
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
          return isRefusal(edit) ? notifyRefusal(edit) : edit;
        }),
      );
    },
  };
}

/** Shows the system's settings. It is a class of its own, since Foundry builds a settings menu with no argument. */
export class QuinteSettings extends QuinteWindow {
  constructor() {
    super(settingsPanel, {
      id: "quinte-settings",
      window: { title: t("QUINTE.core.setup.title"), resizable: true },
      position: { width: 560 },
    });
  }
}
