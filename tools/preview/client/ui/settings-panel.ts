import { asText } from "../../shared/data.ts";
import { world } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { menus, readSetting, registered, writeSetting, type MenuConfig, type SettingConfig } from "../core/settings.ts";
import { ask, field } from "./dialog.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";
import { Panel } from "./panel.ts";

const hint = (key?: string): HTMLElement | null => (key ? h("p", { class: "host-hint" }, i18n.localize(key)) : null);

function control(id: string, { type, choices, range }: SettingConfig): HTMLInputElement | HTMLSelectElement {
  const value = readSetting(id);
  if (choices)
    return select(
      Object.entries(choices).map(([key, text]) => [key, i18n.localize(text)]),
      String(value),
      { name: id },
    );
  if (type === Boolean) return h("input", { type: "checkbox", name: id, checked: value === true });
  if (type === Number)
    return h("input", { type: "number", name: id, value: Number(value), required: true, step: "any", ...range });
  return h("input", { type: "text", name: id, value: asText(value) });
}

function settingRow([id, config]: [string, SettingConfig]): HTMLElement {
  const input = control(id, config);
  const save = async (): Promise<void> => {
    if (!input.reportValidity()) return;
    const typed = config.type === Number ? Number(input.value) : input.value;
    await writeSetting(id, config.type === Boolean ? input.matches(":checked") : typed);
    if (config.requiresReload && (await ask(label("settings"), label("reload"), h("p", {}, label("needsReload")))))
      location.reload();
  };
  input.addEventListener("change", () => void save());
  return h("li", {}, field(i18n.localize(config.name ?? id), input), hint(config.hint));
}

function menuRow([id, menu]: [string, MenuConfig]): HTMLElement {
  const click = (): unknown => new menu.type().render({ force: true });
  const button = h(
    "button",
    { type: "button", "data-menu": id, click },
    menu.icon && h("i", { class: menu.icon, inert: true }),
    i18n.localize(menu.label),
  );
  return h("li", {}, h("strong", {}, i18n.localize(menu.name)), button, hint(menu.hint));
}

export function settingsPanel(): Panel {
  const shown = (config?: SettingConfig): boolean =>
    Boolean(config?.config) && (config?.scope !== "world" || world().user.isGM);
  const panel = new Panel("settings", "renderSettingsConfig", () => [
    h(
      "ol",
      { class: "host-settings plain", "data-empty": label("empty") },
      ...[...menus].filter(([, menu]) => !menu.restricted || world().user.isGM).map(menuRow),
      ...[...registered].filter(([, config]) => shown(config)).map(settingRow),
    ),
  ]);
  window.addEventListener("preview-setting", (event) => {
    if (shown(registered.get((event as CustomEvent<string>).detail)) && !panel.element.matches(":focus-within"))
      void panel.render();
  });
  return panel;
}
