import type { Page } from "@playwright/test";
import type { Cast, Stage } from "../stage.ts";
import { expectSame, expectSoon, newLog, update, type Probe } from "./probe.ts";

interface Fight {
  combat: string;
  first: string;
  second: string;
}

/** A started fight of two combatants with no actor, which only their initiative sorts. */
function startFight(gm: Page): Promise<Fight> {
  return gm.evaluate(async () => {
    const combat = await CONFIG.Combat.documentClass.create({ active: true });
    const data = [20, 10].map((initiative) => ({ name: `At ${initiative}`, initiative }));
    await combat?.createEmbeddedDocuments("Combatant", data);
    await combat?.startCombat();
    const [first, second] = combat?.turns ?? [];
    if (!combat || !first || !second) throw new Error("Foundry did not create a fight");
    return { combat: combat.uuid, first: first.uuid, second: second.uuid };
  });
}

function expectActing(stage: Stage, { combat }: Fight, what: string, wanted: string): Promise<void> {
  const read = (): Promise<unknown> =>
    stage.player.evaluate((uuid) => (foundry.utils.fromUuidSync(uuid) as CombatDoc | null)?.combatant?.uuid, combat);
  return expectSoon(stage, what, read, wanted);
}

function addHero({ gm, hero }: Stage & Cast, { combat }: Fight): Promise<string> {
  return gm.evaluate(
    async ({ combat, actorId }) => {
      const [made] = await foundry.utils.fromUuidSync(combat).createEmbeddedDocuments("Combatant", [{ actorId }]);
      return made?.uuid ?? "";
    },
    { combat, actorId: hero.replace("Actor.", "") },
  );
}

export const COMBAT: Probe[] = [
  {
    id: "flag-sorts",
    async run({ gm }) {
      const sorted = await gm.evaluate(
        async ({ combat, second }) => {
          const turns = (): Doc[] => (foundry.utils.fromUuidSync(combat) as CombatDoc).turns;
          const before = turns();
          await foundry.utils.fromUuidSync(second).update({ "flags.quinte.smoke": 1 });
          return turns() !== before;
        },
        await startFight(gm),
      );
      expectSame("the turns are sorted again", sorted, true);
    },
  },
  {
    id: "turn-marker",
    async run(stage) {
      const fight = await startFight(stage.gm);
      await update(stage.gm, fight.second, { initiative: 30 });
      await expectActing(stage, fight, "who acts once overtaken", fight.first);
      await update(stage.gm, fight.combat, { turn: 0 });
      await expectActing(stage, fight, "who acts at turn 0", fight.second);
    },
  },
  {
    id: "turn-hook",
    async run(stage) {
      const { gm, player } = stage;
      const fight = await startFight(gm);
      await expectActing(stage, fight, "who starts", fight.first);
      const log = await newLog(player);
      await log.evaluate((log) => {
        Hooks.on("combatTurnChange", (_combat: Doc, was: Plain, now: Plain) => log.push([was.round, now.round]));
      });
      await update(gm, fight.combat, { turn: 1 }, { turnEvents: false });
      await gm.evaluate(async (uuid) => {
        await (foundry.utils.fromUuidSync(uuid) as CombatDoc).nextRound();
      }, fight.combat);
      await expectSoon(stage, "the rounds that the player's hook got", () => log.jsonValue(), [[1, 2]]);
    },
  },
  {
    id: "own-combatant",
    async run(stage) {
      const { gm, player } = stage;
      const own = await addHero(stage, await startFight(gm));
      const initiativeAt = (page: Page) => (): Promise<unknown> =>
        page.evaluate((uuid) => (foundry.utils.fromUuidSync(uuid) as Doc | null)?.toObject().initiative, own);
      await expectSoon(stage, "the player's combatant", initiativeAt(player), null);
      await update(player, own, { initiative: 40, "flags.quinte.smoke": 1 });
      await expectSoon(stage, "the initiative that the player wrote", initiativeAt(gm), 40);
    },
  },
  {
    id: "sidebar-markup",
    async run(stage) {
      const { gm } = stage;
      await startFight(gm);
      await gm.evaluate(async () => {
        await Promise.all([ui.combat, ui.actors, ui.compendium].map((tab) => tab.render({ force: true })));
      });
      const selectors = [
        "[data-combatant-id] .token-name .name",
        ".directory-item[data-pack]",
        "[data-quinte=browser]",
        "[data-quinte=creation]",
      ];
      const missing = (): Promise<string[]> =>
        gm.evaluate((all) => all.filter((selector) => !document.querySelector(selector)), selectors);
      await expectSoon(stage, "missing from the sidebar", missing, []);
    },
  },
];
