import { asText, type Data } from "../../shared/data.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { host, world } from "../core/host.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { h, iconButton } from "./dom.ts";
import { entryRow } from "./entry-row.ts";
import { label } from "./labels.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, height: 560, left: 16, top: 64 },
  };

  override _renderHTML(): Promise<HTMLElement> {
    const pack = this.options.collection as CompendiumCollection;
    const { actors, items, scenes, user } = world();
    const target = [actors, items, scenes].find(({ documentName }) => documentName === pack.documentName);
    const byName = (a: Data, b: Data): number => asText(a.name).localeCompare(asText(b.name), host.lang);
    const entries = pack.index.contents.sort(byName);
    const row = (entry: Data): HTMLElement => {
      const id = asText(entry._id);
      const open = async (): Promise<unknown> => (await pack.getDocument(id))?.sheet?.render({ force: true });
      return entryRow(
        pack.documentName,
        entry,
        open,
        user.isGM && iconButton("download", "import", () => target?.importFromCompendium(pack, id)),
      );
    };
    const folders = pack.folders.contents.map(({ _source }) => _source).sort(byName);
    const rows = [
      ...folders.flatMap(({ _id, name }) => [
        h("li", { class: "directory-item folder" }, h("strong", {}, asText(name))),
        ...entries.filter(({ folder }) => folder === _id).map(row),
      ]),
      ...entries.filter(({ folder }) => !pack.folders.has(asText(folder))).map(row),
    ];
    return Promise.resolve(h("ol", { class: "directory-list plain", "data-empty": label("empty") }, ...rows));
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }
}

export function openPack(pack: CompendiumCollection): void {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  const app = instances.get(id) ?? new Compendium({ id, collection: pack, window: { title: pack.title } });
  void app.render({ force: true });
}
