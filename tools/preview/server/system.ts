import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asData, asRecords, asText, asTexts, deepClone, isList, messageOf, type Data } from "../shared/data.ts";
import type { Manifest, Pack } from "../shared/protocol.ts";

export interface System {
  manifest: Manifest;
  packs: Pack[];
  packFolders: Data[];
}

function readJson(file: string): Data {
  try {
    return asData(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON: build the system again.`, { cause });
  }
}

/** A template.json replaces the manifest's entry for each type that it lists, as it does in Foundry. */
function documentTypes(declared: Data, systemDir: string): Manifest["documentTypes"] {
  const types = deepClone(declared) as Manifest["documentTypes"];
  const file = join(systemDir, "template.json");
  for (const [name, template] of Object.entries(existsSync(file) ? readJson(file) : {})) {
    const { types: listed, htmlFields } = asData(template);
    for (const type of asTexts(listed)) (types[name] ??= {})[type] = { htmlFields: asTexts(htmlFields) };
  }
  return types;
}

function withoutKeys(entry: Data): Data {
  const copy = { ...entry };
  delete copy._key;
  for (const field of ["items", "effects", "tokens"]) {
    if (field in copy) copy[field] = asRecords(copy[field]).map(withoutKeys);
  }
  return copy;
}

const extracted = new Map<string, Data[]>();

/** LevelDB locks and rewrites what it opens, so it only ever gets a copy. */
async function extract(folder: string): Promise<Data[]> {
  const stamp = readdirSync(folder).map((file) => [file, statSync(join(folder, file)).mtimeMs]);
  const key = JSON.stringify([folder, stamp]);
  const known = extracted.get(key);
  if (known) return deepClone(known);
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = mkdtempSync(join(tmpdir(), "quinte-pack-"));
  const documents: Data[] = [];
  try {
    cpSync(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry(entry: Data) {
        if (!asText(entry._key).startsWith("!folders!")) documents.push(withoutKeys(entry));
        return false;
      },
    });
  } catch (cause) {
    throw new Error(`The pack ${folder} cannot be read (${messageOf(cause)}): build the system again.`, { cause });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  extracted.set(key, documents);
  return deepClone(documents);
}

/** Reads a built system, and refuses one whose manifest names a file that is not there. */
export async function loadSystem(systemDir: string): Promise<System> {
  const file = join(systemDir, "system.json");
  if (!existsSync(file)) throw new Error(`There is no built system in ${systemDir}: run "npm run build".`);
  const raw = readJson(file);
  for (const key of ["id", "title", "version"]) if (!asText(raw[key])) throw new Error(`${file} has no "${key}".`);
  const present = (path: unknown): string => {
    if (asText(path) && existsSync(join(systemDir, asText(path)))) return asText(path);
    throw new Error(`${file} names "${asText(path)}", which is missing.`);
  };
  const manifest: Manifest = {
    id: asText(raw.id),
    title: asText(raw.title),
    version: asText(raw.version),
    esmodules: asTexts(raw.esmodules).map(present),
    styles: (isList(raw.styles) ? raw.styles : []).map((style) => ({
      src: present(asData(style).src ?? style),
      layer: asText(asData(style).layer) || "system",
    })),
    languages: asRecords(raw.languages).map(({ lang, path }) => ({ lang: asText(lang), path: present(path) })),
    documentTypes: documentTypes(asData(raw.documentTypes), systemDir),
    socket: raw.socket === true,
    grid: asData(raw.grid),
    primaryTokenAttribute: asText(raw.primaryTokenAttribute) || null,
    flags: asData(raw.flags),
  };
  const packs: Pack[] = [];
  for (const pack of asRecords(raw.packs)) {
    const name = asText(pack.name);
    if (!/^[\w-]+$/.test(name)) throw new Error(`${file}: the pack name "${name}" is not a slug.`);
    if ((pack.type === "Actor" || pack.type === "Item") && pack.system !== manifest.id) {
      throw new Error(`${file}: the pack "${name}" must name its system.`);
    }
    const ownership = Object.entries(asData(pack.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }));
    packs.push({
      metadata: {
        id: `${manifest.id}.${name}`,
        name,
        label: asText(pack.label),
        type: asText(pack.type),
        packageType: "system",
        packageName: manifest.id,
        flags: asData(pack.flags),
        ownership: Object.fromEntries(ownership.map(([role, level]) => [role, asText(level)])),
      },
      documents: await extract(join(systemDir, present(pack.path))),
    });
  }
  return { manifest, packs, packFolders: asRecords(raw.packFolders) };
}
