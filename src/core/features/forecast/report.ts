// Words a forecast for its window.
import { plural, t } from "../../foundry/i18n.ts";
import { SIDES } from "../../rules/forecast/fighter.ts";
import { MOST_ROUNDS, type Forecast, type Prospect } from "../../rules/forecast/simulation.ts";
import { sum } from "../../rules/track.ts";
import { marginText, roughPercent } from "../../ui/sampled.ts";
import type { FullForecast, Match } from "./lineup.ts";

/** The most bars in the chart. Longer fights are grouped. */
const MOST_BARS = 20;
/** A mean under this would be shown as 0. */
const LEAST_SHOWN = 0.05;
const SHARED_ASSUMPTIONS = ["targets", "abilities", "effects"];

interface Chart {
  label: string;
  bars: { height: string; title: string; tick: string; median: boolean }[];
}

/** Describes a forecast to its template. */
export interface Report {
  win: string;
  ends: { tone: string; label: string; text: string; width: string }[];
  cutOff: string | false;
  length: string;
  chart: Chart;
  lethal: boolean;
  sides: { label: string; rows: { name: string; down: string; dead: string; spends: string }[] }[];
  margin: string;
  leftOut: { name: string; abilities: string }[];
  assumptions: string[];
}

const word = (key: string, details?: Record<string, string | number>): string =>
  t(`QUINTE.core.forecast.${key}`, details);

/** Finds the round by which this share of the fights is over. */
function roundAt({ lengths }: Forecast, share: number): number {
  let seen = 0;
  return lengths.findIndex((each) => (seen += each) >= share - 1e-9);
}

function chartOf(forecast: Forecast): Chart {
  const { lengths, rounds } = forecast;
  const first = Math.min(1, lengths.findIndex(Boolean));
  // A rare long fight would squeeze the others, so the last bar gathers the longest hundredth.
  const last = Math.max(first + 4, roundAt(forecast, 0.99));
  const size = Math.ceil((last - first + 1) / MOST_BARS);
  const count = Math.ceil((last - first + 1) / size);
  const groups = Array.from({ length: count }, (_, at) => {
    const from = first + at * size;
    const to = at === count - 1 ? Math.max(from + size, lengths.length) - 1 : from + size - 1;
    return { from, to, share: sum(lengths.slice(from, to + 1)) };
  });
  const tallest = Math.max(...groups.map(({ share }) => share));
  const every = Math.ceil(count / 10);
  return {
    label: word("spread", { from: roundAt(forecast, 0.05), to: roundAt(forecast, 0.95) }),
    bars: groups.map(({ from, to, share }, at) => ({
      height: ((100 * share) / tallest).toFixed(1),
      title: `${from === to ? from : `${from}–${to}`} · ${roughPercent(share)}`,
      tick: at % every === 0 ? String(from) : "",
      median: from <= rounds && rounds <= to,
    })),
  };
}

function spendsOf({ scope, forecaster }: Match, copies: readonly Prospect[]): string {
  const mean = (read: (each: Prospect) => number | undefined): number =>
    sum(copies.map((each) => read(each) ?? 0)) / copies.length;
  const names = new Set(copies.flatMap(({ used }) => Object.keys(used)));
  return [
    ...forecaster.spent.map(
      (id) => [t(`QUINTE.${scope}.forecast.spent.${id}`), mean(({ spent }) => spent[id])] as const,
    ),
    ...[...names].map((name) => [name, mean(({ used }) => used[name])] as const),
  ]
    .filter(([, amount]) => amount >= LEAST_SHOWN)
    .map(([label, amount]) => `${label}\u00a0${amount.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 })}`)
    .join(" · ");
}

/** Words a forecast. The copies of one foe share a row, which gives their mean. */
export function reportOf(match: Match, forecast: FullForecast, nameOf: (uuid: string) => string): Report {
  const { scope, forecaster, lineup } = match;
  const { win, loss, cutOff, rounds, runs, actors } = forecast;
  const sides = SIDES.map((side) => {
    const offset = side === "party" ? 0 : lineup.party.length;
    const rows = [...new Set(lineup[side])].map((uuid) => {
      const copies = lineup[side].flatMap((each, at) => (each === uuid ? (actors[offset + at] ?? []) : []));
      const chance = (what: "down" | "dead"): string =>
        roughPercent(sum(copies.map((each) => each[what])) / copies.length);
      const name = copies.length > 1 ? `${nameOf(uuid)} ×${copies.length}` : nameOf(uuid);
      return { name, down: chance("down"), dead: chance("dead"), spends: spendsOf(match, copies) };
    });
    return { label: word(side), rows };
  });
  const ends = [
    ["success", "won", win],
    ["failure", "lost", loss],
    ["mixed", "unfinished", cutOff],
  ] as const;
  return {
    win: roughPercent(win),
    ends: ends
      .filter(([, , share]) => share > 0)
      .map(([tone, key, share]) => ({
        tone,
        label: word(key),
        text: roughPercent(share),
        width: (100 * share).toFixed(1),
      })),
    cutOff: cutOff > 0 && plural("QUINTE.core.forecast.cutOff", Math.round(cutOff * runs), { rounds: MOST_ROUNDS }),
    length: plural("QUINTE.core.forecast.length", rounds),
    chart: chartOf(forecast),
    lethal: !!forecaster.lethal,
    sides,
    margin: word("margin", { runs: runs.toLocaleString(game.i18n.lang), margin: marginText(runs) }),
    leftOut: forecast.leftOut.map(({ uuid, abilities }) => ({ name: nameOf(uuid), abilities: abilities.join(", ") })),
    assumptions: [
      ...forecaster.assumes.map((id) => t(`QUINTE.${scope}.forecast.assumes.${id}`)),
      ...[...SHARED_ASSUMPTIONS, ...(lineup.rested ? ["rested"] : [])].map((id) => word(`assumes.${id}`)),
    ],
  };
}
