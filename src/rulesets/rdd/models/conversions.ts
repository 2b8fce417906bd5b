// Brings format 1 to format 2. An actor then stored their gear's state, their illnesses, remedies and marks, and two coins.
import { escapeText } from "entities/escape";
import type { Change } from "../../../core/rules/changes.ts";
import type { ActorState, Conversions, ItemState, Recorded } from "../../../core/rules/conversion/conversion.ts";
import { keyedToItems, listToItems, oldNumber, type NewItem } from "../../../core/rules/conversion/helpers.ts";
import { getAt, isData, isList, type Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { activationAbilities } from "../rules/activation.ts";
import { ILL, REMEDY } from "../rules/body.ts";
import { MARK } from "../rules/dreamer.ts";
import { DENIERS_PER_SOL } from "../rules/gear.ts";
import { lossEffects, lossesOf } from "../rules/marks.ts";

function nameOf({ name }: Data): string {
  return typeof name === "string" ? name : "";
}

function convertGear(state: ActorState): void {
  keyedToItems(state, "grip", ({ system }, grip) => {
    // A grip of 0 left it to the item.
    if (grip) system.equipped = Number(grip) > 0;
  });
  keyedToItems(state, "wear", ({ system }, wear) => (system.wear = oldNumber({ wear }, "wear")), "wear");
}

/** A mark's losses had been taken out of the stored scores. They go back in, and the item's effect takes them. */
function markItem(state: ActorState, record: Data): NewItem {
  const system = conform(field.object(MARK), record);
  const name = nameOf(record).trim() || "?";
  const text = typeof record.text === "string" ? record.text : "";
  for (const [path, amount] of lossesOf(system)) {
    const [group = "", score = ""] = path.split(".");
    const scores = state[group];
    if (isData(scores) && score in scores) scores[score] = oldNumber(scores, score) + amount;
  }
  const description = text && `<p>${escapeText(text)}</p>`;
  return { name, type: "rddMark", system: { ...system, description }, effects: lossEffects(name, system) };
}

function convert(state: ActorState): void {
  convertGear(state);
  listToItems(state, "ills", (record) => ({
    name: nameOf(record),
    type: "rddIll",
    system: conform(field.object(ILL), record),
  }));
  listToItems(state, "remedies", (record) => ({
    name: nameOf(record),
    type: "rddRemedy",
    system: conform(field.object({ ...REMEDY, quantity: field.int(1) }), record),
  }));
  listToItems(state, "marks", (record) => markItem(state, record));
  state.money = oldNumber(state, "money") + DENIERS_PER_SOL * oldNumber(state, "sols") + oldNumber(state, "deniers");
}

/** A magic item's cost in rêve becomes an ability that costs as much. */
function convertActivation({ system }: ItemState): void {
  const abilities = activationAbilities(system.activation);
  if (abilities.length > 0) system.abilities = abilities;
}

/** What the compendium's rations and waterskins hold, by slug. Format 1 had no field for it. */
const PROVISIONS: Partial<Record<string, Data>> = {
  vivres: { provides: "food", portion: 3 },
  outre: { provides: "water", portion: 6, refills: true },
};

function convertProvision({ system }: ItemState): void {
  Object.assign(system, PROVISIONS[String(system.slug)]);
}

function recordedFor(target: unknown, { changes }: Data): Recorded[] {
  const uuid = getAt(target, "uuid");
  return typeof uuid === "string" && isList(changes) ? [{ uuid, changes: changes as Change[] }] : [];
}

/** Converts this game's actors and gear, and the changes that its cards have recorded. */
export const conversions: Conversions = {
  items: [
    { types: ["rddGear", "rddWeapon", "rddArmour"], removed: ["activation"], convert: convertActivation },
    { types: ["rddGear"], removed: ["activation"], convert: convertProvision },
  ],
  actors: [
    {
      types: ["rddCharacter", "rddCreature"],
      removed: ["grip", "wear", "ills", "remedies", "marks", "sols", "deniers"],
      convert,
    },
  ],
  cards: [
    { types: ["rddTime", "rddDream"], recorded: ({ actor, data }) => recordedFor(actor, data) },
    { types: ["rddRemedy"], recorded: ({ data }) => recordedFor(data.patient, data) },
  ],
};
