import { describe, expect, it } from "vitest";
import { changesOf } from "../../../src/core/rules/changes.ts";
import { effectDataFor, effectRecord } from "../../../src/core/rules/effect-data.ts";
import { withoutShare, withShare } from "../../../src/core/rules/effect-share.ts";
import { newEffect, OWN_ITEM, type NewChange, type NewEffect } from "../../../src/core/rules/effect.ts";
import { effectsDue, endEffects, endEffectsAt } from "../../../src/core/rules/expiry.ts";
import { MOMENTS, type Moment } from "../../../src/core/rules/moments.ts";
import { getAt, withValues } from "../../../src/core/rules/paths.ts";
import { field, fieldAt } from "../../../src/core/rules/schema.ts";
import { affectStored, changesByPath, problemWith, targetOf, withEffects } from "../../../src/core/rules/scores.ts";

const SHAPE = field.object({
  might: field.int(),
  load: field.number(),
  health: field.track(0, 0),
  prone: field.bool(),
  states: field.list(field.choice("", ["asleep", "drunk"])),
});
const STORED = { might: 3, load: 1.5, health: { value: 4, max: 6 }, prone: false, states: ["drunk" as const] };

const effect = (id: string, more: Partial<NewEffect> = {}) => newEffect({ id, name: id, ...more });
const change = (path: string, type: string, value: unknown): NewChange => ({ key: `system.${path}`, type, value });
const each = (changes: NewChange[]) => changes.map((one, index) => effect(`e${index}`, { changes: [one] }));
const applied = (...changes: NewChange[]) => withEffects(SHAPE, STORED, each(changes));
const targetAt = (path: string) => targetOf(fieldAt(SHAPE, path)?.shape);

function affected(changes: NewChange[], item = "") {
  const working = each(changes).map((made) => ({ effect: made, item, name: made.name }));
  return affectStored(changesByPath(working), (path) => ({ value: getAt(STORED, path), target: targetAt(path) }));
}

describe("the arithmetic", () => {
  it.each([
    ["multiply", 2, 6],
    ["multiply", 0.5, 2],
    ["add", "+2", 5],
    ["subtract", 5, -2],
    ["downgrade", 2, 2],
    ["upgrade", 2, 3],
    ["override", "2", 2],
  ])("%s %s turns 3 into %i", (type, value, total) => {
    expect(applied(change("might", type, value))).toEqual({ ...STORED, might: total });
  });

  it("multiplies, adds, then bounds, unless a priority says otherwise", () => {
    const [add, double] = [change("might", "add", 1), change("might", "multiply", 2)];
    expect(applied(add, double).might).toBe(7);
    expect(applied({ ...add, priority: 1 }, double).might).toBe(8);
    expect(applied(change("might", "downgrade", 5), add, double).might).toBe(5);
    expect(applied(change("might", "override", 1), add).might).toBe(1);
  });

  it("keeps a fraction where the field has them, and a maximum at 0 or more", () => {
    expect(applied(change("load", "multiply", 0.5)).load).toBe(0.75);
    expect(applied(change("health.max", "add", -9)).health).toEqual({ value: 4, max: 0 });
  });

  it("imposes flags and words, and takes a word out", () => {
    const changes = [change("prone", "override", "true"), change("states", "add", "asleep")];
    expect(applied(...changes, change("states", "add", "-drunk"))).toMatchObject({ prone: true, states: ["asleep"] });
  });

  it("passes over an effect that is switched off", () => {
    const off = effect("off", { disabled: true, changes: [change("might", "add", 1)] });
    expect(withEffects(SHAPE, STORED, [off])).toEqual(STORED);
  });

  it.each([
    ["luck", "add", 1, "unknownKey"],
    ["health", "add", 1, "unknownKey"],
    ["health.value", "add", 1, "count"],
    ["might", "custom", 1, "badType"],
    ["might", "add", "1d6", "badValue"],
    ["might", "add", 1e9, "badValue"],
    ["prone", "override", "maybe", "badValue"],
    ["states", "add", "merry", "badValue"],
  ])("%s %s %s does nothing: %s", (path, type, value, problem) => {
    expect(problemWith({ key: `system.${path}`, type, value }, targetAt(path))).toBe(problem);
    expect(applied(change(path, type, value))).toEqual(STORED);
  });

  it("gives each effect the share that it adds", () => {
    const changes = [change("might", "add", 1), change("might", "multiply", 2), change("might", "upgrade", 2)];
    expect(affected(changes).get("might")?.shares).toMatchObject([
      { name: "e1", value: 3 },
      { name: "e0", value: 1 },
    ]);
  });
});

