// Leads an ability to this game's own rolls, so that its damage meets criticals, reactions and armour.
import type { Card } from "../../../core/cards/card.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import type { Held, Outcome } from "../../../core/rules/abilities/ability.ts";
import { adjustsNow } from "../../../core/rules/abilities/applies.ts";
import { amountOf } from "../../../core/rules/abilities/formula.ts";
import { play } from "../../../core/rules/abilities/play.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { AbilityPlay, UseContext } from "../../../core/ruleset/abilities.ts";
import { RAISE_TRAIT } from "../cards/beastform.ts";
import { COMPANION_ATTACK } from "../cards/companion.ts";
import { vocabulary } from "../cards/vocabulary.ts";
import { lands, resistedAt, strikeOf } from "../models/ability-strike.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { DaggerheartEnvironment } from "../models/environment.ts";
import { DaggerheartWeapon } from "../models/items.ts";
import type { Healing } from "../models/strike.ts";
import { ATTACK_ROLL, RECOVERIES, SPELLCAST, WEAPON_ATTACK, type Restored } from "../rules/abilities.ts";
import { TRAITS, type Trait } from "../rules/equipment.ts";
import { rollHealing, stowForPower } from "./abilities.ts";
import { rollAttack } from "./attack.ts";
import { takeBeastform } from "./beastform.ts";
import { command } from "./companion.ts";
import { rollDamage } from "./damage.ts";
import { rollDuality } from "./duality.ts";
import { rollReaction } from "./reaction.ts";
import { revise } from "./revise.ts";
import { setupFrom } from "./roll-dialog.ts";

/** Gives an outcome as the healing card plays it, if it restores a track by dice of one size. */
function healingOf(actor: DaggerheartCreature, name: string, outcome: Outcome): Healing | null {
  const { kind, what, to, on, options } = outcome;
  const track = (Object.keys(RECOVERIES) as Restored[]).find((id) => RECOVERIES[id] === what);
  if (!track || options.length > 0 || kind !== "impact" || on !== "success" || (to !== "self" && to !== "targets"))
    return null;
  const amount = amountOf(outcome.amount.trim() || "1", actor.abilities.scores);
  if (isRefusal(amount) || amount.dice.length > 1) return null;
  const [dice = { count: 0, sides: 6 }] = amount.dice;
  return { ...dice, bonus: amount.value, name, track, self: to === "self" };
}

/** Says how a character rolls for an ability. A weapon's own ability attacks with it, and any other with the primary. */
export function rollOf(
  actor: DaggerheartCharacter,
  { ability, item }: Held,
): { trait: Trait | undefined; spellcast: boolean; attack?: { weapon: DaggerheartWeapon | undefined } } {
  const what = ability.roll?.what ?? [];
  const spellcast = what.includes(SPELLCAST);
  const trait = (spellcast ? actor.spellcastTrait : TRAITS.find((id) => what.includes(id))) ?? undefined;
  if (!what.includes(WEAPON_ATTACK) && !what.includes(ATTACK_ROLL)) return { trait, spellcast };
  const weapons = actor.inUse.filter((each) => each instanceof DaggerheartWeapon);
  const weapon = weapons.find(({ id }) => id === item) ?? weapons.find(({ slot }) => slot === "primary") ?? weapons[0];
  return { trait, spellcast, attack: { weapon } };
}

/** Opens the list of beastforms or of cards, or a companion's roll, before anything is paid. */
function useAtOnce(actor: DaggerheartCharacter, context: UseContext): Promise<Card | null> | undefined {
  const { outcomes } = context.using;
  if (outcomes.some(({ what }) => what === "stowCard")) return stowForPower(actor, context);
  const own = outcomes.find(
    ({ kind, what, to }) =>
      kind === "impact" && to === "self" && (what === "takeBeastform" || what === "commandCompanion"),
  );
  if (!own) return undefined;
  const using = { ...context.using, outcomes: outcomes.filter((each) => each !== own) };
  return own.what === "takeBeastform"
    ? takeBeastform(actor, { using, link: context.link, raises: own.options.includes(RAISE_TRAIT) })
    : command(actor, own.options.includes(COMPANION_ATTACK), { ...setupFrom(context), using });
}

function use(actor: DaggerheartCreature, held: Held, context: UseContext): Promise<Card | null> | undefined {
  const { ability, name } = held;
  const { roll, when } = ability;
  const { outcomes, numbers } = context.using;
  const casts = !!roll?.what.includes(SPELLCAST) || outcomes.some(({ amount }) => /spellcast/i.test(amount));
  if (casts && actor instanceof DaggerheartCharacter && !actor.spellcastTrait)
    return Promise.resolve(notifyRefusal(refuse("noSpellcast", { name }), "daggerheart"));
  if (roll && actor instanceof DaggerheartEnvironment)
    return Promise.resolve(notifyRefusal(refuse("environmentRoll", { name }), "daggerheart"));
  const atOnce = !roll && actor instanceof DaggerheartCharacter ? useAtOnce(actor, context) : undefined;
  if (atOnce) return atOnce;
  // The card that is answered reads a defence from core's own card.
  if (!roll && outcomes.some(adjustsNow)) return undefined;

  // Those who are healed are not those who are harmed, so the healing has a card of its own.
  const harms = outcomes.some((each) => lands(each, "damage"));
  const picks = when === "use" || outcomes[0]?.to === "targets";
  const isAlone = outcomes.length === 1 && !roll && !ability.resist && picks;
  const apart = outcomes.find((each) => (isAlone || (harms && each.to === "targets")) && healingOf(actor, name, each));
  const healing = apart && healingOf(actor, name, apart);
  const using = { ...context.using, outcomes: outcomes.filter((each) => each !== apart) };
  const setup = { ...setupFrom(context), using, healing };

  if (roll) {
    const own = { ...setup, reaction: roll.what.includes("reaction"), ownDamage: !roll.what.includes(WEAPON_ATTACK) };
    if (actor instanceof DaggerheartCharacter) return rollDuality(actor, { ...own, ...rollOf(actor, held) });
    return actor instanceof DaggerheartAdversary ? rollAttack(actor, own) : undefined;
  }
  const played = play(held, using.outcomes, { scores: { ...actor.abilities.scores, ...numbers }, words: vocabulary });
  const strike = isRefusal(played) ? null : strikeOf(actor, played);
  if (strike) return rollDamage(actor, { ...setup, strike, targets: [...(using.targets ?? [])] });
  return healing ? rollHealing(actor, { ...setup, healing }) : undefined;
}

/** How this game rolls for its abilities. */
export const abilityPlay: AbilityPlay<DaggerheartCreature> = {
  rollables: [
    { id: SPELLCAST, group: "trait", key: "QUINTE.daggerheart.stats.spellcast" },
    { id: WEAPON_ATTACK, group: "way", key: "QUINTE.daggerheart.abilities.weaponAttack" },
    { id: ATTACK_ROLL, group: "way", key: "QUINTE.daggerheart.attack.title" },
  ],
  use,
  resist(actor, what, context) {
    const trait = TRAITS.find((id) => what.includes(id));
    const source = modelAt(context.card?.actor.uuid ?? "", DaggerheartCreature);
    const setup = { ...setupFrom(context), ...resistedAt(source, context.difficulty) };
    return rollReaction(actor, { ...setup, trait, traitLocked: !!trait });
  },
  revise,
};
