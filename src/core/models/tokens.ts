// Reads what the GM set on an actor's tokens and combatants: the name that the table reads, and whether it is hidden.
import { getAt } from "../rules/paths.ts";

type Token = TokenDocument.Implementation;

/** Lists the tokens that stand for an actor on any scene: its own if it is unlinked, else those linked to it. */
export function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.token) return [actor.token];
  // Foundry also counts a token that is only being dragged.
  return actor
    .getDependentTokens({ linked: true })
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** Keeps the tokens of the first of `scenes` that has any. */
function onFirstScene(tokens: Token[], scenes: unknown[]): Token[] {
  const scene = scenes.find((each) => tokens.some(({ parent }) => parent === each));
  return tokens.filter(({ parent }) => parent === scene);
}

/** Lists an actor's tokens on the scene being played. Those on a scene that is only prepared are the GM's secret. */
function tokensAtTable(actor: Actor.Implementation): Token[] {
  return actor.token ? [actor.token] : onFirstScene(tokensOf(actor), [game.scenes.current, game.scenes.active]);
}

/** Gives the number that tells a token from others of its name. It lapses when the token is renamed. */
export function numberOf({ flags, name }: Token): number | null {
  const value = getAt(flags, "quinte.number.value");
  return typeof value === "number" && getAt(flags, "quinte.number.name") === name ? value : null;
}

/** Tells whether a token is in sight while all its namesakes are hidden, which its number would give away. */
function seemsAlone(token: Token): boolean {
  const has = (hidden: boolean): boolean =>
    !!token.parent?.tokens.some((each) => each !== token && each.name === token.name && each.hidden === hidden);
  return !token.hidden && !has(false) && has(true);
}

/** Gives a token's name, with its number if it has one. */
export function tokenName(token: Token): string {
  const number = numberOf(token);
  return number === null || seemsAlone(token) ? token.name : `${token.name} (${number})`;
}

/** Gives the name that the table reads for an actor: its token's, else the one that a foe's token would bear. */
export function tableName(actor: Actor.Implementation): string {
  const tokens = tokensAtTable(actor);
  const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  if (token?.name) return tokenName(token);
  return actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name || actor.name;
}

/** Gives the picture that the table sees for an actor: its token's, else its prototype's. Empty while it is hidden. */
export function tablePicture(actor: Actor.Implementation): string {
  const tokens = tokensAtTable(actor);
  const shown = tokens.length > 0 ? tokens.find(({ hidden }) => !hidden) : actor.prototypeToken;
  return shown?.texture.src ?? "";
}

function hasHiddenCombatant({ uuid }: Actor.Implementation): boolean {
  return game.combats.some(({ combatants }) => combatants.some((each) => each.hidden && each.actor?.uuid === uuid));
}

/**
 * Lists the tokens that decide whether an actor is in sight. A foe may wait on a scene that is not shown yet, but a
 * player's character is not hidden by a token left on one.
 */
function tokensInPlay(actor: Actor.Implementation): Token[] {
  const all = tokensOf(actor);
  if (actor.token) return all;
  const { current, active } = game.scenes;
  if (actor.hasPlayerOwner) return onFirstScene(all, [active]);
  const near = onFirstScene(all, [current, active]);
  return near.length > 0 ? near : all;
}

/** Tells whether the GM hid an actor's tokens, or its combatant if it has no token. */
export function isOutOfSight(actor: Actor.Implementation): boolean {
  const tokens = tokensInPlay(actor);
  return tokens.length > 0 ? tokens.every(({ hidden }) => hidden) : hasHiddenCombatant(actor);
}

/** Tells whether the GM hid an actor's tokens or its combatant. Either keeps it off boards and turn cards. */
export function isHidden(actor: Actor.Implementation): boolean {
  return isOutOfSight(actor) || hasHiddenCombatant(actor);
}
