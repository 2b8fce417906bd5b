// Moves the tracker by its grip. Its place is a share of the screen's free width and height, so it is never off screen.
import { runReportingErrors } from "../../foundry/notify.ts";
import { clamp } from "../../rules/track.ts";
import { onKey } from "../../ui/events.ts";

const SETTING = "trackerPlace";
const GRIP = ".q-grip";
const KEY_STEP = 16;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** Registers the setting that keeps the tracker's place in this browser. It is empty until the tracker is moved. */
export function registerTrackerPlace(): void {
  const typed: object = { type: Array, default: [] };
  game.settings.register("quinte", SETTING, { scope: "client", config: false, ...typed });
}

function show(frame: HTMLElement, [x, y]: number[]): void {
  frame.classList.toggle("q-moved", y !== undefined);
  frame.classList.toggle("q-low", (y ?? 0) > 0.5);
  frame.style.setProperty("--q-x", String(x ?? 0));
  frame.style.setProperty("--q-y", String(y ?? 0));
}

function keep(frame: HTMLElement, place: number[]): void {
  show(frame, place);
  runReportingErrors(() => game.settings.set("quinte", SETTING, place));
}

function shifted({ left, top, width, height }: DOMRect, right: number, down: number): number[] {
  const share = (at: number, free: number): number => clamp(at / Math.max(free, 1), { min: 0, max: 1 });
  return [share(left + right, innerWidth - width), share(top + down, innerHeight - height)];
}

function drag(frame: HTMLElement, grip: HTMLElement, start: PointerEvent): void {
  const box = frame.getBoundingClientRect();
  grip.setPointerCapture(start.pointerId);
  grip.onpointermove = ({ clientX, clientY }) => {
    const place = shifted(box, clientX - start.clientX, clientY - start.clientY);
    show(frame, place);
    grip.onpointerup = () => keep(frame, place);
  };
  grip.addEventListener("lostpointercapture", () => (grip.onpointermove = grip.onpointerup = null), { once: true });
}

/** Puts the tracker where it was left. A drag or an arrow key on its grip moves it; a double click or Home puts it back. */
export function makeMovable(frame: HTMLElement): void {
  const gripAt = ({ target }: Event): HTMLElement | null => (target as HTMLElement).closest<HTMLElement>(GRIP);
  show(frame, game.settings.get("quinte", SETTING) as number[]);
  frame.addEventListener("pointerdown", (event) => {
    const grip = gripAt(event);
    if (grip && event.button === 0) drag(frame, grip, event);
  });
  frame.addEventListener("dblclick", (event) => {
    if (gripAt(event)) keep(frame, []);
  });
  onKey(frame, GRIP, (key) => {
    const step = ARROWS[key];
    if (step) keep(frame, shifted(frame.getBoundingClientRect(), ...step));
    if (key === "Home") keep(frame, []);
    return !!step || key === "Home";
  });
}
