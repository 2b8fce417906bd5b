// Reads the compiled packs back, and holds each entry against the data models that the built system registers.
import { expect, test } from "../support/table.ts";

/** Every value in `stored` that `built` does not hold as it is. */
function lost(stored, built, path) {
  if (stored === null || typeof stored !== "object")
    return stored === built ? [] : [`${path}: ${JSON.stringify(stored)} became ${JSON.stringify(built)}`];
  return Object.entries(stored).flatMap(([key, value]) => lost(value, built?.[key], `${path}.${key}`));
}

/** Runs in the tab. Foundry's fields are lenient, so the limits and choices are read from each model's own shape. */
async function readPacks() {
  function outside(field, value, path) {
    if (field.kind === "nullable") return value === null ? [] : outside(field.of, value, path);
    if (field.kind === "object")
      return Object.entries(field.fields).flatMap(([key, each]) => outside(each, value[key], `${path}.${key}`));
    if (field.kind === "list" || field.kind === "keyed")
      return Object.entries(value).flatMap(([key, each]) => outside(field.of, each, `${path}.${key}`));
    const wrong = field.kind === "choice" ? !field.values.includes(value) : value < field.min || value > field.max;
    return wrong ? [`${path}: ${JSON.stringify(value)} is not allowed`] : [];
  }
  const read = (document) => {
    const data = document.toObject();
    const Model = CONFIG[document.documentName].dataModels[document.type];
    const faults = outside({ kind: "object", fields: Model.shape }, data.system, `${document.name}: system`);
    const items = document.documentName === "Actor" ? document.items.map(read) : [];
    return { ...data, items, faults, modelled: document.system instanceof Model };
  };
  const packs = game.packs.map(async (pack) => [pack.collection, (await pack.getDocuments()).map(read)]);
  return Object.fromEntries(await Promise.all(packs));
}

/** An entry as it should read in `lang`. */
function worded(entry, lang) {
  const effects = entry.effects?.map(({ name }) => ({ name }));
  const copy = structuredClone({
    name: entry.name,
    system: entry.system,
    prototypeToken: entry.prototypeToken,
    effects,
  });
  for (const [path, text] of entry.flags?.quinte?.translations?.[lang] ?? []) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((holder, key) => holder[key], copy)[keys.at(-1)] = text;
  }
  return copy;
}

function faultsOf(entries, documents, lang) {
  return entries.flatMap((entry) => {
    const document = documents.find(({ _id }) => _id === entry._id);
    if (!document?.modelled) return [`${entry.name} did not load with its data model`];
    const own = lost(worded(entry, lang), document, entry.name);
    return [...own, ...document.faults, ...faultsOf(entry.items ?? [], document.items, lang)];
  });
}

for (const lang of ["en", "fr"] as const) {
  test(`every entry of every compiled pack passes its data model whole, in ${lang}`, async ({ table }) => {
    const built = await (await table.join("Gamemaster", { lang })).evaluate(readPacks);
    const packs = [...table.store.packs].map(([id, { documents }]) => [id, [...documents.values()]] as const);
    expect(new Set(packs.map(([id]) => /\.(\w+)-/.exec(id)[1]))).toEqual(
      new Set(["rdd", "pool", "daggerheart", "dune", "npq"]),
    );
    expect(packs.filter(([, entries]) => entries.length === 0)).toEqual([]);
    expect(packs.flatMap(([id, entries]) => faultsOf(entries, built[id], lang))).toEqual([]);

    // The browser and guided creation tell shipped entries apart by their slugs, and by their names.
    const all = Object.values(built).flat();
    for (const key of [({ system }) => system.slug, ({ name }) => name]) {
      const keys = all.map((each) => `${each.type} ${key(each)}`);
      expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
    }
  });
}
