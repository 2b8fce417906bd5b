// `[[/command …]]{label}` in a journal or any rich text.
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { newId } from "../../models/lookup.ts";
import { refuse } from "../../rules/refusal.ts";
import { rulesetsCalled } from "../../ruleset/registry.ts";
import { rollsOf } from "../../ruleset/rollers.ts";
import { isSecondClick } from "../../ui/double-click.ts";
import { plainLink } from "../../ui/plain-link.ts";
import { askByCommand, rollByCommand } from "./command.ts";
import { linkText } from "./link-text.ts";

const secretKeys = new Map<string, string>();

/**
 * Makes one of a link's controls. It is no `button`, since Foundry disables those on a page that the reader cannot
 * edit.
 */
function control(action: string, icon: string, text: string): HTMLElement {
  const link = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  // Foundry takes `data-link` for a link to a document.
  link.dataset.rollLink = action;
  link.append(Object.assign(document.createElement("span"), { className: `q-icon q-icon-${icon}` }), text);
  return link;
}

/**
 * Keeps a secret command in this tab, and gives the key that stands for it in the link's markup. The same command keeps
 * its key, so that a redraw changes nothing.
 */
function keyOf(text: string): string {
  const key = secretKeys.get(text) ?? newId();
  secretKeys.set(text, key);
  return key;
}

function commandOf({ dataset: { text, key } }: HTMLElement): string | undefined {
  return text ?? [...secretKeys].find(([, each]) => each === key)?.[0];
}

/** Builds the element of a roll link. For a ruleset that this world does not play, it is plain text with no number. */
export async function enrichLink([, name = "", text = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const [first] = await rollsOf(rulesetsCalled(name));
  if (!first) return Object.assign(document.createElement("span"), { textContent: label ?? plainLink(text) });
  const { open, forGm, secret } = await linkText(first, text);
  const title = label ?? (game.user.isGM ? forGm : open);
  const group = Object.assign(document.createElement("span"), { className: "quinte q-roll-link" });
  // A printed page may be handed to anyone.
  Object.assign(group.dataset, { command: name, paper: label ?? open }, secret ? { key: keyOf(text) } : { text });
  group.append(control("roll", "dice", title));
  if (game.user.isGM) {
    const hint = t("QUINTE.core.request.of", { what: title });
    group.append(Object.assign(control("ask", "party", ""), { title: hint, ariaLabel: hint }));
  }
  return group;
}

/**
 * Makes a roll link answer clicks and keys. Handlers are assigned, not added, since Foundry calls this each time that
 * the link joins a page.
 */
export function activateLink(wrapper: HTMLElement): void {
  const group = wrapper.querySelector<HTMLElement>(".q-roll-link");
  if (!group) return;
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    const action = (event.target as HTMLElement).closest<HTMLElement>("[data-roll-link]")?.dataset.rollLink;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (isSecondClick(event)) return;
    const { command = "" } = group.dataset;
    const text = commandOf(group);
    if (text === undefined) return void notifyRefusal(refuse("badLink"));
    runReportingErrors(async () => {
      const providers = await rollsOf(rulesetsCalled(command));
      await (action === "ask"
        ? askByCommand(providers, text)
        : rollByCommand(providers, text, { quick: event.shiftKey }));
    });
  };
  group.onclick = follow;
  group.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") follow(event);
  };
}
