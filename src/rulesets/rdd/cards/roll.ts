// What every card with a test or a scripted outcome shares.
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { modifierLines, type CardView, type DieView, type Line, type Tone } from "../../../core/cards/view.ts";
import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { pairName, scoreName } from "../models/names.ts";
import type { CaracShare, Share } from "../rules/effects.ts";
import { learners, shareXp } from "../rules/experience.ts";
import { gainXp } from "../rules/health.ts";
import type { LogEntry } from "../rules/script.ts";
import type { Rolled, TestInput } from "../rules/test-input.ts";
import { QUALITIES, type Quality } from "../rules/test.ts";

/** Names the quality of a roll. */
export function qualityName(quality: string): string {
  return t(`QUINTE.rdd.qualities.${quality}`);
}

/** Gives the tone in which a quality is shown. */
export function toneOf(quality: Quality): Tone {
  return quality === "particuliere" ? "critical" : QUALITIES.indexOf(quality) < 3 ? "success" : "failure";
}

/** Shows what each effect adds to a characteristic, which moves the row of a test and not its column. */
export function caracLines(shares: readonly CaracShare[]): Line[] {
  return shares.map(([label, carac, value]) => ({ label, value: `${scoreName(carac)} ${signed(value)}` }));
}

/** Shows what each effect adds to a number. */
export function shareLines(shares: readonly Share[] = []): Line[] {
  return shares.map(([label, value]) => ({ label, value: signed(value) }));
}

/** Shows each of a test's modifiers on a line of its own. Cards store them as pairs, which are converted here. */
export function testModifierLines({
  mods,
  skill,
  own,
  bonus,
  raised = [],
}: Pick<TestInput, "mods" | "skill" | "own" | "bonus" | "raised">): Line[] {
  const lines = modifierLines(
    mods.map(([key, value, name]): Modifier => {
      if (key === "skill") return { name: own?.name ?? scoreName(skill), value };
      return name === undefined ? { key: `QUINTE.rdd.mods.${key}`, value } : { name, value };
    }),
  ).concat(caracLines(raised));
  return bonus ? [...lines, { label: t("QUINTE.rdd.fields.cellBonus"), value: `+${bonus} %` }] : lines;
}

/** Words a test's row, column and chance. */
export function columnText({ characteristic, adjustment }: TestInput, chance: number): string {
  return t("QUINTE.rdd.test.column", { characteristic, column: signed(adjustment), chance });
}

/** Gives the note that says how much a test's chance is divided, if it is. */
export function halvingNotes({ halvings = 0 }: TestInput): string[] {
  return halvings > 0 ? [t("QUINTE.rdd.test.halved", { by: 2 ** halvings })] : [];
}

