import type { Locator, Page } from "@playwright/test";
import * as daggerheart from "../rulesets/daggerheart/play/cast.ts";
import * as dune from "../rulesets/dune/play/cast.ts";
import { npqCase } from "../rulesets/npq/play/case.ts";
import { poolCase } from "../rulesets/pool/play/case.ts";
import { button, close, dialog, lastCard, newCard, pick, roll } from "../support/play.ts";
import { expect, test, type Table } from "../support/table.ts";
import { CASES, FOE, HERO, heroSheet, seat } from "./cases.ts";

interface Side {
  page: Page;
  faces: number[];
}

/** Clicks whatever comes next until the harm is applied, and counts each side's clicks. Gives the harmful card too. */
async function countClicks(table: Table, weapon: Locator, attacker: Side, taker: Side) {
  const clicks = { attacker: 1, taker: 0 };
  for (const { page, faces } of [attacker, taker]) await table.dice(page, faces);
  await weapon.click();
  while (clicks.attacker + clicks.taker < 10) {
    await table.settle();
    const [mine, theirs] = [attacker, taker].map(({ page }) => page.locator("#chat .q-card").last());
    const harm = theirs.locator(":is([data-step=toll], [data-step=damage], [data-step=hit], [data-step=boxes])");
    const apply = harm.locator("[data-action=apply]:enabled");
    const next = [
      ["attacker", dialog(attacker.page).locator("[data-action=confirm]")],
      ["taker", dialog(taker.page).locator("[data-action=confirm]")],
      ["taker", apply],
      ["taker", theirs.locator("[data-offer^=defen]:enabled")],
      ["attacker", mine.locator(":is([data-offer^=roll], [data-offer^=damage]):enabled")],
    ] as const;
    const open = async () => (await Promise.all(next.map(([, each]) => each.count()))).findIndex(Boolean);
    await expect.poll(open).toBeGreaterThan(-1);
    const [who, control] = next[await open()];
    await control.first().click();
    clicks[who] += 1;
    if (control !== apply) continue;
    await expect(harm.first()).toHaveAttribute("data-state", "applied");
    return { clicks, card: await lastCard(table, taker.page) };
  }
  throw new Error("The attack never ends.");
}

for (const each of CASES) {
  test(`${each.id}: an attack keeps to its clicks, for a hero and a foe, and remembers its target`, async ({
    table,
  }) => {
    const seats = await seat(table, each);
    const { gm, alice, hero, foe } = seats;
    const token = await table.placeToken(gm, hero);
    const { byHero, byFoe } = each.clicks;
    const sheet = await heroSheet(seats, each.weapon.pane);
    const weapon = each.weapon.control(sheet);

    // The budget is 2 and 1. Where the target rolls a defence, how to meet the blow is one real choice.
    await table.target(alice, foe);
    const blow = await countClicks(
      table,
      weapon,
      { page: alice, faces: byHero.faces },
      { page: gm, faces: byHero.defence ?? [] },
    );
    expect(blow.clicks).toEqual({ attacker: 2, taker: byHero.defence ? 2 : 1 });
    await expect(blow.card.locator(".q-sentence")).toHaveText(
      new RegExp(`^${HERO} (hits|deals 7 damage to) ${FOE}\\.$`),
    );
    await expect(blow.card.locator(".q-figure")).toHaveText(byHero.figures);

    const foeSheet = await table.openSheet(gm, foe);
    const pane = foeSheet.locator(`[data-pane="${each.weapon.pane}"]`);
    if (await pane.count()) await pane.first().click();
    await table.target(gm, token);
    const control = foeSheet.locator(byFoe.control).first();
    const back = await countClicks(
      table,
      control,
      { page: gm, faces: byFoe.faces },
      { page: alice, faces: byFoe.defence ?? [] },
    );
    expect(back.clicks.attacker).toBeLessThanOrEqual(2);
    expect(back.clicks.taker).toBe(byFoe.defence ? 2 : 1);
    await expect(back.card.locator(".q-sentence")).toHaveText(
      new RegExp(`^${FOE} (hits|deals \\d+ damage to) ${HERO}\\.$`),
    );

    // With no token targeted, the dialog starts from the last target, unless the GM has hidden it since.
    await table.placeToken(gm, await each.foe(gm, "Bandit"));
    await table.target(alice);
    const firstTarget = async () => {
      await table.settle();
      await weapon.click();
      const list = dialog(alice).locator("select[data-field^=target]");
      const name = await list.evaluate((select) => select.selectedOptions[0].textContent);
      await close(dialog(alice));
      return name;
    };
    expect(await firstTarget()).toBe(FOE);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ hidden: true })), foe);
    expect(await firstTarget()).toMatch(/^(No target|Bandit)$/);
  });
}

