import { flag, object } from "../../../core/rules/check.ts";

export interface DaggerheartSettings {
  /** Twice the Severe threshold marks 4 Hit Points. */
  massiveDamage?: boolean;
  /** The best Help die adds to one's own advantage die, instead of competing with it. */
  helpStacks?: boolean;
}

export function isOn(settings: DaggerheartSettings, name: keyof DaggerheartSettings): boolean {
  return flag(name, object("settings", settings)[name]);
}
