// The side of the map: what the dreamer can do now, the planner, and the last step.
import { cardAt } from "../../../../core/cards/card.ts";
import { readersView } from "../../../../core/cards/export.ts";
import { world } from "../../../../core/cards/steps.ts";
import { numeral, percent, plural, reasonFor, t } from "../../../../core/foundry/i18n.ts";
import { undoDenied } from "../../../../core/journal/decide.ts";
import { inOrder, isApplied } from "../../../../core/rules/journal.ts";
import type { Refusal } from "../../../../core/rules/refusal.ts";
import { itemRow } from "../../../../core/ui/sheet-parts.ts";
import { journalledAt } from "../../../../core/writes/journalled.ts";
import { roundRefusal, visitContext } from "../../actions/dream/play.ts";
import { firstCasting, masteryOptions, spellOptions, whyNotCast } from "../../actions/dream/rolls.ts";
import { changedAfter } from "../../cards/standing.ts";
import type { RddActor } from "../../models/actor.ts";
import { signeText, type RddSpell } from "../../models/magic.ts";
import { chanceOf } from "../../models/test.ts";
import { castingCells, spellRefusal } from "../../rules/dream/casting.ts";
import { climbCost, here, mustChoose, reservesAt, type Pace } from "../../rules/dream/land.ts";
import { answerRefusal } from "../../rules/dream/meeting.ts";
import { isBlocked, type Route } from "../../rules/dream/planner.ts";
import { signesHere } from "../../rules/dream/signes.ts";
import { climbRefusal, notFree, travelRefusal } from "../../rules/dream/travel.ts";
import { faced } from "../../rules/dream/visit.ts";
import { markWith } from "../../rules/marks.ts";
import type { TestOptions } from "../../rules/test-input.ts";
import { HEADINGS } from "../../rules/tmr.ts";
import type { CastContext, EncounterContext, LastStep, RouteContext, SpellRow, Stat, TurnContext } from "./contexts.ts";
import { riskText } from "./marks.ts";
import { cellText } from "./place.ts";

function why(refusal: Refusal | null): string {
  return refusal ? reasonFor(refusal, "rdd") : "";
}

function encounterContext(actor: RddActor): EncounterContext | null {
  const encounter = actor.dreaming ? faced(actor) : undefined;
  if (!encounter) return null;
  const { kind, force, refoulement } = encounter;
  const visit = visitContext(actor);
  return {
    name: t(`QUINTE.rdd.dream.kinds.${kind}`),
    force,
    won: t(`QUINTE.rdd.dream.won.${kind}`, { force }),
    lost: t(`QUINTE.rdd.dream.lost.${kind}`, { force }),
    chance: percent(chanceOf(actor.testInput(masteryOptions(actor, encounter)))),
    waits: why(answerRefusal(actor, "master", visit)),
    bound: why(answerRefusal(actor, "flee", visit)),
    risk: refoulement > 0 && riskText(actor, refoulement),
  };
}

/** Builds the part of the panel that shows what the dreamer can do now. */
export function turnContext(actor: RddActor, pace: Pace): TurnContext {
  const visit = visitContext(actor);
  const { guide, reach, hidden, strain } = actor.tmr;
  const free = !notFree(actor, visit);
  const stuck = free ? why(travelRefusal(actor, visit) ?? roundRefusal(actor)) : "";
  const fires = free && markWith(actor, "choice") ? reservesAt(actor, here(actor)) : [];
  return {
    stats: [
      { label: t("QUINTE.rdd.tracks.reve"), value: `${actor.reve.value} / ${actor.reve.max}` },
      { label: t("QUINTE.rdd.dream.strain"), value: strain },
      { label: t("QUINTE.rdd.dream.etat"), value: numeral(actor.vitals.etat) },
      { label: t("QUINTE.rdd.fields.refoulement"), value: actor.refoulement },
    ],
    climb: !actor.dreaming && {
      why: why(climbRefusal(actor, pace, visit) ?? roundRefusal(actor)),
      paces: (["normal", "rapide"] as const).map((id) => ({
        id,
        label: t(`QUINTE.rdd.dream.paces.${id}`),
        cost: t("QUINTE.rdd.dream.costs", { reve: climbCost(actor, id) }),
        chosen: id === pace,
      })),
    },
    encounter: encounterContext(actor),
    guide: actor.dreaming && guide && t(`QUINTE.rdd.dream.won.${guide}`, { force: reach }),
    choosing: actor.dreaming && mustChoose(actor),
    free,
    stuck,
    compass: free && hidden && HEADINGS.map((id) => ({ id, label: t(`QUINTE.rdd.dream.headings.${id}`) })),
    signes: actor.signes.map((each) => ({
      id: each.id,
      text: signeText(each),
      readable: signesHere(actor).includes(each),
    })),
    fires: fires.map(({ id, name }) => ({ id, label: t("QUINTE.rdd.dream.fire", { name }) })),
  };
}

