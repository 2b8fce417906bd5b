// A fingerprint lets the table recognise a rules text without holding a word of it.

/** Keeps the letters, the digits and the minus signs of numbers, so that markup, quotes and spacing do not count. */
export function bare(text: string): string {
  return text
    .replace(/<\/?[a-z][^<>]*>|\]\([^()]*\)|&#?\w+;/gi, " ")
    .replace(/^\s*\d+\.\s/gm, " ")
    .replace(/(?<![\p{L}\d])[-–—−](?=\d)/gu, "minus")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");
}

/** Gives the FNV-1a hash of a text's bare form, in base 36. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of bare(text)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
