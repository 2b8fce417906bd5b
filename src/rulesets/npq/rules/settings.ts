import { flag, object } from "../../../core/rules/check.ts";

export const SWITCHES = {
  seuilInclusive: false,
  strictMargin: false,
  rerollKeepsPari: false,
  criticals: false,
  rankWhenFull: false,
  woundDice: true,
  weaponDamage: true,
  soakAtInit: false,
  gmCards: false,
  counterCards: true,
};

export const SOAK_BASES = ["NORM", "END"] as const;
export const WOUND_TRIGGERS = ["total", "blow"] as const;

/** `dice` of the attribut's own die, and one more die of `extra` sides unless that is 0. */
export interface InitiativeRow {
  dice: number;
  extra: number;
}

export const INITIATIVE_TABLE: readonly InitiativeRow[] = [
  { dice: 2, extra: 0 },
  { dice: 2, extra: 4 },
  { dice: 3, extra: 4 },
  { dice: 3, extra: 8 },
  { dice: 4, extra: 10 },
];

export interface NpqSettings extends Partial<typeof SWITCHES> {
  soakBase?: (typeof SOAK_BASES)[number];
  woundTrigger?: (typeof WOUND_TRIGGERS)[number];
  initiativeTable?: readonly InitiativeRow[];
}

export function isOn(settings: NpqSettings, name: keyof typeof SWITCHES): boolean {
  return flag(name, object("settings", settings)[name], SWITCHES[name]);
}
