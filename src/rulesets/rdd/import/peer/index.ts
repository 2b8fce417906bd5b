// Converts the documents of foundryvtt-reve-de-dragon, and of its fork `ctm`.
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Peer } from "../../../../core/import/peers/peer.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { BELONGINGS } from "./gear.ts";
import { healthOf } from "./health.ts";
import { itemOf, skillItemOf } from "./items.ts";
import { itemsOf, moneyOf } from "./owned.ts";
import { peerLabel, prose } from "./reading.ts";
import { creatureSkills } from "./skills.ts";
import { voyageurOf } from "./voyageur.ts";

/** The fields that tell the peer's documents from those of other French systems. One is enough. */
// prettier-ignore
const SIGNS = ["carac.reve", "capacite_encombrement", "descriptionmj", "ptreve", "carac_value", "niveau_archetype", "defaut_carac", "valeur_deniers", "malignite", "refoulement", "rarete", "caraccomp", "manipulation"];
/** The types whose names are sign enough. */
// prettier-ignore
const OWN_TYPES = ["souffle", "tete", "chant", "danse", "musique", "recettecuisine", "tache", "meditation", "tarot", "extraitpoetique", "signedraconique", "recettealchimique", "nombreastral", "casetmr"];

/** What every field of the peer's actors carries for its sheet, and the counters that both systems work out. */
const BOOKKEEPING = [
  ...["carac", "attributs", "compteurs"].flatMap((group) =>
    ["type", "label", "derivee", "isInput", "isStress"].map((key) => `${group}.*.${key}`),
  ),
  "compteurs.etat",
  "compteurs.surenc",
];

/** The fields that Quinte has no place for, in the order in which the notes give them. */
// prettier-ignore
const KEPT = ["duree", "cible", "JR", "coutseuil", "heurecible", "xp_sort", "default_diffLibre", "auteur", "niveau_minimum", "niveau_maximum", "qualite", "milieu", "frequence", "magique", "ecaille_efficacite", "resistance_magique", "alcoolise", "exotisme", "manoeuvrabilite", "equipage", "compteurs.destinee.value"];

function keep(document: PeerDocument, words: Lexicon): void {
  for (const path of KEPT) document.loseAt(peerLabel(words, path.split(".").at(-2) ?? path), path);
}

function common(actor: PeerDocument): Data {
  return { notes: prose(actor, "description"), gmNotes: prose(actor, "notesmj"), money: moneyOf(actor) };
}

/** Converts an animal or an entity, whose Vie, Endurance and +dom are set. */
function creatureOf(actor: PeerDocument, words: Lexicon): Converted {
  const value = (path: string): number | undefined => actor.int(`${path}.value`);
  const caracs = ["taille", "constitution", "force", "volonte", "reve"].map((id) => [id, value(`carac.${id}`)]);
  const [vie, endurance] = ["vie", "endurance"].map((track) => actor.int(`sante.${track}.max`) || undefined);
  // The peer's sheet used to save each skill's inputs on the actor too, where nothing reads them.
  actor.ignore(...Object.keys(actor.peek() ?? {}).filter((key) => key.startsWith("competencecreature[")));
  actor.choice("definition.categorieentite", { cauchemar: true });
  const entity = actor.choice("definition.typeentite", { incarne: "incarnee", nonincarne: "nonIncarnee" });
  const system = {
    ...common(actor),
    carac: Object.fromEntries(caracs) as Data,
    // The peer gives an entity none, and without one it would have a voyageur's fourteen characteristics.
    perception: value("carac.perception") ?? 10,
    vie,
    endurance,
    dom: value("attributs.plusdom"),
    speed: actor.text("attributs.vitesse.value").replace(/^0$/, ""),
    protection: value("attributs.protection"),
    ...(actor.type === "entite" && { entity: entity ?? "incarnee", level: value("carac.niveau") }),
    ...healthOf(actor, { vie, endurance }),
    ...creatureSkills(actor),
  };
  return actor.into("rddCreature", system, { items: itemsOf(actor, words) });
}

/** Reads the Rêve de Dragon system's actors and items. */
export const reveDeDragon: Peer = {
  ids: ["foundryvtt-reve-de-dragon", "ctm"],
  recognises: (document) =>
    SIGNS.some((path) => document.peek(path) !== undefined) ||
    (BELONGINGS.includes(document.type) &&
      ["cout", "encombrement"].every((path) => document.peek(path) !== undefined)) ||
    OWN_TYPES.includes(document.type),
  convert(document, context) {
    const { words } = context;
    document.ignore(...BOOKKEEPING);
    for (const each of [document, ...document.items]) keep(each, words);
    switch (document.type) {
      case "personnage":
        return voyageurOf(document, context);
      case "creature":
      case "entite":
        return creatureOf(document, words);
      case "vehicule":
        document.ignore("etat.*.label", "etat.*.type");
        return document.into("rddContainer", common(document), { items: itemsOf(document, words) });
      case "competence":
        return skillItemOf(document);
      default:
        return itemOf(document, words);
    }
  },
};
