// Finds an icon for a name, by the English and French words in it.
import { folded } from "../rules/typed-input.ts";
import type { DocumentName } from "./importer.ts";

/** Each icon with its words, without accents. The first that fits wins, so a weapon comes before what it is made of. */
const WORDS: Record<DocumentName, Record<string, string>> = {
  Actor: {
    skeleton: "skeleton squelette",
    "shambling-zombie": "zombie zombi ghoul goule",
    spectre: "ghost wraith spectre specter spectral fantome",
    "vampire-dracula": "vampire",
    "dragon-head": "dragon drake wyrm wyvern vouivre",
    "daemon-skull": "demon devil diable",
    "golem-head": "golem construct elemental elementaire automate",
    ogre: "ogre troll",
    "goblin-head": "goblin gobelin orc orque",
    "wolf-head": "wolf wolves loup",
    "bear-head": "bear ours",
    rat: "rat",
    bat: "bat chauve",
    hound: "dog hound mastiff chien molosse",
    "horse-head": "horse cheval",
    boar: "boar sanglier",
    rattlesnake: "snake serpent viper vipere",
    "hanging-spider": "spider araignee",
    scorpion: "scorpion",
    raven: "raven crow eagle corbeau aigle",
    slime: "ooze slime limon",
    "evil-tree": "treant dryad dryade",
    "hooded-assassin": "assassin",
    "pirate-captain": "pirate",
    bandit: "bandit thief robber brigand voleur",
    archer: "archer sniper",
    cultist: "cult cultist culte priest pretre",
    "wizard-face": "wizard mage sorcerer necromancer magicien sorcier",
    "witch-face": "witch hag sorciere",
    "heavy-helm": "knight chevalier",
    pikeman: "guard soldier garde soldat",
    giant: "giant geant",
  },
  Item: {
    crossbow: "crossbow arbalete",
    "bow-arrow": "bow longbow shortbow greatbow arc",
    "plain-dagger": "dagger knife dague couteau poignard",
    "two-handed-sword": "greatsword espadon",
    broadsword: "sword broadsword longsword shortsword blade rapier cutlass epee lame sabre rapiere",
    "battle-axe": "axe battleaxe hache",
    warhammer: "hammer warhammer marteau",
    "flanged-mace": "mace club masse gourdin",
    halberd: "halberd hallebarde",
    "barbed-spear": "spear lance javelin javelot",
    whip: "whip fouet",
    "wizard-staff": "staff quarterstaff shortstaff greatstaff dualstaff baton",
    "crystal-wand": "wand scepter baguette sceptre",
    revolver: "revolver pistol pistolet",
    musket: "rifle musket fusil mousquet",
    "round-shield": "shield buckler bouclier",
    "chain-mail": "chainmail mail maille",
    "leather-armor": "leather gambeson cuir",
    breastplate: "armor armour plate breastplate armure cuirasse",
    cloak: "cloak cape manteau",
    ring: "ring anneau bague",
    "gem-pendant": "amulet pendant charm relic amulette pendentif relique",
    "health-potion": "potion elixir vial fiole",
    "open-book": "book tome grimoire codex livre",
    "rope-coil": "rope corde",
    torch: "torch lantern torche lanterne",
    claws: "claw griffe",
    fangs: "bite fang morsure croc",
    "poison-bottle": "poison venom venin",
    "fire-spell-cast": "fire flame fireball feu flamme",
    "ice-spell-cast": "ice frost glace givre",
    "lightning-storm": "lightning storm foudre eclair tempete",
    "two-shadows": "shadow ombre",
    healing: "heal healing soin guerison",
  },
};

/** Names the first of the `shipped` icons whose words are in `name`, in the singular or the plural. */
export function fittingIcon(name: string, document: DocumentName, shipped: ReadonlySet<string>): string | undefined {
  const words = new Set(folded(name).split(/[^a-z]+/));
  const fits = (word: string): boolean => words.has(word) || words.has(`${word}s`);
  return Object.entries(WORDS[document]).find(([icon, list]) => shipped.has(icon) && list.split(" ").some(fits))?.[0];
}
