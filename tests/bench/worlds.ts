// Grows a new world into a campaign's.
import { entryKey, JOURNAL_SIZE } from "../../src/core/rules/journal.ts";
import type { Seats } from "../table/cases.ts";

function fullJournal(uuid: string, user: string) {
  const entry = (seq: number) => [
    entryKey(`old${seq}`, "edit", uuid),
    {
      seq,
      rev: 1,
      card: "",
      step: "",
      user,
      time: 0,
      secret: false,
      changes: [["slug", "a", "b"]],
      parts: [],
      note: "",
    },
  ];
  return Object.fromEntries(Array.from({ length: JOURNAL_SIZE }, (_, index) => entry(index + 1)));
}

const idOf = (prefix: string, index: number) => prefix + String(index).padStart(16 - prefix.length, "0");

/** Adds 500 copies of the hero and 3,000 of a card, and fills every journal. */
export async function crowd({ table, gm, alice, hero, foe }: Seats, card) {
  const original = table.store.world("Actor", hero.split(".")[1]);
  const user = table.store.all("User")[0]._id;
  for (const uuid of [hero, await gm.evaluate((token) => foundry.utils.fromUuidSync(token).actor.uuid, foe)]) {
    await gm.evaluate(
      ([uuid, entries]) => void foundry.utils.fromUuidSync(uuid).update({ "system.journal.entries": entries }),
      [uuid, fullJournal(uuid, user)],
    );
  }
  await table.settle();
  const actors = Array.from({ length: 500 }, (_, index) => {
    const _id = idOf("actor", index);
    const journal = { entries: fullJournal(`Actor.${_id}`, user), stamps: {} };
    return { ...original, _id, name: `Extra ${index}`, system: { ...original.system, journal } };
  });
  const cards = Array.from({ length: 3000 }, (_, index) => {
    const _id = idOf("card", index);
    return { ...card, _id, system: { ...card.system, slot: _id } };
  });
  // An open tab would draw every one of them as it came.
  const tabs = [gm, alice].map((page) => [page, page.url()] as const);
  for (const [page] of tabs) await page.goto("about:blank");
  table.seed("Actor", actors);
  table.seed("ChatMessage", cards);
  for (const [page, address] of tabs) {
    await page.goto(address);
    await page.locator("body[data-state=ready]").waitFor();
  }
}

/** One of each kind: used from the sheet, always on, offered after a roll, and offered before damage. */
const ABILITIES = ["use", "always", "afterRoll", "damage"].map((when) => ({ id: when, when }));

/**
 * Gives the hero 200 items, of the type of their first, or of the ruleset's first. One in ten has an ability. The hero
 * also gets 20 effects, in pairs that cancel out, so that the roll stays the same.
 */
export async function hoard({ gm, hero }: Seats, ruleset: string) {
  await gm.evaluate(
    async ([uuid, ruleset, abilities]) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      const type =
        actor.items.contents[0]?.type ?? Object.keys(CONFIG.Item.dataModels).find((each) => each.startsWith(ruleset));
      const { effects } = actor.system;
      const keys = effects.keys.filter(({ path }) => effects.targetAt(path).kind === "int");
      const keyAt = (index) => keys.map(({ key, path }) => key ?? `system.${path}`)[index % keys.length];
      const change = (index) => ({ key: keyAt(Math.floor(index / 2)), mode: 2, value: index % 2 ? "-1" : "1" });
      const outcomes = [{ kind: "effect", changes: ["1", "-1"].map((value) => ({ key: keyAt(0), value })) }];
      const abilitiesAt = (index) => (index % 10 ? [] : [{ ...abilities[(index / 10) % abilities.length], outcomes }]);
      await actor.createEmbeddedDocuments(
        "Item",
        Array.from({ length: 200 }, (_, index) => ({
          name: `Item ${index}`,
          type,
          system: { abilities: abilitiesAt(index) },
        })),
      );
      await actor.createEmbeddedDocuments(
        "ActiveEffect",
        Array.from({ length: 20 }, (_, index) => ({ name: `Effect ${index}`, changes: [change(index)] })),
      );
    },
    [hero, ruleset, ABILITIES] as const,
  );
}
