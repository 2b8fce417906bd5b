// Importing a file over what an earlier one wrote.
import { describe, expect, it } from "vitest";
import { kindOfItem, withRecord } from "../../src/core/import/changes.ts";
import { exportCsv, exportJson } from "../../src/core/import/export.ts";
import { planImport } from "../../src/core/import/plan.ts";
import { readInput } from "../../src/core/import/input.ts";
import { finish } from "../../src/core/import/steps.ts";
import { newAbility, TOKENS } from "../../src/core/rules/abilities/ability.ts";
import { getAt, withValues } from "../../src/core/rules/paths.ts";
import { conform } from "../../src/core/rules/schema.ts";
import { kindOf } from "../core/import/kinds.ts";

function itemsAfter(kind, items, { create, update, remove }) {
  const kept = items?.filter(({ _id }) => !remove.some((each) => each._id === _id));
  const updated = kept?.map((item) => {
    const change = update.find((each) => each.item._id === item._id);
    return change ? withValues(item, { ...change.patch, "flags.quinte.imported": change.record }) : item;
  });
  return updated?.concat(
    create.map((entry) => ({ ...withRecord(kindOfItem(kind, entry), { entry }), _id: entry.name })),
  );
}

/** Imports a first file. `again` plans a second over the first entry, and `edit` changes that entry by hand. */
async function imported(type: string, first: string, columns = {}) {
  const kind = kindOf(type);
  const stored = (await readInput(kind, first, { columns })).rows.map((row, at) => {
    const data = withRecord(kind, row);
    return { ...data, _id: `id${at}`, items: data.items?.map((item, at) => ({ ...item, _id: `item${at}` })) };
  });
  const plan = async (text: string, { overwrite = false, ...options } = {}) =>
    finish(planImport(kind, await readInput(kind, text, options), stored, () => overwrite));
  const edit = (values) => void (stored[0] = withValues(stored[0], values));
  const again = async (text: string, options?) => (await plan(text, options))[0];
  const write = async (text: string, options?) => {
    const row = await again(text, options);
    if (row.status === "changed") edit({ ...row.patch, "flags.quinte.imported": row.record });
    if (row.status === "changed" && row.items) edit({ items: itemsAfter(kind, stored[0].items, row.items) });
    return row;
  };
  return { plan, edit, again, write, get: (path: string) => getAt(stored[0], path) };
}

const BARON = "Name,Health,Axes,Gifts,Notes\nBaron,25,Chasse +2,Flair +1,Owes the duke";
const traitsOf = (foe) =>
  foe
    .get("items")
    .filter(({ type }) => type === "poolTrait")
    .map(({ name, system }) => `${name} ${system.value}`);