test("a free choice comes back, one that spends does not, and damage with an ability on offer asks first", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const chip = (label: string) => dialog(gm).locator(".q-chip", { has: gm.getByText(label, { exact: true }) });
  const brutal = { name: "Brutal", when: "beforeRoll", cost: { stress: 1 } };
  const abilities = [{ ...brutal, outcomes: [{ kind: "adjust", what: "damage", amount: "5" }] }];
  const experiences = [{ id: "brawler", name: "Brawler", value: 2 }];
  const ada = await daggerheart.hero(gm, HERO, "Alice", { experiences }, [
    daggerheart.ability("Brutal", { abilities }),
  ]);
  await table.target(gm, await table.placeToken(gm, await daggerheart.foe(gm)));
  const punch = (await table.openSheet(gm, ada)).locator("[data-action=roll][data-what=attack]").first();
  await punch.click();
  await pick(gm, "Finesse", "Brawler");
  const attack = await roll(table, gm, [11, 4]);
  await expect(dialog(gm)).toContainText("Brutal");
  await expect(button(attack, /^Roll damage/)).toBeDisabled();
  await pick(gm, "Brutal");
  // Bare hands roll a d4.
  await expect(await roll(table, gm, [3])).toContainText("Ada deals 8 damage to Ogre.");
  await punch.click();
  await expect(chip("Finesse")).toHaveAttribute("aria-pressed", "true");
  await expect(chip("Brawler")).toHaveAttribute("aria-pressed", "false");
  await close(dialog(gm));

  const ben = await dune.person(gm, "Ben", "Bruno");
  await table.target(gm, await table.placeToken(gm, await dune.person(gm, "Thug", null)));
  await dune.setPool(gm, 3);
  const blade = (await table.openSheet(gm, ben)).locator("[data-what^=attack-]").first();
  const defended = async () => {
    const declared = await dune.made(table, gm, () => blade.click());
    return dune.made(table, gm, () => dune.offer(declared, "Defend").click(), [5, 6]);
  };
  await dune.offer(await defended(), "Adjust…").click();
  await pick(gm, "Faith", "3d20");
  await expect(dialog(gm)).toContainText("Momentum left: 3, and 2 after this roll");
  await dune.finish(table, gm, [18, 19, 19]);
  const again = dune.offer(await defended(), "Roll for");
  await expect(again).toContainText("Battle + Faith");
  await expect((await dune.made(table, gm, () => again.click(), [18, 19])).locator(".q-die")).toHaveCount(2);
  await dune.expectPool(gm, 2);
});

test("a damage type is still chosen, and a given difficulté wins over the last target", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const damage = { sides: 8, bonus: 3, types: ["physical", "magic"], either: true };
  const ghostblade = { ...daggerheart.SWORD, system: { ...daggerheart.SWORD.system, damage } };
  const ada = await daggerheart.hero(gm, HERO, "Alice", {}, [ghostblade]);
  await table.target(gm, await table.placeToken(gm, await daggerheart.foe(gm)));
  await button(daggerheart.gear(await table.openSheet(gm, ada), "Sword"), "Attack +2").click();
  await roll(table, gm, [11, 4]);
  await pick(gm, "magic");
  await expect((await roll(table, gm, [4])).locator(".q-outcome")).toHaveText(/^\s*7 damage\s*magic\s*$/);

  const ben = await npqCase.hero(gm, "Ben", "Bruno");
  const attack = async (faces: number[], options = {}) => {
    await table.dice(gm, faces);
    const make = ([actor, more]) => game.system.api.roll({ actor, what: "attack", quick: true, ...more }).then(Boolean);
    return (await newCard(gm, () => gm.evaluate(make, [ben, options]))).locator("h4");
  };
  await table.target(gm, await table.placeToken(gm, await npqCase.foe(gm, "Thug")));
  await expect(await attack([6, 4])).toContainText("Thug");
  await table.target(gm);
  await expect(await attack([6, 4, 2], { difficulty: 1 })).not.toContainText("Thug");
});

test("a resisted effect is no hit, and hiding a disguised token does not unmask it", async ({ table }) => {
  const { gm, alice, hero, foe } = await seat(table, poolCase);
  const update = (uuid: string, changes: object) =>
    gm.evaluate(async ([at, values]) => void (await fromUuidSync(at).update(values)), [uuid, changes]);
  const mask = "systems/quinte/assets/pool/ruleset.svg";
  await update(foe, { "texture.src": mask });
  await update(hero, { "system.defence.physical": 20 });
  await table.target(gm, await table.placeToken(gm, hero));
  await (await table.openSheet(gm, foe)).locator(poolCase.clicks.byFoe.control).click();
  await dialog(gm).getByRole("checkbox", { name: "An effect, with no damage" }).check();
  await roll(table, gm, [6]);
  const card = await lastCard(table, alice);
  await expect(card).toContainText("Ada resists.");
  await expect(card.locator(".q-sentence")).toHaveText("Ogre attacks Ada.");
  await expect(card.locator(".q-card-portrait")).toHaveAttribute("src", mask);
  await update(foe, { hidden: true });
  await expect(card.locator(".q-card-portrait")).toHaveCount(0);
});
