import {
  applyChanges,
  asData,
  asText,
  deepClone,
  isData,
  isEqual,
  isList,
  splitKey,
  type Data,
} from "../../shared/data.ts";
import { EMBEDDED } from "../../shared/protocol.ts";
import { configOf } from "../core/config.ts";
import { host } from "../core/host.ts";
import { sanitise } from "../core/sanitise.ts";
import { mistake, unsupported } from "../core/strict.ts";
import { toWire } from "../core/utils.ts";
import type { Document } from "../documents/document.ts";
import { Findings } from "./fields.ts";
import { assertValid, migrate, schemaOf, type TypeDataModel } from "./model.ts";

type Kind = typeof Document;

export const embeddedFields = (documentName: string): string[] => Object.values(EMBEDDED[documentName] ?? {});

export function modelOf(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return configOf(documentName).dataModels[asText(type)];
}

export function typesOf(documentName: string): string[] {
  const declared = Object.keys(host.manifest.documentTypes[documentName] ?? {});
  if (documentName === "Macro") return ["script"];
  if (documentName === "Folder") return ["Actor", "Item", "Compendium"];
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}

function withoutEmbedded({ documentName }: Kind, data: Data): Data {
  const fields = embeddedFields(documentName);
  return Object.fromEntries(Object.entries(data).filter(([key]) => !fields.includes(key)));
}

function clean(kind: Kind, data: Data, written: boolean): Data {
  const findings = new Findings();
  const source = asData(schemaOf(kind).clean(data, "", findings));
  if (typeof source.type === "string" && !typesOf(kind.documentName).includes(source.type)) {
    findings.invalid.push(`type: "${source.type}" is not a valid type for the ${kind.documentName} Document class`);
  }
  const model = modelOf(kind.documentName, source.type);
  if (model) source.system = model.schema.clean(data.system, "system", findings);
  assertValid(kind.documentName, findings);
  if (written) for (const loss of findings.lost) mistake(`${kind.documentName}: ${loss}.`);
  return source;
}

/** A document's own data, migrated, cleaned and validated. `written` data is new, so nothing of it should be lost. */
export function cleanSource(kind: Kind, data: Data, written: boolean): Data {
  const own = kind.migrateData(withoutEmbedded(kind, data));
  const model = modelOf(kind.documentName, own.type);
  if (model) own.system = migrate(model, deepClone(asData(own.system)));
  return clean(kind, own, written);
}

/** Foundry changes stored data in place, lists included: what was read before an update is no snapshot. */
export function commit(held: unknown, next: unknown): unknown {
  if (isList(held) && isList(next)) held.splice(0, held.length, ...next);
  else if (isData(held) && isData(next)) {
    for (const key of Object.keys(held)) if (!Object.hasOwn(next, key)) Reflect.deleteProperty(held, key);
    for (const [key, value] of Object.entries(next)) held[key] = commit(held[key], value);
  } else return next;
  return held;
}

/** What remains of the asked changes once cleaned; with `diff`, only what differs from the source. */
function effective(asked: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(asked)) {
    const [operator, name] = splitKey(key);
    const [was, now] = [before[name], after[name]];
    if (operator === "-=") {
      if (now !== undefined) result[`==${name}`] = now;
      else if (!diff || was !== undefined) result[key] = null;
    } else if (now === undefined || value === undefined) continue;
    else if (!operator && isData(value) && isData(was) && isData(now)) {
      const inner = effective(value, was, now, diff);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (!diff || !isEqual(was, now)) result[key] = now;
  }
  return result;
}

/** Works out an update without applying it. Throws if the result would be invalid. */
export function planUpdate(kind: Kind, source: Data, expanded: Data, options: Data): { after: Data; changes: Data } {
  const given = kind.migrateData(deepClone(expanded));
  const model = modelOf(kind.documentName, source.type);
  if (model && isData(given.system)) given.system = migrate(model, given.system);
  let asked = toWire(given);
  delete asked._id;
  for (const field of embeddedFields(kind.documentName)) {
    if (field in asked) unsupported(`Updating "${field}" through the parent ${kind.documentName}`);
  }
  if ("type" in asked && asked.type !== source.type) unsupported("Changing a document's type");
  if (options.recursive === false) {
    asked = Object.fromEntries(
      Object.entries(asked).map(([key, value]) => [splitKey(key)[0] ? key : `==${key}`, value]),
    );
  }
  const before = withoutEmbedded(kind, source);
  const after = clean(kind, applyChanges(deepClone(before), asked), true);
  return { after, changes: effective(asked, before, after, options.diff !== false) };
}

function sanitiseAt(holder: unknown, [step, ...rest]: string[]): void {
  if (!isData(holder) && !isList(holder)) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && splitKey(key)[1] !== step) continue;
    if (rest.length > 0) sanitiseAt(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, sanitise(value));
  }
}

/** What Foundry's server does to HTML on its way in: only the fields that the manifest lists are touched. */
export function sanitiseEntry(documentName: string, type: unknown, entry: Data): Data {
  const listed = host.manifest.documentTypes[documentName]?.[asText(type)]?.htmlFields ?? [];
  const paths = [
    ...(documentName === "ChatMessage" ? ["content", "flavor"] : []),
    ...(documentName === "JournalEntryPage" ? ["text.content"] : []),
    ...listed.map((path) => `system.${path}`),
  ];
  for (const path of paths) sanitiseAt(entry, path.split("."));
  for (const [child, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    const children = entry[field];
    if (isList(children)) for (const each of children.filter(isData)) sanitiseEntry(child, each.type, each);
  }
  return entry;
}