describe("a foe", () => {
  it("keeps what an empty cell or a missing column leaves out", async () => {
    const baron = await imported("poolFoe", BARON);
    const row = await baron.write("Name,Health,Paths,Notes\nBaron,,Tir +2,");
    expect([Object.keys(row.patch), row.conflict]).toEqual([[], undefined]);
    expect(traitsOf(baron)).toEqual(["Chasse 2", "Flair 1", "Tir 2"]);
  });

  it("loses only the trait that its own column no longer lists", async () => {
    const baron = await imported("poolFoe", BARON);
    baron.edit({ "items.2": { ...baron.get("items.0"), _id: "mine", name: "Escrime", flags: {} } });
    await baron.write("Name,Axes\nBaron,Guerre +3");
    expect(traitsOf(baron)).toEqual(["Flair 1", "Escrime 2", "Guerre 3"]);
  });

  it("takes the file's changes beside the GM's, and the GM's own only on request", async () => {
    const baron = await imported("poolFoe", BARON);
    baron.edit({ "system.health.max": 30, "items.0.system.value": 4, "items.1": null });
    const second = "Name,Health,Axes,Gifts,Notes\nBaron,28,Chasse +2,Flair +1,Paid the duke";
    const row = await baron.write(second);
    expect(row.patch).toEqual({ "system.notes": expect.stringContaining("Paid the duke") });
    expect(Object.keys(row.conflict.patch)).toEqual(["system.health.max"]);
    expect(row.conflict.items).toMatchObject({
      create: [{ name: "Flair" }],
      update: [{ patch: { "system.value": 2 } }],
    });
    expect((await baron.again(second)).status).toBe("unchanged");
    await baron.write(second, { overwrite: true });
    expect([baron.get("system.health.max"), traitsOf(baron)]).toEqual([28, ["Chasse 2", "Flair 1"]]);
    expect((await baron.again("Name,Health\nBaron,29")).patch).toEqual({ "system.health.max": 29 });
  });

  it("gets a column added to its description once, after the GM's notes", async () => {
    const baron = await imported("poolFoe", BARON);
    const add = (page: number) => baron.write(`Name,Page\nBaron,${page}`, { columns: { Page: "@more" } });
    const notes = () =>
      baron
        .get("system.notes")
        .replace(/<\/p>\s*/g, "|")
        .replaceAll("<p>", "");
    await add(12);
    expect((await add(12)).status).toBe("unchanged");
    await baron.write("Name,Notes\nBaron,Paid");
    expect(notes()).toBe("Paid|Page: 12|");
    baron.edit({ "system.notes": `<p>Mine</p>${baron.get("system.notes")}` });
    await add(14);
    expect(notes()).toBe("Mine|Paid|Page: 14|");
    baron.edit({ "system.notes": "<p>Mine</p>" });
    expect((await add(14)).status).toBe("unchanged");
  });

  it("keeps a link that the GM put in its notes, and the name that the GM gave it", async () => {
    const baron = await imported("poolFoe", BARON);
    baron.edit({ name: "Count", "system.notes": '<p>Owes the <a href="duke">duke</a></p>' });
    const row = await baron.again("Name,Health,Notes\nBaron,26,Paid");
    expect(row.patch).toEqual({ "system.health.max": 26, "system.health.value": 26 });
  });

  it.each([undefined, true])("is left alone when its record is %s, unless overwritten", async (record) => {
    const baron = await imported("poolFoe", BARON);
    baron.edit({ "flags.quinte.imported": record });
    const file = "Name,Health,Paths,Notes,Weapons\nBaron,,Tir +2,,Club +2";
    expect(await baron.again(file)).toMatchObject({
      status: "unchanged",
      conflict: { items: { create: [{ name: "Tir" }, { name: "Club" }] } },
    });
    const row = await baron.write(file, { overwrite: true });
    expect([Object.keys(row.patch), traitsOf(baron)]).toEqual([[], ["Chasse 2", "Flair 1", "Tir 2"]]);
  });

  it("is not its namesake with another accent", async () => {
    const { plan } = await imported("poolFoe", "Name,Health\nPâte,5");
    expect((await plan("Name,Health\nPâté,6\nPÂTE,5")).map(({ status }) => status)).toEqual(["new", "unchanged"]);
  });
});

describe("an adversary", () => {
  const HIDE = "Hide - Passive: The Bear is resistant to physical damage.";
  const BITE = "Bite - Action: Mark a Stress to make an attack. On a success, deal 2d6+4 physical damage.";
  const ROAR = "Roar - Action: It roars.";
  const bear = (...features: string[]) => `Name,Difficulty,HP,Features\nBear,14,7,"${features.join("\n")}"`;
  const names = ({ create, update, remove }) =>
    [create, update.map(({ item }) => item), remove].map((list) => list.map(({ name }) => name));

  it("keeps a ticked immunity, and features that were corrected, renamed or deleted", async () => {
    const stored = await imported("daggerheartAdversary", bear(HIDE, BITE, ROAR));
    stored.edit({
      "system.immunities": ["magic"],
      "items.0.name": "Fur",
      "items.1.system.abilities.0.cost.fear": 9,
      "items.2": null,
    });
    const row = await stored.again(bear(HIDE, BITE, ROAR));
    expect([row.status, row.conflict.patch]).toEqual(["unchanged", {}]);
    expect(names(row.conflict.items)).toEqual([["Roar"], ["Fur", "Bite"], []]);
    const { items } = await stored.again(bear(HIDE, BITE.replace("2d6", "2d8"), ROAR));
    expect(items.update).toMatchObject([
      {
        patch: { "system.abilities": [{ cost: { fear: 9 }, outcomes: [{ amount: expect.stringContaining("2d8") }] }] },
      },
    ]);
  });

  it("loses a feature that the file drops, with its resistance, unless the GM worked on it", async () => {
    const stored = await imported("daggerheartAdversary", bear(HIDE, BITE, ROAR));
    stored.edit({
      "items.1.system.abilities.0.cost.fear": 9,
      "items.3": { ...stored.get("items.2"), _id: "mine", name: "Nap", flags: {} },
    });
    const row = await stored.again(bear(ROAR));
    expect([row.patch, names(row.items)]).toEqual([{ "system.resistances": [] }, [[], [], ["Hide"]]]);
    expect(names(row.conflict.items)).toEqual([[], [], ["Bite"]]);
    expect(await stored.again(bear())).toMatchObject({ status: "unchanged" });
  });
});

