import { asText, type Data } from "../../shared/data.ts";
import { h, type Child } from "./dom.ts";

/** A row of a directory or of a pack: it opens on a click, and can be dragged. */
export function entryRow(documentName: string, entry: Data, open: () => unknown, ...controls: Child[]): HTMLElement {
  const dragstart = (event: DragEvent): void => {
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: documentName, uuid: entry.uuid }));
  };
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": asText(entry._id), draggable: "true", dragstart },
    asText(entry.img) && h("img", { class: "thumbnail", src: asText(entry.img), alt: "", loading: "lazy" }),
    h("button", { type: "button", class: "entry-name", click: open }, asText(entry.name)),
    ...controls,
  );
}
