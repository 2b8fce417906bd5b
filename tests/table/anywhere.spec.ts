// Rolls that start from the chat, the hotbar, a journal or a script.
import { button, cards, close, dialog, expectStored, newCard, notices, roll } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, harmCard, HERO, heroSheet, seat } from "./cases.ts";

const help = (page) => page.locator("#quinte-command");
const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);

async function dismiss(page) {
  await dialog(page).locator("[data-action=close]").click();
  await expect(dialog(page)).toHaveCount(0);
}

for (const each of CASES) {
  const { id, command, asked } = each;
  const { faces, title, outcome } = each.roll;

  async function expectOrdinary(card) {
    await expect(card.locator("h4")).toContainText(title);
    await expect(card.locator(".q-outcome")).toContainText(outcome);
  }

  test(
    `${id}: a roll starts from the chat, the hotbar or a journal`,
    { tag: id === "pool" ? ["@v13", "@journey"] : [] },
    async ({ table }) => {
      const seats = await seat(table, each);
      const { gm, alice } = seats;

      await test.step("a command forgives, and explains a mistake", async () => {
        await table.dice(alice, faces);
        await expectOrdinary(await newCard(alice, () => table.say(alice, `${command.loose}!`)));
        await table.say(alice, `/quinte ${command.words} ${asked.typed}`);
        await asked.ready?.(alice);
        await expect(dialog(alice)).toContainText(asked.odds);
        await dismiss(alice);
        await table.say(alice, `/${id} <xyzzy> 2`);
        await expect(help(alice).getByRole("alert")).toContainText(`/${id} <xyzzy> 2`);
        await expect(help(alice).getByRole("alert")).toContainText("“xyzzy” names nothing");
        await close(help(alice));
        await table.say(alice, `/${id} ask`);
        await expect(notices(alice)).toContainText("GM");
        await expect(cards(alice)).toHaveCount(1);
      });

      await test.step("a skill and a weapon go to the hotbar", async () => {
        const sheet = await heroSheet(seats);
        await each.roll.control(sheet).dragTo(slot(alice, 1));
        await expect(slot(alice, 1)).toHaveAccessibleName(new RegExp(`${title.split(" + ").at(-1)} · ${HERO}`));
        if (each.weapon.pane) await sheet.locator(`[data-pane=${each.weapon.pane}]`).click();
        await each.weapon.control(sheet).dragTo(slot(alice, 2));
        await expect(slot(alice, 2)).toHaveAccessibleName(`${each.weapon.name} · ${HERO}`);
        await close(sheet);
        await table.dice(alice, faces);
        await expectOrdinary(await newCard(alice, () => slot(alice, 1).click({ modifiers: ["Shift"] })));
        if (!each.weapon.declares) await table.target(alice, seats.foe);
        await slot(alice, 2).click();
        await expect(dialog(alice)).toContainText(each.weapon.name);
        await dismiss(alice);
        await table.target(alice);
        // The keyboard's way to the hotbar.
        await table.say(alice, `/${id} ${command.words} macro`);
        await expect(slot(alice, 3)).toHaveAccessibleName(new RegExp(HERO));
      });

      await test.step("a link rolls for a player, and asks for the GM", async () => {
        const content = `<p>[[/${id} ${command.words}]]{Look &lt;out&gt;} or [[/${id} ${command.words} ${asked.typed} hidden]]</p>`;
        await gm.evaluate(async (content) => {
          await JournalEntry.create({
            name: "Ford",
            ownership: { default: 2 },
            pages: [{ name: "Ford", text: { content } }],
          });
        }, content);
        for (const page of [gm, alice]) {
          await table.openTab(page, "journal");
          await button(page.locator("#journal"), "Ford").click();
          await table.openTab(page, "chat");
        }
        const links = (page, action) => page.locator(`.journal-sheet [data-roll-link=${action}]`);
        await expect(links(gm, "roll").last()).toContainText(`Hidden difficulty: ${asked.name}`);
        await expect(links(alice, "roll")).toHaveText(["Look <out>", new RegExp(`${title.replace("+", "\\+")}$`)]);
        await expect(links(alice, "ask")).toHaveCount(0);
        await links(alice, "roll").first().press("Enter");
        await expectOrdinary(await roll(table, alice, faces));
        await links(gm, "ask").last().click();
        await dialog(gm).locator("[data-action=confirm]").click();
        await expect(cards(alice).last()).toContainText("Hidden difficulty");
      });
    },
  );

  test(`${id}: a script rolls, applies and undoes, between hooks`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, hero, foe } = seats;
    const listen = () => {
      window.heard = [];
      for (const name of ["preRoll", "roll", "preApply", "apply", "preUndo", "undo"]) {
        Hooks.on(`quinte.${name}`, () => window.heard.push(name) && window.veto !== name);
      }
    };
    const heard = (page, kind) =>
      page.evaluate((kind) => window.heard.splice(0).filter((name) => new RegExp(kind, "i").test(name)), kind);
    const veto = (page, name) => page.evaluate((name) => void (window.veto = name), name);
    const scripted = (options) =>
      alice.evaluate(async (options) => (await game.system.api.roll(options))?.id ?? null, options);
    const ordinary = { actor: hero, what: command.ids, quick: true };
    await alice.evaluate(listen);

    await table.dice(alice, faces);
    const rolled = await scripted(ordinary);
    await expectOrdinary(alice.locator(`#chat [data-message-id="${rolled}"] .q-card`));
    expect(await heard(alice, "roll")).toEqual(["preRoll", "roll"]);
    await veto(alice, "preRoll");
    expect(await scripted(ordinary)).toBeNull();
    await veto(alice, "");
    await expect(scripted({ ...ordinary, modifier: "2" })).rejects.toThrow("modifier must be");
    expect(await scripted({ ...ordinary, actor: foe, what: [] })).toBeNull();
    await heard(alice, "roll");

    const { card } = await harmCard(seats, each);
    expect(await heard(alice, "roll")).toEqual(["preRoll", "roll"]);
    const message = await card.evaluate((element) => element.closest("[data-message-id]").dataset.messageId);
    const { step, path, before, after } = each.harm;
    const call = (name) =>
      gm.evaluate(([name, message, step]) => game.system.api[name](message, { step }), [name, message, step]);
    await gm.evaluate(listen);
    await veto(gm, "preApply");
    expect(await call("apply")).toBe(0);
    await veto(gm, "preUndo");
    expect([await call("apply"), await call("apply"), await call("undo")]).toEqual([1, 0, 0]);
    await expectStored(alice, foe, path).toBe(after);
    await veto(gm, "");
    expect(await call("undo")).toBe(1);
    await expectStored(alice, foe, path).toBe(before);
    expect(await heard(gm, ".")).toEqual(["preApply", "preApply", "apply", "preUndo", "preUndo", "undo"]);

    const request = { actors: [hero], what: command.words, text: "Quick!", quick: true };
    await gm.evaluate(async (options) => void (await game.system.api.request(options)), request);
    await expect(cards(alice).last()).toContainText("Quick!");
    const offered = await gm.evaluate((actor) => game.system.api.rollables(actor), hero);
    expect(offered.map((rollable) => rollable.id)).toEqual(expect.arrayContaining(command.ids));
  });
}

test("a script imports, between hooks", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const seen = await gm.evaluate(async () => {
    const options = { ruleset: "daggerheart", kind: "adversary", data: "name,difficulty\nWolf,12" };
    Hooks.once("quinte.preImport", () => false);
    const cancelled = await game.system.api.import(options);
    let created = 0;
    Hooks.on("quinte.import", (report) => (created += report.created));
    await game.system.api.import(options);
    return { cancelled, created, wolves: game.actors.map(({ name, system }) => [name, system.difficulty]) };
  });
  expect(seen).toEqual({ cancelled: null, created: 1, wolves: [["Wolf", 12]] });
});
