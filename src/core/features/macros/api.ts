// `game.system.api`, described in docs/play/macros.md. A wrong argument throws; a refusal is told to the user.
import { cardAt, messageOf } from "../../cards/card.ts";
import { applySteps, undoSteps } from "../../cards/several.ts";
import { stepsOf, type CardStep } from "../../cards/steps.ts";
import { nameOf } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { ItemModel } from "../../models/item.ts";
import { modelAt } from "../../models/lookup.ts";
import { flag, integer, object, oneOf, RulesError } from "../../rules/check.ts";
import { isList } from "../../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import { pickRoller, pickRuleset, rollerOf, rollsOf, type Roller, type RulesetRolls } from "../../ruleset/rollers.ts";
import { startRoll, type RollOptions } from "../../ruleset/start-roll.ts";
import { isSecondClick } from "../../ui/double-click.ts";
import type { ImportReport } from "../import/api.ts";
import { ANSWER_MODES } from "../requests/card.ts";
import { give } from "../trade/give.ts";
import { optionsOf, readCommand } from "./command.ts";
import { uuidOf, type Given } from "./given.ts";

type Message = ChatMessage.Implementation;

/** Finds one of an actor's items, from the item, its UUID, its id or its name. */
function itemOf(holder: ActorModel, given: unknown): ItemModel | Refusal {
  if (typeof given !== "string" && !(given instanceof Item))
    throw new RulesError("item", "an item, its id or its UUID", given === null ? given : typeof given);
  const key = typeof given === "string" ? given : given.uuid;
  const found = holder.itemsOf(ItemModel).find(({ id, ref }) => [id, ref.uuid, ref.name].includes(key));
  return found ?? refuse("noneLeft", { name: holder.ref.name, item: typeof given === "string" ? given : given.name });
}

async function rollerAt(field: string, given: unknown): Promise<Roller | null> {
  const actor = modelAt(uuidOf(field, given), ActorModel);
  if (!actor) return notifyRefusal(refuse("noActor"));
  return (await rollerOf(actor)) ?? notifyRefusal(refuse("rollsNothing", { name: actor.ref.name }));
}

async function providersNamed(ruleset: unknown): Promise<RulesetRolls[]> {
  const providers = await rollsOf(playedRulesets());
  if (ruleset === undefined) return providers;
  const id = oneOf(
    "ruleset",
    ruleset,
    providers.map((each) => each.id),
  );
  return providers.filter((each) => each.id === id);
}

/**
 * Reads a script's options for a roll. `what` is a list of ids, or text as in a chat command. The other options win
 * over what the text says.
 */
async function rollOptions(at: RulesetRolls | Roller, given: Given): Promise<Partial<RollOptions> | null> {
  const { what = [], difficulty, modifier, hidden, quick, event } = given;
  if (typeof what !== "string" && !isList(what)) throw new RulesError("what", "a text or a list of ids", what);
  const command = typeof what === "string" ? await readCommand(at, what) : null;
  if (isRefusal(command)) return notifyRefusal(command);
  const read: Partial<RollOptions> = command ? optionsOf(command) : { what: [what].flat().map(String) };
  return {
    what: read.what,
    difficulty: difficulty === undefined ? read.difficulty : integer("difficulty", difficulty),
    modifier: modifier === undefined ? read.modifier : integer("modifier", modifier),
    hidden: flag("hidden", hidden, read.hidden),
    quick: flag("quick", quick, read.quick) || Reflect.get(Object(event), "shiftKey") === true,
  };
}

/** Lists the rows of a card that this user may act on, narrowed by `step` and `target`. */
function stepsAt(message: unknown, options: Given): CardStep[] {
  const card = cardAt(String(message instanceof ChatMessage ? message.id : message));
  if (!card)
    throw new RulesError(
      "message",
      "one of Quinte's cards, or its id",
      typeof message === "string" ? message : typeof message,
    );
  const { step, target } = object("options", options);
  const uuid = target === undefined ? undefined : uuidOf("target", target);
  const all = stepsOf(card);
  if (step !== undefined)
    oneOf(
      "step",
      step,
      all.map((each) => each.step),
    );
  return all.filter((each) => (step ?? each.step) === each.step && (uuid ?? each.target) === each.target);
}

