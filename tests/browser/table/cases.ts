// One row for each ruleset: what a test needs to play it without knowing it. Locators hold in both languages.
import type { Locator, Page } from "@playwright/test";
import * as daggerheart from "../daggerheart/cast.ts";
import * as dune from "../dune/cast.ts";
import * as npq from "../npq/cast.ts";
import * as pool from "../pool/cast.ts";
import * as rdd from "../rdd/cast.ts";
import { cards, close, createActor, dialog, newCard, pick, roll } from "../support/play.ts";
import { expect, type Table } from "../support/table.ts";
import type { Dials } from "./referee.ts";

export const HERO = "Ada";
export const FOE = "Ogre";

export interface Seats {
  table: Table;
  gm: Page;
  alice: Page;
  /** The UUID of Alice's actor. */
  hero: string;
  /** The UUID of the foe's unlinked token. */
  foe: string;
}

export interface Case {
  id: string;
  /** Each creates a world actor as the GM, and gives its UUID. */
  hero(gm: Page, name: string, owner: string): Promise<string>;
  foe(gm: Page, name: string): Promise<string>;
  /** An ordinary roll: its button on the sheet's first tab, its faces, and its card in English. */
  roll: { control(sheet: Locator): Locator; faces: number[]; title: string; outcome: RegExp };
  /** The hero's weapon: the sheet's tab that holds it, its button there, and its name. */
  weapon: { pane: string; control(sheet: Locator): Locator; name: string };
  /** Plays on from the open dialog of the hero's attack, until the log's last card can harm the foe. */
  strike(seats: Seats): Promise<unknown>;
  /** The step of that card's row, the foe's stored track, and its value before and after. */
  harm: { step: string; path: string; before: number; after: number };
  referee: {
    /** Amendments of the ordinary roll, one after the other, with the dice that each adds. */
    rolls: { dials: Dials; faces?: number[]; outcome: RegExp; note: RegExp }[];
    /** The blow's damage amended, and the foe's track then. */
    damage: { to: number; faces?: number[]; after: number };
    /** That track after 5 points of harm with no roll, then after 1 of healing. */
    harmed: number;
    healed: number;
    /** A number of the hero's that a timed modifier can shift. */
    score: { name: string; path: string };
    /** A long rest from the hero's sheet, in a game that has one. */
    rest?: { pane: string; control: string; ready?(page: Page): Promise<unknown> };
  };
  /** The ordinary roll in a chat command: in full, as a French speaker in a hurry types it, and by its ids. */
  command: { words: string; loose: string; ids: string[] };
  /** The ordinary roll against a set difficulty. `shown` is what gives that difficulty away. */
  asked: {
    typed: string;
    name: string;
    odds: RegExp;
    shown: RegExp;
    faces: number[];
    outcome: RegExp;
    ready?(page: Page): Promise<unknown>;
  };
  /** A figure of the party view once `path` holds `value`, and after a rest; then another, around an award. */
  party: {
    path: string;
    value: number;
    hurt: RegExp;
    rested: RegExp;
    rest: string;
    restsAtOnce?: boolean;
    shared?: RegExp;
    award: { before: RegExp; after: RegExp; fill?(gm: Page): Promise<unknown> };
  };
}

/** The same card in another tab. */
export async function seenBy(page: Page, card: Locator) {
  const id = await card.evaluate((element) => element.closest("[data-message-id]").dataset.messageId);
  return page.locator(`#chat [data-message-id="${id}"] .q-card`);
}

/** Waits until this tab shows every card, and gives the last. */
export async function lastCard(table: Table, page: Page) {
  await table.settle();
  const count = table.store.all("ChatMessage").filter(({ type }) => type !== "base").length;
  await expect(cards(page)).toHaveCount(count);
  return cards(page).nth(count - 1);
}

/** Shift-clicks an offer on the last card, with scripted faces. */
async function answer(table: Table, page: Page, offer: string, faces: number[]) {
  const control = (await lastCard(table, page)).locator(`[data-offer^="${offer}"]:enabled`).first();
  await table.dice(page, faces);
  return newCard(page, () => control.click({ modifiers: ["Shift"] }));
}

const attackButton = (sheet: Locator) => sheet.locator("[data-item-id] [data-do=attack]").first();

