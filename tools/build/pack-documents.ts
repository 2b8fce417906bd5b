// Turns the terse entries of packs/ into the documents that Foundry stores.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { effectDataFor } from "../../src/core/rules/effect-data.ts";
import { newEffect, type NewChange } from "../../src/core/rules/effect.ts";
import { isMoment } from "../../src/core/rules/moments.ts";
import { BuildError, expectData, expectText, isData, type Data } from "./data.ts";
import type { Manifest } from "./manifest.ts";
import { checkAbilities } from "./pack-abilities.ts";
import { addEntry, type Entry, type Pack } from "./pack-sources.ts";
import { isPicture } from "./pictures.ts";
import { localize, merge } from "./translations.ts";

export interface Project {
  root: string;
  manifest: Manifest;
  /** Every pack's entries. */
  entries: Map<Pack, Map<string, Entry>>;
}

const COMMON_KEYS = ["slug", "name", "type", "img", "system", "flags"];
const ITEM_KEYS = [...COMMON_KEYS, "effects"];
const EFFECT_KEYS = ["name", "disabled", "changes", "until", "takes"];
const ACTOR_KEYS = [...COMMON_KEYS, "prototypeToken", "items", "demo"];
const COPY_KEYS = ["from", ...ITEM_KEYS.filter((key) => key !== "type")];
const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function packDocument(project: Project, pack: Pack, entry: Entry): Data {
  const id = stableId(pack.ruleset, pack.folder, entry.slug);
  return pack.type === "Actor" ? actor(project, pack, entry, id) : item(project, pack, entry, id, `!items!${id}`);
}

/** Worlds link to pack entries by id, so this recipe must never change. */
function stableId(...parts: string[]): string {
  const bytes = createHash("sha256").update(parts.join("/")).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}

function item(project: Project, pack: Pack, entry: Entry, _id: string, _key: string): Data {
  const { where } = entry;
  const { effects: listed = [] } = expectData(entry.source, where, ITEM_KEYS);
  if (!Array.isArray(listed)) throw new BuildError(where, '"effects" must be a list.');
  const fields = commonFields(project, pack, entry, "Item");
  checkAbilities(expectData(fields.system, where), where);
  const effects = listed.map((value, index) => {
    const id = stableId(_id, String(index));
    const key = `${_key.replace("items!", "items.effects!")}.${id}`;
    return { ...effect(value, id, fields, `${where} > effects`), _key: key, _stats: fields._stats };
  });
  return { _id, _key, ...localize(effects.length > 0 ? { ...fields, effects } : fields, where) };
}

function change(source: unknown, where: string): NewChange {
  const { key, type = "add", value } = expectData(source, where, ["key", "type", "value"]);
  if (value === undefined) throw new BuildError(where, 'a change needs a "value".');
  return { key: expectText(key, where, "key"), type: expectText(type, where, "type"), value };
}

/** An item's effect, in the shape of the oldest Foundry. It has the item's picture and, by default, its name. */
function effect(source: unknown, id: string, owner: Data, where: string): Data {
  const { name = owner.name, disabled, changes = [], until = [], takes } = expectData(source, where, EFFECT_KEYS);
  if (!Array.isArray(changes)) throw new BuildError(where, '"changes" must be a list.');
  if (!Array.isArray(until) || !until.every(isMoment)) throw new BuildError(where, '"until" must list moments.');
  const record = newEffect({
    id,
    name: "",
    disabled: disabled === true,
    changes: changes.map((each) => change(each, where)),
    until,
    takes: takes === undefined ? "" : expectText(takes, where, "takes"),
  });
  return { ...effectDataFor(13, record), name, img: owner.img };
}

function actor(project: Project, pack: Pack, entry: Entry, _id: string): Data {
  const { where } = entry;
  const { prototypeToken = {}, items = [], demo } = expectData(entry.source, where, ACTOR_KEYS);
  if (demo !== undefined && demo !== "player" && demo !== "foe") {
    throw new BuildError(where, '"demo" must be player or foe.');
  }
  if (!Array.isArray(items)) throw new BuildError(where, '"items" must be a list.');

  const fields = commonFields(project, pack, entry, "Actor");
  const token = merge(
    { name: fields.name, texture: { src: fields.img } },
    expectData(prototypeToken, `${where} > prototypeToken`),
  );
  if (isData(token.texture)) checkImage(project, token.texture.src, where);
  // The flag has the system give the actor its type's token link and bars on import.
  const flags = { quinte: { defaultToken: true, ...(demo ? { demo } : {}) } };
  const own = merge(fields, { prototypeToken: token, flags });

  const owned = new Map<string, Entry>();
  for (const value of items) addEntry(owned, ownedSource(project, pack, value, where), where);
  const embedded = [...owned.values()].map((ownedEntry) => {
    const id = stableId(pack.ruleset, pack.folder, entry.slug, ownedEntry.slug);
    return item(project, pack, ownedEntry, id, `!actors.items!${_id}.${id}`);
  });
  return { _id, _key: `!actors!${_id}`, ...localize(own, where), items: embedded };
}

/** An actor's item: written in place, or copied `from` another entry of the ruleset. */
function ownedSource(project: Project, pack: Pack, value: unknown, where: string): Data {
  const source = expectData(value, `${where} > items`);
  if (!("from" in source)) return source;
  const { from, ...overrides } = expectData(source, `${where} > items`, COPY_KEYS);
  const address = expectText(from, where, "from");
  for (const [other, entries] of project.entries) {
    if (other.ruleset !== pack.ruleset || other.type !== "Item" || !address.startsWith(`${other.folder}/`)) continue;
    const original = entries.get(address.slice(other.folder.length + 1));
    if (original) return merge(original.source, overrides);
  }
  throw new BuildError(where, `"from: ${address}" names no item in packs/${pack.ruleset}/.`);
}

function commonFields(project: Project, pack: Pack, { slug, source, where }: Entry, documentName: Pack["type"]): Data {
  const { manifest } = project;
  const type = expectText(source.type, where, "type");
  if (!Object.hasOwn(manifest.documentTypes[documentName] ?? {}, type)) {
    throw new BuildError(
      where,
      `undeclared type "${type}": no ruleset has it among its ${documentName.toLowerCase()}s.`,
    );
  }
  if (!type.startsWith(pack.ruleset)) throw new BuildError(where, `"${type}" is not a type of ${pack.ruleset}.`);
  expectText(localize({ name: source.name }, where).name, where, "name");

  const { img = `systems/${manifest.id}/assets/${pack.ruleset}/${type}.svg`, system = {}, flags = {} } = source;
  checkImage(project, img, where);
  return {
    name: source.name,
    type,
    img,
    system: { ...expectData(system, `${where} > system`), slug },
    flags: expectData(flags, `${where} > flags`),
    // A core version newer than the running one fails Foundry's migration; a missing one sets it off.
    _stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version },
  };
}

function checkImage({ root, manifest }: Project, img: unknown, where: string): void {
  const image = expectText(localize({ img }, where).img, where, "img");
  const prefix = `systems/${manifest.id}/`;
  if (image.startsWith("assets/")) throw new BuildError(where, `the image's path must start with ${prefix}.`);
  const file = image.slice(prefix.length);
  if (image.startsWith(prefix) && !fs.existsSync(path.join(root, file)) && !isPicture(root, file)) {
    throw new BuildError(where, `its image ${file} is missing.`);
  }
}
