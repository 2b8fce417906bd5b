import { config } from "./config.ts";
import { guarded, mistake } from "./strict.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

/** Enriched text travels as a string, so this element is what brings an enricher's listeners back. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    const found = config.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    guarded(() => found?.onRender?.(this));
  }
}

function textsIn(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? node : textsIn(node)));
}

function wrapped({ id, onRender }: Readonly<Pick<Enricher, "id"> & { onRender?: unknown }>, made: Node): Node {
  if (!onRender) return made;
  if (!id) mistake("an enricher with `onRender` needs an `id`.");
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id ?? "");
  wrapper.append(made);
  return wrapper;
}

async function apply(entry: Enricher, root: Node, options: object): Promise<void> {
  for (const text of textsIn(root)) {
    // From the end, so that the earlier matches keep their places.
    for (const match of [...text.data.matchAll(entry.pattern)].reverse()) {
      const made = await entry.enricher(match, options);
      if (!made) continue;
      const source = text.splitText(match.index);
      source.splitText(match[0].length);
      source.replaceWith(wrapped(entry, made));
    }
  }
}

/** Runs the system's enrichers. Foundry's own links and inline rolls are left as typed. */
export async function enrichHTML(
  html: string | null | undefined,
  options: { secrets?: boolean } = {},
): Promise<string> {
  const holder = document.createElement("template");
  holder.innerHTML = html ?? "";
  const { content } = holder;
  if (!options.secrets) for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const entry of config.TextEditor.enrichers) await apply(entry, content, options);
  return holder.innerHTML;
}
