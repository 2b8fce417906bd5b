// The two tests of haut-rêve that go through the dialog: mastering an encounter, and casting.
import { signed, t } from "../../../../core/foundry/i18n.ts";
import { isRefusal, refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import type { Control } from "../../../../core/ui/controls.ts";
import type { RddActionArgs } from "../../cards/calls.ts";
import type { RddActor } from "../../models/actor.ts";
import { enchantmentOf } from "../../models/enchanting.ts";
import { RddGear } from "../../models/items.ts";
import { RddSpell } from "../../models/magic.ts";
import { here } from "../../rules/dream/land.ts";
import { answerRefusal, master } from "../../rules/dream/meeting.ts";
import { faced } from "../../rules/dream/visit.ts";
import type { Encounter, Spell } from "../../rules/dreamer.ts";
import type { TestOptions } from "../../rules/test-input.ts";
import { QUALITIES } from "../../rules/test.ts";
import { askTest } from "../test-dialog.ts";
import { play, roundRefusal, visitContext, type Move, type Played } from "./play.ts";

import * as casting from "../../rules/dream/casting.ts";

/** Describes the test that masters an encounter. */
export function masteryOptions(actor: RddActor, { force }: Encounter): TestOptions {
  return { row: "reveActuel", skill: actor.bestDraconic, mods: [["force", -force]] };
}

/** Describes the test that casts a spell from a cell. */
export function spellOptions(actor: RddActor, spell: Spell, cell: string, difficulty = spell.difficulty): TestOptions {
  const { voie: skill, ritual } = spell;
  const bonus = casting.castingBonus(actor, spell, cell);
  return { row: "reve", skill, kind: "casting", ritual, mods: [["spell", difficulty]], bonus };
}

/** A dialog can stay open while another tab plays on. */
function movedOn(actor: RddActor, stamp: string): Refusal | null {
  return actor.current.tmr.stamp === stamp ? null : refuse("movedOn", { name: actor.ref.name });
}

/** Rolls to master the encounter being faced. */
export async function rollMastery(actor: RddActor, quick: boolean): Promise<Played> {
  const refusal = answerRefusal(actor, "master", visitContext(actor)) ?? roundRefusal(actor);
  const encounter = faced(actor);
  if (refusal || !encounter) return refusal;
  const { stamp } = actor.tmr;
  const made = await askTest(actor, {
    title: t(`QUINTE.rdd.dream.kinds.${encounter.kind}`),
    quick,
    // An encounter that is beyond any roll must still be faced.
    initial: { forced: "echecParticulier" },
    terms: () => ({ testOptions: masteryOptions(actor, encounter), missing: movedOn(actor, stamp) }),
  });
  if (!made) return null;
  const title = { code: "mastery", word: `kinds.${encounter.kind}` };
  return play(actor, {
    title,
    made,
    rule: (draft, visit) => movedOn(actor, stamp) ?? master(draft, made.rolled, visit),
  });
}

/** The rules name a spell's place by its id, which this puts into words. */
function worded(refusal: Refusal | null, { place }: RddSpell): Refusal | null {
  return refusal && { ...refusal, details: { ...refusal.details, place } };
}

function gearOf(actor: RddActor): RddGear[] {
  return actor.itemsOf(RddGear).filter(({ quantity }) => quantity > 0);
}

function vesselOptions(actor: RddActor, spell: Spell): { value: string; label: string; hint?: string }[] {
  if (spell.enchants === "item") return gearOf(actor).map(({ id, ref }) => ({ value: id, label: ref.name }));
  return casting
    .vesselsFor(actor, spell)
    .map(({ id, name, bonus }) => ({ value: id, label: name, hint: signed(bonus) }));
}

/** Gives the choices that a spell's dialog opens on. */
export function firstCasting(actor: RddActor, { spell }: RddSpell, reserve: boolean): casting.Casting {
  const from = casting.castingCells(actor, spell)[0] ?? here(actor);
  const gear = spell.enchants === "item" ? gearOf(actor).map(({ id }) => id) : [];
  return { spell, from, points: spell.cost, reserve, gear, vessel: vesselOptions(actor, spell)[0]?.value ?? "" };
}

/** Tells why a spell cannot be cast now. */
export function whyNotCast(actor: RddActor, item: RddSpell, asked: casting.Casting): Refusal | null {
  return worded(casting.castRefusal(actor, asked, visitContext(actor)) ?? roundRefusal(actor), item);
}

function castControls(actor: RddActor, spell: Spell): Control[] {
  const cells = casting.castingCells(actor, spell).map((value) => ({
    value,
    label: value,
    hint: `${signed(casting.bonusAt(actor, spell, value))} %`,
  }));
  const vessel = t(spell.enchants === "item" ? "QUINTE.rdd.spells.vessel" : "QUINTE.rdd.dream.vessel");
  const all: [boolean, Control][] = [
    [spell.variable, { kind: "number", name: "points", label: t("QUINTE.rdd.dream.points"), min: spell.cost, max: 99 }],
    [cells.length > 1, { kind: "select", name: "from", label: t("QUINTE.rdd.dream.from"), options: cells }],
    [!!spell.enchants, { kind: "select", name: "vessel", label: vessel, options: vesselOptions(actor, spell) }],
    [
      spell.variableDifficulty,
      { kind: "number", name: "chosen", label: t("QUINTE.rdd.mods.spell"), min: -30, max: spell.difficulty },
    ],
  ];
  return all.flatMap(([shown, control]) => (shown ? control : []));
}

function castNotes(actor: RddActor, asked: casting.Casting): string[] {
  const cost = casting.fullCost(asked);
  const spent = Object.fromEntries(QUALITIES.map((quality) => [quality, casting.reveSpent(cost, quality)]));
  const all: [boolean, string][] = [
    [true, t("QUINTE.rdd.dream.spends", spent)],
    [cost >= actor.reve.value, t("QUINTE.rdd.dream.starving", { reve: actor.reve.value })],
    [asked.reserve && casting.crowdsReserves(actor, asked.spell), t("QUINTE.rdd.dream.crowded")],
    [asked.spell.enchants === "item", t("QUINTE.rdd.spells.costsSeuil")],
    [asked.spell.voie === "thanatos", t("QUINTE.rdd.dream.taints")],
  ];
  return all.flatMap(([shown, note]) => (shown ? note : []));
}

/** Rolls to cast a spell, or to put it in reserve. */
export async function rollSpell(
  actor: RddActor,
  { spell: id, reserve }: RddActionArgs["cast"],
  quick: boolean,
): Promise<Played> {
  const item = actor.itemsOf(RddSpell).find((each) => each.id === id);
  if (!item) return refuse("markGone");
  const first = firstCasting(actor, item, reserve);
  const refusal = whyNotCast(actor, item, first);
  if (refusal) return refusal;
  const { spell } = first;
  const { stamp } = actor.tmr;
  const read = ({
    from,
    points,
    vessel,
    chosen,
  }: Omit<casting.Casting, "spell"> & { chosen: number }): casting.Casting => ({
    ...firstCasting(actor.current, item.current, reserve),
    difficulty: chosen,
    from,
    points,
    vessel,
  });
  const made = await askTest(actor, {
    title: spell.name,
    quick,
    initial: { ...first, chosen: spell.difficulty },
    needs: [item.ref],
    terms(values, { cost }) {
      const [now, asked] = [actor.current, read(values)];
      const least = casting.reveSpent(casting.fullCost(asked), "particuliere") + (cost.reve ?? 0);
      return {
        testOptions: spellOptions(now, asked.spell, asked.from, casting.difficultyOf(asked)),
        controls: castControls(now, asked.spell),
        notes: castNotes(now, asked),
        missing:
          movedOn(actor, stamp) ??
          whyNotCast(now, item, asked) ??
          (least < now.reve.value ? null : refuse("tooCostly", { reve: now.reve.value })),
      };
    },
  });
  if (!made) return null;
  const title = { code: reserve ? "reserving" : "casting", name: spell.name };
  const rule: Move["rule"] = (draft, visit) =>
    movedOn(actor, stamp) ?? casting.cast(draft, read(made.values), made.rolled, visit);
  const gear: Move["gear"] = (now, log) => {
    const asked = read(made.values);
    const vessel = gearOf(now).find((each) => each.id === asked.vessel);
    if (!vessel || !log.some(({ code }) => code === "cast")) return {};
    log.push({ code: "itemMade", name: vessel.ref.name });
    return enchantmentOf(vessel, item.current, {
      points: asked.points,
      difficulty: Math.abs(casting.difficultyOf(asked)),
    });
  };
  const played = await play(actor, { title, made, rule, ...(spell.enchants === "item" && { gear }) });
  return isRefusal(played) ? worded(played, item) : played;
}