describe("writing under effects", () => {
  const changes = [
    change("health.max", "add", 2),
    change("prone", "override", true),
    change("states", "add", "asleep"),
  ];
  const stored = (set: Record<string, unknown>, item = "") =>
    withoutShare(set, affected(changes, item), (path) => getAt(STORED, path));

  it("stores nothing of an effect when the whole prepared state is written back", () => {
    const prepared = withShare(STORED, affected(changes));
    expect(prepared).toMatchObject({ health: { max: 8 }, prone: true, states: ["drunk", "asleep"] });
    expect(withValues(STORED, stored(prepared))).toEqual(STORED);
  });

  it("stores a flag that is set as the effect that imposed it ends", () => {
    expect(stored({ prone: true, "effects#e1": null })).toEqual({ prone: true, "effects#e1": null });
    expect(stored({ prone: true, "items#ring": null }, "ring")).toMatchObject({ prone: true });
    expect(stored({ prone: true, "items#ring.effects#e1.disabled": true }, "ring")).toMatchObject({ prone: true });
  });

  it("moves a stored number by as much as the prepared one", () => {
    expect(stored({ health: { value: 7, max: 9 } })).toEqual({ health: { value: 7, max: 7 } });
  });

  it("ends the actor's own effect when its condition is cleared, but not an item's", () => {
    expect(stored({ prone: false })).toEqual({ prone: false, "effects#e1": null });
    expect(stored({ states: ["drunk"] })).toEqual({ states: ["drunk"], "effects#e2": null });
    expect(stored({ prone: false }, "ring")).toEqual({ prone: false });
  });
});

describe("endings", () => {
  const timed = { items: [], effects: MOMENTS.map((moment) => effect(moment, { until: [moment] })) };
  const scene = ["turnStart", "turnEnd", "sequence", "scene"];

  it.each<[Moment, string[]]>([
    ["roll", ["roll"]],
    ["turnEnd", ["turnEnd"]],
    ["scene", scene],
    ["rest", [...scene, "rest"]],
    ["longRest", [...scene, "rest", "longRest"]],
    ["day", [...scene, "day"]],
    ["session", ["session"]],
  ])("%s ends %j", (moment, ids) => {
    expect(effectsDue(timed, moment).map((held) => held.effect.id)).toEqual(ids);
  });

  const state = {
    marks: [{ id: "m" }],
    effects: [
      effect("a", { until: ["hit"], takes: "marks#m" }),
      effect("b", { until: ["hit"], takes: "items#gone" }),
      effect("c", { disabled: true, endsAt: 12 }),
    ],
    items: [
      { id: "ring", name: "", effects: [effect("d", { endsAt: 10 }), effect("e", { until: ["hit"], disabled: true })] },
      {
        id: "curse",
        name: "",
        effects: [effect("f", { until: ["hit"] }), effect("g", { until: ["hit"], takes: OWN_ITEM })],
      },
    ],
  };

  it("takes away what goes with an effect, and sets nothing inside it", () => {
    expect(endEffectsAt(state, "hit")).toEqual({
      "effects#a": null,
      "marks#m": null,
      "effects#b": null,
      "items#curse": null,
    });
  });

  it("ends what the clock has reached", () => {
    const due = (time: number) => effectsDue(state, time).map((held) => held.effect.id);
    expect([due(9), due(10), due(12)]).toEqual([[], ["d"], ["c", "d"]]);
  });

  it("switches an item's effect off, and clears its time", () => {
    const path = "items#ring.effects#d";
    expect(changesOf(state, endEffects(state, [path, "effects#gone"]))).toEqual([
      [`${path}.disabled`, false, true],
      [`${path}.endsAt`, 10, null],
    ]);
  });
});

it.each([13, 14] as const)("reads back the record that it gave v%i", (generation) => {
  const changes = [change("might", "upgrade", 2), { ...change("prone", "override", true), priority: 5 }];
  const made = effect("a", { changes, until: ["day"], endsAt: 3, takes: OWN_ITEM, foundry: { tint: "#ff0000" } });
  expect(effectRecord(effectDataFor(generation, made), "Item")).toEqual(made);
});
