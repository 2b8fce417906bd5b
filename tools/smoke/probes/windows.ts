import { openSheet } from "../stage.ts";
import { press, saying } from "../waiting.ts";
import { expectSame, expectSoon, storedAt, update, type Probe } from "./probe.ts";

const PICTURE = "systems/quinte/assets/icons/dice.svg";

export const WINDOWS: Probe[] = [
  {
    id: "open-editor",
    async run(stage) {
      const { gm, hero } = stage;
      await update(gm, hero, { "system.notes": "" });
      const sheet = await openSheet(gm, hero);
      await press(sheet.locator("[data-pane=notes]"), "Notes tab");
      await sheet.locator("[data-pane=notes][aria-current]").waitFor();
      const editor = sheet.locator('prose-mirror[name="system.notes"]');
      await editor.evaluate((element) => void Object.assign(element, { open: true }));
      await saying("the editor does not open", editor.locator("[contenteditable=true]").first().focus());
      await gm.keyboard.insertText("unsaved");
      const held = (): Promise<string> => editor.evaluate(({ value }: HTMLInputElement) => value);
      await expectSoon(stage, "the open editor's value", held, "<p>unsaved</p>");
      await press(sheet.locator("[data-action=close]"), "button that closes the sheet");
      await expectSoon(stage, "the notes once closed", () => storedAt(gm, hero, "system.notes"), "<p>unsaved</p>");
    },
  },
  {
    id: "portrait",
    async run(stage) {
      const sheet = await openSheet(stage.gm, stage.hero);
      await press(sheet.locator("[data-action=mode][aria-pressed=false]"), "Edit button");
      await sheet.locator("img[data-edit]").evaluate((image, path) => {
        image.setAttribute("src", path);
        image.closest("form")?.requestSubmit();
      }, PICTURE);
      await expectSoon(stage, "the picture", () => storedAt(stage.gm, stage.hero, "img"), PICTURE);
    },
  },
  {
    id: "roll-links",
    async run({ gm, hero }) {
      await update(gm, hero, { "system.notes": "<p>[[/quinte]]{smoke}</p>" });
      const sheet = await openSheet(gm, hero);
      await saying("the link is left as text", sheet.locator(".q-roll-link").waitFor({ state: "attached" }));
      const live = gm.waitForFunction(() => !!document.querySelector<HTMLElement>(".q-roll-link")?.onclick);
      await saying("the enricher's onRender is not called", live);
    },
  },
  {
    id: "chat-command",
    async run({ gm, generation }) {
      const typed = generation < 14 ? "/quinte help" : "<p>/quinte help</p>";
      await gm.evaluate(async (text) => {
        await ui.chat.processMessage(text);
      }, typed);
      await saying("the command opens no help", gm.locator(".q-command").waitFor({ state: "attached" }));
    },
  },
  {
    id: "print-frame",
    async run(stage) {
      const sheet = await openSheet(stage.gm, stage.hero);
      await press(sheet.locator(".q-menu > summary"), "menu");
      await press(sheet.locator("[data-action=printable]"), "Print button");
      const ready = (): Promise<boolean> =>
        stage.gm.locator("iframe.q-print").evaluate(({ contentDocument: page }: HTMLIFrameElement) => {
          return !!page?.querySelector(".quinte") && page.styleSheets.length > 0;
        });
      await expectSoon(stage, "the frame holds a styled page that Quinte can reach", ready, true);
    },
  },
  { id: "print-dialog", run: () => "it takes a person: press Print on a sheet, in the desktop application too" },
  {
    id: "detached-window",
    async run({ gm, hero, generation }) {
      if (generation < 14) return "windows detach from v14";
      await openSheet(gm, hero);
      const sheet = await gm.evaluateHandle((uuid) => foundry.utils.fromUuidSync(uuid).sheet, hero);
      if (!(await sheet.evaluate((app) => "detachWindow" in app))) return "this host cannot detach a window";
      const detached = await sheet.evaluate(async (app) => {
        await app.detachWindow?.();
        app.element?.querySelector<HTMLElement>("[data-pane=history]")?.click();
        return app.element?.ownerDocument !== document;
      });
      expectSame("the sheet is in a window of its own", detached, true);
      const turned = gm.waitForFunction(
        (app) => !!app.element?.querySelector("[data-pane=history][aria-current]"),
        sheet,
        {
          polling: 50,
        },
      );
      await saying("a tab does not open in the detached sheet", turned);
      return undefined;
    },
  },
];