describe("a weapon", () => {
  it("changes only in the fields that a second file gives", async () => {
    const first = "Name,Tier,Trait,Range,Damage\nÉpée d’œuvre,2,Agility,Close,d10-1 mag\nAxe,1,Strength,Melee,d8 phy";
    const { plan } = await imported("daggerheartWeapon", first);
    const rows = await plan("Name,Damage\nÉPÉE D’ŒUVRE,d12-1 mag\nAxe,d8 phy\nBow,d6");
    expect(rows.map(({ status, patch }) => [status, patch])).toEqual([
      ["changed", { "system.damage.sides": 12 }],
      ["unchanged", {}],
      ["new", {}],
    ]);
  });

  it("keeps its skill when only its damage is given", async () => {
    const flail = await imported("rddWeapon", "Nom;Compétence;+dom\nFléau;Fléau;+4");
    await flail.write("Nom;Compétence;+dom\nFléau;;+5");
    expect(flail.get("system.modes")).toMatchObject([{ skill: "fleau", damage: 5 }]);
  });

  it("keeps its description when only its feature is given", async () => {
    const file = (text: string) => `Name,Damage,Description,Feature\nAxe,d8,${text},Heavy: -1 to Evasion`;
    const axe = await imported("daggerheartWeapon", file("Forged at dawn."));
    const row = await axe.again(file(""));
    expect([row.status, row.conflict]).toEqual(["unchanged", undefined]);
  });
});

describe("an item's abilities", () => {
  const type = "daggerheartItem";
  const ring = (cost, amount = "1d6") => ({
    name: "Ring",
    type,
    system: {
      abilities: [newAbility({ id: "glow", cost, uses: { max: 2 }, outcomes: [{ what: "damage", amount }] })],
      tokens: conform(TOKENS, { max: "presence" }),
    },
  });

  it.each([exportCsv, exportJson])("follow the file, and keep what was spent: %o", async (write) => {
    const file = (entry) => write(kindOf(type), [entry]);
    const item = await imported(type, file(ring({ hope: 2 })));
    expect(item.get("system")).toMatchObject(ring({ hope: 2 }).system);
    item.edit({ "system.used": { glow: 1 }, "system.tokens.offset": -1 });
    expect(await item.again(file(ring({ hope: 2 })))).toMatchObject({ status: "unchanged" });
    await item.write(file(ring({ stress: 1 }, "2d6")));
    expect(item.get("system.abilities")).toEqual(ring({ stress: 1 }, "2d6").system.abilities);
    await item.write("Name,Description\nRing,It glows.", { overwrite: true });
    expect(item.get("system.abilities.0.cost")).toEqual({ stress: 1 });
    expect(item.get("system")).toMatchObject({ used: { glow: 1 }, tokens: { offset: -1 } });
  });

  it("keep a cost that the GM changed", async () => {
    const file = exportJson(kindOf(type), [ring({ hope: 2 })]);
    const item = await imported(type, file);
    item.edit({ "system.abilities.0.cost": { hope: 1 } });
    await item.write(file);
    expect(item.get("system.abilities.0.cost")).toEqual({ hope: 1 });
    await item.write(file, { overwrite: true });
    expect(item.get("system.abilities.0.cost")).toEqual({ hope: 2 });
  });
});
