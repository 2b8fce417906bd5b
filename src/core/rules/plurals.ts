// Matches a name as rules text writes it, which is often in the plural.

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Lists a word with its regular plurals, in English and French. */
function formsOf(word: string): string[] {
  const changed = [word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves"), word.replace(/man$/, "men")];
  return [word, `${word}s`, `${word}es`, `${word}x`, word.replace(/al$/, "aux"), ...changed];
}

/** Finds the first entry of this name, whatever the case and the accents; else the first whose plural it is. */
export function namedAmong<T extends { name: string }>(name: string, entries: readonly T[]): T | undefined {
  const asked = wordsOf(name);
  const alike = entries.filter((entry) => {
    const words = wordsOf(entry.name);
    return words.length === asked.length && words.every((word, at) => formsOf(word).includes(asked[at] ?? ""));
  });
  return asked.length > 0 ? (alike.find((each) => wordsOf(each.name).join() === asked.join()) ?? alike[0]) : undefined;
}
