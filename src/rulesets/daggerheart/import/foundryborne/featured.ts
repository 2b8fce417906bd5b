// The peer keeps each feature of a class, a subclass, a heritage or a beastform as an item. Here it is part of its holder.
import { PeerDocument } from "../../../../core/import/peers/document.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { getAt, isList, type Data } from "../../../../core/rules/paths.ts";
import { TRAITS } from "../../rules/equipment.ts";
import { fieldsOf } from "../beastforms.ts";
import { stageFieldsOf, STAGES } from "../classes.ts";
import { readBeastform } from "./beastform.ts";
import { ignoreOrigin, made, type Made } from "./items.ts";
import { joined, playItem } from "./mechanics.ts";
import { creditOf, readable, textsAt, titled, traitAt, word, wordsOf, type Scope } from "./scope.ts";

/** The types of item that list features. */
export const HOLDERS = ["class", "subclass", "ancestry", "community", "transformation", "beastform"];

/** Holds a feature, with its place in its holder, such as `hope` or `mastery`. */
export interface Listed {
  feature: PeerDocument;
  place: string;
}

/** Lists the UUIDs of the features that an item names, each with its place. */
export function linksOf(holder: PeerDocument): { uuid: string; place: string }[] {
  const listed = holder.peek("features");
  return (HOLDERS.includes(holder.type) && isList(listed) ? listed : []).flatMap((each) => {
    const uuid = typeof each === "string" ? each : getAt(each, "item");
    return typeof uuid === "string" ? { uuid, place: String(getAt(each, "type")) } : [];
  });
}

/** Finds a lone item's features among the imported documents. Each is read afresh, since two items may share one. */
export function linkedFeatures(scope: Scope, holder: PeerDocument): Listed[] {
  const links = linksOf(holder).map(({ uuid, place }) => ({ found: scope.find(uuid), place }));
  const count = links.filter(({ found }) => !found).length;
  if (count > 0) scope.top.warn("featuresMissing", { name: holder.name, count });
  return links.flatMap(({ found, place }) => (found ? { feature: new PeerDocument(found.source), place } : []));
}

/** Takes out of an actor's items the features that one of them gave. */
export function grantedFeatures(actor: PeerDocument, holder: PeerDocument): Listed[] {
  const granted = actor.itemsOf("feature").filter((each) => {
    if (each.peek("granter.id") === holder.id) return true;
    const type = each.peek("granter.type") ?? each.peek("originItemType");
    const isSecond = each.peek("granter.multiclass") ?? each.peek("multiclassOrigin");
    return type === holder.type && !!isSecond === !!holder.peek("isMulticlass");
  });
  actor.items.splice(0, Infinity, ...actor.items.filter((each) => !granted.includes(each)));
  return granted.map((feature) => ({
    feature,
    place: String(feature.peek("granter.identifier") ?? feature.peek("identifier") ?? feature.peek("subType")),
  }));
}

interface Folding {
  type: string;
  system?: Data;
  /** Gives the fields that stand for a feature's text, where the item itself plays it. */
  fieldsOf?(words: string): Data | null;
  /** The item stores its features apart, so that a mixed one can take some of them. */
  lists?: boolean;
}

/** Makes one entry of an item and its features. What they lose goes to its notes. */
function folded(scope: Scope, holder: PeerDocument, listed: readonly Listed[], how: Folding): Made {
  holder.ignore("features", "isMulticlass", "loreReference");
  const system: Data = { ...how.system };
  const features = listed.map(({ feature }) => {
    holder.items.push(feature);
    feature.absorb();
    feature.ignore("featureForm", "attribution");
    ignoreOrigin(feature);
    const html = readable(scope, feature.text("description"));
    const [fields, play] = [how.fieldsOf?.(wordsOf(html)), playItem(scope, feature)];
    Object.assign(system, fields);
    const secret = readable(scope, feature.text("gmNotes"));
    return { name: feature.name, html, secret, play: fields ? joined([]) : play };
  });
  for (const { name } of features.filter(({ play }) => play.tokens).slice(1))
    scope.top.warn("sharedTokens", { name, holder: holder.name });
  const texts = features.map(({ name, html }) => titled(name, html)).join("");
  const secrets = features.map(({ name, secret }) => secret && titled(name, secret)).join("");
  system.description = readable(scope, holder.text("description")) + texts + creditOf(scope, holder);
  system.gmNotes = readable(scope, holder.text("gmNotes")) + secrets;
  if (how.lists) {
    system.features = features.map(({ name, html, play }) => {
      const ids = [...play.abilities, ...play.effects].map(({ id }) => id);
      return { name, text: wordsOf(html), abilities: ids.join(" ") };
    });
  }
  // The holder's own description is no rule.
  const own = holder.effects.length > 0 || holder.records("actions").length > 0 ? [playItem(scope, holder)] : [];
  return made(scope, holder, how.type, system, joined([...features.map(({ play }) => play), ...own]));
}

