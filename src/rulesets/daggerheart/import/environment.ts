import { readRichText, textOf } from "../../../core/import/fields/html.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { Draft, KindRules } from "../../../core/import/importer.ts";
import { excerpt } from "../../../core/import/problems.ts";
import { parse } from "./clauses.ts";
import { byTier } from "./columns.ts";
import { effectsOf } from "./effects.ts";
import { FEATURES, featuresOf, warnUnread } from "./features.ts";
import { mechanicsOf } from "./mechanics/index.ts";
import { withAbility } from "./modifiers.ts";
import { withMoves } from "./moves.ts";

/** The usual Difficulty of each tier. */
const DIFFICULTIES = [11, 14, 17, 20];

function readDifficulty(text: string, draft: Draft): unknown {
  if (!/^sp[eé]cial/i.test(text)) return readPlainly("difficulty", text, draft);
  draft.set("special", text);
  return undefined;
}

function finish(draft: Draft): void {
  const special = draft.get("special");
  if (typeof special === "string") {
    const value = DIFFICULTIES[Number(draft.get("tier") ?? 1) - 1] ?? Math.max(...DIFFICULTIES);
    draft.set("difficulty", value);
    draft.warn("specialDifficulty", { text: excerpt(special), value }, draft.mapped.get("difficulty"));
  }
  for (const { name: given, kind, text } of featuresOf(draft)) {
    const description = readRichText(text);
    const words = textOf(description);
    const name = given || excerpt(words);
    const known = mechanicsOf(name, words);
    const sentences = parse(words, draft.name);
    const { fields, unread } = effectsOf(sentences);
    // A place makes no attack and has no Stress.
    const isPlayable = !fields.roll && !/"stress"/.test(JSON.stringify([fields.cost, fields.healing]));
    const made = isPlayable
      ? withMoves(withAbility(name, fields, { adversary: true }), words, unread)
      : withMoves({}, words, words);
    if (!known) warnUnread(draft, name, made.unread);
    draft.addItem("daggerheartFeature", name, { ...(known ?? made.system), kind: kind ?? "passive", description });
  }
}

export const environment: KindRules = {
  names: "environments, environnements",
  needs: ["difficulty"],
  recognises: ({ has }) => has("impulses") || (has("difficulty") && has("adversaries")),
  folder: byTier,
  extra: { features: FEATURES },
  synonyms: {
    kind: "type, category",
    summary: "description, summary, résumé",
    impulses: "impulses, impulsions",
    adversaries: "potential adversaries, adversaries, adversaires potentiels",
  },
  cells: { difficulty: readDifficulty },
  fills: { features: ["@items"] },
  finish,
};
