// Turns what a converter made into an entry: checked, sanitised, with its pictures, and with its losses in its notes.
import { EFFECT_ICON, type EffectRecord } from "../../rules/effect.ts";
import { hash } from "../../rules/hash.ts";
import { getAt, isData, isList, same, type Data } from "../../rules/paths.ts";
import { conform, type Field } from "../../rules/schema.ts";
import { settle } from "../draft.ts";
import { EFFECTS, listedEffect } from "../effects.ts";
import { isPicture } from "../fields/stored.ts";
import type { Entry, KindInfo } from "../importer.ts";
import { nameKey } from "../names.ts";
import type { Converted, Loss, PeerDocument } from "./document.ts";
import { dataOf } from "./fields.ts";
import { itemLosses, lossesHtml, lossesOf, peerWord } from "./losses.ts";

/** The pictures that Foundry gives a document which has none. */
const NO_PICTURE = /^icons\/svg\/(mystery-man|item-bag)\.svg$/;

/** Holds what finishing an entry needs, and what it finds. */
export interface Finishing {
  /** The system that the document comes from. */
  system: string;
  /** Sanitises a rich text, and rewrites its links. */
  clean(html: string): string;
  /** The losses of the entry and of its items, for the report. */
  losses: Loss[];
}

/** Gives `value` in the field's shape. What does not fit is passed to `lose`, and the field gets its default. */
function fitted(
  shape: Field,
  value: unknown,
  path: string[],
  tools: { clean(html: string): string; lose(path: string[], value: unknown): void },
): unknown {
  if (value === undefined || value === null) return conform(shape, value);
  if (shape.kind === "nullable") return fitted(shape.of, value, path, tools);
  if (shape.kind === "html" && typeof value === "string") return tools.clean(value);
  if (shape.kind === "list" && isList(value) && (!shape.fixed || value.length === shape.initial.length))
    return value.map((each) => fitted(shape.of, each, path, tools));
  if (shape.kind === "keyed" && isData(value)) {
    const entries = Object.entries(value).filter(([key]) => !/\.|^-=|^==|^__proto__$/.test(key));
    return Object.fromEntries(entries.map(([key, each]) => [key, fitted(shape.of, each, [...path, key], tools)]));
  }
  if (shape.kind === "object" && isData(value)) {
    for (const [key, each] of Object.entries(value)) {
      if (!Object.hasOwn(shape.fields, key) && each !== undefined) tools.lose([...path, key], each);
    }
    const fields = Object.entries(shape.fields);
    return Object.fromEntries(fields.map(([key, each]) => [key, fitted(each, value[key], [...path, key], tools)]));
  }
  const conformed = conform(shape, value);
  if (!same(conformed, value)) tools.lose(path, value);
  return conformed;
}

function pictureOf(path: unknown, losses: Loss[], { words }: KindInfo): string {
  if (typeof path !== "string" || path === "" || NO_PICTURE.test(path)) return "";
  if (isPicture(path)) return path;
  losses.push({ label: words.text("QUINTE.core.import.fields.img"), value: path.slice(0, 500), secret: false });
  return "";
}

/** Keeps a token's picture, its size, and a name of its own. Before v10, the prototype was called `token`. */
function tokenOf({ source, name }: PeerDocument, losses: Loss[], kind: KindInfo): Data {
  const token = dataOf(source.prototypeToken ?? source.token);
  const path = getAt(token, "texture.src") ?? token.img;
  const src = typeof path === "string" && /^[^:<>"\n]+\.(webm|mp4)$/.test(path) ? path : pictureOf(path, losses, kind);
  const sizes = ["width", "height"].filter(
    (key) => typeof token[key] === "number" && token[key] > 0 && token[key] !== 1,
  );
  return {
    ...(typeof token.name === "string" && token.name.trim() && token.name !== name && { name: token.name.trim() }),
    ...(src && { texture: { src } }),
    ...(src.includes("*") && { randomImg: true }),
    ...Object.fromEntries(sizes.map((key) => [key, token[key]])),
  };
}

function cleanEffect(effect: EffectRecord, finishing: Finishing): EffectRecord {
  const img = isPicture(effect.img) ? effect.img : EFFECT_ICON;
  return { ...effect, name: effect.name.trim() || "–", img, description: finishing.clean(effect.description) };
}

/** Lists the losses of a document, and of those among its items that became no entry. */
function lostFrom(kind: KindInfo, { from, items = [] }: Converted): Loss[] {
  const kept = new Set(items.map((item) => item.from));
  const dropped = from?.items.filter((item) => !kept.has(item)) ?? [];
  return from ? [...lossesOf(kind, from), ...dropped.flatMap((item) => itemLosses(kind, item))] : [];
}

/** Finds the kind of what a converter made. */
export function kindOfConverted<K extends KindInfo>(kinds: readonly K[], { type }: Converted): K {
  const kind = kinds.find((each) => each.type === type);
  if (!kind) throw new Error(`There is no type ${type}`);
  return kind;
}

/** Builds the entry. `owned` says that it is an actor's item. */
export function entryOf(kind: KindInfo, converted: Converted, finishing: Finishing, owned = false): Entry {
  const { type, id, from } = converted;
  const name = converted.name || kind.label;
  const losses = lostFrom(kind, converted);
  const lose = (path: string[], value: unknown): void => {
    const label = path.map((key) => peerWord(kind, key)).join(" › ");
    losses.push({ label, value: typeof value === "string" ? value : JSON.stringify(value), secret: false });
  };
  const system = fitted(kind.whole, converted.system, [], { clean: (html) => finishing.clean(html), lose }) as Data;
  settle(kind.whole, converted.system, system, "");
  const img = pictureOf(from?.source.img, losses, kind);
  const token = from && kind.document === "Actor" ? tokenOf(from, losses, kind) : {};
  for (const [key, secret] of [[kind.prose, false] as const, ["gmNotes", true] as const]) {
    const some = losses.filter((loss) => loss.secret === secret);
    system[key] = String(system[key]) + finishing.clean(lossesHtml(kind, finishing.system, some));
  }
  finishing.losses.push(...losses.map((loss) => (owned ? { ...loss, item: name } : loss)));
  const effects = (converted.effects ?? []).map((each) => cleanEffect(each, finishing));
  const entry = {
    whole: true,
    ...(id && { _id: id }),
    name,
    type,
    ...(img && { img }),
    ...(effects.length > 0 && { wholeEffects: effects }),
  };
  if (kind.document === "Item") {
    return { ...entry, system: effects.length > 0 ? { ...system, [EFFECTS]: effects.map(listedEffect) } : system };
  }
  // An actor with no slug is taken for a blank one, and opens in edit mode.
  system.slug ||= `own-${hash(nameKey(name))}`;
  const items = (converted.items ?? []).map((item) =>
    entryOf(kindOfConverted(kind.siblings, item), item, finishing, true),
  );
  return { ...entry, system, items, ...(Object.keys(token).length > 0 && { prototypeToken: token }) };
}
