import { LEVELS, PACK_CONFIGURATION } from "../../shared/protocol.ts";
import { configOf } from "../core/config.ts";
import { host, primaryCollection, world } from "../core/host.ts";
import { fromWire } from "../core/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { watch } from "../documents/receive.ts";
import { ask, confirmDeletion, field } from "./dialog.ts";
import { h, icon, iconButton, select, textButton } from "./dom.ts";
import { entryRow } from "./entry-row.ts";
import { createFolder, dropInFolder, inFolders } from "./folders.ts";
import { createJournal, openJournal } from "./journal.ts";
import { label } from "./labels.ts";
import { Panel } from "./panel.ts";
import { placeToken } from "./placing.ts";

async function editOwnership(document: Document): Promise<void> {
  const levels = (["none", "limited", "observer", "owner"] as const).map((key, level): [string, string] => [
    String(level),
    label(key),
  ]);
  const people = [{ id: "default", name: label("everyone") }, ...world().users.players];
  const controls = people.map(({ id }) =>
    select(
      id === "default" ? levels : [["", label("inherit")], ...levels],
      String(document.ownership[id ?? ""] ?? ""),
      { name: id },
    ),
  );
  const fields = controls.map((control, index) => field(people[index]?.name ?? "", control));
  if (!(await ask(`${label("ownership")} · ${document.name}`, label("save"), ...fields))) return;
  const chosen = controls
    .filter(({ value }) => value !== "")
    .map(({ name, value }): [string, number] => [name, Number(value)]);
  await document.update(fromWire({ "==ownership": { default: LEVELS.NONE, ...Object.fromEntries(chosen) } }));
}

function documentRow(document: Document): HTMLElement {
  const { id: _id, name, uuid, documentName } = document;
  const { img } = document._source;
  const { isGM } = world().user;
  return entryRow(
    documentName,
    { _id, name, img, uuid },
    () => (documentName === "JournalEntry" ? openJournal(document) : document.sheet?.render({ force: true })),
    isGM &&
      document instanceof Actor &&
      !host.noCanvas &&
      iconButton("chess-pawn", "placeToken", () => placeToken(document)),
    isGM && iconButton("user-lock", "ownership", () => editOwnership(document)),
    isGM && iconButton("trash", "delete", async () => (await confirmDeletion(name)) && document.delete()),
  );
}

export function documentDirectory(id: string, documentName: string): Panel {
  const order = new Intl.Collator(host.lang);
  const panel = new Panel(id, `render${documentName}Directory`, () => {
    const listed = primaryCollection(documentName)?.filter(({ visible }) => visible) ?? [];
    const create = textButton("plus", "create", () =>
      documentName === "JournalEntry" ? createJournal() : configOf(documentName).documentClass.createDialog(),
    );
    const newFolder = iconButton("folder-plus", "newFolder", () => createFolder(documentName));
    const entries = listed
      .sort((a, b) => order.compare(a.name, b.name))
      .map((each) => ({ folder: each._source.folder, row: documentRow(each) }));
    const drops = {
      dragover: (event: DragEvent) => event.preventDefault(),
      drop: (event: DragEvent) => dropInFolder(event, documentName, null),
    };
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, ...(world().user.isGM ? [create, newFolder] : [])),
      ),
      h(
        "ol",
        { class: "directory-list plain", "data-empty": label("empty"), ...drops },
        ...inFolders(documentName, entries),
      ),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  });
  watch(({ document, action, changed = {}, render = true }) => {
    if (document?.documentName === "Folder" && document.type === documentName && !document.pack) void panel.render();
    if (!render || document?.documentName !== documentName || document.parent || document.pack) return;
    if (action !== "update" || Object.keys(changed).some((key) => /name|img|ownership|folder/.test(key)))
      void panel.render();
  });
  return panel;
}

export function compendiumDirectory(): Panel {
  const icons: Record<string, string | undefined> = { Actor: "user", Item: "suitcase" };
  const panel = new Panel("compendium", "renderCompendiumDirectory", () => {
    const rows = world()
      .packs.filter(({ visible }) => visible)
      .map((pack) => ({
        folder: pack.folder?.id,
        row: h(
          "li",
          { class: "directory-item entry compendium", "data-pack": pack.collection },
          icon(icons[pack.documentName] ?? "map"),
          h("button", { type: "button", class: "entry-name", click: () => pack.render() }, pack.title),
        ),
      }));
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" })),
      h("ol", { class: "directory-list plain", "data-empty": label("empty") }, ...inFolders("Compendium", rows)),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  });
  watch(({ documentName, document }) => {
    if (documentName === "Compendium" || (documentName === "Folder" && document?.type === "Compendium"))
      void panel.render();
  });
  window.addEventListener("preview-setting", (event) => {
    if ((event as CustomEvent<string>).detail === PACK_CONFIGURATION) void panel.render();
  });
  return panel;
}
