import { asText } from "../../shared/data.ts";
import { host, world } from "../core/host.ts";
import type { Document } from "../documents/document.ts";
import { Folder } from "../documents/folder.ts";
import { fromUuid } from "../documents/uuid.ts";
import { ask, confirmDeletion, field } from "./dialog.ts";
import { dragData, h, icon, iconButton } from "./dom.ts";
import { label } from "./labels.ts";

/** The folders that this tab has closed. */
const closed = new Set<string | null>();

export async function createFolder(type: string, parent?: Folder): Promise<void> {
  const name = h("input", { type: "text", name: "name", required: true, pattern: ".*\\S.*", autofocus: true });
  if (await ask(label("newFolder"), label("create"), field(label("name"), name)))
    await Folder.create({ name: name.value, type, folder: parent?.id ?? null });
}

/** What a deleted folder held moves up a level. */
async function removeFolder(folder: Folder): Promise<void> {
  if (!(await confirmDeletion(folder.name))) return;
  const up = { folder: folder._source.folder };
  for (const each of [...(folder.contents as Document[]), ...folder.getSubfolders()]) await each.update(up);
  await folder.delete();
}

/** Moves a dropped world document into a folder, or out of any with null. */
export async function dropInFolder(event: DragEvent, type: string, folder: Folder | null): Promise<void> {
  event.preventDefault();
  event.stopPropagation();
  const dropped = await fromUuid(dragData(event).uuid);
  if (dropped?.documentName !== type || dropped.pack || dropped.parent || !world().user.isGM) return;
  await dropped.update({ folder: folder?.id ?? null });
}

function folderRow(folder: Folder, type: string, children: HTMLElement[]): HTMLElement {
  const { id, name, uuid } = folder;
  const edits = world().user.isGM && type !== "Compendium";
  const list = h("ol", { class: "subdirectory plain", hidden: closed.has(id) }, ...children);
  const click = (): void => {
    if (!closed.delete(id)) closed.add(id);
    list.hidden = closed.has(id);
    toggle.ariaExpanded = String(!list.hidden);
  };
  const toggle = h("button", { type: "button", class: "folder-name", click }, icon("folder"), name);
  toggle.setAttribute("aria-expanded", String(!closed.has(id)));
  const dragstart = (event: DragEvent): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Folder", uuid }));
  const drop = (event: DragEvent): unknown => dropInFolder(event, type, folder);
  return h(
    "li",
    { class: "directory-item folder", "data-folder-id": id, "data-uuid": uuid, drop },
    h(
      "header",
      { class: "folder-header", draggable: "true", dragstart },
      toggle,
      edits && iconButton("folder-plus", "newFolder", () => createFolder(type, folder)),
      edits && iconButton("trash", "delete", () => removeFolder(folder)),
    ),
    list,
  );
}

/** Nests a directory's rows in their folders. A player sees only the folders that hold something for them. */
export function inFolders(type: string, entries: { folder: unknown; row: HTMLElement }[]): HTMLElement[] {
  const { folders: all, user } = world();
  const folders = all.filter((each) => each.type === type).sort((a, b) => a.name.localeCompare(b.name, host.lang));
  const known = (id: unknown): string => (folders.some((each) => each.id === id) ? asText(id) : "");
  const within = (parent: string): HTMLElement[] => [
    ...folders
      .filter(({ _source }) => known(_source.folder) === parent)
      .flatMap((folder) => {
        const children = within(asText(folder.id));
        return children.length > 0 || user.isGM ? folderRow(folder, type, children) : [];
      }),
    ...entries.filter(({ folder }) => known(folder) === parent).map(({ row }) => row),
  ];
  return within("");
}
