import { asData, asText, type Data } from "../shared/data.ts";
import { ROLES, type Snapshot } from "../shared/protocol.ts";
import type { System } from "./system.ts";

/** The world setting that stays true until a tab has laid the demo table. */
export const DEMO_PENDING = "core.demoPending";

const USERS: [name: string, role: number, color: string][] = [
  ["Gamemaster", ROLES.GAMEMASTER, "#d9822b"],
  ["Assistant", ROLES.ASSISTANT, "#a3873a"],
  ["Alice", ROLES.PLAYER, "#3f8fd2"],
  ["Bruno", ROLES.PLAYER, "#3fa36b"],
  ["Chloé", ROLES.PLAYER, "#c2569b"],
  ["David", ROLES.PLAYER, "#8468d6"],
  ["Emma", ROLES.PLAYER, "#2fa5a8"],
];

/** The rulesets that the system's packs belong to. */
export function packRulesets({ manifest, packs }: System): string[] {
  const ids = packs.map(({ metadata }) => asText(asData(metadata.flags[manifest.id]).ruleset));
  return [...new Set(ids.filter(Boolean))];
}

export function newWorld(system: System, demo: boolean, settings: Data): Snapshot {
  const users = USERS.map(([name, role, color], index) => ({
    _id: `previewUser${String(index).padStart(5, "0")}`,
    name,
    role,
    color,
  }));
  const scene = { _id: "previewScene0000", name: "Table", active: true, tokens: [] };
  const demoSettings = { [DEMO_PENDING]: true, [`${system.manifest.id}.rulesets`]: packRulesets(system) };
  return {
    documents: { User: users, Scene: [scene] },
    settings: { ...(demo ? demoSettings : {}), ...settings },
    packs: [],
  };
}
