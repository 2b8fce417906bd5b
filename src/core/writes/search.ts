import { getAt, isData, type Data } from "../rules/paths.ts";

/** Lists the UUIDs of the world's actors, and of unlinked tokens' actors, whose stored journal passes a test. */
export function actorsWhoseJournal(passes: (journal: Data) => boolean): string[] {
  const holds = (source: unknown): boolean => {
    const journal = getAt(source, "system.journal");
    return isData(journal) && passes(journal);
  };
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    // Reading a token's actor builds it, so its stored data is read first.
    tokens.filter(({ _source }) => holds(_source.delta)).flatMap(({ actor }) => actor ?? []),
  );
  return [...game.actors.filter(({ _source }) => holds(_source)), ...unlinked].map(({ uuid }) => uuid);
}
