import type { Scene } from "../documents/scene.ts";
import type { Point } from "./placing.ts";

const [LEAST_ZOOM, MOST_ZOOM] = [0.1, 2];
/** The pixels that a press must travel to be a drag. */
const SLACK = 4;

/** Follows a press until its release. `move` gets the offset in screen pixels, and `end` is told if it was a drag. */
export function followPress(press: PointerEvent, move: (by: Point) => void, end: (dragged: boolean) => void): void {
  const stop = new AbortController();
  const { signal } = stop;
  let dragged = false;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const by = { x: clientX - press.clientX, y: clientY - press.clientY };
    dragged ||= Math.hypot(by.x, by.y) > SLACK;
    if (dragged) move(by);
  };
  const release = (): void => {
    stop.abort();
    end(dragged);
  };
  window.addEventListener("pointermove", follow, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", release, { signal });
}

/** Which part of the scene this tab shows, and how large. Styles read it from the frame's variables. */
export class MapView {
  zoom = 1;
  #origin: Point = { x: 0, y: 0 };
  readonly #frame: HTMLElement;

  constructor(frame: HTMLElement) {
    this.#frame = frame;
  }

  /** Gives the point of the scene that is under the pointer. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: (clientX - left - this.#origin.x) / this.zoom, y: (clientY - top - this.#origin.y) / this.zoom };
  }

  fit({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }: Scene): void {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    const zoom = Math.max(LEAST_ZOOM, Math.min(width / sceneWidth, height / sceneHeight));
    this.#show(zoom, {
      x: width / 2 - (sceneX + sceneWidth / 2) * zoom,
      y: height / 2 - (sceneY + sceneHeight / 2) * zoom,
    });
  }

  /** Zooms about the pointer. */
  wheel(event: WheelEvent): void {
    event.preventDefault();
    const { x, y } = this.pointOf(event);
    const zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.zoom * (event.deltaY < 0 ? 1.1 : 1 / 1.1)));
    this.#show(zoom, { x: this.#origin.x + x * (this.zoom - zoom), y: this.#origin.y + y * (this.zoom - zoom) });
  }

  /** Moves the view with a drag. A press that goes nowhere calls `click`. */
  pan(press: PointerEvent, click: () => void): void {
    const { x, y } = this.#origin;
    followPress(
      press,
      (by) => this.#show(this.zoom, { x: x + by.x, y: y + by.y }),
      (dragged) => dragged || click(),
    );
  }

  #show(zoom: number, origin: Point): void {
    this.zoom = zoom;
    this.#origin = origin;
    this.#frame.style.cssText = `--zoom: ${zoom}; --left: ${origin.x}px; --top: ${origin.y}px`;
  }
}