/** Holds the functions that scripts call as `game.system.api`. */
export const api = {
  /** Rolls for an actor, and gives the card's message. */
  async roll(options: Given = {}): Promise<Message | null> {
    const { actor, ruleset, event } = object("options", options);
    if (isSecondClick(event)) return null;
    const roller =
      actor === undefined ? await pickRoller(await providersNamed(ruleset)) : await rollerAt("actor", actor);
    const asked = roller && (await rollOptions(roller, options));
    // A hotbar slot that Quinte made always passes `event`.
    return asked && messageOf(await startRoll(roller, { ...asked, byScript: !("event" in options) }));
  },

  /** Lists what an actor can roll. */
  async rollables(actor: unknown): Promise<{ id: string; label: string; group: string }[]> {
    const model = modelAt(uuidOf("actor", actor), ActorModel);
    const offered = model && (await rollerOf(model))?.rolls.rollables(model);
    return (offered ?? []).map((each) => ({ id: each.id, label: nameOf(each), group: each.group }));
  },

  /** Asks players for a roll, and gives the request's message. */
  async request(options: Given = {}): Promise<Message | null> {
    const { actors = [], ruleset, mode, text = "" } = object("options", options);
    if (!isList(actors)) throw new RulesError("actors", "a list", typeof actors);
    if (typeof text !== "string") throw new RulesError("text", "a text", text);
    const found = await Promise.all(actors.map((each, index) => rollerAt(`actors[${index}]`, each)));
    const rollers = found.filter((each) => each !== null);
    if (rollers.length < found.length) return null;
    const ids = [...new Set(rollers.map(({ id }) => id))];
    if (ids.length > 1) throw new RulesError("actors", "all of one ruleset", ids);
    const [first] = rollers;
    const provider = first ? { id: first.id, rolls: first.rolls } : await pickRuleset(await providersNamed(ruleset));
    const asked = provider && (await rollOptions(provider, options));
    if (!asked) return null;
    const { requestRoll } = await import("../windows.ts");
    const card = await requestRoll(provider, {
      ...asked,
      text,
      actors: first && rollers.map(({ actor }) => actor),
      mode: mode === undefined ? mode : oneOf("mode", mode, ANSWER_MODES),
    });
    return messageOf(card);
  },

  /** Applies a card's changes, and gives how many it applied. */
  async apply(message: unknown, options: Given = {}): Promise<number> {
    return applySteps(stepsAt(message, options), ({ change }) => {
      const choices = change.choices().map(({ id }) => id);
      return choices.length > 0 ? oneOf("choice", options.choice ?? choices[0], choices) : "";
    });
  },

  /** Undoes a card's changes, and gives how many it undid. */
  async undo(message: unknown, options: Given = {}): Promise<number> {
    return undoSteps(stepsAt(message, options));
  },

  /** Moves an item or money from one actor to another, and gives the card's message. */
  async give(options: Given = {}): Promise<Message | null> {
    const { from, to, item, quantity, money = 0 } = object("options", options);
    const [giver, receiver] = [modelAt(uuidOf("from", from), ActorModel), modelAt(uuidOf("to", to), ActorModel)];
    const sum = integer("money", money, 0);
    const count = quantity === undefined ? quantity : integer("quantity", quantity, 1);
    if (item === undefined && (sum === 0 || count)) throw new RulesError("item", "an item, its id or its UUID", item);
    if (!giver || !receiver) return notifyRefusal(refuse("noActor"));
    const held = item === undefined ? item : itemOf(giver, item);
    if (isRefusal(held)) return notifyRefusal(held);
    return messageOf(await give({ from: giver, to: [receiver], item: held, quantity: count, money: sum }));
  },

  /** Imports items or NPCs, between the import hooks. */
  async import(options: Given = {}): Promise<ImportReport | null> {
    const asked = { ...object("options", options) };
    if (!Hooks.call("quinte.preImport", asked)) return null;
    const report = await (await import("../import/index.ts")).importContent(asked);
    if (report) Hooks.callAll("quinte.import", report);
    return report;
  },

  /** Plays a fight many times, and gives how it is likely to go. */
  forecast: async (options: Given = {}) => (await import("../windows.ts")).forecastFight(options),

  party: async () => (await import("../windows.ts")).openParty(),
};
