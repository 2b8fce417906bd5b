// Converts format 1 data that reaches a world after its migration: an exported file, a macro's data, a module's pack.
import { t } from "../../foundry/i18n.ts";
import { notify, runReportingErrors } from "../../foundry/notify.ts";
import { formatSetting } from "../../foundry/settings.ts";
import { getAt, isData, type Data } from "../../rules/paths.ts";
import { convertDocument, isOldDocument, saveWhole } from "./documents.ts";
import { convertedActor, convertedItem } from "./sources.ts";
import { beginToken, finishToken, isOldToken } from "./tokens.ts";

type DocumentName = "Actor" | "Item";

/** Holds the pack entries that were converted as they loaded, and are still stored in format 1. */
const unsaved = new Set<string>();

function convert(documentName: DocumentName, source: Data): Data {
  return documentName === "Actor" ? convertedActor(source) : convertedItem(source);
}

/** Gives the data of a new actor or item in format 2. What cannot be converted is kept in `format1`, with a warning. */
export function convertedOrKept(documentName: DocumentName, source: Data): Data {
  try {
    return convert(documentName, source);
  } catch {
    notify("warn", t("QUINTE.core.migration.kept", { names: String(source.name) }));
    // With `unconverted`, a macro's partial data is read as a whole one, and has its old fields held.
    return { ...source, system: { unconverted: false, ...(isData(source.system) && source.system) } };
  }
}

/** Gives the text of an exported actor or item in format 2. */
export function convertedJson(documentName: DocumentName, json: string): string {
  const source: unknown = JSON.parse(json);
  return isData(source) ? JSON.stringify(convertedOrKept(documentName, source)) : json;
}

/** Converts an entry of a module's pack as it loads, since the migration leaves those packs alone. */
export function convertedIfInModule<T>(documentName: DocumentName, data: T, options: unknown): T {
  const pack = getAt(options, "pack");
  const inModule = typeof pack === "string" && !/^(world|quinte)\./.test(pack) && !getAt(options, "parent");
  if (!inModule || !isData(data) || "_source" in data) return data;
  try {
    const converted = convert(documentName, data);
    if (converted !== data) unsaved.add(`${pack}.${String(data._id)}`);
    return converted as T;
  } catch {
    return data;
  }
}

/** Stores a pack entry that was converted as it loaded, before its open sheet can write to it. */
async function saveEntry(shown: unknown): Promise<void> {
  const document: unknown = shown instanceof Item ? (shown.parent ?? shown) : shown;
  if (!(document instanceof Actor || document instanceof Item) || !document.isOwner) return;
  const { pack, id } = document;
  if (!pack || game.packs.get(pack)?.locked !== false || !unsaved.delete(`${pack}.${String(id)}`)) return;
  await saveWhole(document, document.toObject());
}

async function convertArrival(document: unknown): Promise<void> {
  if ((document instanceof Actor || document instanceof Item) && !document.parent && formatSetting.get() >= 2) {
    // What cannot be converted has been named already, and stays as it is.
    await convertDocument(document).catch(() => false);
  }
  const tokens = document instanceof Scene ? document.tokens.contents : [document];
  for (const token of tokens.filter((each) => each instanceof TokenDocument)) {
    // A base that is still in format 1 brings its tokens with it.
    if (!isOldToken(token) || (token.baseActor && isOldDocument(token.baseActor))) continue;
    await beginToken(token);
    await finishToken(token);
  }
}

/** Registers the hooks that convert a scene or a token that this user imports, and a module's entry that they open. */
export function watchArrivals(): void {
  const arrived = (document: unknown, user: string): void => {
    if (user === game.user.id) runReportingErrors(() => convertArrival(document));
  };
  Hooks.on("createScene", (scene, _options, user) => arrived(scene, user));
  Hooks.on("createToken", (token, _options, user) => arrived(token, user));
  // An adventure that is imported again replaces documents whole.
  Hooks.on("updateActor", (actor, { system }, _options, user) => getAt(system, "format1") && arrived(actor, user));
  Hooks.on("updateItem", (item, { system }, _options, user) => getAt(system, "format1") && arrived(item, user));
  Hooks.on("updateScene", (scene, changes, _options, user) => "tokens" in changes && arrived(scene, user));
  Hooks.on("renderDocumentSheetV2", ({ document }) => runReportingErrors(() => saveEntry(document)));
}
