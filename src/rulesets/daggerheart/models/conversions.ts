// Format 1 kept what is true of an item on its owner, an item's bonuses in a list of its own, and one flat ability.
import { lastingEffect, switchEffectId } from "../../../core/rules/abilities/effects.ts";
import type { ActorState, Conversions, ItemState } from "../../../core/rules/conversion/conversion.ts";
import {
  convertedId,
  keyedToItems,
  oldNumber,
  oldRecords,
  retargetTimers,
} from "../../../core/rules/conversion/helpers.ts";
import { idOf, isData, same } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { ATTACK_ROLL } from "../rules/abilities.ts";
import { abilitiesOf, FLAT_ABILITY, MAIN } from "../rules/flat-ability.ts";
import { effectOfModifiers, MODIFIERS } from "../rules/modifiers.ts";

const PARTS = ["Class", "Subclass", "Ancestry", "Community", "DomainCard", "Feature"];
const ITEMS = [...PARTS, "Consumable", "Weapon", "Armor"].map((name) => `daggerheart${name}`);
const EFFECT_ID = convertedId("modifiers", "");
const SWITCH_ID = switchEffectId(MAIN, 0);
const CONSUMABLE = "daggerheartConsumable";

function modifiersToEffect(item: ItemState): void {
  const modifiers = oldRecords(item.system, "modifiers");
  const disabled = item.system.switchable === true;
  // A switch with no modifiers still shows whether something is on.
  if (modifiers.length === 0 && !disabled) return;
  if (
    !same(
      conform(MODIFIERS, modifiers),
      modifiers.map(({ stat = "evasion", value = 1 }) => ({ stat, value })),
    )
  ) {
    throw new Error("modifiers holds an unknown number");
  }
  const effect = effectOfModifiers({ id: EFFECT_ID, name: item.name, disabled }, conform(MODIFIERS, modifiers));
  const switched = {
    ...lastingEffect({ changes: effect.changes }, { id: SWITCH_ID, name: item.name, origin: "", ability: MAIN }),
    disabled,
  };
  item.effects.push(disabled ? switched : effect);
}

function flatToAbility({ type, system }: ItemState): void {
  const flat = conform(field.object({ ...FLAT_ABILITY, modifiers: MODIFIERS }), system);
  const made = abilitiesOf(flat, { consumable: type === CONSUMABLE });
  if (made.length > 0) system.abilities = made;
}

/** An adversary rolled its attack, whatever trait its feature named. */
function rollsToAttacks({ items }: ActorState): void {
  for (const { system } of items.filter((item) => isData(item.system.roll)))
    for (const { roll } of oldRecords(system, "abilities")) if (isData(roll)) roll.what = [ATTACK_ROLL];
}

function usesToItems(state: ActorState): void {
  keyedToItems(state, "spent", ({ id, type, system }) => {
    const spent = oldNumber(state, `spent.${id}`);
    if (type !== CONSUMABLE) system.used = { [MAIN]: spent };
    else system.quantity = Math.max(0, oldNumber({ quantity: 1, ...system }, "quantity") - spent);
  });
}

function switchesToEffects(state: ActorState): void {
  keyedToItems(state, "switched", (item, on) => {
    const effect = item.effects.find((each) => idOf(each) === SWITCH_ID);
    if (effect) Object.assign(effect, { disabled: !on });
  });
  for (const { id } of state.items) retargetTimers(state, `switched.${id}`, `items#${id}.effects#${SWITCH_ID}`);
}

function gearAndCardsToItems(state: ActorState): void {
  for (const { id, equipped } of oldRecords(state, "kit")) {
    const item = state.items.find((each) => each.id === id);
    if (item) item.system.equipped = equipped === true;
  }
  keyedToItems(state, "vault", ({ system }, away) => (system.vault = !!away));
  keyedToItems(state, "armorMarks", ({ id, system }) => (system.marks = oldNumber(state, `armorMarks.${id}`)));
  state.unarmoredMarks = oldNumber(state, "unarmoredMarks") + oldNumber(state, "armorMarks.none");
  state.tagTeams = oldNumber(state, "tagTeams") + oldNumber(state, "spent.tagTeam");
}

const CREATURES = ["daggerheartCharacter", "daggerheartAdversary"];

/** Brings actors and items from format 1 to format 2. Old cards keep a valid shape, and need nothing. */
export const conversions: Conversions = {
  items: [
    { types: ITEMS, removed: ["modifiers"], convert: modifiersToEffect },
    {
      types: [...PARTS.map((name) => `daggerheart${name}`), CONSUMABLE],
      removed: Object.keys(FLAT_ABILITY),
      convert: flatToAbility,
    },
    // Only a level's cards and classes ever had a grant, so a consumable's was always empty.
    { types: [CONSUMABLE], removed: ["grant"], convert: () => undefined },
  ],
  actors: [
    { types: CREATURES, removed: ["spent"], convert: usesToItems },
    { types: CREATURES, removed: ["switched"], convert: switchesToEffects },
    { types: ["daggerheartAdversary"], convert: rollsToAttacks },
    { types: ["daggerheartCharacter"], removed: ["kit", "vault", "armorMarks"], convert: gearAndCardsToItems },
  ],
};
