import { close } from "../browser/support/play.ts";
import { expect, test } from "../browser/support/table.ts";
import { CASES, harmCard, heroSheet, seat, type Case, type Seats } from "../browser/table/cases.ts";
import { median, printTable } from "./figures.ts";
import {
  bareMessage,
  bareUpdate,
  clickToCard,
  clickToState,
  installStopwatch,
  sameMarkup,
  selectToken,
} from "./stopwatch.ts";
import { crowd, hoard } from "./worlds.ts";

const [WARM_UP, SAMPLES] = [5, 25];

/** The medians of some measures, taken in turn so that they share whatever else the machine is doing. */
async function sample({ table }: Seats, measures: Record<string, () => Promise<number>>) {
  const taken = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let round = -WARM_UP; round < SAMPLES; round++) {
    for (const [name, measure] of Object.entries(measures)) {
      // People leave a moment between clicks, in which pictures load and cards catch up.
      await table.settle();
      await new Promise((resolve) => setTimeout(resolve, 60));
      const time = await measure();
      if (round >= 0) taken[name].push(time);
    }
  }
  return Object.fromEntries(Object.entries(taken).map(([name, times]) => [name, median(times)]));
}

/** Counts the writes that `measure` causes, and holds them to one for each document. */
function counted({ table }: Seats, measure: () => Promise<number>) {
  return async () => {
    table.clearWrites();
    const time = await measure();
    await table.settle();
    const writes = table.writes().filter(({ documentName }) => documentName !== "ActiveEffect");
    expect(writes.filter(({ documentName }) => documentName === "ChatMessage").length).toBeLessThanOrEqual(1);
    expect(new Set(writes.map(({ uuid }) => uuid)).size, "one write a document").toBe(writes.length);
    return time;
  };
}

async function measureWorld(seats: Seats, each: Case, harm) {
  const { table, gm, alice, hero, foe } = seats;
  const start = performance.now();
  await table.reload(alice);
  const load = performance.now() - start;
  await table.reload(gm);
  for (const page of [gm, alice]) await installStopwatch(page);
  const fresh = structuredClone(table.store.world("Actor", hero.split(".")[1]).system);
  delete fresh.journal;
  // What a roll costs or gains is put back, so that each does the same work.
  const restore = () =>
    gm.evaluate(([uuid, system]) => foundry.utils.fromUuidSync(uuid).update({ system }).then(Boolean), [hero, fresh]);

  // The blow is posted again, at the foot of the log.
  await gm.evaluate(async (data) => {
    await game.messages.get(data._id).delete();
    await ChatMessage.create(data, { keepId: true });
  }, harm);
  const row = gm.locator(`#chat [data-message-id="${harm._id}"] .q-effect[data-step=${each.harm.step}]`);
  const applying = await sample(seats, {
    applied: counted(seats, () => clickToState(row, "apply", "applied")),
    undone: counted(seats, () => clickToState(row, "undo", "undone")),
    update: () => bareUpdate(gm, foe),
    select: () => selectToken(table.token(gm, foe)),
  });
  const sheet = await heroSheet(seats);
  const rolling = await sample(seats, {
    card: counted(seats, () => clickToCard(each.roll.control(sheet))),
    message: async () => (await restore(), await table.settle(), bareMessage(alice)),
    markup: () => sameMarkup(alice),
  });
  await close(sheet);
  const card = table.store.all("ChatMessage").findLast(({ type }) => type !== "base");
  return { ...applying, ...rolling, load, stored: card, bytes: JSON.stringify(card.system).length };
}

for (const each of CASES) {
  test(`clicks in ${each.id}`, async ({ table }) => {
    const seats = await seat(table, each);
    await harmCard(seats, each);
    const harm = structuredClone(table.store.all("ChatMessage").at(-1));
    const small = await measureWorld(seats, each, harm);
    await crowd(seats, small.stored);
    const large = await measureWorld(seats, each, harm);
    await hoard(seats, each.id);
    const hoarding = await measureWorld(seats, each, harm);

    const rows = [];
    for (const [world, taken] of Object.entries({ New: small, Large: large, "200 items": hoarding })) {
      const { card, message, markup, applied, undone, update, select, load, bytes } = taken;
      rows.push({
        ...{ Ruleset: each.id, World: world, Card: card, "Bare message": message, "Same markup": markup },
        ...{ Applied: applied, Undone: undone, "Bare update": update, Select: select },
        ...{ Load: Math.round(load), "Card bytes": bytes },
      });
      for (const [name, floor] of Object.entries({ card: message, applied: update })) {
        const what = `${each.id}, ${world}, click to ${name}`;
        expect.soft(taken[name], what).toBeLessThanOrEqual(50);
        expect.soft(taken[name] / floor, `${what}, against its floor`).toBeLessThanOrEqual(2);
        expect.soft(taken[name] / small[name], `${what}, against a new world`).toBeLessThanOrEqual(1.2);
      }
      expect.soft(bytes, `${each.id}, ${world}, a card's size`).toBeLessThan(2048);
    }
    printTable(rows);
  });
}
