// `npx tsx tools/bench/import.ts`: reading ten times the rows must take at most twelve times as long.
import path from "node:path";
import type { Kind } from "../../src/core/import/kind.ts";
import { readInput } from "../../src/core/import/input.ts";
import { sourceKinds } from "../build/shapes.ts";

export const MOST_RATIO = 12;
const ROUNDS = 3;

export interface ImportTiming {
  format: string;
  /** Milliseconds of processor time, for 1,000 rows and for 10,000. */
  small: number;
  large: number;
  ratio: number;
}

function adversary(at: number): Record<string, string> {
  return {
    Name: `Marsh wight ${at}`,
    Tier: String(1 + (at % 4)),
    Type: "Skulk",
    Difficulty: String(10 + (at % 9)),
    Thresholds: `${5 + (at % 7)}/${14 + (at % 11)}`,
    HP: String(3 + (at % 6)),
    Stress: "3",
    ATK: `+${at % 5}`,
    Attack: "Cold hands",
    Range: "Very Close",
    Damage: `${1 + (at % 3)}d8+${at % 6} mag`,
    Experience: "Lurker +2, Mimic +1",
    Features: `Drag Under - Action: Mark a Stress to make an attack against one target. On a success, deal 2d6+${at % 50} physical damage.`,
  };
}

/** Makes that many rows, each a different adversary. */
export function adversaries(count: number): Record<string, string>[] {
  return Array.from({ length: count }, (_, at) => adversary(at));
}

/** Writes rows in each format. */
export const FORMATS: Record<string, (rows: Record<string, string>[]) => string> = {
  CSV: (rows) =>
    [Object.keys(adversary(0)), ...rows.map((row) => Object.values(row))]
      .map((cells) => `"${cells.join('","')}"`)
      .join("\r\n"),
  JSON: (rows) => JSON.stringify(rows),
  "stat blocks": (rows) =>
    rows
      .map(({ Features, ...row }) => [...Object.entries(row).map((cell) => cell.join(": ")), Features].join("\n"))
      .join("\n\n"),
};

/** Processor time, since time spent waiting for a busy machine says nothing of the reader. */
async function timeOf(kind: Kind, bytes: Uint8Array, count: number): Promise<number> {
  const start = process.cpuUsage();
  const { rows, problems } = await readInput(kind, bytes);
  const { user, system } = process.cpuUsage(start);
  if (rows.length !== count || problems.length > 0)
    throw new Error(`Read ${rows.length} of ${count} rows: ${JSON.stringify(problems[0])}`);
  return (user + system) / 1000;
}

/** From a file's bytes to documents, for each format. The best of a few rounds counts. */
export async function benchImport(root = path.resolve(import.meta.dirname, "../..")): Promise<ImportTiming[]> {
  const kind = (await sourceKinds(root))("en").find(({ type }) => type === "daggerheartAdversary");
  if (!kind) throw new Error("Daggerheart has no adversary to import.");
  const timings: ImportTiming[] = [];
  for (const [format, write] of Object.entries(FORMATS)) {
    const file = (length: number): Uint8Array => Buffer.from(write(adversaries(length)));
    const [few, many] = [file(1000), file(10_000)];
    let [small, large] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      // Ten small files leave as much garbage as one large, so both pay for its collection.
      let total = 0;
      for (let each = 0; each < 10; each++) total += await timeOf(kind, few, 1000);
      small = Math.min(small, total / 10);
      large = Math.min(large, await timeOf(kind, many, 10_000));
    }
    timings.push({ format, small, large, ratio: large / small });
  }
  return timings;
}
