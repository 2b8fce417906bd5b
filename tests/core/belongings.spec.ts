import { button, cards, createActor, expectStored, notices } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

const RING = "ring000000000000";
const GLOW = "glow000000000000";

/** Posts a card that drinks a potion, breaks a torch, adds a ring and an effect, and hurts its target. */
function postChanges(page, uuid: string) {
  return page.evaluate(
    async ({ uuid, RING, GLOW }) => {
      const { items, effects } = fromUuidSync(uuid).system.state;
      const [potion, torch] = ["Potion", "Torch"].map((wanted) => items.find(({ name }) => name === wanted));
      const changes = [
        ["health.value", 10, 7],
        [`items#${potion.id}.system.quantity`, 3, 2],
        [`items#${torch.id}`, torch, null],
        [`items#${RING}`, null, { ...torch, id: RING, name: "Ring" }],
        [`effects#${GLOW}`, null, { ...effects[0], id: GLOW, name: "Glow" }],
      ];
      const data = { label: "QUINTE.core.card.apply", text: "", targets: [{ uuid, name: "Ana", changes }] };
      await ChatMessage.implementation.create({ type: "change", system: { slot: foundry.utils.randomID(), data } });
    },
    { uuid, RING, GLOW },
  );
}

/** Lists an actor's health, items and effects as its documents hold them. */
function held(page, uuid: string) {
  const read = (uuid) => {
    const { system, items, effects } = fromUuidSync(uuid);
    const names = [
      ...items.map(({ name, system }) => `${name} ${system.quantity}`),
      ...effects.map(({ name }) => name),
    ];
    return [system.health.value, ...names.sort()].join(", ");
  };
  return expect.poll(() => page.evaluate(read, uuid));
}

async function equipped(gm, type: string) {
  const uuid = await createActor(gm, { name: "Ana", type, owners: ["Alice"] });
  await gm.evaluate(async (uuid) => {
    const item = (name, quantity) => ({ name, type: "poolItem", system: { quantity } });
    await fromUuidSync(uuid).update({ "system.health": { value: 10, max: 10 } });
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item("Potion", 3), item("Torch", 1)]);
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Calm" }]);
  }, uuid);
  return uuid;
}

const BEFORE = "10, Calm, Potion 3, Torch 1";
const AFTER = "7, Calm, Glow, Potion 2, Ring 1";

test(
  "one entry changes an unlinked token's items and effects, once, and is undone",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    const base = await equipped(gm, "poolFoe");
    const uuid = `${await table.placeToken(gm, "Ana")}.${base}`;
    await postChanges(gm, uuid);
    await expect(cards(alice)).toContainText("Health 10 → 7, Potion 3 → 2, − Torch, + Ring, + Glow");
    table.delay(alice, 30);
    await Promise.all([alice, gm].map((page) => button(cards(page), "Apply").click()));
    await held(alice, uuid).toBe(AFTER);
    await held(alice, base).toBe(BEFORE);
    table.delay(alice, 0);

    // Two differences typed at once in the item's own sheet both count, and the undo gives back only its one.
    const open = (page) =>
      page.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Potion").sheet.render({ force: true }), uuid);
    const quantity = (page) => page.locator(".application [data-field=quantity]");
    for (const [page, typed] of [
      [gm, "+2"],
      [alice, "+4"],
    ])
      await open(page).then(() => quantity(page).fill(typed));
    table.delay(gm, 30);
    await Promise.all([gm, alice].map((page) => quantity(page).press("Enter")));
    await held(alice, uuid).toBe("7, Calm, Glow, Potion 8, Ring 1");
    table.delay(gm, 0);

    const rename = (name: string) =>
      gm.evaluate(
        ({ uuid, name }) =>
          fromUuidSync(uuid)
            .update({ name })
            .then(() => null),
        { uuid: `${uuid}.Item.${RING}`, name },
      );
    await rename("Band");
    await button(cards(alice), "Undo").click();
    await expect(notices(alice)).toContainText("Ana");
    await held(alice, uuid).toBe("7, Band 1, Calm, Glow, Potion 8");
    await rename("Ring");
    await button(cards(alice), "Undo").click();
    await held(alice, uuid).toBe("10, Calm, Potion 9, Torch 1");
    await held(alice, base).toBe(BEFORE);
  },
);

test("a write that is cut short says so, and is finished or undone", { tag: "@v13" }, async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const uuid = await equipped(gm, "poolCharacter");
  await postChanges(gm, uuid);
  // A module cancels every new item in the GM's tab.
  await gm.evaluate(() => void Hooks.on("preCreateItem", () => !window.cancels));
  const cancel = (cancels: boolean) => gm.evaluate((cancels) => void (window.cancels = cancels), cancels);
  await cancel(true);
  await button(cards(alice), "Apply").click();
  await held(alice, uuid).toBe("7, Calm, Glow, Potion 2");
  await expect(cards(alice)).toContainText("Partly applied");
  await cancel(false);
  await button(cards(alice), "Finish").click();
  await held(alice, uuid).toBe(AFTER);
  await button(cards(alice), "Undo").click();
  await held(alice, uuid).toBe(BEFORE);

  // With the GM gone, the owner's tab takes up what was left, and undoes it alone.
  await cancel(true);
  await button(cards(alice), "Apply").click();
  await expect(cards(alice)).toContainText("Partly applied");
  await table.leave(gm);
  await held(alice, uuid).toBe(AFTER);
  await expectStored(alice, uuid, "journal.pending").toEqual({});
  await button(cards(alice), "Undo").click();
  await held(alice, uuid).toBe(BEFORE);
});
