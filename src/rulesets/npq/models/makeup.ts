// Building a character's poignée, for whoever rolls and for an active helper.
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import type { Refusal } from "../../../core/rules/refusal.ts";
import { isMental, type Attribut } from "../rules/character.ts";
import { burdenDice, poignee, type HelpGiven } from "../rules/poignee.ts";
import { publicName, REPUTATION, type Aspect, type Wound } from "./aspects.ts";
import type { NpqCharacter } from "./character.ts";
import { offeredAspects } from "./offered-aspects.ts";
import { settings } from "./settings.ts";

/** Holds what a player picks for a poignée. */
export interface Picks {
  attribut: Attribut;
  aspects: string[];
  /** The wound that is most plausible; "" for the latest. */
  wound: string;
  /** The roll is mental although its attribut is physical, or the reverse. */
  switched: boolean;
  modifier: number;
}

/** Lists what went into a poignée. */
export interface Makeup {
  attribut: Attribut;
  score: number;
  /** What effects make of `score`, and below of an aspect's `dice`. */
  shares?: Modifier[];
  /** One for each slot taken, wounds and failles included. */
  aspects: { id: string; name: string; dice: number; shares?: Modifier[] }[];
  helpers: { uuid?: string; name: string; dice: number }[];
  modifier: number;
  /** The dice that a critical added or took away. */
  edge: number;
  /** The dice that effects and abilities add to this kind of roll. */
  effects?: Modifier[];
}

/** Holds a poignée's makeup, with its dice and cost or the reason why it is refused. */
export interface Poignee {
  makeup: Makeup;
  built: { dice: number; cost: number } | Refusal;
}

type Helper = HelpGiven & { uuid?: string; name: string };

/** What a character's own roll has, and a helper's poignée lacks. */
interface Extras {
  helpers?: readonly Helper[];
  edge?: number;
  /** The kinds of roll whose bonuses count beside those to every test. */
  kinds?: readonly string[];
  /** The dice that abilities add. */
  added?: readonly Modifier[];
}

/** Gives the picks that a dialog starts from. It leaves out any of `aspects` that is not on offer. */
export function firstPicks(actor: NpqCharacter, attribut: Attribut, aspects: (string | undefined)[] = []): Picks {
  const offered = offeredAspects(actor).map(({ id }) => id);
  const wound = actor.untreatedWounds.at(-1)?.id ?? "";
  return { attribut, aspects: offered.filter((id) => aspects.includes(id)), wound, switched: false, modifier: 0 };
}

/** Gives the wound that joins a roll, if one does. */
export function invitedWound(actor: NpqCharacter, { attribut, switched, wound }: Picks): Wound | undefined {
  if (!actor.invitesWound(isMental(attribut, switched))) return undefined;
  return actor.untreatedWounds.find(({ id }) => id === wound) ?? actor.untreatedWounds.at(-1);
}

/** Counts the dice that an aspect adds, or that a faille or a wound takes away. */
export function aspectDice(each: Aspect | Wound): number {
  return "kind" in each && each.kind !== "faille" ? each.score : burdenDice(Math.max(0, each.score), settings.get());
}

/** Lists the dice that each effect on an aspect's score adds to a poignée. */
function aspectShares(actor: NpqCharacter, each: Aspect | Wound): Modifier[] {
  const perPoint = aspectDice({ ...each, score: 1 });
  const path = each.id === REPUTATION ? REPUTATION : `items#${each.item}.system.score`;
  const shares = perPoint === 0 ? [] : actor.sharesOf(path);
  return shares.map((share) => ({ ...share, value: share.value * perPoint }));
}

/** Builds the poignée that the picks give with the sheet as it is now. */
export function buildPoignee(actor: NpqCharacter, picks: Picks, extras: Extras = {}): Poignee {
  const { helpers = [], edge = 0, kinds = [], added = [] } = extras;
  const effects = [...actor.bonusesTo("test", ...kinds), ...added];
  const { attribut, modifier } = picks;
  const chosen = offeredAspects(actor).filter(({ id }) => picks.aspects.includes(id));
  const wound = invitedWound(actor, picks);
  const aspects = chosen.filter(({ kind }) => kind !== "faille");
  const burdens = [...chosen.filter(({ kind }) => kind === "faille"), ...(wound ? [wound] : [])];
  const score = actor.score(attribut);
  const input = {
    attribut: score,
    aspects: aspects.map((each) => each.score),
    burdens: burdens.map((each) => Math.max(0, each.score)),
    active: helpers.flatMap(({ active }) => active?.poignee ?? []),
    passive: helpers.filter(({ active }) => !active).length,
    modifier: modifier + edge + totalOf(effects),
    effort: actor.effort,
  };
  const parts = [...aspects, ...burdens].map((each) => ({
    id: each.id,
    name: publicName(each),
    dice: aspectDice(each),
    shares: aspectShares(actor, each),
  }));
  return {
    makeup: {
      attribut,
      score,
      shares: actor.sharesOf(`attributs.${attribut}`),
      aspects: parts,
      helpers: helpers.map(({ uuid, name, dice }) => ({ uuid, name, dice })),
      modifier,
      edge,
      effects,
    },
    built: poignee(input, settings.get()),
  };
}