/** Words a range of faces. */
export function rangeText(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`;
}

type RolledView = Required<Omit<CardView, "outcome" | "answers" | "sentence">> & {
  outcome: NonNullable<CardView["outcome"]>;
};

/** Draws a whole card for one test. Each kind changes what it needs to. */
export function rolledView(rolled: Rolled, { uuid }: Ref): RolledView {
  const { quality, face, open, chance, bounds } = rolled;
  const tone = toneOf(quality);
  const veiled = hidesDifficulty(rolled);
  const sum = [
    { label: pairName(rolled), value: columnText(rolled, chance) },
    ...bounds.map(([each, from, to]) => ({ label: qualityName(each), value: rangeText(from, to) })),
  ];
  const mods = rolled.mods.filter(([key]) => key !== "astrology" && !(veiled && key === "asked"));
  const lines = [...testModifierLines({ ...rolled, mods }), ...(veiled ? [] : sum)];
  return {
    title: pairName(rolled),
    subtitle: open && !veiled ? columnText(rolled, chance) : "",
    outcome: { text: qualityName(quality), tone },
    dice: face ? [{ label: "d100", dice: [{ face, sides: 100, tone }] }] : [],
    notes: halvingNotes(rolled),
    lines: lines.map((line) => (open ? line : { ...line, secret: uuid })),
  };
}

/** Words one entry of a log. */
export function logText({ code, n = 0, name = "", level, word, day, veiled }: LogEntry): string {
  const what = t(`QUINTE.rdd.story.${code}`, {
    n: numeral(n),
    name: hidesDifficulty({ veiled }) ? t("QUINTE.rdd.crafts.unknown") : name,
    level: level ? t(`QUINTE.rdd.wounds.${level}`) : "",
    word: word ? t(`QUINTE.rdd.dream.${word}`) : "",
  });
  return day ? t("QUINTE.rdd.time.onDay", { day, what }) : what;
}

/** A card shows no more of a log's dice than this. Its details list them all. */
const MOST_DICE_SHOWN = 12;

/** Says what a die was rolled for. Anyone reads it, so it has neither a number nor the name of an illness. */
function dieLabel(entry: LogEntry): string {
  if (entry.code.startsWith("life")) return t("QUINTE.rdd.dice.life");
  return entry.code === "ill" ? t("QUINTE.rdd.dice.ill") : logText({ ...entry, day: undefined });
}

/** Groups a log's dice by what they were rolled for. */
function logDice(log: readonly LogEntry[]): NonNullable<CardView["dice"]> {
  const rolls = log.filter(({ face }) => face !== undefined).slice(0, MOST_DICE_SHOWN);
  const dieOf = ({ face = 0, quality, code }: LogEntry): DieView => {
    const tone = quality ? toneOf(quality) : code === "lifeHeld" ? "success" : "failure";
    return { face, sides: quality ? 100 : 20, tone, mark: tone === "failure" ? "✗" : tone === "critical" ? "✓✓" : "✓" };
  };
  return [...new Set(rolls.map(dieLabel))].map((label) => ({
    label,
    dice: rolls.filter((each) => dieLabel(each) === label).map(dieOf),
  }));
}

/** Adds a log to a card: its rolls as dice and folded lines, and what came of them as notes. */
export function withLog(view: CardView, log: readonly LogEntry[], { uuid }: Ref): CardView {
  const isSum = ({ code }: LogEntry): boolean => ["dice", "bonus", "protection", "ofWhich", "total"].includes(code);
  const lines = log.flatMap((each): Line[] => {
    const { face, chance = 0, quality, n = 0 } = each;
    const value = quality
      ? t("QUINTE.rdd.test.brief", { face: face ?? 0, chance, quality: qualityName(quality) })
      : numeral(face ?? n);
    return face !== undefined || isSum(each)
      ? [{ label: logText(each), value, secret: uuid, decides: each.code === "total" }]
      : [];
  });
  const thrown = log
    .filter(({ code }) => code === "dice")
    .map(({ n = 0 }) => ({ label: "2d10", dice: [{ face: n, sides: 10 }] }));
  return {
    ...view,
    dice: [...(view.dice ?? []), ...logDice(log), ...thrown],
    notes: [...(view.notes ?? []), ...log.filter((each) => each.face === undefined && !isSum(each)).map(logText)],
    lines: [...(view.lines ?? []), ...lines],
  };
}

/** Lists the changes of any test: the XP of a particulière, and a failed appeal's moral. */
export function testChanges(rolled: Rolled | null, target: Ref): CardChange[] {
  if (!rolled) return [];
  const { row, skill, own, experience, success, mods, open } = rolled;
  const caracs = learners(row);
  const share = shareXp(experience, skill !== "" || !!own);
  const xp = onActor(RddActor, {
    step: "xp",
    label: t("QUINTE.rdd.xp.gain", { points: experience }),
    target,
    choices: () => (caracs.length > 1 && share.carac > 0 ? caracs.map((id) => ({ id, label: scoreName(id) })) : []),
    plan(actor, choice) {
      if (rolled.longing) return refuse("desire");
      const { set } = actor.planBody((draft) => {
        const carac = choice || caracs[0];
        if (carac) gainXp(draft, carac, share.carac);
        if (skill) gainXp(draft, skill, share.skill);
      });
      const learnt = actor.ownSkills.find(({ id }) => id === own?.id);
      return { set: learnt ? { ...set, [`ownSkills#${learnt.id}.xp`]: learnt.xp + share.skill } : set };
    },
  });
  const moral = onActor(RddActor, {
    step: "moral",
    label: t("QUINTE.rdd.mods.appeal"),
    target,
    applies: "roll",
    plan: (actor) => ({ set: { moral: actor.moral - 1 } }),
  });
  return [
    ...(experience > 0 && open ? [xp] : []),
    ...(!success && mods.some(([key]) => key === "appeal") ? [moral] : []),
  ];
}
