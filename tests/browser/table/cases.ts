// One row for each ruleset: what a test needs to play it without knowing it. Locators hold in both languages.
import type { Locator, Page } from "@playwright/test";
import * as daggerheart from "../daggerheart/cast.ts";
import * as dune from "../dune/cast.ts";
import * as npq from "../npq/cast.ts";
import * as pool from "../pool/cast.ts";
import * as rdd from "../rdd/cast.ts";
import { cards, close, createActor, dialog, newCard, roll } from "../support/play.ts";
import { expect, type Table } from "../support/table.ts";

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
  },
  {
    id: "npq",
    hero: (gm, name, owner) =>
      npq.hero(gm, name, owner, { attributs: { guerrier: 3 }, effort: 8 }, [
        { name: "Sword", type: "npqGear", system: { weapon: { attribut: "guerrier", menace: 1 } } },
      ]),
    foe: (gm, name) => createActor(gm, { name, type: "npqFigurant" }),
    // Of Guerrier's three dice, the best pari at difficulté 1 keeps one back.
    roll: {
      control: (sheet) => sheet.locator("[data-attribut=guerrier] [data-do=test]"),
      faces: [4, 5],
      title: "Warrior",
      outcome: /Yes/,
    },
    weapon: { pane: "gear", control: attackButton, name: "Sword" },
    async strike({ table, alice }) {
      await npq.wager(alice, 0);
      await roll(table, alice, [2, 4, 6]);
    },
    harm: { step: "boxes", path: "boxes.value", before: 0, after: 2 },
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
