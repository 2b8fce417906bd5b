// Reads Quinte's own documents whole, with what belongs to play, as if Quinte were its own peer.
import type { KindInfo } from "../importer.ts";
import type { Converted, PeerDocument } from "./document.ts";
import { dataOf } from "./fields.ts";
import type { Peer } from "./peer.ts";

/** The fields that mean nothing in another world. */
const LOCAL = ["journal", "unconverted", "format1"];

function convert(kinds: readonly KindInfo[], document: PeerDocument): Converted | null {
  const kind = kinds.find(({ type }) => type === document.type);
  if (!kind) return null;
  const stored = dataOf(document.take());
  const kept = Object.entries(stored).filter(
    ([key, value]) => !LOCAL.includes(key) && !(value === 0 && /^(money|price)$/.test(key)),
  );
  const system = Object.fromEntries(kept);
  return document.into(kind.type, kind.rules.finishOwned?.(document.name, system) ?? system, {
    items: document.items.flatMap((item) => convert(kinds, item) ?? []),
    effects: document.effects.splice(0),
  });
}

/** Gives the peer that stands for Quinte, for one ruleset's kinds. */
export function ownPeer(kinds: readonly KindInfo[]): Peer {
  return {
    ids: ["quinte"],
    recognises: (document) => kinds.some(({ type }) => type === document.type),
    convert: (document) => convert(kinds, document),
  };
}
