// Converts an actor's Vie, Endurance, wounds and states.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { getAt, type Data } from "../../../../core/rules/paths.ts";
import { LEVELS, WOUNDS, type Level } from "../../rules/body.ts";

const STATES = new Map([
  ["prone", "prone"],
  ["restrain", "restrained"],
  ["blind", "blind"],
]);
/** The states that are stored in other fields, or that follow from the numbers. */
const OTHER_STATES = ["stun", "dead", "bleeding", "comma", "demi-reve"];

function listedWound(slot: PeerFields, level: Level): Data[] {
  if (!slot.bool("active")) {
    slot.ignore("");
    return [];
  }
  // The peer writes -1 for care that has not been given.
  for (const path of ["premiers_soins", "soins_complets"]) slot.choice(path, { "-1": true });
  const care = slot.bool("scdone") ? slot.int("soins_complets") : 0;
  return [{ level, days: slot.int("jours"), treated: slot.bool("psdone"), care }];
}

/** Reads the wounds, each into the next slot of its level. */
function woundsOf(actor: PeerDocument): Data[] {
  return LEVELS.flatMap((level) => {
    const { slots, weight } = WOUNDS[level];
    const listed = actor.records(`blessures.${level}s.liste`).flatMap((slot) => listedWound(slot, level));
    // Later versions keep a wound as an item, whose gravity is its weight.
    const items = actor.itemsOf("blessure").filter((item) => item.peekText("gravite") === String(weight));
    const held = items.slice(0, Math.max(0, slots - listed.length)).map((item) => {
      item.absorb();
      item.ignore("gravite", "difficulte");
      const care = item.bool("soinscomplets.done") ? item.int("soinscomplets.bonus") : 0;
      return { level, treated: item.bool("premierssoins.done"), care };
    });
    return [...listed, ...held].map((wound, at) => ({ ...wound, id: `${level}${at + 1}`, stamp: `${level}${at + 1}` }));
  });
}

/** Takes the effects that are states. Before v11, a state's id was a flag. */
function statesOf(actor: PeerDocument): Data {
  const ids: string[] = [];
  for (const effect of [...actor.effects]) {
    const id = effect.statuses[0] ?? String(getAt(effect.foundry, "flags.core.statusId"));
    if (!STATES.has(id) && !OTHER_STATES.includes(id)) continue;
    actor.effects.splice(actor.effects.indexOf(effect), 1);
    if (!effect.disabled) ids.push(id);
  }
  const states = ids.flatMap((id) => STATES.get(id) ?? []);
  return { states, stunned: Number(ids.includes("stun")), killed: ids.includes("dead") };
}

/** Reads what an actor has lost of these maxima, with its wounds and states. */
export function healthOf(actor: PeerDocument, maxima: { vie?: number; endurance?: number }): Data {
  const lost = (track: keyof typeof maxima): number => {
    const max = maxima[track];
    return max === undefined ? 0 : Math.max(0, max - (actor.int(`sante.${track}.value`) ?? max));
  };
  actor.ignore("sante.*.label", "sante.*.type", "sante.*.derivee", "sante.sonne.round", "blessures.*.label");
  return { pvLost: lost("vie"), peLost: lost("endurance"), wounds: woundsOf(actor), ...statesOf(actor) };
}
