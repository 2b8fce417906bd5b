import { asData, asRecords, asText, isEqual, isList, type Data } from "../shared/data.ts";
import { host, world } from "./core/host.ts";
import { getProperty, setProperty } from "./core/utils.ts";
import type { Document } from "./documents/document.ts";

/** Puts in this tab's language each text that still reads as the pack ships it in the other. */
async function reword(document: Document, shipped: Data): Promise<void> {
  const pairs = getProperty(shipped, `flags.${host.manifest.id}.translations.fr`);
  const data = document.toObject();
  const changes: Data = {};
  for (const [path, french] of (isList(pairs) ? pairs : []).filter(isList)) {
    const english = getProperty(shipped, asText(path));
    const [from, to] = host.lang === "fr" ? [english, french] : [french, english];
    if (from === to || !isEqual(getProperty(data, asText(path)), from)) continue;
    const [, index, within = ""] = /^effects\.(\d+)\.(.+)$/.exec(asText(path)) ?? [];
    if (index) {
      const id = asText(asRecords(data.effects)[Number(index)]?._id);
      await document.updateEmbeddedDocuments("ActiveEffect", [{ _id: id, [within]: to }]);
      continue;
    }
    setProperty(data, asText(path), to);
    // A list is written whole.
    const stored = asText(path).replace(/\.\d+(\..*)?$/, "");
    changes[stored] = getProperty(data, stored);
  }
  if (Object.keys(changes).length > 0) await document.update(changes);
}

/** A world has one copy of each actor, so the demo's follow whoever plays them: their player if present, else a GM. */
export async function rewordDemoTable(): Promise<void> {
  const { actors, scenes, user, users } = world();
  const shipped = [...host.store.packs.values()].flatMap(({ documents }) => [...documents.values()]);
  const work = shipped.flatMap((entry) => {
    const actor = getProperty(entry, `flags.${host.manifest.id}.demo`) ? actors.get(asText(entry._id)) : undefined;
    if (!actor?.isOwner) return [];
    if (user.isGM && users.players.some((each) => each.active && actor.testUserPermission(each, "OWNER"))) return [];
    const items = asRecords(entry.items).flatMap((each) => {
      const item = actor.items.get(asText(each._id));
      return item ? reword(item, each) : [];
    });
    const tokens = scenes.current?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
    const name = asData(actor._source.prototypeToken).name;
    const renamed = reword(actor, entry).then(() => {
      const now = asData(actor._source.prototypeToken).name;
      const stale = tokens.filter((token) => token.name === name && now !== name);
      return Promise.all(stale.map((token) => token.update({ name: now })));
    });
    return [...items, renamed];
  });
  await Promise.all(work);
}
