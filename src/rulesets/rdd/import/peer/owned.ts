// Converts what an actor owns: its items, in their containers, and its coins.
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import { isList } from "../../../../core/rules/paths.ts";
import { sum } from "../../../../core/rules/track.ts";
import { DENIERS_PER_SOL } from "../../rules/gear.ts";
import { itemOf, MARKS } from "./items.ts";
import { peerLabel, priceOf } from "./reading.ts";

/** Adds up the coins, in deniers. A coin of no known worth is left to the notes. */
export function moneyOf(actor: PeerDocument): number {
  const coins = actor.itemsOf("monnaie").map((coin) => {
    const worth = priceOf(coin) || (coin.int("valeur_deniers") ?? coin.int("data.valeur_deniers") ?? 0);
    if (worth === 0 && Number(coin.peek("quantite")) > 0) return 0;
    coin.absorb();
    coin.ignore("encombrement", "valeur_deniers", "data", "encTotal");
    return worth * (coin.int("quantite") ?? 0);
  });
  const loose = (coin: string): number => actor.int(`argent.${coin}.value`) ?? 0;
  const money = sum(coins) + loose("deniers") + DENIERS_PER_SOL * loose("sols");
  actor.ignore("argent");
  return money;
}

/** Converts the items that were not absorbed. In the peer, a container lists its contents. */
export function itemsOf(actor: PeerDocument, words: Lexicon): Converted[] {
  const holders = new Map<unknown, PeerDocument>();
  for (const bag of actor.itemsOf("conteneur")) {
    const contents = bag.take("contenu");
    for (const id of isList(contents) ? contents : []) holders.set(id, bag);
  }
  const worn = actor.itemsOf("armure").filter((armour) => armour.peek("equipe") === true);
  if (worn.length > 1) actor.warn("oneArmour", { names: worn.map(({ name }) => name).join(", ") });
  const marks = actor.itemsOf(...MARKS);
  if (marks.length > 0) actor.warn("marksByHand", { names: marks.map(({ name }) => name).join(", ") });
  return actor.items.flatMap((item) => {
    const bag = holders.get(item.id);
    const made = item.absorbed ? null : itemOf(item, words, { inside: bag?.id ?? "" });
    if (bag && made && !("inside" in made.system)) item.lose(peerLabel(words, "inside"), bag.name);
    return made ?? [];
  });
}
