import path from "node:path";
import { BuildError, expectData, expectText, readJson, type Data } from "./data.ts";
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
const HTML_FIELDS = { Actor: ["notes"], Item: ["description"], ChatMessage: [] };

/** system.json, with its version from package.json, its types from lang/ and its packs from packs/. */
export function deriveManifest(root: string): Manifest {
  const written = readJson(root, "system.json");
  const id = expectText(written.id, "system.json", "id");
  const compatibility = expectData(written.compatibility, "system.json > compatibility");
  return {
    ...written,
    id,
    version: expectText(readJson(root, "package.json").version, "package.json", "version"),
    compatibility: { ...compatibility, minimum: expectText(compatibility.minimum, "system.json", "minimum") },
    documentTypes: documentTypes([...readLanguage(root, "en").keys()]),
    packs: readPacks(root).map((pack) => packEntry(pack, id)),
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
export function refreshManifest(root: string): void {
  const manifest = deriveManifest(root);
  writeJson(path.join(root, "system.json"), manifest);
  writeJson(path.join(root, "template.json"), deriveTemplate(manifest));
}

function documentTypes(keys: string[]): Manifest["documentTypes"] {
  const sections = Object.entries(HTML_FIELDS).map(([documentName, htmlFields]) => {
    const prefix = `TYPES.${documentName}.`;
    const types = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    const bad = types.find((type) => type === "base" || !/^[a-z][a-zA-Z0-9]*$/.test(type));
    if (bad !== undefined) {
      throw new BuildError("lang/", `"${prefix}${bad}" must name a type in camelCase, other than "base".`);
    }
    const entry = htmlFields.length > 0 ? { htmlFields } : {};
    return [documentName, Object.fromEntries(types.map((type) => [type, entry]))] as const;
  });
  return Object.fromEntries(sections);
}

function packEntry({ name, label, type, ownership, ruleset, file }: Pack, system: string): Data {
  const flags = { quinte: { ruleset } };
  const fields = { name, label, path: `packs/${name}`, type, system, ...(ownership && { ownership }), flags };
  const entry = localize(fields, file);
  expectText(entry.label, file, "label");
  return entry;
}
