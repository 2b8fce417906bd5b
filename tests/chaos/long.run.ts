// `npm run chaos`. SEED picks the game; an odd one plays on v13, an even one on v14.
import { expect, it } from "vitest";
import { buildTab } from "./table/bundle.ts";
import { builtSystem, playTable } from "./table/play.ts";

const seed = Number(process.env.SEED ?? 1);

it(`keeps every guarantee through 10,000 actions, seed ${seed}`, async () => {
  expect(seed, "SEED must be a whole number").toSatisfy(Number.isInteger);
  const { broken, tally } = await playTable({
    system: await builtSystem(),
    run: await buildTab(),
    seed,
    count: 10_000,
  });
  console.log(JSON.stringify(tally, null, 2));
  expect(broken).toEqual([]);
}, 3_600_000);
