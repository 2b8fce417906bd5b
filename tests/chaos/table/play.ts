import fs from "node:fs";
import path from "node:path";
import { vi } from "vitest";
import { buildSystem } from "../../../tools/build/system.ts";
import { Hub } from "../../../tools/preview/server/hub.ts";
import { newWorld, packRulesets } from "../../../tools/preview/server/new-world.ts";
import { loadSystem } from "../../../tools/preview/server/system.ts";
import { Store } from "../../../tools/preview/shared/store.ts";
import { ROOT, scratch } from "../../tools/scratch.ts";
import { seeded } from "../random.ts";
import * as moves from "./moves.ts";
import { Referee } from "./referee.ts";
import { Tab } from "./tab.ts";
import * as market from "./trade.ts";

/** The longest usual delay in milliseconds; the chances that a message is lost or doubled, and that a link fails. */
const STORM = { lag: 200, drop: 0.05, double: 0.05, upset: 0.02, oneWriter: false };
/** Links stall so often that two writers keep overlapping. */
export const STALLING = { ...STORM, upset: 0.2, upsets: ["stalled"] };
export const CALM = { lag: 200, drop: 0, double: 0, upset: 0, oneWriter: true };

const KEPT_CARDS = 60;
/** Foundry's own refusal of a write to what was deleted, or made, a moment before. */
const OVERTAKEN = /does not exist|already exists/;

/** The manifest, the packs and the English words. */
export async function builtSystem() {
  const folder = scratch();
  await buildSystem(ROOT, folder);
  return {
    ...(await loadSystem(folder)),
    words: JSON.parse(fs.readFileSync(path.join(folder, "lang/en.json"), "utf8")),
  };
}

