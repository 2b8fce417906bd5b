// Works out which translation keys some code can reach. A key that is completed at run time counts as reached only
// if the word that completes it is in the code too, as a string or a property's name.

/** A key as written: `${…}` and `{{…}}` are holes, and so is whatever follows a final dot. */
const KEY = /(?<![\w.])QUINTE\.(?:[\w.-]|\$\{(?:[^{}]|\{[^{}]*\})*\}|\{\{[^{}]*\}\})*/g;
const HOLE = /\$\{(?:[^{}]|\{[^{}]*\})*\}|\{\{[^{}]*\}\}/;
const CONCAT = /\(concat "(QUINTE\.[^"]*)" [^"()]+ "([^"]*)"\)/g;
/** Plural forms, and the label of a field that has fields. */
const ENDING = /\.(one|other|_)$/;

function wordsOf(code: string) {
  const rest = code.replace(KEY, (key) => key.match(/"[^"]*"/g)?.join(" ") ?? "");
  const strings = [...rest.matchAll(/(?<=["`])[\w.]+(?=["`]|\$\{)/g)].map(([text]) => text);
  const properties = rest.match(/\w+(?=\??: )|(?<=[{,]\s+)\w+(?=,|\s+\})/g) ?? [];
  return new Set([...strings, ...strings.flatMap((text) => text.split(".")), ...properties]);
}

/** `sources` holds the code of core and of each ruleset, by the name of its branch of the keys. */
export function unusedKeys(keys: string[], sources: Record<string, string>) {
  const code = Object.values(sources).join("\n").replace(CONCAT, "$1{{}}$2");
  const written = [...new Set(code.match(KEY))].map((key) => key.replace(/\.$/, ".{{}}").split(HOLE));
  // A key that is all holes would reach every other.
  const patterns = written
    .filter((parts) => /\w/.test(parts.join("").replace("QUINTE", "")))
    .map((parts) => {
      // A hole that stands for the whole of a ruleset's words must be filled by a single string.
      const vague = /^QUINTE\.\w+\.?$/.test(parts.join(""));
      const body = parts.map((part) => part.replaceAll(".", "\\.")).join("([\\w.]+?)");
      return { vague, match: new RegExp(`^${body}${vague ? "" : "(?:\\.([\\w.]+))?"}$`) };
    });
  const words = Object.fromEntries(
    Object.entries(sources).map(([scope, own]) => [scope, wordsOf(scope === "core" ? code : own + sources.core)]),
  );
  const reached = (key: string) => {
    const scope = key.split(".")[1];
    const known = (word: string) => word === scope || /^\d+$/.test(word) || !!words[scope]?.has(word);
    return patterns.some(({ vague, match }) => {
      const fillers = match.exec(key)?.slice(1).filter(Boolean);
      return fillers?.every((filler) => known(filler) || (!vague && filler.split(".").every(known)));
    });
  };
  return keys.filter((key) => !reached(key) && !reached(key.replace(ENDING, "")));
}
