import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { canvas } from "./canvas.ts";
import { dragData } from "./dom.ts";

export interface Point {
  x: number;
  y: number;
}

/** Gives the free square nearest to the middle of a scene. */
function freeSquare({ dimensions, tokens }: Scene): Point {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const [columns, rows] = [Math.floor(sceneWidth / size), Math.floor(sceneHeight / size)];
  const middle = { x: sceneX + Math.floor(columns / 2) * size, y: sceneY + Math.floor(rows / 2) * size };
  const taken = new Set(tokens.map(({ x, y }) => `${x},${y}`));
  // Counted from a corner, so that the first four tokens are all neighbours.
  const offCentre = ({ x, y }: Point): number => Math.hypot(x - middle.x - size / 2, y - middle.y - size / 2);
  const squares = Array.from({ length: columns * rows }, (_, index) => ({
    x: sceneX + (index % columns) * size,
    y: sceneY + Math.floor(index / columns) * size,
  }));
  return squares.filter(({ x, y }) => !taken.has(`${x},${y}`)).sort((a, b) => offCentre(a) - offCentre(b))[0] ?? middle;
}

/** Places a token on the square that holds a point, else on a free one. An actor from a pack is imported first. */
export async function placeToken(actor: Actor, point?: Point): Promise<void> {
  const { actors, scenes } = world();
  const placed = actor.pack ? ((await actor.kind.create(actors.fromCompendium(actor))) as Actor | undefined) : actor;
  const scene = scenes.current;
  if (!placed || !scene) return;
  const { size } = scene.grid;
  const { x, y } = point ?? freeSquare(scene);
  const square = { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
  await scene.createEmbeddedDocuments("Token", [await placed.getTokenDocument(square)]);
}

/** Takes a drop at a point of the scene. With no point, it falls on nothing, and an actor takes a free square. */
export async function dropOnScene(event: DragEvent, point?: Point): Promise<void> {
  event.preventDefault();
  const data = dragData(event);
  if (host.noCanvas || !Hooks.call("dropCanvasData", canvas, { ...data, x: -1, y: -1, ...point }, event)) return;
  const dropped = await fromUuid(data.uuid);
  if (dropped instanceof Actor && world().user.can("TOKEN_CREATE")) await placeToken(dropped, point);
}