/** Two GMs, one in two tabs, and five players make `count` actions. `trading` is the share of gifts. It fakes the clock. Gives what broke, and a tally. */
export async function playTable({ system, run, seed, count, faults = STORM, trading = 0.08 }) {
  vi.useFakeTimers({ now: 1_700_000_000_000 });
  const dice = seeded(seed);
  const { random, pick } = dice;
  const world = newWorld(system, false, { "quinte.rulesets": packRulesets(system) });
  const store = new Store(structuredClone({ ...world, packs: system.packs }));
  const referee = new Referee(store, faults.oneWriter);
  const hub = new Hub(
    { store, commit: (change) => referee.commit(change) },
    { ...system.manifest, styles: [] },
    seed % 2 ? 13 : 14,
  );
  const complain = (text: string) => (OVERTAKEN.test(text) ? referee.count("overtaken") : referee.broken.push(text));
  const around = {
    run,
    hub,
    words: system.words,
    random,
    faults,
    complain,
    answer: (question) => moves.answerDialog(question, dice),
  };
  const tabs = new Set<Tab>();
  const start = (tab: Tab, work) => void work.catch((error) => tab.open && complain(String(error.stack)));
  const join = (user) => {
    const tab = new Tab(user, around);
    tabs.add(tab);
    start(tab, tab.start());
    tab.link.delay = Math.round(5 + random() * faults.lag);
    return tab;
  };

  const users = store.all("User");
  const [first] = [users[0], ...users].map(join);
  await vi.advanceTimersByTimeAsync(2000);
  if (!first.ready) throw new Error(`The first tab did not start: ${referee.broken[0]}`);
  referee.openPools(first.window.quinte.allPools());
  start(
    first,
    moves.layTable(first.window).then(() => market.layMarket(first.window)),
  );
  await vi.advanceTimersByTimeAsync(60_000);
  if (!first.window.game.combat?.started) throw new Error(`The table was not laid: ${referee.broken[0]}`);

  async function byHand(tab: Tab, id: string) {
    const { game, quinte } = tab.window;
    const heroes = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    const hero = (random() < 0.8 && pick(heroes.filter(({ isOwner }) => isOwner))) || pick(heroes);
    const pool = random() < 0.3 && pick(quinte.allPools().filter(({ options }) => options.counter));
    const [target, path] = pool
      ? [pool.uuid, "value"]
      : [hero.uuid, moves.RULESETS[moves.rulesetOf(hero.type)].counter];
    const order = {
      ...{ op: "edit", target, path, key: quinte.entryKey(id, path, target) },
      ...{
        since: quinte.lastSeq(quinte.journalledAt(target).journal),
        edit: { by: pool ? pick([-2, -1, 1]) : pick([1, 2, 3, 5, 8]) },
      },
    };
    referee.expectEdit(order.key, order.edit.by);
    if ((await quinte.submit(order)).written) referee.told({ target, key: order.key, revision: 1 });
  }

  function click(ready: Tab[]) {
    const { window } = pick(ready);
    const found = pick(moves.recentCards(window, random() < 0.9 ? 10 : KEPT_CARDS).flatMap(window.quinte.stepsOf));
    if (!found) return;
    const step = { card: found.card, step: found.step, target: found.target };
    const entitled = ready.filter(({ user }) => referee.owns(user._id, found.target));
    // The same button at the same moment: twice in one tab, or in two.
    const first = pick(entitled) ?? pick(ready);
    for (const tab of [first, pick([first, pick(ready)])]) {
      start(
        tab,
        moves.clickStep(tab.window, step, dice).then((claim) => referee.told(claim)),
      );
    }
  }

  function upset(ready: Tab[], gm: Tab | undefined) {
    const tab = (random() < 0.6 && gm) || pick(ready);
    const [{ link }, kind] = [tab, pick(faults.upsets ?? ["left", "left", "cut", "stalled"])];
    referee.count(kind);
    if (kind === "left") {
      tab.close();
      tabs.delete(tab);
      setTimeout(join, random() * 30_000, tab.user);
    } else if (kind === "cut") {
      hub.setUp(link, false);
      setTimeout(() => tab.open && hub.setUp(link, true), random() * 20_000);
    } else if (link.delay < 1000) {
      setTimeout((usual) => (link.delay = usual), 1000, link.delay);
      link.delay = 1000 + Math.round(random() * 8000);
    }
  }

  for (let done = 0; done < count && referee.broken.length === 0; done++) {
    const ready = [...tabs].filter((tab) => tab.ready);
    const gm = pick(ready.filter(({ user }) => user.role > 2));
    const [tab, chance] = [pick(ready), random()];
    if (ready.length > 3 && random() < faults.upset) upset(ready, gm);
    else if (random() < trading) start(tab, market.trade(tab.window, dice));
    else if (chance < 0.3)
      start(
        tab,
        moves.useSheet(tab.window, dice).then((cards) => referee.gesture(cards)),
      );
    else if (chance < 0.5) start(tab, moves.takeOffer(tab.window, dice));
    else if (chance < 0.8) click(ready);
    else if (chance < 0.94 || !gm) start(tab, byHand(tab, `hand${done}`));
    else if (chance < 0.975) start(gm, moves.stepTurn(gm.window, dice));
    else if (chance < 0.99) start(gm, gm.window.quinte.applyWaiting());
    else start(gm, moves.replaceActor(gm.window, dice));
    if (gm && done % 100 === 99) {
      const old = gm.window.game.messages.contents.slice(0, -KEPT_CARDS).map(({ id }) => id);
      start(gm, gm.window.ChatMessage.deleteDocuments(old));
    }
    await vi.advanceTimersByTimeAsync(Math.round(random() * 500));
  }
  for (let second = 0; second < 120 && referee.broken.length === 0; second++) {
    const gm = second === 80 && [...tabs].find(({ ready, user }) => ready && user.role > 2);
    if (gm) start(gm, market.finishGifts(gm.window));
    await vi.advanceTimersByTimeAsync(1000);
  }
  // Every link is quiet by now, so each tab shows what the server holds.
  for (const tab of referee.broken.length === 0 ? tabs : []) if (tab.ready) referee.read(moves.shownCards(tab.window));
  for (const tab of tabs) tab.close();
  vi.useRealTimers();
  return referee.verdict();
}
