// What a roll's card stores, and how it reads.
import * as v from "valibot";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import { hitSentence } from "../../../core/cards/sentences.ts";
import { modifierLines, type CardView, type DieView, type Line, type Tone } from "../../../core/cards/view.ts";
import { nameOf, plural, signed, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { HIDDEN_DIFFICULTY, hidesDifficulty } from "../../../core/models/visibility.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { attributName } from "../models/character.ts";
import type { Makeup } from "../models/makeup.ts";
import { cardName } from "../models/shared-pools.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { cardQualites, cardValue } from "../rules/deck.ts";
import { CARD_USES, inPlay, PURPOSES } from "../rules/roll.ts";
import { OUTCOMES, succeeds, type Outcome } from "../rules/test.ts";

const PART = { name: v.string(), dice: v.number() };

/** Checks a stored `Makeup`. */
export const MAKEUP = v.object({
  attribut: v.picklist(ATTRIBUTS),
  score: v.number(),
  shares: v.optional(v.array(MODIFIER)),
  aspects: v.array(v.object({ ...PART, id: v.string(), shares: v.optional(v.array(MODIFIER)) })),
  helpers: v.array(v.object({ ...PART, uuid: v.optional(v.string()) })),
  modifier: v.number(),
  edge: v.number(),
  effects: v.optional(v.array(MODIFIER)),
});

const PLAYED = v.object({
  card: v.string(),
  use: v.picklist(CARD_USES),
  replaces: v.optional(v.number()),
  coup: v.optional(v.string()),
  /** The id of the coup's item. */
  item: v.optional(v.string()),
  /** The GM's veto. A card bought back has the lots of the two that are drawn for it. */
  veto: v.optional(v.picklist(["refused", "bought"])),
  lots: v.optional(v.array(v.number())),
});

const RESULT = v.object({
  validated: v.boolean(),
  rattrapage: v.number(),
  pariWon: v.number(),
  qualites: v.number(),
  margin: v.number(),
  outcome: v.picklist(OUTCOMES),
  score: v.number(),
  pouvoir: v.number(),
  gainsCard: v.boolean(),
  great: v.boolean(),
  critical: v.nullable(v.picklist(["success", "failure"])),
});

/** Checks what a roll's card stores. */
export const ROLLED = v.object({
  ...MAKEUP.entries,
  purpose: v.picklist(PURPOSES),
  /** The name of the weapon or the spell. */
  name: v.string(),
  spell: v.string(),
  /** The id of the weapon. */
  weapon: v.optional(v.string()),
  magic: v.boolean(),
  menace: v.number(),
  /** `extra` says that the figurant used its extra rating, which costs it a box. */
  foe: v.nullable(v.object({ ...REF.entries, menace: v.number(), extra: v.boolean() })),
  faces: v.array(v.number()),
  pari: v.number(),
  seuil: v.number(),
  /** What effects make of `seuil`. */
  seuilShares: v.optional(v.array(MODIFIER)),
  /** Null until the GM gives it. */
  difficulty: v.nullable(v.number()),
  /** What effects add to the difficulté, and to the damage dealt. */
  shifts: v.optional(v.array(MODIFIER)),
  damage: v.optional(v.array(MODIFIER)),
  /** The GM hid the difficulté. */
  veiled: v.optional(v.boolean()),
  rerolls: v.array(v.object({ id: v.string(), name: v.string(), from: v.array(v.number()) })),
  /** The rerolls that abilities gave, which take no slot and keep the pari. */
  freeRerolls: v.optional(v.array(v.object({ name: v.string(), from: v.array(v.number()) }))),
  played: v.nullable(PLAYED),
  /** The card that the GM played for the other side, or "". */
  against: v.string(),
  /** What this card costs, on top of those that it replaces. `level` is that of a spell that the roll casts. */
  cost: v.object({ effort: v.number(), edge: v.number(), level: v.optional(v.number()) }),
  result: RESULT,
  harm: v.object({ taken: v.number(), dealt: v.number() }),
  /** One for the card gained, two on a double critique. */
  lots: v.array(v.number()),
});

/** Holds a judged roll, as its card stores it. */
export type Rolled = v.InferOutput<typeof ROLLED>;
/** Holds a roll that is still to be judged. */
export type RollRequest = Omit<Rolled, "cost" | "result" | "harm" | "lots">;

const TONES: Record<Outcome, Tone> = {
  nonEt: "failure",
  non: "failure",
  nonMais: "failure",
  ouiMais: "mixed",
  oui: "success",
  ouiEt: "success",
};

/** Words a number of dice with its sign, such as "+2D". */
export function diceText(dice: number): string {
  return `${signed(dice)}D`;
}

/** Joins the names of the attribut and of the aspects that give dice. */
export function makeupTitle({ attribut, aspects }: Makeup): string {
  return [attributName(attribut), ...aspects.filter(({ dice }) => dice > 0).map(({ name }) => name)].join(" + ");
}

/** Gives a score without its effects, then what each of them adds. */
function withShares(name: string, value: number, shares: readonly Modifier[] = []): Modifier[] {
  const named = shares.map((share) => ({ name: `${name} · ${nameOf(share)}`, value: share.value }));
  return [{ name, value: value - totalOf(shares) }, ...named];
}

function modifiersOf({ attribut, score, shares, aspects, helpers, modifier, edge, effects = [] }: Makeup): Modifier[] {
  const others = [
    { key: "QUINTE.npq.roll.modifier", value: modifier },
    { key: "QUINTE.npq.fields.edge", value: edge },
  ];
  return [
    ...withShares(attributName(attribut), score, shares),
    ...aspects.flatMap((each) => withShares(each.name, each.dice, each.shares)),
    ...helpers.map(({ name, dice }) => ({ name: t("QUINTE.npq.help.from", { name }), value: dice })),
    ...effects,
    ...others.filter(({ value }) => value !== 0),
  ];
}

/** Shows each part of a poignée on a line of its own. */
export function makeupLines(makeup: Makeup): Line[] {
  return modifierLines(modifiersOf(makeup)).map((line) => ({ ...line, value: `${line.value}D` }));
}

/** Shows what each effect adds to a roll's seuil, difficulté and damage. */
export function effectLines({
  seuilShares = [],
  shifts = [],
  damage = [],
}: Pick<Rolled, "seuilShares" | "shifts" | "damage">): Line[] {
  return [
    ...modifierLines(seuilShares, t("QUINTE.npq.fields.ranks.seuil")),
    ...modifierLines(shifts, t("QUINTE.npq.roll.difficulty")),
    ...modifierLines(damage, t("QUINTE.npq.harm.title")),
  ];
}

/** Tells abilities what kind of roll this is, and what goes into it. */
export function rollFacts(roll: Pick<Rolled, "purpose" | "magic" | "attribut">, items: (string | undefined)[]): Facts {
  const item = items.filter((id) => id !== undefined);
  return { roll: [roll.purpose, ...(roll.magic ? ["magic"] : [])], score: [roll.attribut], item };
}

/** Gives the `secret` of whatever would give a roll's difficulté away. Undefined if anyone may know it. */
export function difficultySecret({ veiled, foe }: RollRequest): string | undefined {
  return veiled ? HIDDEN_DIFFICULTY : foe?.uuid;
}

function diceOf(rolled: Rolled): DieView[] {
  const played = inPlay(rolled);
  const dice = rolled.faces.map((face, index): DieView => {
    if (index === played?.replaces) return { face, sides: 6, dropped: true };
    return face % 2 === 0 ? { face, sides: 6, tone: "success", mark: "Q" } : { face, sides: 6 };
  });
  if (played?.use !== "die") return dice;
  const face = cardValue(played.card);
  return [...dice, { face, sides: 6, tone: "critical", mark: `${cardQualites(face)}Q` }];
}

function outcomeOf({ result, difficulty }: Rolled): CardView["outcome"] {
  const detail = plural("QUINTE.npq.roll.qualites", result.qualites);
  if (difficulty === null) {
    return {
      text: t(result.validated ? "QUINTE.npq.roll.validated" : "QUINTE.npq.roll.invalid"),
      tone: "neutral",
      detail,
    };
  }
  const tone = result.critical === "success" ? "critical" : TONES[result.outcome];
  return { text: t(`QUINTE.npq.outcomes.${result.outcome}`), tone, detail };
}

function verdictNotes({ result, difficulty }: Rolled): string[] {
  if (difficulty === null) return [t("QUINTE.npq.roll.awaitsDifficulty")];
  const { outcome, critical, great } = result;
  const narrator = t(succeeds(outcome) ? "QUINTE.npq.roll.playerNarrates" : "QUINTE.npq.roll.gmNarrates");
  const label = critical ? t(`QUINTE.npq.critical.${critical}`) : great ? t("QUINTE.npq.roll.great") : "";
  return [`${label} ${narrator} ${t(`QUINTE.npq.meanings.${outcome}`)}`.trim()];
}

function notesOf(rolled: Rolled): string[] {
  const { result, seuil, pari, played, against, rerolls, harm, foe } = rolled;
  const { score, pouvoir, rattrapage, pariWon } = result;
  const reading = [
    t("QUINTE.npq.roll.reading", { score, seuil }),
    rattrapage > 0 ? plural("QUINTE.npq.roll.rattrapage", rattrapage) : "",
    pari > 0 ? t(pariWon > 0 ? "QUINTE.npq.roll.pariWon" : "QUINTE.npq.roll.pariLost", { pari }) : "",
    t("QUINTE.npq.roll.pouvoir", { pouvoir }),
  ];
  const playing = played && { card: cardName(played.card), coup: played.coup ?? "" };
  return [
    rolled.faces.length > 0 ? reading.filter(Boolean).join(" · ") : t("QUINTE.npq.roll.unrolled"),
    ...[...rerolls, ...(rolled.freeRerolls ?? [])].map(({ name, from }) =>
      t("QUINTE.npq.reroll.note", { name, faces: from.join(", ") }),
    ),
    ...(against ? [t("QUINTE.npq.played.against", { card: cardName(against) })] : []),
    ...(playing ? [t(`QUINTE.npq.played.${played.veto ?? played.use}`, playing)] : []),
    ...verdictNotes(rolled),
    ...(harm.dealt > 0 && !foe ? [t("QUINTE.npq.harm.damage", { damage: harm.dealt })] : []),
  ];
}

/** Says how a character's exchange with a figurant went. A failed attack lets the figurant's blow through. */
export function exchangeSentence(roller: Ref, { purpose, foe, result }: Rolled): string {
  if (!foe) return "";
  const won = succeeds(result.outcome);
  if (purpose !== "attack") return hitSentence(foe, [{ name: roller.name, hit: !won }]);
  return won
    ? hitSentence(roller, [{ name: foe.name, hit: true }])
    : t("QUINTE.npq.harm.riposte", { name: roller.name, foe: foe.name });
}

/** Gives all that a roll's card says. */
export function rolledView(rolled: Rolled): CardView {
  const { purpose, name, foe, faces, pari, difficulty, result } = rolled;
  const what = name || (purpose === "test" ? "" : t(`QUINTE.npq.purposes.${purpose}`));
  const secret = difficultySecret(rolled);
  const stakes = [
    { label: t("QUINTE.npq.roll.difficulty"), value: String(result.qualites - result.margin), secret },
    { label: t("QUINTE.npq.roll.margin"), value: signed(result.margin), secret, decides: !!foe },
  ];
  const split = faces.length > 0 && t("QUINTE.npq.pari.split", { main: faces.length, pari });
  const asked =
    difficulty === null || foe || hidesDifficulty(rolled)
      ? ""
      : t("QUINTE.npq.roll.atDifficulty", { difficulty: stakes[0]?.value ?? 0 });
  return {
    title: [what || makeupTitle(rolled), foe?.name].filter(Boolean).join(purpose === "attack" ? " → " : " ← "),
    subtitle: [what && makeupTitle(rolled), split, asked].filter(Boolean).join(" · "),
    outcome: outcomeOf(rolled),
    dice: faces.length > 0 ? [{ dice: diceOf(rolled) }] : [],
    notes: notesOf(rolled),
    lines: [...makeupLines(rolled), ...effectLines(rolled), ...(difficulty === null ? [] : stakes)],
  };
}
