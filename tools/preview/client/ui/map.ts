import { asData, asText } from "../../shared/data.ts";
import { host, world } from "../core/host.ts";
import { watch } from "../documents/receive.ts";
import type { Scene, TokenDocument } from "../documents/scene.ts";
import { controlled, dropStale, pointing, viewing } from "./canvas.ts";
import { h } from "./dom.ts";
import { onKeyBinding } from "./keyboard.ts";
import { label } from "./labels.ts";
import { drawMapToken, moveSelected } from "./map-token.ts";
import { MapView } from "./map-view.ts";
import { dropOnScene } from "./placing.ts";
import { hud } from "./token-hud.ts";
import { tokenList } from "./token-list.ts";
import { followTokens, showPointing, toggleTarget, watchTokens } from "./token-parts.ts";

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let pointer: PointerEvent | null = null;

/** Finds what the pointer is on. `:hover` would miss a token that has just been drawn again. */
function underPointer(): Element | null {
  return pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
}

function releaseAll(): void {
  for (const token of controlled()) token.release();
}

/** T targets the token that the pointer or the focus is on, and the arrows move those selected. */
function onKey(event: KeyboardEvent): void {
  const focused = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const scene = world().scenes.current;
  const [across, down] = STEPS[event.key] ?? [];
  if (!scene) return;
  if (event.key.toLowerCase() === "t") {
    const pointed = underPointer()?.closest(".map-token") ?? focused?.closest(".host-token");
    const token = scene.tokens.find(({ uuid }) => uuid === pointed?.getAttribute("data-uuid"));
    if (token) toggleTarget(token, event);
    else for (const target of world().user.targets) target.setTarget(false, { releaseOthers: false });
  } else if (across !== undefined && down !== undefined && controlled().length > 0) {
    event.preventDefault();
    void moveSelected({ x: across * scene.grid.size, y: down * scene.grid.size });
  }
}

function drawGround(ground: HTMLElement, caption: HTMLElement, { dimensions, grid, flags, name }: Scene): void {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const picture = asText(asData(flags.preview).picture);
  ground.style.cssText = `left: ${sceneX}px; top: ${sceneY}px; width: ${sceneWidth}px; height: ${sceneHeight}px`;
  ground.style.setProperty("--square", `${size}px`);
  if (picture) ground.style.setProperty("--picture", `url(${JSON.stringify(picture)})`);
  ground.classList.toggle("gridless", grid.isGridless);
  caption.textContent = `${name} · ${label("square")} = ${grid.distance.toLocaleString(host.lang)} ${grid.units}`;
}

/** Draws the scene in `frame`, and follows it from then on. Gives what fits the view to the frame again. */
function drawScene(frame: HTMLElement, view: MapView): () => void {
  const ground = h("div", { class: "map-ground" });
  const caption = h("p", { class: "map-caption" });
  const layer = h("div", { class: "map-layer", "aria-hidden": "true" }, ground);
  frame.prepend(h("div", { class: "map-window" }, layer, caption));
  const tokens = followTokens(layer, (token: TokenDocument) => drawMapToken(token, view, layer));
  pointing.addEventListener("change", () => tokens.forEach(showPointing));
  const fit = (): void => {
    const scene = world().scenes.current;
    if (!scene) return;
    drawGround(ground, caption, scene);
    view.fit(scene);
  };
  watch(({ documentName, changed = {} }) => {
    if (documentName === "Scene" && ["name", "grid", "width", "height"].some((key) => key in changed)) fit();
  });
  viewing.addEventListener("change", fit);
  return fit;
}

function map(): HTMLElement {
  const pointerdown = (event: PointerEvent): void => {
    if (!hud.layer.contains(event.target as Node)) view.pan(event, releaseAll);
  };
  const frame: HTMLElement = h(
    "div",
    {
      id: "map",
      pointerdown,
      pointermove: (event: PointerEvent) => (pointer = event),
      pointerleave: () => (pointer = null),
      contextmenu: (event: Event) => event.preventDefault(),
      wheel: (event: WheelEvent): void => {
        if (!hud.layer.contains(event.target as Node)) view.wheel(event);
      },
      drop: (event: DragEvent) => dropOnScene(event, view.pointOf(event)),
    },
    hud.layer,
  );
  const view: MapView = new MapView(frame);
  // The scene is drawn once the frame has a size, so a tab with no layout never pays for it.
  let fit: (() => void) | undefined;
  new ResizeObserver(() => (fit ??= drawScene(frame, view))()).observe(frame);
  onKeyBinding(onKey);
  watchTokens(() => [], dropStale);
  hud.start();
  return frame;
}

/** The scene in view: its tokens in a list and, unless the canvas is off, on a map. */
export function board(): HTMLElement {
  const click = ({ target, currentTarget }: MouseEvent): unknown => target === currentTarget && releaseAll();
  return h(
    "main",
    { id: "board", "data-no-canvas": host.noCanvas, dragover: (event: DragEvent) => event.preventDefault(), click },
    tokenList(),
    !host.noCanvas && map(),
    h("p", { class: "host-hint" }, label(host.noCanvas ? "canvasOff" : "mapHint")),
  );
}
