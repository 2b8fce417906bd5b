import type { Page } from "@playwright/test";
import { buildAbilities, useButton } from "../../../support/abilities.ts";
import {
  button,
  cards,
  close,
  createActor,
  dialog,
  expectItems,
  expectStored,
  newCard,
  notices,
  pick,
  roll,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { confirm, give, hero, offer, row, wager, wound } from "./cast.ts";

test.use({ rulesets: ["npq"] });

const prepared = (page: Page, uuid: string, path: string) =>
  expect.poll(() =>
    page.evaluate(
      ([uuid, path]) => foundry.utils.getProperty(foundry.utils.fromUuidSync(uuid).system, path),
      [uuid, path],
    ),
  );
const holding = (name: string, type: string, ...abilities: object[]) => ({ name, type, system: { abilities } });
const adjust = (what: string, amount: string) => ({ kind: "adjust", what, amount });

/** Counts every throw. At difficulté 1, any roll that beats the seuil, or whose even dice make up the gap, is a Oui. */
function chanceText(dice: number, seuil: number) {
  let throws: number[][] = [[]];
  for (let die = 0; die < dice; die++)
    throws = throws.flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
  const won = throws.filter((faces) => faces.reduce((sum, face) => sum + face + (face % 2 ? 0 : 2), 0) > seuil);
  return `${((100 * won.length) / throws.length).toFixed(1)}%`;
}

test("a spell gives an ally an aspect for a scene, and abilities change a poignée before and after", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const ana = await hero(gm, "Ana", "Alice", { magic: 20 }, [{ name: "Courage", type: "npqSpell" }]);
  const charm = holding(
    "Charm",
    "npqGear",
    {
      name: "Reckless",
      when: "beforeRoll",
      cost: { effort: 2 },
      outcomes: [adjust("dice", "1"), adjust("seuil", "9")],
    },
    { name: "Luck", when: "afterRoll", cost: { fatigue: 1 }, outcomes: [adjust("reroll", "2"), adjust("dice", "1")] },
  );
  const bob = await hero(gm, "Bob", "Bruno", { effort: 2 }, [charm]);
  const courage = {
    pattern: ["Healing or a gain"],
    "outcomes.0.does": "Give an aspect",
    "outcomes.0.amount": "Mage + 1",
    "outcomes.0.to": "The targets",
    "outcomes.0.until": ["Until the scene ends"],
  };
  expect(await buildAbilities(gm, ana, "Courage", [courage])).toEqual([
    "When used: the aspect “Courage” of score Mage + 1 for the targets, until the scene ends.",
  ]);
  const sheet = await table.openSheet(gm, "Ana");
  await button(sheet, "Gear and magic").click();
  const cast = async () => {
    await button(sheet, "Cast the spell").click();
    await pick(gm, "Bob");
    const card = await confirm(gm);
    await button(row(card, "ability0-0"), "Apply").click();
    await expectItems(gm, bob, "npqAspect").toMatchObject([{ name: "Courage", kind: "temporaire", score: 2 }]);
    return card;
  };
  const first = await cast();
  await expectStored(gm, ana, "magic").toBe(10);
  for (const step of ["ability0-0", "cast"]) await button(row(first, step), "Undo").click();
  await expectItems(gm, bob, "npqAspect").toEqual([]);
  await expectStored(gm, ana, "magic").toBe(20);
  await cast();

  await button(await table.openSheet(gm, "Bob"), "Courage").click();
  await pick(gm, "Reckless");
  await wager(gm, 0);
  await expect(dialog(gm).locator(".q-odds")).toContainText(chanceText(4, 15));
  const rolled = await roll(table, gm, [1, 1, 3, 3]);
  await expect(rolled).toContainText(/Reckless\s*\+1D\s*Threshold · Reckless\s*\+9/);
  await offer(rolled, "Luck").click();
  const lucky = await roll(table, gm, [6, 5]);
  await expect(lucky).toContainText("Score 18, threshold 15");
  await expect(lucky).toContainText("Luck rerolled 1.");
  await expectStored(gm, bob, "effort").toBe(0);
  await expectStored(gm, bob, "fatigue").toBe(1);

  await useTool(gm, "Scene");
  await confirm(gm);
  await expectItems(gm, bob, "npqAspect").toEqual([]);
});

