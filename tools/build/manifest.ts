import path from "node:path";
import { BuildError, expectData, expectText, readJson, type Data } from "./data.ts";
import { readDeclarations } from "./declarations.ts";
import { writeJson } from "./files.ts";
import { readLanguage } from "./lang.ts";
import { readPacks, type Pack } from "./pack-sources.ts";
import { localize } from "./translations.ts";

/** The fields of system.json that the build reads or derives. The others pass through. */
export interface Manifest extends Data {
  id: string;
  version: string;
  compatibility: Data & { minimum: string };
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: Data[];
}

/** Foundry's server sanitises only the HTML fields that the manifest lists. */
const HTML_FIELDS = { Actor: ["biography", "notes", "gmNotes"], Item: ["description", "gmNotes"], ChatMessage: [] };

/** Gives system.json, with its version from package.json, its types from the rulesets and its packs from packs/. */
export async function deriveManifest(root: string): Promise<Manifest> {
  const written = readJson(root, "system.json");
  const id = expectText(written.id, "system.json", "id");
  const compatibility = expectData(written.compatibility, "system.json > compatibility");
  const packs = readPacks(root);
  return {
    ...written,
    id,
    version: expectText(readJson(root, "package.json").version, "package.json", "version"),
    compatibility: { ...compatibility, minimum: expectText(compatibility.minimum, "system.json", "minimum") },
    documentTypes: await documentTypes(root),
    packs: packs.map((pack) => packEntry(pack, id)),
    packFolders: packFolders(root, packs),
  };
}

/** Foundry lets template.json replace the manifest's entry for each type it lists, so it repeats the HTML fields. */
export function deriveTemplate(manifest: Manifest): Data {
  const section = (name: "Actor" | "Item"): Data => ({
    types: Object.keys(manifest.documentTypes[name] ?? {}),
    htmlFields: HTML_FIELDS[name],
  });
  return { Actor: section("Actor"), Item: section("Item") };
}

/** Rewrites the two tracked files. */
export async function refreshManifest(root: string): Promise<void> {
  const manifest = await deriveManifest(root);
  writeJson(path.join(root, "system.json"), manifest);
  writeJson(path.join(root, "template.json"), deriveTemplate(manifest));
}

async function documentTypes(root: string): Promise<Manifest["documentTypes"]> {
  const { rulesets, cards } = await readDeclarations(root);
  const labels = readLanguage(root, "en");
  const section = (name: keyof typeof HTML_FIELDS, types: string[]): Manifest["documentTypes"][string] => {
    for (const type of types) {
      if (type === "base" || !/^[a-z][a-zA-Z0-9]*$/.test(type)) {
        throw new BuildError("src/", `the ${name} type "${type}" must be in camelCase, and other than "base".`);
      }
      const label = `TYPES.${name}.${type}`;
      if (!labels.has(label)) throw new BuildError("lang/", `the label "${label}" is missing.`);
    }
    const htmlFields = HTML_FIELDS[name];
    return Object.fromEntries(types.map((type) => [type, htmlFields.length > 0 ? { htmlFields } : {}]));
  };
  const actors = rulesets.flatMap((ruleset) => Object.keys(ruleset.actors));
  const items = rulesets.flatMap((ruleset) => Object.keys(ruleset.items));
  const messages = cards.map(({ type }) => type).sort();
  return {
    Actor: section("Actor", actors),
    Item: section("Item", items),
    ChatMessage: section("ChatMessage", messages),
  };
}

/** Gives each ruleset's packs a folder. Foundry does not translate its name. */
function packFolders(root: string, packs: readonly Pack[]): Data[] {
  const labels = readLanguage(root, "en");
  return [...new Set(packs.map(({ ruleset }) => ruleset))].map((id) => ({
    name: labels.get(`QUINTE.${id}.name`) ?? id,
    sorting: "a",
    packs: packs.filter(({ ruleset }) => ruleset === id).map(({ name }) => name),
  }));
}

function packEntry({ name, label, type, ownership, ruleset, file }: Pack, system: string): Data {
  const flags = { quinte: { ruleset } };
  const fields = { name, label, path: `packs/${name}`, type, system, ...(ownership && { ownership }), flags };
  const entry = localize(fields, file);
  expectText(entry.label, file, "label");
  return entry;
}
