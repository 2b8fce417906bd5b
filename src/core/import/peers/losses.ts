// Puts what has no place in Quinte into words, for an entry's notes and for the report.
import { escapeText } from "entities";
import type { EffectRecord } from "../../rules/effect.ts";
import { textOf } from "../fields/html.ts";
import type { KindInfo } from "../importer.ts";
import type { Loss, PeerDocument } from "./document.ts";
import type { Unread } from "./fields.ts";
import { safeHtml } from "./markup.ts";

/** The keys that add nothing to a label: a position, a random id, or the word "value". */
const MUTE = /^(\d+|(?=.*[A-Z].*[A-Z].*[A-Z]|.*\d)[a-zA-Z0-9]{16}|value)$/;
const SECRET = /gm|mj|secret/i;

/** Gives the ruleset's word for one of the peer's keys or types, else the key itself in plain words. */
export function peerWord({ words, ruleset }: KindInfo, key: string): string {
  const plain = key.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.find(`QUINTE.${ruleset}.import.peer.${key}`) ?? plain.charAt(0).toUpperCase() + plain.slice(1);
}

function unreadLoss(kind: KindInfo, { path, value }: Unread): Loss {
  const keys = path.filter((key, at) => at === 0 || !MUTE.test(key));
  return {
    label: keys.map((key) => peerWord(kind, key)).join(" › "),
    value: value === true ? kind.words.text("QUINTE.core.import.yes") : String(value),
    secret: path.some((key) => !MUTE.test(key) && SECRET.test(key.replace(/(ju|fra|se)[gd]*gment/i, ""))),
  };
}

function effectLoss({ words }: KindInfo, { name, description, changes }: EffectRecord): Loss {
  const lines = changes.map(({ key, type, value }) => `${key} (${type}) ${JSON.stringify(value)}`);
  return {
    label: words.text("QUINTE.core.import.peers.effect", { name }),
    value: safeHtml(description) + safeHtml(lines.join("\n")),
    secret: false,
  };
}

/** Lists what a document's converter gave up, or never read. Its items are not looked at. */
export function lossesOf(kind: KindInfo, document: PeerDocument): Loss[] {
  return [
    ...document.losses,
    ...document.unread().map((each) => unreadLoss(kind, each)),
    ...document.effects.map((each) => effectLoss(kind, each)),
  ];
}

/** Lists the losses of an item that became no entry, under its name. One that was not absorbed is itself a loss. */
export function itemLosses(kind: KindInfo, item: PeerDocument): Loss[] {
  const name = item.absorbed ? item.name : `${item.name} (${peerWord(kind, item.type)})`;
  const own = lossesOf(kind, item).map((loss) => ({ ...loss, label: `${name} › ${loss.label}` }));
  return item.absorbed || own.some(({ secret }) => !secret) ? own : [{ label: name, value: "", secret: false }, ...own];
}

/** Writes losses as rich text, to follow an entry's notes. */
export function lossesHtml({ words }: KindInfo, system: string, losses: readonly Loss[]): string {
  if (losses.length === 0) return "";
  const lines = losses.map(({ label, value }) => {
    const html = safeHtml(value).replace(/^<p>((?:(?!<p>).)*)<\/p>$/s, "$1");
    const colon = textOf(html) ? (words.language === "fr" ? "\u00a0: " : ": ") : "";
    return `<li><strong>${escapeText(label)}</strong>${colon}${html}</li>`;
  });
  return `<h3>${escapeText(words.text("QUINTE.core.import.peers.kept", { system }))}</h3><ul>${lines.join("")}</ul>`;
}

function someOf(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` +${names.length - most}` : "");
}

/** Names losses in one short line. What several of an actor's items lost is named once. */
export function lossesLine(losses: readonly Loss[]): string {
  const items = new Map<string, Set<string>>();
  for (const { label, item } of losses) {
    const short = label.split(" › ").slice(0, 2).join(" › ");
    items.set(short, new Set([...(items.get(short) ?? []), ...(item ? [item] : [])]));
  }
  return someOf(
    [...items].map(([label, names]) => (names.size > 0 ? `${label} (${someOf([...names], 3)})` : label)),
    12,
  );
}
