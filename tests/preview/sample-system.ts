import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

const hero = (id: string, name: string, demo: string, extra = {}) => ({
  _id: id,
  _key: `!actors!${id}`,
  name,
  type: "hero",
  flags: { sample: { demo } },
  prototypeToken: { actorLink: demo === "player" },
  ...extra,
});

const club = {
  _id: "club000000000000",
  _key: "!actors.items!ogre000000000000.club000000000000",
  name: "Club",
  type: "tool",
};

const PACKS = {
  cast: [
    hero("ada0000000000000", "Ada", "player"),
    hero("bo00000000000000", "Bo", "player"),
    hero("ogre000000000000", "Ogre", "foe", { items: [club], system: { marks: { old: 1 } } }),
  ],
  gear: [{ _id: "rope000000000000", _key: "!items!rope000000000000", name: "Rope", type: "tool", system: { uses: 3 } }],
};

/** Lays the sample system out in a folder as a build would, with compiled packs. */
export async function buildSample(folder: string) {
  cpSync(fileURLToPath(new URL("system", import.meta.url)), folder, { recursive: true });
  for (const [name, entries] of Object.entries(PACKS)) {
    const sources = join(folder, "sources");
    mkdirSync(sources);
    for (const entry of entries) writeFileSync(join(sources, `${entry._id}.json`), JSON.stringify(entry));
    await compilePack(sources, join(folder, "packs", name));
    rmSync(sources, { recursive: true });
  }
  return folder;
}

export function editManifest(folder: string, changes: object) {
  const file = join(folder, "system.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...changes }));
}
