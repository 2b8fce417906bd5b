import { asData } from "../../shared/data.ts";
import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { strict, strictInstances } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene, TokenDocument } from "../documents/scene.ts";

const objects = new WeakMap<TokenDocument, Token>();
const selection = new Set<Token>();

/** Fires "change" when the selection or the targets change. */
export const pointing = new EventTarget();

/** Fires "change" when another scene comes into view. */
export const viewing = new EventTarget();

/** The token HUD, once the map is there. */
export const overlays: { hud?: object } = {};

/** A token as placed on the scene, as opposed to its document. */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || world().user.isGM;
  }

  /** The table has no walls or light, so this is all that it knows of vision. */
  get hasSight(): boolean {
    return asData(this.document._source.sight).enabled === true;
  }

  get bounds(): { x: number; y: number; contains(x: number, y: number): boolean } {
    const { x: left, y: top } = this.document;
    const { width, height } = this.document.getSize();
    return strict("Token#bounds", {
      x: left,
      y: top,
      contains: (x: number, y: number) => x >= left && x < left + width && y >= top && y < top + height,
    });
  }

  get controlled(): boolean {
    return selection.has(this);
  }

  get isTargeted(): boolean {
    return world().user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of selection) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) mark(selection, this, true, "controlToken");
    return this.controlled;
  }

  release(): void {
    if (this.controlled) mark(selection, this, false, "controlToken");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = world();
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted !== this.isTargeted) mark(user.targets, this, targeted, "targetToken", user);
  }
}

strictInstances("Token", Token.prototype);

function mark(set: Set<Token>, token: Token, member: boolean, hook: string, ...before: unknown[]): void {
  if (member) set.add(token);
  else set.delete(token);
  Hooks.callAll(hook, ...before, token, member);
  pointing.dispatchEvent(new Event("change"));
}

const scene = (): Scene | null => (host.noCanvas ? null : (host.world?.scenes.current ?? null));

/** Gives a token's place on the canvas, if its scene is in view. */
export const placed = (document: TokenDocument): Token | null =>
  scene()?.tokens.get(document.id) === document ? objectOf(document) : null;

function objectOf(document: TokenDocument): Token {
  const token = objects.get(document) ?? new Token(document);
  objects.set(document, token);
  return token;
}

export const placeables = (): Token[] => scene()?.tokens.map(objectOf) ?? [];
export const controlled = (): Token[] => [...selection];

/** Lets go of tokens that were deleted, hidden or left on another scene. */
export function dropStale(): void {
  for (const token of [...selection, ...world().user.targets]) {
    if (scene()?.tokens.get(token.id) === token.document && token.visible) continue;
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
}

export function viewScene({ id }: Scene): void {
  host.viewedScene = id;
  dropStale();
  viewing.dispatchEvent(new Event("change"));
  if (!host.noCanvas) Hooks.callAll("canvasReady", canvas);
}

const layer = strict("canvas.tokens", {
  get controlled(): Token[] {
    return controlled();
  },
  get placeables(): Token[] {
    return placeables();
  },
  get hud(): object | undefined {
    return overlays.hud;
  },
  get: (id: string): Token | undefined => placeables().find((token) => token.id === id),
});

export const canvas = strict("canvas", {
  get ready(): boolean {
    return scene() !== null;
  },
  get scene(): Scene | null {
    return scene();
  },
  get tokens(): object | undefined {
    return host.noCanvas || !host.world ? undefined : layer;
  },
});
