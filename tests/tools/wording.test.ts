import path from "node:path";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { readLanguage, typesetFrench } from "../../tools/build/lang.ts";
import { read, ROOT } from "./scratch.ts";
import { unusedKeys } from "./unused-keys.ts";

const en = readLanguage(ROOT, "en");
const fr = readLanguage(ROOT, "fr");

/** Words that French and English spell alike, then names, and game terms that English keeps in French. */
const ALIKE = new Set(
  `conjuration m min perception possession purification action active ambition aspect axe base bonus charge codex combat compendium complication concept confrontation constitution description
  discipline dragon effort endurance exploration faction fatigue finesse force grimoire horde image initiative instinct intangible intellect
  justice lyre mage minute notable note opposition patient pickpocket plus point poison potion protection question round score secret serpent
  social solo standard stress surprise talent tangible terrain test total trait type vigilance zone

  km terrain bbcode markdown daggerheart npq n importe quoi rêve de haut rêvant draconic denier sol voyageur enc phy psy xp`.split(
    /\s+/,
  ),
);

function untranslated(english: string, french: string) {
  const words =
    french
      .replace(/\{\w+\}|\d*d\d+/g, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const bare = (text: string) => text.replace(/\s/g, "");
  const alike = (word: string) => ALIKE.has(word) || ALIKE.has(word.replace(/s$/, ""));
  return !french.trim() || (bare(english) === bare(french) && !words.every(alike));
}

it("has no key that no code can reach", () => {
  // The settings window passes these two branches as arguments.
  const sources: Record<string, string> = { core: "QUINTE.${scope}.hints QUINTE.${scope}.placeholders" };
  for (const folder of ["src", "templates"]) {
    for (const file of listFiles(path.join(ROOT, folder))) {
      const scope = (folder === "src" ? /^rulesets\/(\w+)/ : /^(\w+)/).exec(file)?.[1] ?? "core";
      sources[scope] = `${sources[scope] ?? ""}\n${read(ROOT, folder, file).replace(/^\s*(\/\/|\/\*|\*).*$/gm, "")}`;
    }
  }
  const keys = [...en.keys()].filter((key) => key.startsWith("QUINTE."));
  expect(unusedKeys(keys, sources)).toEqual([]);
});

it.each([
  ['t("QUINTE.chess.moves.castle")', ["hits.one", "moves.resign"]],
  ['counted("QUINTE.chess.hits", 2)', ["moves.castle", "moves.resign"]],
  ['t(`QUINTE.chess.moves.${move}`); const MOVES = ["castle"];', ["hits.one", "moves.resign"]],
  ['t(`QUINTE.chess.moves.${lost ? "resign" : "castle"}`)', ["hits.one"]],
  ['{{localize (concat "QUINTE.chess.moves." id)}} { resign: 0 }', ["hits.one", "moves.castle"]],
  ['field.choice("QUINTE.chess.moves", ["resign"])', ["hits.one", "moves.castle"]],
  ['t(`QUINTE.chess.${key}`); ["moves.castle", "resign"]', ["hits.one", "moves.resign"]],
])("finds the keys that %s leaves unused", (code, unused) => {
  const keys = (names: string[]) => names.map((name) => `QUINTE.chess.${name}`);
  expect(unusedKeys(keys(["hits.one", "moves.castle", "moves.resign"]), { core: "", chess: code })).toEqual(
    keys(unused),
  );
});

it("has no text left untranslated", () => {
  const left = [...fr].filter(([key, text]) => untranslated(en.get(key) ?? "", text));
  expect(left.map(([key, text]) => `${key}: ${text}`)).toEqual([]);
});

it.each([
  ["Undo", "Annuler", false],
  ["Undo", "Undo", true],
  ["Undo", "", true],
  ["Hit: {name}", "Hit\u00a0: {name}", true],
  ["{count} Talents (2d20)", "{count} Talents (2d20)", false],
])("judges whether %s, as %s, is untranslated", (english, french, expected) => {
  expect(untranslated(english, french)).toBe(expected);
});

it.each([
  ["a no-break space before : ; ! ? % and »", /[^\u00a0\u202f][:;!?%»](?=\s|$|[.,)])/],
  ["a no-break space after «", /«[^\u00a0\u202f]/],
  ["curly apostrophes", /\p{L}'/u],
  ["one character for an ellipsis", /\.\.\./],
  ["single spaces", / {2}|^ | $/],
])("writes French with %s", (_, fault) => {
  expect([...fr].filter(([, text]) => fault.test(text)).map(([key, text]) => `${key}: ${text}`)).toEqual([]);
});

it("keeps French punctuation with its word", () => {
  expect(typesetFrench("Jet : « 50 % » ; sûr ? Oui !")).toBe("Jet~: «~50~%~»~; sûr~? Oui~!".replaceAll("~", "\u00a0"));
});
