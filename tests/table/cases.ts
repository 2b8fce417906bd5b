// Plays any ruleset without knowing it, from the `Case` in its own folder. Locators hold in both languages.
import type { Locator, Page } from "@playwright/test";
import { daggerheartCase } from "../rulesets/daggerheart/play/case.ts";
import { duneCase } from "../rulesets/dune/play/case.ts";
import { npqCase } from "../rulesets/npq/play/case.ts";
import { poolCase } from "../rulesets/pool/play/case.ts";
import { rddCase } from "../rulesets/rdd/play/case.ts";
import { close, dialog, lastCard, roll } from "../support/play.ts";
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
  /**
   * The hero's weapon: the sheet's tab that holds it, its button there, and its name.
   * One that `declares` an attack opens no dialog when a token is targeted.
   */
  weapon: { pane: string; control(sheet: Locator): Locator; name: string; declares?: boolean };
  /** Plays on from the click on that button, until the log's last card can harm the foe. */
  strike(seats: Seats): Promise<unknown>;
  /**
   * An attack each way, with the usual choices: the attacker's faces, and the target's if it rolls a defence. `figures`
   * are those that a GM reads on the harmful card, and `control` finds the foe's attack on its sheet.
   */
  clicks: {
    byHero: { faces: number[]; defence?: number[]; figures: RegExp[] };
    byFoe: { control: string; faces: number[]; defence?: number[] };
  };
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
    shared?: RegExp;
    award: { before: RegExp; after: RegExp; fill?(gm: Page): Promise<unknown> };
  };
}

export const CASES: Case[] = [rddCase, poolCase, daggerheartCase, duneCase, npqCase];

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
  if (!each.weapon.declares) await expect(dialog(alice)).toBeVisible();
  await each.strike(seats);
  await close(sheet);
  await table.target(alice);
  const card = await lastCard(table, gm);
  const row = card.locator(`.q-effect[data-step=${each.harm.step}]`);
  return { card, row, apply: row.locator("[data-action=apply]").first(), undo: row.locator("[data-action=undo]") };
}
