// How each version applies an effect's changes to prepared data.
import { asData, asRecords, asText, isList, type Data } from "../../shared/data.ts";
import { host } from "../core/host.ts";
import { unsupported } from "../core/strict.ts";
import { getProperty, setProperty } from "../core/utils.ts";
import type { Document } from "./document.ts";
import { MODES, parsed } from "./effect-schema.ts";
import type { ActiveEffect } from "./effect.ts";

type Apply = (target: Document, change: Data) => Data;

const PRIORITIES: Record<string, number | undefined> = {
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

const typeOf = ({ type, mode }: Data): string => (host.generation === 13 ? (MODES[Number(mode)] ?? "") : asText(type));

function combined(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || (type === "add" && (current === null || current === undefined))) return delta;
  if (isList(current)) {
    if (type === "add") return [...current, delta];
    return type === "subtract" ? current.filter((each) => each !== delta) : undefined;
  }
  if (typeof current === "string") {
    if (type === "add") return current + String(delta);
    return type === "subtract" ? current.replace(String(delta), "") : undefined;
  }
  const [a, b] = [Number(current), Number(delta)];
  const results = { add: a + b, subtract: a - b, multiply: a * b, upgrade: Math.max(a, b), downgrade: Math.min(a, b) };
  const result = asData(results)[type];
  return typeof current === "boolean" && result !== undefined ? Number(result) > 0 : result;
}

const applyChange: Apply = (target, change) => {
  const key = asText(change.key);
  // A document throws on a name that it lacks, where Foundry would just set it.
  if (!((key.split(".")[0] ?? "") in target)) return {};
  const value = combined(typeOf(change), getProperty(target, key), parsed(change.value));
  if (value === undefined) return {};
  const [, parent, name = ""] = /^(?:(.*)\.)?([^.]*)$/.exec(key) ?? [];
  const holder = parent ? getProperty(target, parent) : target;
  if (key.startsWith("flags.")) setProperty(target.flags, key.slice("flags.".length), value);
  else if (typeof holder === "object" && holder !== null) Reflect.set(holder, name, value);
  return { [key]: value };
};

/** Puts the method that applies one change where the running version has it. */
export function installApply(kind: typeof ActiveEffect): void {
  if (host.generation === 13) Object.assign(kind.prototype, { apply: applyChange });
  else Object.assign(kind, { applyChange });
}

/** Applies the changes of one phase, lowest priority first, and gives the values that they set. v13 has one phase. */
export function applyPhase(target: Document, effects: ActiveEffect[], phase: string): Data {
  const v13 = host.generation === 13;
  const changes = effects.flatMap((effect) =>
    asRecords(v13 ? effect._source.changes : asData(effect._source.system).changes)
      .filter((change) => change.key && (v13 || change.phase === phase))
      .map((change) => ({ ...change, effect, priority: Number(change.priority ?? PRIORITIES[typeOf(change)] ?? 0) })),
  );
  const overrides: Data = {};
  for (const change of changes.sort((a, b) => a.priority - b.priority)) {
    const { effect } = change;
    if (!v13 && "apply" in effect) unsupported("The deprecated ActiveEffect#apply");
    const [holder, name] = v13 ? [effect, "apply"] : [effect.kind, "applyChange"];
    Object.assign(overrides, (Reflect.get(holder, name) as Apply).call(holder, target, change));
  }
  return overrides;
}
