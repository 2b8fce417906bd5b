// What an Active Effect stores in each version, and how v14 converts the data of v13.
import { asData, asRecords, isData, type Data } from "../../shared/data.ts";
import { host } from "../core/host.ts";
import { AnyField, ArrayField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import {
  baseFields,
  flag,
  optionalNumber,
  optionalText,
  text,
  typedFields,
  whole,
  type Fields,
} from "./common-fields.ts";

/** v14's types of change, each at the number of its mode in v13. */
export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
const word = (initial?: string): StringField => new StringField({ required: true, blank: false, initial });

function v13Fields(): Fields {
  const change = new SchemaField({ key: text(), value: text(), mode: whole(2), priority: optionalNumber() });
  const numbers = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"];
  const duration = { ...Object.fromEntries(numbers.map((key) => [key, optionalNumber()])), combat: optionalText() };
  return { img: optionalText(), changes: new ArrayField(change), duration: new SchemaField(duration) };
}

function v14Fields(): Fields {
  const change = new SchemaField({
    key: text(),
    type: word("add"),
    value: new AnyField({ initial: "" }),
    phase: word("initial"),
    priority: new NumberField(),
  });
  const start = {
    combat: optionalText(),
    combatant: optionalText(),
    initiative: optionalNumber(),
    round: optionalNumber(),
    turn: optionalNumber(),
    time: whole(),
  };
  return {
    img: new StringField({ required: true, nullable: true, blank: false, initial: "icons/svg/aura.svg" }),
    system: new SchemaField({ changes: new ArrayField(change) }),
    start: new SchemaField(start, { nullable: true, initial: null }),
    duration: new SchemaField({
      value: optionalNumber(),
      units: new StringField({ required: true, choices: UNITS, initial: "seconds" }),
      expiry: optionalText(),
      expired: flag(),
    }),
    showIcon: new NumberField({ required: true, choices: [0, 1, 2], initial: 1 }),
    folder: optionalText(),
  };
}

export function effectFields(): Fields {
  return {
    ...baseFields(),
    ...typedFields("base"),
    name: word(),
    description: text(),
    origin: optionalText(),
    tint: text("#ffffff"),
    transfer: flag(true),
    sort: whole(),
    disabled: flag(),
    statuses: new ArrayField(text()),
    ...(host.generation === 13 ? v13Fields() : v14Fields()),
  };
}

export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function toV14({ changes, ...source }: Data): Data {
  if (changes !== undefined) {
    const converted = asRecords(changes).map(({ mode = 2, value, ...change }) => ({
      type: MODES[Number(mode)] ?? `custom.${String(mode)}`,
      ...change,
      value: parsed(value),
    }));
    source.system = { ...asData(source.system), changes: converted };
  }
  if (!isData(source.duration)) return source;
  const { startTime, startRound, startTurn, combat, seconds, rounds, turns, ...duration } = source.duration;
  const [units, value] = Object.entries({ seconds, rounds, turns }).find(([, each]) => typeof each === "number") ?? [];
  source.duration = units ? { value, units, expiry: "turnStart", ...duration } : duration;
  if (typeof startTime === "number") source.start = { time: startTime, round: startRound, turn: startTurn, combat };
  return source;
}
