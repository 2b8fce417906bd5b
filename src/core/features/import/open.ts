/** Loads the importer and opens its window. Given a ruleset's id, it opens ready for a bundle of that ruleset's. */
export async function openImport(ruleset?: string): Promise<void> {
  await (await import("./index.ts")).openImporter(ruleset);
}
