import type { Page } from "@playwright/test";

/** Loads every entry of each of Quinte's packs, and imports the first. */
export async function checkPacks(gm: Page): Promise<string> {
  const { packs, entries, faults } = await gm.evaluate(async () => {
    const ours = game.packs.contents.filter(({ collection }) => collection.startsWith("quinte."));
    const seen = { packs: ours.length, entries: 0, faults: [] as string[] };
    for (const pack of ours) {
      const documents = await pack.getDocuments();
      const [first] = documents;
      const world = pack.documentName === "Actor" ? game.actors : game.items;
      const copy = first && (await world.importFromCompendium(pack, first.id));
      const [was, is] = [first, copy].map((each) => JSON.stringify(each?.toObject().system));
      seen.entries += documents.length;
      if (documents.length !== pack.index.size) {
        seen.faults.push(`${pack.collection} loads ${documents.length} of its ${pack.index.size} entries`);
      } else if (!copy || was !== is) seen.faults.push(`${pack.collection} does not import its first entry whole`);
    }
    return seen;
  });
  if (faults.length > 0) throw new Error(faults.join(", "));
  return `${packs} packs, ${entries} entries`;
}