test("a coup disarms until the GM's veto, and a figurant's abilities wound, are parried and are healed", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const venom = holding(
    "Venom",
    "npqItem",
    { when: "always", outcomes: [{ what: "wound", amount: "2", to: "targets" }] },
    { name: "Spit", outcomes: [{ what: "damage", amount: "8", to: "targets" }] },
  );
  const ogre = await createActor(gm, { name: "Ogre", type: "npqFigurant", system: { menace: 4 }, items: [venom] });
  const ana = await hero(gm, "Ana", "Alice", { attributs: { athlete: 2 }, magic: 20, effort: 9 }, [
    { name: "Twist", type: "npqCoup" },
    wound("Scar", 1, true),
    holding("Buckler", "npqGear", { when: "always", outcomes: [adjust("guard", "1"), adjust("spare", "2")] }),
    holding("Mend", "npqSpell", { outcomes: [{ what: "heal", options: ["evenPermanent"] }] }),
    holding("Lead", "npqSpell", {
      resist: { difficulty: "2" },
      outcomes: [{ what: "faille", amount: "2", to: "targets" }],
    }),
  ]);
  const twist = { pattern: ["Damage"], "outcomes.0.does": "Impose a condition" };
  expect(await buildAbilities(gm, ana, "Twist", [twist])).toEqual(["When used: the targets are Disarmed."]);
  await give(table, gm, "Ana", 7);
  const sheet = await table.openSheet(gm, "Ana");
  const tab = (name: string) => button(sheet, name).click();
  await tab("Gear and magic");
  await useButton(sheet, "Twist").click();
  await expect(notices(gm)).toContainText("Roll first.");
  await tab("Character");
  await button(sheet, "Attack").first().click();
  await dialog(gm).getByLabel("Opponent").selectOption({ label: "Ogre" });
  await wager(gm, 0);
  const attack = await roll(table, gm, [4, 4]);
  await offer(attack, "Play a card").click();
  await pick(gm, "Critical move");
  await confirm(gm);
  const coup = cards(gm).filter({ hasText: "Twist → Ogre" });
  await button(coup, "Apply").click();
  await prepared(gm, ogre, "menace").toBe(0);
  await button(coup, "Undo").click();
  await prepared(gm, ogre, "menace").toBe(4);
  await button(coup, "Apply").click();
  await prepared(gm, ogre, "menace").toBe(0);
  await newCard(gm, () => offer(cards(gm).filter({ hasText: "critical move: Twist" }), "Refuse the card").click());
  await prepared(gm, ogre, "menace").toBe(4);

  const foe = await table.openSheet(gm, "Ogre");
  await button(foe, "Attack").first().click();
  await pick(gm, "Ana");
  const threat = await confirm(gm);
  await expect(button(threat, "Apply")).toHaveCount(0);
  await offer(threat, "Adjust…").click();
  await wager(gm, 0);
  await expect(await roll(table, gm, [1, 1, 3])).toContainText(/Buckler\s*\+1D/);
  await button(threat, "Apply").click();
  await expectItems(gm, ana, "npqAspect").toMatchObject([
    { name: "Scar" },
    { name: "Venom", kind: "blessure", score: 2 },
  ]);

  await button(foe, "Use · Spit").click();
  await pick(gm, "Ana");
  const spit = await confirm(gm);
  await close(foe);
  await button(spit, "Apply").click();
  // 8 − 2 for the buckler, against an encaissement of Athlète 2 + 1 − two wounds.
  await expectStored(gm, ana, "fatigue").toBe(5);
  await expect(offer(spit, "Endurance roll")).toContainText("difficulty 4");
  await offer(spit, "Inflict a wound").click();
  await confirm(gm);
  await expectItems(gm, ana, "npqAspect").toHaveLength(3);

  await tab("Gear and magic");
  await useButton(sheet, "Mend").click();
  await button(await confirm(gm), /Scar/).click();
  await expectItems(gm, ana, "npqAspect").toMatchObject([{ name: "Venom" }, { score: 4 }]);
  await useButton(sheet, "Lead").click();
  await pick(gm, "Ogre");
  const lead = await confirm(gm);
  await newCard(gm, () => offer(lead, "Resist").click());
  await button(lead, "Apply").click();
  await prepared(gm, ogre, "dice").toEqual({ valeur: 1, plus: 4, specialite: 7, extra: 10 });
  await expectStored(gm, ana, "magic").toBe(0);
});

test("a blow that ends a sleep and knocks out leaves the character down; the compendia's abilities work", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const sleep = holding("Nap", "npqItem", { outcomes: [{ kind: "condition", what: "ko", until: ["hit"] }] });
  const ana = await hero(gm, "Ana", "Alice", { fatigue: 12 }, [sleep]);
  await gm.evaluate(async (uuid) => {
    const all = (
      await Promise.all(
        game.packs.filter(({ collection }) => collection.includes("npq-")).map((pack) => pack.getDocuments()),
      )
    ).flat();
    const items = all
      .flatMap((each) => (each.documentName === "Actor" ? each.items.contents : each))
      .filter(({ system }) => system.abilities.length > 0);
    await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments(
      "Item",
      items.map((item) => item.toObject()),
    );
  }, ana);
  const sheet = await table.openSheet(gm, "Ana");
  await button(sheet, "Gear and magic").click();
  await expect(sheet).toContainText("one wound healed (even a permanent one) for the targets.");
  await expect(sheet).toContainText("aspect “Lion’s heart” of score 2");
  await expect(sheet.locator(".q-abilities .q-refusal")).toHaveCount(0);

  await newCard(gm, () => useButton(sheet, "Nap").click());
  await prepared(gm, ana, "ko").toBe(true);
  await expectStored(gm, ana, "ko").toBe(false);
  await button(sheet, "Character").click();
  await button(sheet, "Damage").click();
  const blow = await confirm(gm);
  await expectStored(gm, ana, "ko").toBe(true);
  await button(blow, "Undo").click();
  await expectStored(gm, ana, "ko").toBe(false);
  await prepared(gm, ana, "ko").toBe(true);
});
