// Converts the actors of the Foundry system npqv2.
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Peer } from "../../../../core/import/peers/peer.ts";
import { getAt } from "../../../../core/rules/paths.ts";
import { sum } from "../../../../core/rules/track.ts";
import { ATTRIBUTS, RANKS, seuilAt, type Rank } from "../../rules/character.ts";
import { descriptionOf, itemsFrom, keepNoted, word } from "./items.ts";

/** The roll and the fight that were under way, and what the peer derives as it draws a sheet. */
const PASSING = "type jet attResultat defResultat chatCom initiative nbActions seuilRupture formulaSR estSRVar cmpCirconstance".split(" "); // prettier-ignore
const INITIATIVE = "value formule finale sommeDes nbDi nDi idAspect1 idAspect2 idAspect3 ptEffort lstIteAff".split(" ");
/** The rating that each kind of a figurant's aspect describes. */
const RATED = { PLUS: "plus", NORM: "specialite", SPE: "specialite", EXTRA: "extra" };
/** A field that sets each type apart from its namesakes in other systems. */
const SHAPES: Record<string, string> = {
  ...{ pj: "cmp", pj6: "cmp", figurant: "compteur", pion: "nd", objet: "codeSpe", aspect: "NbDes" },
  ...{ sort: "coutMagie", secret: "niveauMax", argent: "perle", ethnie: "abrv", favori: "idAspect1" },
};

/** Reads a character's ranks of fatigue. Each has the track's score, plus a number of its own. */
function ranksOf(actor: PeerDocument): Rank[] {
  const score = actor.int("etats.fatigue.cmp") ?? 0;
  return RANKS.map(({ boxes, seuil }, at) => ({
    boxes: score + (actor.int(`etats.fatigue.rangs.rang${at + 1}.offset`) ?? boxes),
    seuil: actor.int(`etats.diff.rang${at + 1}`) ?? seuil,
  }));
}

/** Reads the XP that is left. The peer stores what was spent, and the total. */
function xpOf(actor: PeerDocument, words: Lexicon): number {
  const [spent = 0, total = 0] = [actor.int("XP.value"), actor.int("XP.max")];
  if (spent !== 0) actor.lose(word(words, "spent"), `${spent} / ${total}`);
  return Math.max(0, total - spent);
}

function characterOf(actor: PeerDocument, words: Lexicon): Converted {
  actor.ignore("cmp.*.label", "cmp.*.debonus", "etats.value", "etats.*.label", "etats.*.max", "etats.*.seuilAct");
  actor.ignore(...["value", "max", "seuil", "ligne"].map((key) => `etats.*.rangs.*.${key}`));
  actor.ignore("etats.faiblesse.rangs", "etats.tension.rangs", "etats.DPdM.rangs", "cmp2Encaissement");
  for (const { key } of actor.records("cmp")) actor.ignoreDefaults({ [`cmp.${key}.value`]: 1, [`cmp.${key}.xp`]: 1 });
  actor.ignoreDefaults({ "etats.encaissement.cmp": 1, "etats.encaissement.xp": 1, "initEtat.xp": 3 });
  actor.ignoreDefaults({ cmpEncaissement: 1, xpEncaissement: 3 });
  const [ranks, fatigue] = [ranksOf(actor), actor.int("etats.fatigue.value") ?? 0];
  if (fatigue >= 0 && ranks.every(({ boxes, seuil }) => boxes >= 0 && seuil >= 0)) {
    const [theirs, ours] = [seuilAt({ fatigue, ranks }, { rankWhenFull: true }), seuilAt({ fatigue, ranks })];
    actor.compare(words.text("QUINTE.npq.fields.ranks.seuil"), theirs, ours, word(words, "rankWhenFull"));
  }
  const items = actor.items.flatMap((item) => itemsFrom(item, words));
  const wounds = items.filter(({ system }) => system.kind === "blessure").length;
  if (wounds > 0) actor.warn("wounds", { count: wounds });
  const system = {
    ...{ ethnie: actor.text("ethnie"), besogne: actor.text("besogne"), biography: actor.text("biography") },
    attributs: Object.fromEntries(ATTRIBUTS.map((id) => [id, actor.int(`cmp.${id}.value`)])),
    initiative: actor.int("initEtat.cmp"),
    reputation: actor.int("reputation.value"),
    xp: xpOf(actor, words),
    effort: actor.int("etats.effort.value"),
    restDiceSpent: actor.int("initEtat.deVieConsom"),
    ...{ fatigue, ranks },
  };
  return actor.into("npqCharacter", system, { items });
}

