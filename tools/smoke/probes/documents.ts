import { expectSame, expectSoon, newLog, storedAt, update, type Probe } from "./probe.ts";

const KEY = "system.journal.stamps.smoke";

export const DOCUMENTS: Probe[] = [
  {
    id: "update-options",
    async run(stage) {
      const { gm, player, hero, foe } = stage;
      const log = await newLog(player);
      await log.evaluate((log) => {
        Hooks.on("updateActor", ({ uuid }: Doc, _changes: Plain, options: Plain) => options.smoke && log.push(uuid));
      });
      for (const uuid of [hero, foe]) await update(gm, uuid, { "flags.quinte.smoke": 1 }, { smoke: true });
      await expectSoon(stage, "the player's hook got the option for", () => log.jsonValue(), [hero, foe]);
    },
  },
  {
    id: "journal-keys",
    async run(stage) {
      const { gm, player, hero, foe, generation } = stage;
      for (const uuid of [hero, foe]) {
        await update(gm, uuid, { [KEY]: [{ old: 1 }] });
        await update(gm, uuid, { [KEY]: [{ next: 2 }] });
        await expectSoon(stage, "a list written twice", () => storedAt(player, uuid, KEY), [{ next: 2 }]);
        await gm.evaluate(
          async ({ uuid, key, v13 }) => {
            const deletion = v13 ? { [key.replace(/\w+$/, "-=$&")]: null } : { [key]: _del };
            await foundry.utils.fromUuidSync(uuid).update(deletion);
          },
          { uuid, key: KEY, v13: generation < 14 },
        );
        await expectSoon(stage, "a deleted key", () => storedAt(player, uuid, KEY), null);
      }
    },
  },
  {
    id: "replace-system",
    async run(stage) {
      const { gm, player, hero, foe, token, generation } = stage;
      for (const [uuid, owner] of [[hero, hero] as const, [foe, token] as const]) {
        const before = await storedAt(gm, uuid, "system");
        await update(gm, uuid, { [KEY]: [1] });
        await expectSoon(stage, "the key to be dropped", () => storedAt(player, uuid, KEY), [1]);
        await gm.evaluate(
          async ({ owner, v13 }) => {
            const found = foundry.utils.fromUuidSync(owner);
            const document = owner.startsWith("Scene.") ? (found as TokenDoc).delta : found;
            const { system } = document.toObject();
            delete (foundry.utils.getProperty(system, "journal.stamps") as Plain).smoke;
            const replacement = v13 ? { "==system": system } : { system: _replace(system) };
            if (!(await document.update(replacement, { diff: false }))) throw new Error(`${owner} refused the update`);
          },
          { owner, v13: generation < 14 },
        );
        await expectSoon(stage, `the data of ${uuid}`, () => storedAt(player, uuid, "system"), before);
      }
    },
  },
  {
    id: "replace-effects",
    async run(stage) {
      const { gm, player, hero } = stage;
      const before = await storedAt(gm, hero, "effects");
      const whole = { diff: false, recursive: false };
      await update(gm, hero, { effects: [{ _id: "quinteSmoke00000", name: "Smoke" }] }, whole);
      await expectSoon(stage, "the new effect's id", () => storedAt(player, hero, "effects.0._id"), "quinteSmoke00000");
      await update(gm, hero, { effects: before }, whole);
      await expectSoon(stage, "the effects put back", () => storedAt(player, hero, "effects"), before);
    },
  },
  {
    id: "write-order",
    async run(stage) {
      const { gm, player, hero } = stage;
      const logs = await Promise.all([gm, player].map(newLog));
      for (const log of logs) {
        await log.evaluate((log) => {
          Hooks.on("updateActor", (_actor: Doc, _changes: Plain, { turn }: Plain) => turn && log.push(turn));
        });
      }
      const writes = [1, 2, 3, 4, 5, 6].map((turn) =>
        update(turn % 2 ? gm : player, hero, { "flags.quinte.turn": turn }, { turn }),
      );
      await Promise.all(writes);
      const read = (): Promise<unknown[][]> => Promise.all(logs.map((log) => log.jsonValue()));
      await expectSoon(stage, "writes seen", async () => (await read()).map(({ length }) => length), [6, 6]);
      const [theGm, thePlayer] = await read();
      expectSame("the player's order, against the GM's", thePlayer, theGm);
    },
  },
  {
    id: "server-time",
    async run({ gm }) {
      const times = await gm.evaluate(async () => {
        const now = Date.now.bind(Date);
        const found = [];
        // Only a little, since the socket watches this clock too.
        for (const slow of [0, 10_000]) {
          const id = foundry.utils.randomID();
          Date.now = () => now() - slow;
          const creating = CONFIG.ChatMessage.documentClass.create({ _id: id, content: "smoke" }, { keepId: true });
          await creating.finally(() => (Date.now = now));
          found.push(game.messages.get(id)?._stats.createdTime);
        }
        return found;
      });
      const [first, second] = times;
      if (!first || !second) throw new Error("there is no time under the id asked for");
      expectSame("a message from a slow clock comes after the one before it", second >= first, true);
    },
  },
  {
    id: "private-data",
    async run(stage) {
      const { gm, player } = stage;
      const id = await player.evaluate(async () => {
        return (await CONFIG.ChatMessage.documentClass.create({ content: "smoke", whisper: [game.user.id] }))?.id ?? "";
      });
      await expectSoon(stage, "the GM holds a whisper", () => gm.evaluate((id) => !!game.messages.get(id), id), true);
      const actors = await gm.evaluate(() => game.actors.size);
      await expectSoon(stage, "actors that a player holds", () => player.evaluate(() => game.actors.size), actors);
    },
  },
  {
    id: "html-fields",
    async run(stage) {
      await update(stage.player, stage.hero, { "system.notes": '<p onclick="void 0">smoke</p>' });
      await expectSoon(stage, "a player's notes", () => storedAt(stage.gm, stage.hero, "system.notes"), "<p>smoke</p>");
    },
  },
  {
    id: "pack-language",
    async run({ gm, player }) {
      const entry = await gm.evaluate(async () => {
        for (const pack of game.packs) {
          const fields = ["flags.quinte.translations"];
          for (const each of pack.collection.startsWith("quinte.") ? await pack.getIndex({ fields }) : []) {
            const pairs = foundry.utils.getProperty(each, "flags.quinte.translations.fr") as string[][] | undefined;
            const name = pairs?.find(([path]) => path === "name")?.[1];
            if (name && name !== each.name && pack.documentName === "Item") {
              return { pack: pack.collection, id: each._id, name };
            }
          }
        }
        throw new Error("no index holds a translation");
      });
      const names = await player.evaluate(async ({ pack: collection, id }) => {
        const pack = game.packs.get(collection);
        return [game.i18n.lang, (await pack?.getIndex())?.get(id)?.name, (await pack?.getDocument(id))?.name];
      }, entry);
      expectSame("the player's language, index entry and document", names, ["fr", entry.name, entry.name]);
    },
  },
];