export const CASES: Case[] = [
  {
    id: "rdd",
    hero: (gm, name, owner) => rdd.voyageur(gm, name, owner, { skills: { vigilance: 2, epee1: 4 } }, [rdd.sword()]),
    foe: (gm, name) => createActor(gm, { name, type: "rddCreature" }),
    // Vue 10 at +2: 60 %.
    roll: {
      control: (sheet) => sheet.locator("[data-skill=vigilance] [data-do=test]"),
      faces: [45],
      title: "Vigilance",
      outcome: /success/i,
    },
    weapon: { pane: "fight", control: attackButton, name: "Sword" },
    async strike({ table, gm, alice }) {
      await roll(table, alice, [60]);
      // The dodge fails; 5 + 5 and the sword's 3 make a light wound, whose d6 takes 4 endurance.
      await answer(table, gm, "defence", [70, 5, 5, 4, 1]);
    },
    harm: { step: "toll", path: "peLost", before: 0, after: 4 },
    referee: {
      // 45 misses 40 %, and is under half of 90 %.
      rolls: [
        { dials: { difficulty: -4 }, outcome: /Failure/, note: /Difficulty 0 → −4/ },
        { dials: { modifier: 10 }, outcome: /Significa/, note: /Modifier 0 → 10/ },
      ],
      // A total of 8 is an éraflure, which takes a d4.
      damage: { to: 8, faces: [3], after: 3 },
      harmed: 5,
      healed: 4,
      score: { name: "Protection", path: "protection" },
      rest: { pane: "health", control: "[data-span=sleep]" },
    },
    command: { words: "vue vigilance", loose: "/RÊVE  vigil", ids: ["vigilance"] },
    // Vue 10 at +2 − 4.
    asked: { typed: "-4", name: "−4", odds: /40\.0%/, shown: /10 at −2/, faces: [35], outcome: /success/i },
    party: {
      path: "peLost",
      value: 3,
      hurt: /Endurance\s*17 \/ 20/,
      rested: /Endurance\s*20 \/ 20/,
      rest: "Rest",
      shared: /Vaisseau|Ship/i,
      award: { before: /Stress\s*0/, after: /Stress\s*7/, fill: (gm) => rdd.fill(gm, "Points", 7) },
    },
  },
  {
    id: "pool",
    hero: (gm, name, owner) => pool.shooter(gm, name, [owner]),
    foe: (gm, name) => pool.character(gm, name, { type: "poolFoe", system: { defence: { physical: 2 } } }),
    // Corps 2 + Tir 2.
    roll: {
      control: (sheet) => sheet.locator("[data-trait=Tir] [data-do=test]"),
      faces: [1, 1, 6, 6],
      title: "Corps + Tir",
      outcome: /2 successes/,
    },
    weapon: { pane: "traits", control: attackButton, name: "Rifle" },
    strike: ({ table, alice }) => roll(table, alice, [1, 1, 1, 6]),
    // One success and the rifle's 6, less a defence of 2.
    harm: { step: "damage", path: "health.value", before: 10, after: 5 },
    referee: {
      rolls: [
        { dials: { modifier: 1 }, faces: [6], outcome: /3 successes/, note: /Modifier 0 → 1/ },
        { dials: { modifier: -2, difficulty: 5 }, outcome: /Fail/, note: /1 → −2/ },
      ],
      damage: { to: 3, after: 8 },
      harmed: 5,
      healed: 6,
      score: { name: "Tir", path: "traits.1.value" },
      rest: { pane: "traits", control: "[data-do=rest]" },
    },
    command: { words: "corps tir", loose: "/Pool TIR", ids: ["Tir"] },
    // Four dice at 5+: 1 − (2/3)⁴.
    asked: {
      typed: "hard",
      name: "Hard",
      odds: /80\.2%/,
      shown: /Hard \(5\+\)/,
      faces: [1, 4, 5, 6],
      outcome: /2 successes/,
    },
    party: {
      path: "health.value",
      value: 9,
      hurt: /9 \/ 10/,
      rested: /10 \/ 10/,
      rest: "Rest",
      award: { before: /(XP|Experience)\s*0/, after: /(XP|Experience)\s*1/ },
    },
  },
  {
    id: "daggerheart",
    hero: (gm, name, owner) => daggerheart.hero(gm, name, owner),
    foe: (gm, name) =>
      createActor(gm, {
        name,
        type: "daggerheartAdversary",
        system: { difficulty: 13, thresholds: { major: 5, severe: 10 } },
      }),
    // 9 + 4 + Strength 2, with Hope.
    roll: {
      control: (sheet) => sheet.locator("[data-do=test][data-trait=strength]"),
      faces: [9, 4],
      title: "Strength",
      outcome: /15/,
    },
    weapon: { pane: "", control: attackButton, name: "Sword" },
    async strike({ table, alice }) {
      await roll(table, alice, [9, 4]);
      // 4 + 3 reaches the major threshold.
      await answer(table, alice, "damage", [4]);
    },
    harm: { step: "damage", path: "hitPoints.value", before: 0, after: 2 },
    referee: {
      rolls: [
        { dials: { difficulty: 16 }, outcome: /Failure with Hope/, note: /Difficulty – → 16/ },
        { dials: { modifier: 1 }, outcome: /Success with Hope\s+16/, note: /Modifier 0 → 1/ },
      ],
      damage: { to: 10, after: 3 },
      harmed: 2,
      healed: 1,
      score: { name: "Agility", path: "traits.agility" },
      rest: { pane: "", control: "[data-do=rest]", ready: (page) => pick(page, "Long rest") },
    },
    command: { words: "strength", loose: "/dh forc", ids: ["strength"] },
    // Of 144 throws, 55 make 15 or more, and 7 more are pairs.
    asked: {
      typed: "17",
      name: "17",
      odds: /43\.1%/,
      shown: /Difficulty 17/,
      faces: [12, 4],
      outcome: /Success with Hope/,
    },
    // A rest only heals once its moves are chosen.
    party: {
      path: "hitPoints.value",
      value: 1,
      hurt: /HP marked\s*1 \//,
      rested: /HP marked\s*1 \//,
      rest: "Rest",
      shared: /Fear\s*0/,
      award: { before: /Hope\s*2 \//, after: /Hope\s*3 \// },
    },
  },
  {
    id: "dune",
    hero: (gm, name, owner) => dune.person(gm, name, owner),
    foe: (gm, name) => dune.person(gm, name, null),
    // Battle 6 + Duty 7, at difficulty 1.
    roll: { control: (sheet) => dune.cell(sheet), faces: [5, 16], title: "Battle + Duty", outcome: /1 success/ },
    weapon: { pane: "assets", control: (sheet) => sheet.locator("[data-asset=blade]"), name: "Blade" },
    async strike({ table, gm, alice }) {
      await roll(table, alice, []);
      await answer(table, gm, "defend", [18, 19]);
      // A hit is worth 2 points and the blade's quality.
      await answer(table, alice, "roll", [5, 16]);
    },
    harm: { step: "hit", path: "defeat.points", before: 0, after: 3 },
    referee: {
      rolls: [
        { dials: { difficulty: 2 }, outcome: /Fail/, note: /Difficulty 1 → 2/ },
        { dials: { modifier: 16 }, outcome: /2 successes/, note: /13 → 16/ },
      ],
      damage: { to: 2, after: 4 },
      harmed: 5,
      healed: 4,
      score: { name: "Move", path: "skills.move" },
    },
    command: { words: "battle duty", loose: "/dune devoir, batt", ids: ["battle", "duty"] },
    // A die misses 7 times in 20 and scores once 12 times: 1 − 0.35² − 2 × 0.35 × 0.6.
    asked: {
      typed: "d2",
      name: "2",
      odds: /45\.[78]%/,
      shown: /Difficulty\s*2/,
      faces: [5, 6],
      outcome: /2 successes/,
    },
    party: {
      path: "defeat.points",
      value: 2,
      hurt: /2 \/ 6/,
      rested: /0 \/ 6/,
      rest: "End of scene",
      restsAtOnce: true,
      shared: /Momentum\s*0/,
      award: { before: /Determination\s*1 \//, after: /Determination\s*2 \// },
    },
  },
  {
    id: "npq",
    hero: (gm, name, owner) =>
      npq.hero(gm, name, owner, { attributs: { guerrier: 3 }, effort: 8 }, [
        { name: "Sword", type: "npqGear", system: { weapon: { attribut: "guerrier", menace: 1 } } },
      ]),
    foe: (gm, name) => createActor(gm, { name, type: "npqFigurant" }),
    // Of Guerrier's three dice, the best pari at difficulté 1 keeps none back.
    roll: {
      control: (sheet) => sheet.locator("[data-attribut=guerrier] [data-do=test]"),
      faces: [4, 5, 3],
      title: "Warrior",
      outcome: /Yes/,
    },
    weapon: { pane: "gear", control: attackButton, name: "Sword" },
    async strike({ table, alice }) {
      await npq.wager(alice, 0);
      await roll(table, alice, [2, 4, 6]);
    },
    harm: { step: "boxes", path: "boxes.value", before: 0, after: 2 },
    referee: {
      rolls: [
        { dials: { difficulty: 9 }, outcome: /No/, note: /Difficulty 1 → 9/ },
        { dials: { modifier: 1, difficulty: 2 }, faces: [6], outcome: /Yes/, note: /0 → 1/ },
      ],
      damage: { to: 4, after: 4 },
      harmed: 5,
      healed: 4,
      score: { name: "Athlete", path: "attributs.athlete" },
      rest: { pane: "", control: "[data-do=rest]", ready: (page) => pick(page, "Long rest") },
    },
    command: { words: "warrior", loose: "/NPQ guerr", ids: ["guerrier"] },
    // With nothing kept back, two even dice are enough: 108 throws of 216, less the three that make 2, 2, 1.
    asked: {
      typed: "vs 3",
      name: "3",
      odds: /Chance of a Yes\s*48\.6%/,
      shown: /[Dd]ifficulty\s*3/,
      faces: [2, 4, 6],
      outcome: /Yes/,
      ready: (page) => npq.wager(page, 0),
    },
    party: {
      path: "fatigue",
      value: 1,
      hurt: /Fatigue\s*1 \//,
      rested: /Fatigue\s*0 \//,
      rest: "Long rest",
      shared: /32/,
      award: { before: /Cards\s*0 \//, after: /Cards\s*1 \// },
    },
  },
];

/** Gives Alice a hero, and puts a foe's token on the scene. Pass `tabs` to seat several rulesets in the same two tabs. */
export async function seat(table: Table, each: Case, tabs?: { gm: Page; alice: Page }): Promise<Seats> {
  const { gm, alice } = tabs ?? { gm: await table.join("Gamemaster"), alice: await table.join("Alice") };
  const hero = await each.hero(gm, HERO, "Alice");
  const foe = await table.placeToken(gm, await each.foe(gm, FOE));
  await table.settle();
  return { table, gm, alice, hero, foe };
}

/** Opens the hero's sheet at a tab; "" is the first. */
export async function heroSheet({ table, alice, hero }: Seats, pane = "") {
  const sheet = await table.openSheet(alice, hero);
  await sheet
    .locator(pane ? `[data-pane=${pane}]` : "[data-pane]")
    .first()
    .click();
  return sheet;
}

/** Alice makes the ordinary roll from her sheet, which she then closes. Gives her card. */
export async function ordinaryRoll(seats: Seats, each: Case, faces = each.roll.faces) {
  const sheet = await heroSheet(seats);
  await lastCard(seats.table, seats.alice);
  await each.roll.control(sheet).click();
  const card = await roll(seats.table, seats.alice, faces);
  await close(sheet);
  return card;
}

/** Alice hits the foe. Gives the card in the GM's tab, its harmful row, and that row's Apply and Undo. */
export async function harmCard(seats: Seats, each: Case) {
  const { table, gm, alice, foe } = seats;
  const sheet = await heroSheet(seats, each.weapon.pane);
  await table.target(alice, foe);
  await lastCard(table, alice);
  await each.weapon.control(sheet).click();
  await expect(dialog(alice)).toBeVisible();
  await each.strike(seats);
  await close(sheet);
  await table.target(alice);
  const card = await lastCard(table, gm);
  const row = card.locator(`.q-effect[data-step=${each.harm.step}]`);
  return { card, row, apply: row.locator("[data-do=apply]").first(), undo: row.locator("[data-do=undo]") };
}
