// Foundry centres a new window, which on a small screen covers the chat and the tracker.

/** The sidebar and its tabs take this many pixels on the right of the screen. */
const SIDEBAR_WIDTH = 352;
/** The tracker ends this many pixels from the top, until it is moved. */
const TRACKER_BOTTOM = 88;
const GAP = 8;
/** With less room than this, a window needs the whole screen. */
const LEAST = { width: 560, height: 440 };

/** Describes a window's size, and its place if it has one. */
export interface Place {
  width: number;
  height?: number | "auto";
  left?: number;
  top?: number;
}

/** Fits a window left of the chat and below the tracker, as near to the middle of the screen as it can be. */
export function clearOfChat(place: Place, screen = { width: innerWidth, height: innerHeight }): Place {
  const right = screen.width - SIDEBAR_WIDTH - GAP;
  const top = TRACKER_BOTTOM + GAP;
  const room = { width: right - GAP, height: screen.height - top - GAP };
  if (room.width < LEAST.width || room.height < LEAST.height) return place;
  const width = Math.min(place.width, room.width);
  const across = { width, left: Math.min(place.left ?? (screen.width - width) / 2, right - width) };
  if (typeof place.height !== "number") return { ...place, ...across };
  const height = Math.min(place.height, room.height);
  return { ...across, height, top: Math.max(top, (screen.height - height) / 2) };
}