/** Reads what a class gives a new character. A character who has the class needs none of it. */
function startOf(scope: Scope, item: PeerDocument): Data {
  const namesOf = (uuids: readonly string[]): string[] => uuids.flatMap((uuid) => scope.find(uuid)?.name ?? []);
  const gear = ["PrimaryWeapon", "SecondaryWeapon", "Armor"].map((key) => item.text(`characterGuide.suggested${key}`));
  const [primary, secondary, armor] = gear.map((uuid) => namesOf([uuid])[0]);
  const [choices, usual] = [
    textsAt(item, "inventory.choiceB"),
    ["take", "choiceA"].flatMap((key) => textsAt(item, `inventory.${key}`)),
  ];
  const count = [...gear, ...choices].filter((uuid) => uuid && !scope.find(uuid)).length;
  if (!scope.top.isActor && count > 0) scope.top.warn("gearMissing", { count });
  if (!scope.top.isActor && namesOf(usual).length > 0) item.lose(word(scope, "inventory"), namesOf(usual).join(", "));
  const traits = TRAITS.map((id) => [id, item.int(`characterGuide.suggestedTraits.${id}`) ?? 0] as const);
  const suggested = {
    traits: traits.some(([, value]) => value) ? Object.fromEntries(traits) : null,
    primary,
    secondary,
    armor,
  };
  return { suggested, classItems: namesOf(choices) };
}

function classOf(scope: Scope, item: PeerDocument, listed: readonly Listed[]): Made {
  item.ignore("subclasses");
  const system = {
    ...{ evasion: item.int("evasion"), hitPoints: item.int("hitPoints"), domains: textsAt(item, "domains") },
    backgroundQuestions: textsAt(item, "backgroundQuestions"),
    connectionQuestions: textsAt(item, "connections"),
    ...startOf(scope, item),
  };
  return folded(scope, item, listed, { type: "daggerheartClass", system });
}

function classNameOf({ top, find, documents }: Scope, subclass: PeerDocument): string {
  const isSecond = !!subclass.peek("isMulticlass");
  const held = top.itemsOf("class").find((each) => !!each.peek("isMulticlass") === isSecond);
  const lists = (each: PeerDocument): boolean =>
    each.type === "class" && String(each.peek("subclasses")).includes(subclass.id);
  const linked = find(subclass.text("linkedClass"));
  return (held ?? linked ?? documents.find(lists))?.name ?? "";
}

/** Makes a card of each stage that has features. The foundation stands for the subclass itself. */
function subclassOf(scope: Scope, item: PeerDocument, listed: readonly Listed[]): Made[] {
  item.ignore("featureState");
  const shared = { className: classNameOf(scope, item), spellcast: traitAt(item, "spellcastingTrait") };
  return STAGES.flatMap((stage, at) => {
    const own = listed.filter(({ place }) => Math.max(0, STAGES.indexOf(place)) === at);
    if (at > 0 && own.length === 0) return [];
    const { name, type, source } = item;
    const card = at === 0 ? item : new PeerDocument({ _id: hash(item.id, stage), name, type, img: source.img });
    return folded(scope, card, own, {
      type: "daggerheartSubclass",
      system: { ...shared, stage },
      fieldsOf: stageFieldsOf,
    });
  });
}

function beastformOf(scope: Scope, item: PeerDocument, listed: readonly Listed[]): Made {
  const { system, told, left } = readBeastform(item);
  const form = folded(scope, item, listed, { type: "daggerheartBeastform", system, fieldsOf, lists: true });
  item.effects.push(...left);
  form.system.description = readable(scope, told) + String(form.system.description);
  return form;
}

/** Converts an item that lists features. A transformation becomes one feature. */
export function holderOf(scope: Scope, item: PeerDocument, listed: readonly Listed[]): Made[] {
  if (item.type === "class") return [classOf(scope, item, listed)];
  if (item.type === "subclass") return subclassOf(scope, item, listed);
  if (item.type === "beastform") return [beastformOf(scope, item, listed)];
  if (item.type === "community") return [folded(scope, item, listed, { type: "daggerheartCommunity" })];
  if (item.type !== "ancestry")
    return [folded(scope, item, listed, { type: "daggerheartFeature", system: { kind: "passive" } })];
  const ordered = listed.toSorted((a, b) => Number(a.place === "secondary") - Number(b.place === "secondary"));
  return [folded(scope, item, ordered, { type: "daggerheartAncestry", lists: true })];
}
