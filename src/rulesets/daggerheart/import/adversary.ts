import { leadingDice, misread, plain } from "../../../core/import/fields/cells.ts";
import { paragraphs, readRichText, textOf } from "../../../core/import/fields/html.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { Draft, Entry, KindRules } from "../../../core/import/importer.ts";
import { excerpt } from "../../../core/import/problems.ts";
import { newAbility, type NewAbility } from "../../../core/rules/abilities/ability.ts";
import { getAt, isData, isList, type Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { readBlocks } from "./blocks.ts";
import { parse } from "./clauses.ts";
import { byTier, damageCells, damageSynonyms } from "./columns.ts";
import { damageIn } from "./damage.ts";
import { effectsOf } from "./effects.ts";
import { FEATURES, featuresOf, KINDS, readFeatures, warnUnread, type Feature } from "./features.ts";
import { mechanicsOf } from "./mechanics/index.ts";
import { withAbility } from "./modifiers.ts";
import { withAims } from "./power/aim.ts";
import { withMoves } from "./moves.ts";
import { addOwned, passiveOf } from "./passives.ts";
import { checkNumbers } from "./plausible.ts";

const FEATURE_TYPE = "daggerheartFeature";
const LISTS = KINDS.map((kind) => `${kind}s`);
const SET_BY_FEATURES = ["@items", "minion", "horde", "resistances", "immunities", "attack.damage.direct", "attack.forcedSlots"]; // prettier-ignore
/** The spaces that part an attack with no punctuation: "+3 Claws Very Close 1d12+2 phy". */
const UNPARTED =
  /(?<=^[+–−-]\d+) (?=\p{L}{2})|(?<=\p{L}) (?=[+–−-]\d|\d*d\d)|(?<!very|tr[eè]s) (?=(?:(?:very|tr[eè]s) )?(?:m[eê]l[eé]e|close|far|proche|lointaine)[ |,]+\d)/giu;
const RANKED = /^(?:tier|rang|palier|t)? ?(\d{1,2})\b[\s,:|–—-]*(\p{L}.*)$/iu;

/** "Solo", "Horde (10/HP)" or "Tier 1 Solo". */
function readRole(text: string, draft: Draft): unknown {
  const [, tier, role = text] = RANKED.exec(text) ?? [];
  const [, name = role, aside] = /^([^(]{1,30})(\(.*\))$/.exec(role) ?? [];
  const value = readPlainly("role", name.trim(), draft);
  if (tier) draft.also("tier", Number(tier));
  if (aside) draft.set("aside", role);
  return value;
}

function readTier(text: string, draft: Draft): unknown {
  const [, tier, role] = RANKED.exec(text) ?? [];
  if (role) draft.also("role", readRole(role, draft));
  return readPlainly("tier", tier ?? text, draft);
}

/** "+3", or dice such as "+2d4". */
function readModifier(text: string, draft: Draft): unknown {
  const dice = leadingDice(text);
  if (!dice || dice.count === 0) return readPlainly("attack.modifier", text, draft);
  const { count, sides, bonus, rest } = dice;
  if (rest !== "" || !damageIn(text) || (count ?? 1) > 10) return misread("notWhole", text);
  draft.set("attack.modifierDice", { count: count ?? 1, sides });
  return bonus;
}

/** A name alone, or a whole attack: "Claws: Very Close | 1d12+2 phy". */
function readAttack(text: string, draft: Draft): string {
  const shape = draft.kind.targets.byId.get("attack.range")?.shape;
  const parts = text
    .slice(0, 300)
    .replace(UNPARTED, "|")
    .split(/[:|,;()\n]| [-–—] /)
    .map((part) => part.trim())
    .filter(Boolean);
  const sorted = parts.map((part) => {
    if (/^[+–−-]\s?\d/.test(part)) return { part, id: "attack.modifier" };
    if (/\p{L}/u.test(part) && damageIn(part)) return { part, id: "attack.damage" };
    return { part, id: shape?.kind === "choice" && draft.kind.choose(shape, part) ? "attack.range" : "" };
  });
  if (parts.length < 2 || sorted.every(({ id }) => !id)) return text.replaceAll("\n", " ");
  const names: string[] = [];
  for (const { part, id } of sorted) {
    // An amount that cannot be read must not pass for a part of the name.
    const path = id || (/^\d*d\d|^\d+$/i.test(part) ? "attack.damage" : "");
    if (path) draft.also(path, draft.parse(path, part));
    else names.push(part);
  }
  return names.join(", ");
}

function finish(draft: Draft): void {
  checkNumbers(draft);
  const aside = draft.get("aside");
  if (typeof aside === "string") draft.describe(paragraphs(aside));
  const listed = KINDS.flatMap((kind) => featuresOf(draft, `${kind}s`).map((each): Feature => ({ ...each, kind })));
  const features = [...featuresOf(draft), ...listed].map(({ name, kind, text }) => {
    const description = readRichText(text);
    const words = textOf(description);
    const sentences = parse(words, draft.name);
    const passive = kind === "action" || kind === "reaction" ? null : passiveOf(name, sentences);
    return { name: name || excerpt(words), kind, description, words, sentences, passive };
  });
  const owner: Data = {};
  const attacks: Data = {};
  for (const { passive } of features) {
    addOwned(owner, passive?.owner ?? {});
    Object.assign(attacks, passive?.attacks);
  }
  for (const [path, value] of Object.entries(owner)) draft.offer(path, value);
  const standard = draft.get("attack.damage");
  for (const { name, kind, description, words, sentences, passive } of features) {
    const known = mechanicsOf(name, words);
    if (known) {
      draft.addItem(FEATURE_TYPE, name, {
        ...known,
        abilities: withAims(known.abilities, words, true),
        kind: kind ?? "action",
        description,
      });
      continue;
    }
    const { fields, unread } = effectsOf(sentences, isData(standard) ? standard : undefined, passive?.read);
    const does = { ...fields, ...passive?.own };
    // What a passive says of all its owner's attacks holds for those of its features.
    if (does.roll && isData(does.damage) && attacks.direct) does.damage = { ...does.damage, direct: true };
    if (does.roll && attacks.forcedSlots)
      does.inflicts = { ...(isData(does.inflicts) && does.inflicts), forcedSlots: attacks.forcedSlots };
    const guessed = /^(when|quand|lorsqu)/.test(plain(words))
      ? "reaction"
      : (does.cost ?? does.roll ?? does.reaction)
        ? "action"
        : "passive";
    const made = withMoves(withAbility(name, does, { adversary: true }), words, unread);
    warnUnread(draft, name, made.unread);
    const { abilities } = made.system;
    draft.addItem(FEATURE_TYPE, name, {
      ...made.system,
      ...(isList(abilities) && { abilities: withAims((abilities as NewAbility[]).map(newAbility), words, true) }),
      kind: kind ?? (passive ? "passive" : guessed),
      description,
    });
  }
}

function spelled(items: readonly Entry[]): string {
  const line = ({ name, system }: Entry): string => {
    const kind = String(getAt(system, "kind"));
    return `${name} - ${kind.charAt(0).toUpperCase()}${kind.slice(1)}: ${textOf(String(system.description))}`;
  };
  return items.map(line).join("\n");
}

const damage = damageCells("attack.damage");

export const adversary: KindRules = {
  omit: ["hitPoints.value", "stress.value", "conditions"],
  names: "adversaries, foes, monsters, adversaires",
  folder: byTier,
  needs: ["difficulty", "hitPoints.max"],
  extra: { features: FEATURES, ...Object.fromEntries(LISTS.map((id) => [id, FEATURES])), dice: field.text() },
  synonyms: {
    role: "type, role, rôle, adversary type, type d’adversaire, category, catégorie",
    motives: "motives and tactics, motives, tactics, motivations, tactiques, motivations et tactiques",
    difficulty: "difficulty, difficulté, diff, dc, dd",
    "hitPoints.max": "hp, hit points, health, pb, pv, pdv, points de blessure, points de vie, max hp, hp total",
    "stress.max": "stress, max stress, stress slots",
    "attack.modifier": "atk, att, atq, attack bonus, atk modifier, atk bonus, to hit, attack, modifier",
    "attack.name": "attack, weapon, arme, standard attack, weapon name, attack details",
    "attack.range": "range, attack range, weapon range, atk range, distance",
    "attack.damage": "damage, attack damage, weapon damage, damage roll, damage formula",
    ...damageSynonyms("attack.damage"),
    experiences: "experience, exp, xp",
    resistances: "resistance, resistant, resists",
    immunities: "immunity, immune, immunité",
  },
  cells: {
    ...damage,
    ...Object.fromEntries(LISTS.map((id) => [id, readFeatures])),
    role: readRole,
    tier: readTier,
    "attack.modifier": readModifier,
    "attack.name": readAttack,
  },
  fills: {
    ...Object.fromEntries(["features", ...LISTS].map((id) => [id, SET_BY_FEATURES])),
    "attack.modifier": ["attack.modifierDice"],
  },
  finish,
  blocks: readBlocks,
  spell: { field: "features", text: spelled },
};
