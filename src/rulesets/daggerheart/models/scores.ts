// What abilities read of a creature: the numbers that formulas name, and the words that conditions test.
import type { Word } from "../../../core/models/vocabulary.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import type { Track } from "../../../core/rules/track.ts";
import { tierOf, TRAITS } from "../rules/equipment.ts";
import { DaggerheartDomainCard, domainKey, DOMAINS } from "./abilities.ts";
import { DaggerheartAdversary } from "./adversary.ts";
import { DaggerheartCharacter, UNARMED } from "./character.ts";
import type { DaggerheartCreature } from "./creature.ts";
import { DaggerheartEnvironment } from "./environment.ts";
import { DaggerheartWeapon } from "./items.ts";
import { fearPool } from "./settings.ts";

const left = ({ value, max }: Track): number => Math.max(0, max - value);

/** Counts the characters that players own. Foundry prepares the first actors before it has their collection. */
function partySize(): number {
  const actors = game.actors as typeof game.actors | undefined;
  return actors?.filter((actor) => actor.system instanceof DaggerheartCharacter && actor.hasPlayerOwner).length ?? 0;
}

/** Lists a creature's scores. An adversary has them all, so that any item works for it: its dice are not multiplied. */
export function scoresOf(actor: DaggerheartCreature): (Word & { value: number })[] {
  const hero = actor instanceof DaggerheartCharacter ? actor : null;
  const tier =
    actor instanceof DaggerheartAdversary || actor instanceof DaggerheartEnvironment
      ? actor.tier
      : tierOf(hero?.level ?? 1);
  const { hitPoints, stress, armor, thresholds } = actor.asTarget;
  const loadout = (hero?.loadout ?? []).map(({ domain }) => domainKey(domain));
  const weapons = (hero?.inUse ?? []).filter((each) => each instanceof DaggerheartWeapon);
  const [primary, secondary] = ["primary", "secondary"].map((id) => weapons.find(({ slot }) => slot === id)?.damage);
  const stats = {
    ...Object.fromEntries(TRAITS.map((id) => [id, hero?.traits[id] ?? 0])),
    spellcast: hero?.diceFor("spellcast") ?? 1,
    evasion: actor.defence.value,
    major: thresholds?.major ?? 0,
    severe: thresholds?.severe ?? 0,
  };
  const others = {
    proficiency: hero?.diceFor("proficiency") ?? 1,
    level: hero?.level ?? tier,
    tier,
    armorScore: armor.max,
    hope: hero?.hope.value ?? 0,
    fear: fearPool.state.value,
    ...(!hero && { party: partySize() }),
    hitPoints: hitPoints.value,
    hitPointsLeft: left(hitPoints),
    stress: stress.value,
    stressLeft: left(stress),
    armorLeft: left(armor),
    weaponDie: primary?.sides ?? UNARMED.sides,
    weaponBonus: primary?.bonus ?? 0,
    secondaryDie: secondary?.sides ?? UNARMED.sides,
    secondaryBonus: secondary?.bonus ?? 0,
    classDie: totalOf(actor.bonusesTo("classDie")),
    classDice: totalOf(actor.bonusesTo("classDice")),
    sageOwned: actor.itemsOf(DaggerheartDomainCard).filter(({ domain }) => domainKey(domain) === "sage").length,
    // A sheet checks an ability before any card is picked.
    cardLevel: 0,
    loadout: loadout.length,
    vault: actor.itemsOf(DaggerheartDomainCard).length - loadout.length,
    ...Object.fromEntries(DOMAINS.map((id) => [id, loadout.filter((each) => each === id).length])),
  };
  return Object.entries({ stats, "abilities.scores": others }).flatMap(([place, values]) =>
    Object.entries(values).map(([id, value]) => ({ id, key: `QUINTE.daggerheart.${place}.${id}`, value })),
  );
}

/** Gives the words that are true of a creature. A full Stress track makes it Vulnerable. */
export function factsOf(actor: DaggerheartCreature): Facts {
  return {
    self: actor.vulnerable ? ["vulnerable"] : [],
    equipped: actor instanceof DaggerheartCharacter ? actor.inUse.map(({ place }) => place.slot) : [],
    foe: actor instanceof DaggerheartAdversary ? [actor.role] : [],
  };
}
