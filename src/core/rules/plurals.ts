// Matches a name as rules text writes it, which is often in the plural.

const LONG_NAME = 16;

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Lists a word with its regular plurals, in English and French. */
function formsOf(word: string): string[] {
  const changed = [word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves"), word.replace(/man$/, "men")];
  return [word, `${word}s`, `${word}es`, `${word}x`, word.replace(/al$/, "aux"), ...changed];
}

/** Tells whether two long names differ by one letter, as a book's two spellings of one name do. */
function isMisspelt(one: string, other: string): boolean {
  if (one.length < LONG_NAME || one.length !== other.length) return false;
  const wrong = Array.from(one, (letter, at) => (letter === other[at] ? "" : letter)).join("");
  return /^\p{L}$/u.test(wrong);
}

/** Finds the first entry of this name, whatever the case and the accents; else one whose plural or near spelling it is. */
export function namedAmong<T extends { name: string }>(name: string, entries: readonly T[]): T | undefined {
  const asked = wordsOf(name);
  const alike = entries.filter((entry) => {
    const words = wordsOf(entry.name);
    return words.length === asked.length && words.every((word, at) => formsOf(word).includes(asked[at] ?? ""));
  });
  if (asked.length === 0) return undefined;
  const exact = alike.find((each) => wordsOf(each.name).join() === asked.join());
  return exact ?? alike[0] ?? entries.find((each) => isMisspelt(wordsOf(each.name).join(), asked.join()));
}
