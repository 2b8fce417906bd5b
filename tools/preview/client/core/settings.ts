import { deepClone, isEqual } from "../../shared/data.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { assertJson, request } from "./connection.ts";
import { host } from "./host.ts";
import { guarded, onlyOptions, strict, unsupported } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: object, userId: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const OPTIONS = [
  "name",
  "hint",
  "scope",
  "config",
  "type",
  "default",
  "choices",
  "range",
  "requiresReload",
  "onChange",
];
const CASTS: unknown[] = [Boolean, Number, String];

export const registered = new Map<string, SettingConfig>();
export const menus = new Map<string, MenuConfig>();

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

export function readSetting(id: string): unknown {
  const config = configOf(id);
  const local = config.scope === "world" ? null : localStorage.getItem(id);
  const stored: unknown = local === null ? host.store.settings.get(id) : JSON.parse(local);
  const value = deepClone(stored === undefined ? (config.default ?? null) : stored);
  return value !== null && CASTS.includes(config.type) ? (config.type as (value: unknown) => unknown)(value) : value;
}

/** Tells the setting's owner that its value changed. */
export function settingChanged(id: string, userId: string): void {
  guarded(() => registered.get(id)?.onChange?.(readSetting(id), {}, userId));
  window.dispatchEvent(new CustomEvent("preview-setting", { detail: id }));
}

export async function writeSetting(id: string, value: unknown): Promise<unknown> {
  assertJson(value, id);
  if (configOf(id).scope !== "world") {
    const changed = !isEqual(readSetting(id), value);
    localStorage.setItem(id, JSON.stringify(value));
    if (changed) settingChanged(id, host.userId);
  } else if (!host.world) throw new Error(`The world setting "${id}" cannot be set before the game is ready.`);
  else if (!isEqual(host.store.settings.get(id), value)) await request({ kind: "setting", key: id, value });
  return value;
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace: string, key: string, config: SettingConfig): void {
    const id = `${namespace}.${key}`;
    onlyOptions(`the setting ${id}`, config, OPTIONS);
    if (![undefined, "client", "world"].includes(config.scope)) unsupported(`The scope of the setting ${id}`);
    if (![...CASTS, Object, Array, undefined].includes(config.type)) unsupported(`The type of the setting ${id}`);
    registered.set(id, config);
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    menus.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown): Promise<unknown> => writeSetting(`${namespace}.${key}`, value),
});
