import { asData, asRecords, asText, asTexts, type Data } from "../shared/data.ts";
import { FIRST_SCENE, PACK_CONFIGURATION, ROLES, type Snapshot } from "../shared/protocol.ts";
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

/** Makes the manifest's folders of packs, as Foundry does once in each world. */
function packFolders({ manifest, packFolders: declared }: System): { folders: Data[]; settings: Data } {
  const folders: Data[] = [];
  const configuration: Data = {};
  const add = ({ name, packs, folders: inner }: Data, folder: string | null): void => {
    const _id = `packFolder${String(folders.length).padStart(6, "0")}`;
    folders.push({ _id, name, type: "Compendium", folder });
    for (const pack of asTexts(packs)) configuration[`${manifest.id}.${pack}`] = { folder: _id };
    for (const each of asRecords(inner)) add(each, _id);
  };
  for (const each of declared) add(each, null);
  return { folders, settings: folders.length > 0 ? { [PACK_CONFIGURATION]: configuration } : {} };
}

export function newWorld(system: System, demo: boolean, settings: Data): Snapshot {
  const users = USERS.map(([name, role, color], index) => ({
    _id: `previewUser${String(index).padStart(5, "0")}`,
    name,
    role,
    color,
  }));
  const scene = {
    _id: FIRST_SCENE,
    name: "Table",
    active: true,
    tokens: [],
    ...(demo && { width: 1600, height: 1200 }),
  };
  const packs = packFolders(system);
  const demoSettings = { [DEMO_PENDING]: true, [`${system.manifest.id}.rulesets`]: packRulesets(system) };
  return {
    documents: { User: users, Scene: [scene], Folder: packs.folders },
    settings: { ...packs.settings, ...(demo ? demoSettings : {}), ...settings },
    packs: [],
  };
}
