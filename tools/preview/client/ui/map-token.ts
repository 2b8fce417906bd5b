import { world } from "../core/host.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { controlled } from "./canvas.ts";
import { h } from "./dom.ts";
import { followPress, type MapView } from "./map-view.ts";
import type { Point } from "./placing.ts";
import { hud } from "./token-hud.ts";
import { bar, openSheet, pick, showPointing, statuses, tokenAttributes } from "./token-parts.ts";

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Moves the selected tokens by so many pixels, snapped to the grid and kept on the scene. */
export async function moveSelected(by: Point): Promise<void> {
  const scene = world().scenes.current;
  if (!scene) return;
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const step = scene.grid.isGridless ? 1 : size;
  const moves = controlled().map(({ document: token }) => {
    const { width, height } = token.getSize();
    const x = clamp(Math.round((token.x + by.x) / step) * step, sceneX, sceneX + sceneWidth - width);
    const y = clamp(Math.round((token.y + by.y) / step) * step, sceneY, sceneY + sceneHeight - height);
    // Foundry turns a token to face the way that it goes. At rest, it faces down.
    const turns = x !== token.x || y !== token.y;
    const rotation = (Math.round((Math.atan2(y - token.y, x - token.x) * 180) / Math.PI) + 270) % 360;
    return { _id: token.id, x, y, ...(turns && { rotation }) };
  });
  await scene.updateEmbeddedDocuments("Token", moves);
}

function drag(press: PointerEvent, token: TokenDocument, view: MapView, layer: HTMLElement): void {
  const wasSelected = token.object?.controlled ?? false;
  if (!wasSelected) pick(token, press);
  if (!token.object?.controlled) return;
  let by = { x: 0, y: 0 };
  const move = ({ x, y }: Point): void => {
    hud.close();
    by = { x: x / view.zoom, y: y / view.zoom };
    layer.style.setProperty("--dragged", `${by.x}px ${by.y}px`);
  };
  followPress(press, move, (dragged) => {
    if (dragged) void moveSelected(by).finally(() => layer.style.removeProperty("--dragged"));
    else if (wasSelected) pick(token, press);
  });
}

/** Draws a token on the map. The token list offers the same to the keyboard and to screen readers. */
export function drawMapToken(token: TokenDocument, view: MapView, layer: HTMLElement): HTMLElement {
  const { x, y, elevation, name, rotation, lockRotation } = token;
  const { width, height } = token.getSize();
  const pointerdown = (event: PointerEvent): void => {
    event.stopPropagation();
    if (event.button === 0) drag(event, token, view, layer);
  };
  const element = h(
    "div",
    {
      class: "map-token",
      ...tokenAttributes(token),
      style: `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`,
      pointerdown,
      dblclick: () => openSheet(token),
      contextmenu: () => (hud.token === token ? hud.close() : hud.open(token)),
    },
    h("img", {
      src: token.texture.src,
      alt: "",
      draggable: "false",
      style: `rotate: ${lockRotation ? 0 : rotation}deg`,
    }),
    statuses(token),
    bar(token, "bar1"),
    bar(token, "bar2"),
    elevation !== 0 &&
      h("small", {}, `${elevation > 0 ? "+" : ""}${elevation} ${world().scenes.current?.grid.units ?? ""}`),
    h("span", {}, name),
  );
  showPointing(element, token);
  return element;
}
