import type { Line } from "../../../core/cards/view.ts";
import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { knowsSecrets } from "../../../core/models/visibility.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { plainText } from "../../../core/ui/plain-link.ts";
import type { SheetMode } from "../../../core/ui/sheet-definition.ts";
import { itemRow, sourcesText, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import { caracLines, shareLines, testModifierLines } from "../cards/roll.ts";
import type { RddActor } from "../models/actor.ts";
import { RddCreature } from "../models/creature.ts";
import { RddRemedy, RddSkill } from "../models/items.ts";
import { scoreName } from "../models/names.ts";
import { settings } from "../models/settings.ts";
import { CARACS, creationPoints, DERIVED, type Carac, type Derived, type Row } from "../rules/character.ts";
import { sharesBehind } from "../rules/effects.ts";
import { crowdedArchetype, skillsWorth } from "../rules/experience.ts";
import { baseLevel, CATEGORIES, SKILLS, type Skill } from "../rules/skills.ts";
import type { OwnSkill, TestModifier } from "../rules/test-input.ts";
import { bagContext, type BagContext } from "./bag.ts";
import { caracsOf, creatureStats, hasSix, ownCaracs } from "./creature.ts";
import { fightContext, type FightContext } from "./fight-tab.ts";
import { healthContext, type HealthContext } from "./health-tab.ts";
import { notebookContext, type NotebookContext } from "./notebook.ts";

interface SkillGroup {
  label: string;
  skills: {
    id: Skill;
    name: string;
    carac: number | null;
    level: number;
    xp: number;
    archetype: number;
    trained: boolean;
    why: string;
  }[];
}

type Stat = Line & { why: string };

interface SheetContext extends BagContext, FightContext, HealthContext, NotebookContext {
  tracks: {
    path: string;
    label: string;
    value: number;
    max: number;
    bounded: boolean;
    fill: number;
    maxSources: string;
  }[];
  voyageur: boolean;
  entity: boolean;
  /** A creature's notes, as one line. */
  lore: string;
  etat: Stat;
  protection: Stat;
  breakdown: { lines: Line[]; total: Line };
  causes: string[];
  six: boolean;
  caracs: { id: Carac; name: string; path: string; value: number; xp: number; why: string }[];
  rolledRows: { id: Row; name: string; value: number; why: string }[];
  stats: Stat[];
  budget: string;
  warnings: string[];
  groups: SkillGroup[];
  ownSkills: (OwnSkill & { xp: number; why: string })[];
  skillItems: ItemRowContext[];
  astrology: boolean;
  load: string;
  remedies: ItemRowContext[];
}

/** What sets the maximum of each track. */
const MAXIMA = { pv: "vie", pe: "endurance", reve: "reve", chance: "chance" } as const;

function plain(text: string): string {
  return folded(text).replaceAll("’", "'");
}

/** Words the effects on a derived value and on the characteristics behind it, for its tooltip. Empty with none. */
function derivedSources(actor: RddActor, id: Row | keyof Derived, path: string = id): string {
  const lines = [...caracLines(sharesBehind(actor.shares, id)), ...shareLines(actor.shares.on(path))];
  return lines.map(({ label, value }) => `${label} (${value})`).join(", ");
}

function stat(id: string, value: number | string, why: string): Stat {
  return { label: scoreName(id), value: typeof value === "number" ? value.toLocaleString(game.i18n.lang) : value, why };
}

/** Adds up what is taken off a blow: the actor's own protection, and that of the armour that is worn. */
function protectionOf(actor: RddActor): Stat {
  const { worn } = actor;
  const sources = [
    ...actor.sourcesOf("protection", { key: "QUINTE.rdd.effects.natural" }),
    ...(worn ? [{ name: worn.ref.name, value: worn.protection }] : []),
  ];
  return { label: t("QUINTE.rdd.fields.protection"), value: numeral(totalOf(sources)), why: sourcesText(sources) };
}

/** Values outside the book's range are kept, and named here. */
function warnings(actor: RddActor): string[] {
  const { moral, archetype } = actor;
  const { carac, skills } = actor.learnt;
  if (actor instanceof RddCreature) return [];
  const outside = (name: string, value: number, min: number, max: number): string[] =>
    value < min || value > max
      ? [t("QUINTE.rdd.warnings.range", { name, value: numeral(value), min: numeral(min), max })]
      : [];
  const crowded = crowdedArchetype(archetype);
  return [
    ...CARACS.flatMap((id) => outside(scoreName(id), carac[id], 6, 15)),
    ...SKILLS.flatMap((id) => outside(scoreName(id), skills[id], baseLevel(id), 18)),
    ...outside(t("QUINTE.rdd.fields.moral"), moral, -3, 3),
    ...(carac.force > carac.taille + 4 ? [t("QUINTE.rdd.warnings.force")] : []),
    ...(crowded ? [t("QUINTE.rdd.warnings.archetype", { level: signed(crowded) })] : []),
  ];
}

function skillGroups(actor: RddActor, { editing, search }: SheetMode): SkillGroup[] {
  const sought = plain(search);
  const brief = actor instanceof RddCreature && !editing && !sought;
  const caracOf = ownCaracs(actor);
  return Object.entries(CATEGORIES)
    .map(([category, { base, skills }]) => ({
      label: `${t(`QUINTE.rdd.categories.${category}`)} (${numeral(base)})`,
      skills: skills
        .map((id) => ({
          id,
          name: scoreName(id),
          carac: caracOf(id),
          level: actor.skills[id],
          xp: actor.xp[id] ?? 0,
          archetype: actor.archetype[id] ?? 0,
          trained: actor.skills[id] > base || caracOf(id) !== null,
          why: sourcesText(actor.sourcesOf(`skills.${id}`)),
        }))
        .filter(({ name, trained }) => plain(name).includes(sought) && (trained || !brief))
        .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
    }))
    .filter(({ skills }) => skills.length > 0);
}

/** Builds the context of the header and of every tab but Rêve. */
export function sheetContext(actor: RddActor, mode: SheetMode): SheetContext {
  const { derived, vitals } = actor;
  const parts: TestModifier[] = [
    ["pv", 0 - actor.pvLost],
    ["fatigue", vitals.fatigueMalus],
    ["drunk", 0 - Math.abs(actor.drunk)],
  ];
  const breakdown = testModifierLines({ mods: parts, skill: "" });
  const [six, unused] = [hasSix(actor), actor instanceof RddCreature ? actor.unusedTracks : []];
  const tracks = actor.tracks
    .filter(({ id }) => !unused.includes(id))
    .map(({ id, value, max }) => ({
      path: `${id}.value`,
      label: t(`QUINTE.rdd.tracks.${id}`),
      value,
      max,
      bounded: true,
      fill: Math.round(100 * Math.max(0, Math.min(1, value / Math.max(1, max)))),
      maxSources: derivedSources(actor, MAXIMA[id], id === "reve" ? "seuilShift" : undefined),
    }));
  return {
    tracks,
    voyageur: !(actor instanceof RddCreature),
    entity: !!actor.entity,
    lore: actor instanceof RddCreature ? plainText(actor.notes, knowsSecrets(actor.actor)) : "",
    protection: protectionOf(actor),
    etat: {
      label: t("QUINTE.rdd.mods.etat"),
      value: numeral(vitals.etat),
      why: breakdown.map(({ label, value }) => `${label} ${value}`).join("\n"),
    },
    breakdown: { lines: breakdown, total: { label: t("QUINTE.rdd.mods.etat"), value: numeral(vitals.etat) } },
    causes: actor.surpriseCauses.map((cause) => t(`QUINTE.rdd.states.${cause}`)),
    six,
    caracs: caracsOf(actor).map(({ id, name, path }) => ({
      id,
      name,
      path,
      value: actor.carac[id],
      xp: actor.xp[id] ?? 0,
      why: sourcesText(actor.sourcesOf(`carac.${id}`)),
    })),
    rolledRows: (six ? [] : DERIVED).map((id) => ({
      id,
      name: scoreName(id),
      value: derived[id],
      why: derivedSources(actor, id),
    })),
    stats: [
      stat("dom", signed(derived.dom), derivedSources(actor, "dom")),
      ...(actor.entity ? [] : (["enc", "sust", "sc"] as const)).map((id) =>
        stat(id, derived[id], derivedSources(actor, id)),
      ),
      ...(actor.entity ? [] : [stat("ceiling", vitals.ceiling, derivedSources(actor, "endurance"))]),
      ...creatureStats(actor).map((line) => ({ ...line, why: "" })),
    ],
    budget: t("QUINTE.rdd.sheet.budget", {
      points: creationPoints(actor.learnt.carac, Number(actor.stored.beaute)),
      xp: skillsWorth(actor.learnt.skills),
    }),
    warnings: warnings(actor),
    groups: skillGroups(actor, mode),
    ownSkills: actor.namedOwnSkills.map((each) => ({
      ...each,
      why: sourcesText(actor.sourcesOf(`ownSkills#${each.id}.level`)),
    })),
    skillItems: actor.itemsOf(RddSkill).map(itemRow),
    astrology: settings.get().astrology,
    load: t("QUINTE.rdd.sheet.load", {
      load: actor.load.toLocaleString(game.i18n.lang),
      enc: derived.enc.toLocaleString(game.i18n.lang),
      malus: numeral(0 - actor.overload),
    }),
    remedies: actor.itemsOf(RddRemedy).map(itemRow),
    ...bagContext(actor),
    ...notebookContext(actor),
    ...fightContext(actor),
    ...healthContext(actor),
  };
}
