// What a forecast of 1,000 fights costs, with four sample characters against six foes from the compendia.
import { expect, test } from "../support/table.ts";
import { printTable } from "./figures.ts";

const FOES = {
  rdd: ["creatures", "loup-de-brume", "detrousseur"],
  pool: ["foes", "sentry", "thug"],
  daggerheart: ["adversaries", "toll-reaver", "rust-crab"],
  dune: ["npcs", "guard", "captain"],
  npq: ["figurants", "toll-bandit", "starving-wolf"],
};

test("a forecast of four against six", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  // The page's own processor time does not grow when the machine is busy with other work.
  const session = await gm.context().newCDPSession(gm);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const rows = [];
  for (const [id, [pack, ...slugs]] of Object.entries(FOES)) {
    const lineup = await gm.evaluate(
      async ({ id, pack, slugs }) => {
        const all = (name) => game.packs.get(`quinte.${id}-${name}`).getDocuments();
        const heroes = (await all("characters")).filter(({ type }) => type === `${id}Character`);
        const foes = (await all(pack)).filter(({ system }) => slugs.includes(system.slug));
        const uuids = (actors, length) => Array.from({ length }, (_, at) => actors[at % actors.length].uuid);
        const lineup = { party: uuids(heroes, 4), foes: uuids(foes, 6) };
        // This loads the scripts.
        await game.system.api.forecast({ ...lineup, runs: 1 });
        return lineup;
      },
      { id, pack, slugs },
    );
    const before = await worked();
    const { time, frozen, win, rounds } = await gm.evaluate(async (lineup) => {
      const start = performance.now();
      let [last, frozen] = [start, 0];
      const look = () => ([frozen, last] = [Math.max(frozen, performance.now() - last), performance.now()]);
      const timer = setInterval(look, 1);
      const forecast = await game.system.api.forecast(lineup);
      look();
      clearInterval(timer);
      return { ...forecast, time: last - start, frozen };
    }, lineup);
    const processor = (await worked()) - before;
    rows.push({
      Ruleset: id,
      "Won, %": 100 * win,
      Rounds: rounds,
      Processor: processor,
      Clock: time,
      "Longest freeze": frozen,
    });
    expect.soft(processor, `${id}, 1,000 fights`).toBeLessThanOrEqual(2000);
    expect.soft(frozen, `${id}, the longest freeze`).toBeLessThanOrEqual(200);
  }
  printTable(rows);
});