/** Takes a figurant's aspects for what it is good at. */
function talentsOf(actor: PeerDocument): Record<string, string> {
  const talents: Record<string, string> = {};
  for (const item of actor.itemsOf("aspect")) {
    const rating = item.choice("codeSpe", RATED);
    if (rating) {
      item.absorb();
      talents[rating] = [talents[rating], item.name].filter(Boolean).join(", ");
    }
    item.ignore("code");
    const description = descriptionOf(item);
    if (description) item.lose(item.name, description);
  }
  return talents;
}

function figurantOf(actor: PeerDocument, words: Lexicon): Converted {
  actor.ignore("codeSpe", "compteur.label", "compteur.seuil", "compteur.diff");
  actor.ignoreDefaults({ nd: 1, "compteur.decoupe": 4, ethnie: "gents" });
  // The sheet adds up the boxes of the ranks, which are all at 0 on a new figurant.
  const ranked = sum(actor.records("compteur.rangs").map((rank) => rank.int("max") ?? 0));
  const stated = actor.int("compteur.max");
  actor.ignore("compteur.rangs");
  const items = actor.items.filter(({ type }) => type !== "aspect").flatMap((item) => itemsFrom(item, words));
  const wielded = items.findLast(({ system }) => system.weapon && system.equipped);
  if (items.some(({ system }) => system.equipped && (system.protection || system.ward))) actor.warn("figurantArmour");
  const system = {
    dice: {
      valeur: actor.int("valeur") ?? actor.int("cmp.valeur"),
      ...{ plus: actor.int("plus"), specialite: actor.int("special"), extra: actor.int("extra") },
    },
    talents: talentsOf(actor),
    boxes: { value: actor.int("compteur.value"), max: ranked || stated },
    menace: getAt(wielded?.system, "weapon.menace"),
    biography: actor.text("biography"),
  };
  if (actor.type !== "figurant") actor.warn("noRatings");
  return actor.into("npqFigurant", system, { items });
}

/** A terrain is an actor in the peer, and an item here. */
function terrainOf(actor: PeerDocument): Converted {
  const aspects = actor.itemsOf("aspect").map((item) => {
    item.absorb();
    item.ignore("code");
    const description = descriptionOf(item);
    if (description) item.lose(item.name, description);
    return { name: item.name, score: (item.int("NbDes") ?? 0) * (item.text("codeSpe") === "SEQ" ? -1 : 1) };
  });
  return actor.into("npqTerrain", { aspects, description: actor.text("biography") });
}

/** Reads the documents of npqv2. */
export const npqv2: Peer = {
  ids: ["npqv2"],
  recognises: (document) =>
    Object.hasOwn(SHAPES, document.type)
      ? document.peek(SHAPES[document.type]) !== undefined
      : document.isActor && document.type === "terrain",
  convert(document, { words }) {
    if (!/^(pj6?|figurant|monstre|pion|terrain)$/.test(document.type)) return itemsFrom(document, words);
    document.ignore(...PASSING, ...INITIATIVE.map((key) => `initEtat.${key}`));
    keepNoted(document, words);
    if (document.type === "terrain") return terrainOf(document);
    return document.type.startsWith("pj") ? characterOf(document, words) : figurantOf(document, words);
  },
};