/** The chance of the spell on a cell, at that état général. The stars are left out for whoever may not read them. */
function spellChance(actor: RddActor, { spell }: RddSpell, cell: string, etat = actor.vitals.etat): string {
  const testOptions = spellOptions(actor, spell, cell);
  const mods: TestOptions["mods"] = [...(testOptions.mods ?? []), ["fatigue", etat - actor.vitals.etat]];
  return percent(chanceOf(actor.testInput({ ...testOptions, mods, ritual: testOptions.ritual && game.user.isGM })));
}

/** Words a planned route, with its chance and its cost. */
export function routeContext(actor: RddActor, route: Route, item: RddSpell | undefined, pace: Pace): RouteContext {
  const { path, chance, reve, fatigue, etat } = route;
  const end = path.at(-1) ?? here(actor);
  const slow = (actor.dreaming ? actor.tmr.pace : pace) === "normal";
  const line = (key: string, value: string | number): Stat => ({ label: t(`QUINTE.rdd.dream.route.${key}`), value });
  const spell = item ? ` + ${item.cost}${item.variable ? "+" : ""}` : "";
  return {
    to: cellText(end),
    path: path.length > 0 && [here(actor), ...path].join(" → "),
    chance: percent(chance),
    width: (100 * chance).toFixed(1),
    lines: [
      line(item ? "reveAndSpell" : "reve", `${reve}${spell}`),
      line("fatigue", fatigue),
      line(
        "time",
        plural("QUINTE.rdd.dream.route.rounds", slow ? Math.max(1, path.length + Number(!actor.dreaming)) : 1),
      ),
      ...(item ? [line("casting", spellChance(actor, item, end, etat))] : []),
    ],
    blocked: !actor.dreaming && isBlocked(actor, here(actor)),
    walkable: path.length > 0 && !travelRefusal(actor, visitContext(actor)),
  };
}

/** Lists the spells that the planner offers. */
export function spellRows(actor: RddActor, items: readonly RddSpell[], chosen: RddSpell | undefined): SpellRow[] {
  return items.map((item) => ({
    id: item.id,
    name: item.ref.name,
    hint: item.formula,
    chosen: item === chosen,
    ready: !whyNotCast(actor, item, firstCasting(actor, item, false)),
  }));
}

/** Builds the part of the panel that casts the chosen spell. */
export function castContext(actor: RddActor, item: RddSpell): CastContext {
  const ready = !whyNotCast(actor, item, firstCasting(actor, item, false));
  return {
    text: itemRow(item).text,
    barred: why(spellRefusal(actor, item.spell)),
    ready,
    chance: ready && spellChance(actor, item, castingCells(actor, item.spell)[0] ?? here(actor)),
    reservable: !item.ritual && !item.enchants,
  };
}

/** Gives the latest step that still stands, as its card tells it to this user. */
export function lastStep(actor: RddActor): LastStep | null {
  const journalled = journalledAt(actor.ref.uuid);
  const entries = inOrder(journalled?.journal.entries ?? {});
  const [key, entry] = entries.findLast(([, each]) => each.step === "dream" && isApplied(each)) ?? [];
  const card = entry && cardAt(entry.card);
  if (!journalled || !entry || !card?.header.readable) return null;
  return {
    ...readersView(card),
    key,
    revision: entry.rev,
    // The arrow asks no question, so it goes once anything else has happened to the dreamer.
    undoable: !changedAfter(card, journalled.uuid) && !undoDenied(world, journalled, entry, game.user.id),
  };
}
