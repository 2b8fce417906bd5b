// Converts what can be carried.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { priceOf, readAs, skillCalled, texts } from "./reading.ts";
import { armourOf, weaponOf } from "./weapons.ts";

/** The peer's types of belonging, money aside. */
// prettier-ignore
export const BELONGINGS = ["objet", "arme", "armure", "conteneur", "munition", "herbe", "ingredient", "potion", "livre", "nourritureboisson", "gemme"];

/** Reads a herb or a potion that heals or rests. Null for any other. */
function remedyOf(item: PeerDocument): Data | null {
  const use = readAs(item, "categorie", (text) => /^(soin|repos)/.exec(text.toLowerCase())?.[1]);
  if (!use) return null;
  if (item.type === "herbe") return { use, bonus: item.int("niveau") ?? 0 };
  const [bonus = 0, reve] = [item.int("herbebonus"), item.int("pr")];
  return { use, bonus, potion: true, reve, permanent: item.bool("prpermanent") };
}

/** Reads food or drink. Quinte counts whole points, so a fraction stays unread. */
function provisionOf(item: PeerDocument): Data {
  const drink = item.peek("boisson") === true;
  const portion = item.int(drink ? "desaltere" : "sust");
  if (!portion) return {};
  item.ignore("boisson");
  return { provides: drink ? "water" : "food", portion };
}

function bookOf(item: PeerDocument): Data {
  const needed = item.int("points_de_tache");
  if (!needed) return {};
  const teaches = readAs(item, "competence", skillCalled);
  return { book: { difficulty: item.int("difficulte"), needed, teaches, lesson: teaches && item.int("xp") } };
}

function kitOf(item: PeerDocument): Data {
  if (item.type === "conteneur") return { capacity: item.number("capacite") };
  return item.type === "livre" ? bookOf(item) : item.type === "nourritureboisson" ? provisionOf(item) : {};
}

/** Converts a belonging. `inside` is the id of its container. */
export function belongingOf(item: PeerDocument, inside = ""): Converted {
  // The peer works these out, and some versions save them.
  item.ignore("encTotal", "actionPrincipale");
  const common = { ...texts(item), quantity: item.int("quantite") ?? 1, price: priceOf(item) };
  const remedy = (item.type === "herbe" || item.type === "potion") && remedyOf(item);
  if (remedy) return item.into("rddRemedy", { ...common, ...remedy });
  const carried = { ...common, enc: item.number("encombrement"), equipped: item.bool("equipe"), inside };
  if (item.type === "armure") return item.into("rddArmour", { ...carried, ...armourOf(item) });
  const weapon = item.type === "arme" && weaponOf(item);
  if (weapon) return item.into("rddWeapon", { ...carried, ...weapon });
  if (item.type === "arme") item.warn("noWeaponSkill", { name: item.name });
  return item.into("rddGear", { ...carried, ...kitOf(item) });
}
