// Foundry's join page. It lists the users up to 14.366, and asks for a name from 14.367.
import type { Browser, Page } from "@playwright/test";
import type { Complaints } from "./console.ts";
import type { Options } from "./options.ts";
import { firstLine } from "./report.ts";
import { saying } from "./waiting.ts";

export interface Seat extends Pick<Options, "url" | "user" | "password" | "timeout"> {
  language: "en" | "fr";
  /** Whether Foundry draws its canvas. Most seats do without: there may be no graphics card. */
  canvas?: boolean;
}

const USER_FIELD = "select[name=userid], input[name=username]";

/** A browser of its own for one user. */
export async function newPage(browser: Browser, { language, timeout, canvas }: Seat): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1600, height: 1000 }, locale: language });
  context.setDefaultTimeout(timeout);
  // tsx wraps each named function in `__name`, even those that Playwright carries into the page.
  await context.addInitScript(`
    globalThis.__name = (target) => target;
    Error.stackTraceLimit = 50;
    if (window === top && origin !== "null") {
      localStorage.setItem("core.noCanvas", "${String(!canvas)}");
      localStorage.setItem("core.language", '"${language}"');
    }`);
  return context.newPage();
}

async function openForm(page: Page, url: string): Promise<void> {
  const response = await page.goto(`${url}join`).catch((error: unknown) => {
    const reason = /net::\w+/.exec(firstLine(error))?.[0] ?? firstLine(error);
    throw new Error(`Nothing answers at ${url} (${reason}). Is Foundry running there?`);
  });
  const missing = `There is no Foundry join page at ${url}join`;
  if (!response?.ok()) throw new Error(`${missing} (HTTP ${response?.status() ?? 0}). Is its route prefix missing?`);
  if (/\/(setup|auth|license)$/.test(new URL(page.url()).pathname)) {
    throw new Error(`Foundry answers at ${url}, but no world is launched.`);
  }
  await saying(`${missing}: the page asks for no user. Is a world launched?`, page.locator(USER_FIELD).waitFor());
}

async function nameUser(page: Page, user: string): Promise<void> {
  const field = page.locator(USER_FIELD);
  if (await field.evaluate(({ tagName }) => tagName === "INPUT")) return field.fill(user);
  const users = await field.evaluate(({ options }: HTMLSelectElement) =>
    [...options].filter(({ value }) => value).map(({ value, text, disabled }) => ({ value, text, disabled })),
  );
  const found = users.find(({ text }) => text === user);
  if (!found) throw new Error(`This world has no user "${user}". It has: ${users.map(({ text }) => text).join(", ")}.`);
  if (found.disabled) throw new Error(`${user} is already connected. Log that user out first.`);
  await field.selectOption(found.value);
}

async function submit(page: Page, user: string): Promise<void> {
  const posted = page.waitForResponse((each) => each.request().method() === "POST" && each.url().includes("/join"));
  // A name that the page does not know may be turned down before anything is sent.
  const alerted = page.locator(".notification.error", { hasText: user }).waitFor();
  const answer = Promise.any([posted, alerted]);
  await page.locator("button[name=join]").evaluate((button: HTMLButtonElement) => button.form?.requestSubmit(button));
  const response = await saying(`The join page did not let "${user}" in. Does this world have that user?`, answer);
  if (response?.ok()) return;
  const reason = response ? await response.text() : "UserDoesNotExist";
  if (reason.includes("InvalidPassword")) throw new Error(`Foundry refused the password of ${user}.`);
  if (reason.includes("UserDoesNotExist")) throw new Error(`This world has no user "${user}".`);
  throw new Error(`Foundry refused ${user}: ${reason.slice(0, 200)}`);
}

/** Resolves once the world is ready. */
export async function join(page: Page, seat: Seat, complaints: Complaints): Promise<void> {
  await openForm(page, seat.url);
  await nameUser(page, seat.user);
  await page.locator("input[name=password]").fill(seat.password);
  complaints.watch(page);
  await submit(page, seat.user);
  try {
    await page.waitForURL(({ pathname }) => pathname.endsWith("/game"), { waitUntil: "commit" });
    await page.waitForFunction(() => "game" in window && game.ready, null, { polling: 100 });
  } catch (cause) {
    const said = [...complaints.ours, ...complaints.others].slice(0, 3).join(" | ");
    throw new Error(`The world did not finish loading for ${seat.user}. ${said}`.trim(), { cause });
  }
}
