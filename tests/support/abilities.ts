// Builds abilities in the editor, as a GM would.
import type { Locator, Page } from "@playwright/test";
import { button, close, dialog } from "./play.ts";
import { expect } from "./table.ts";

/** A list's option by its label, text to type, a box to tick, chips to press, or a button to click first. */
type Entry = string | number | boolean | string[];

/**
 * Fills in the open dialog. A key is an input's name, such as `when` or `outcomes.0.amount`, or `+` and a button's label.
 */
export async function fillIn(page: Page, entries: Record<string, Entry>) {
  const form = dialog(page);
  for (const [name, entry] of Object.entries(entries)) {
    const input = form.locator(`[data-field="${name}"]`);
    if (name.startsWith("+")) await button(form, name.slice(1).trim()).last().click();
    else if (Array.isArray(entry)) {
      const chips = form.locator(`[data-name="${name}"] .q-chip`);
      for (const label of entry) await chips.filter({ has: page.getByText(label, { exact: true }) }).click();
    } else if (typeof entry === "boolean") await input.setChecked(entry);
    else if ((await input.evaluate(({ tagName }) => tagName)) === "SELECT")
      await input.selectOption({ label: String(entry) });
    else await input.fill(String(entry));
  }
}

/** Opens the sheet of an actor's item. */
export async function openItem(page: Page, actor: string, name: string) {
  const id = await page.evaluate(
    async ([actor, name]) => {
      const { sheet } = foundry.utils.fromUuidSync(actor).items.find((item) => item.name === name);
      await sheet.render({ force: true });
      return sheet.id;
    },
    [actor, name],
  );
  return page.locator(`[id="${id}"]`);
}

async function save(page: Page, sheet: Locator, opener: string, entries: Record<string, Entry>) {
  await sheet.locator(`[data-action=ability][data-does=${opener}]`).click();
  await fillIn(page, entries);
  const sentence = await dialog(page).locator(".q-verdict .q-note").textContent();
  await dialog(page).locator("[data-action=confirm]").click();
  await expect(sheet).toContainText(sentence);
  return sentence;
}

/** Adds abilities to an actor's item, after its `tokens` if it keeps any, and gives the sentence of each. */
export async function buildAbilities(
  page: Page,
  actor: string,
  item: string,
  abilities: Record<string, Entry>[],
  tokens?: Record<string, Entry>,
) {
  const sheet = await openItem(page, actor, item);
  const sentences = tokens ? [await save(page, sheet, "tokens", tokens)] : [];
  for (const entries of abilities) sentences.push(await save(page, sheet, "add", entries));
  await close(sheet);
  return sentences;
}

/** Finds the button that uses or switches an ability on an actor's sheet. */
export const useButton = (sheet: Locator, name: string) =>
  sheet.locator(`.q-abilities [data-action=roll][aria-label$=" · ${name}"]`);
