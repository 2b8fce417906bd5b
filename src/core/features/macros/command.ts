import { parseCommand, type Command } from "../../rules/command.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import {
  likelyRollers,
  pickRoller,
  pickRuleset,
  rollsOf,
  type Roller,
  type RulesetRolls,
} from "../../ruleset/rollers.ts";
import type { Ruleset } from "../../ruleset/ruleset.ts";
import { checkRoll, startRoll, type RollOptions } from "../../ruleset/start-roll.ts";
import { addRollMacro } from "./hotbar.ts";
import { grammarOf } from "./vocabulary.ts";

/** Turns a parsed command into a roll's options. */
export function optionsOf({ what, difficulty, modifier, flags }: Command): RollOptions {
  return { what, difficulty, modifier, hidden: flags.includes("hidden"), quick: flags.includes("quick") };
}

/** Parses and checks a command against what an actor can roll. With no actor, it uses what a GM can ask of anyone. */
export async function readCommand(at: RulesetRolls | Roller, text: string): Promise<Command | Refusal> {
  const offered = at.rolls.rollables("actor" in at ? at.actor : null);
  const command = parseCommand(text, await grammarOf(at.rolls, offered));
  if (isRefusal(command)) return command;
  // A request's dialog still has to be filled in, so it may hide a difficulty that is not given yet.
  const options = {
    ...optionsOf(command),
    ...(!("actor" in at) && command.difficulty === undefined && { hidden: false }),
  };
  const parts = checkRoll(at.rolls, offered, options);
  return isRefusal(parts) ? parts : command;
}

/** Posts the roll request that a command describes, or opens the help on a mistake. */
export async function askByCommand(providers: readonly RulesetRolls[], text: string): Promise<unknown> {
  const provider = providers.length === 1 ? providers[0] : await pickRuleset(providers);
  if (!provider) return null;
  const command = await readCommand(provider, text);
  const { openHelp, requestRoll } = await import("../windows.ts");
  if (isRefusal(command)) return openHelp(provider, { text, refusal: command });
  return requestRoll(provider, { ...optionsOf(command), mode: command.flags.includes("blind") ? "blind" : undefined });
}

/** Replaces a refusal that quotes a link's numbers, since they may be hidden. */
function withoutNumbers(refusal: Refusal): Refusal {
  return /\d/.test(JSON.stringify(refusal.details ?? {})) ? refuse("badLink") : refusal;
}

/**
 * Makes the roll that a command describes, or opens the help on a mistake. A link may hold a hidden difficulty, so its
 * text is not shown back to a player. `link.quick` is a shift-click on it.
 */
export async function rollByCommand(
  providers: readonly RulesetRolls[],
  text: string,
  link?: { quick: boolean },
): Promise<unknown> {
  const roller = await pickRoller(providers);
  if (!roller) return null;
  const command = await readCommand(roller, text);
  const { openHelp } = await import("../windows.ts");
  const typed = link && !game.user.isGM ? {} : { text };
  if (isRefusal(command))
    return openHelp(roller, { ...typed, refusal: "text" in typed ? command : withoutNumbers(command) });
  if (command.flags.includes("blind")) return openHelp(roller, { ...typed, refusal: refuse("blindAlone") });
  const options = optionsOf(command);
  return command.flags.includes("macro")
    ? addRollMacro(roller, options)
    : startRoll(roller, { ...options, quick: !!link?.quick || options.quick });
}

/** Runs a chat command. `text` is what follows the command's name. */
export async function runCommand(rulesets: readonly Ruleset[], text: string): Promise<unknown> {
  const providers = await rollsOf(rulesets);
  // Only the keywords matter here, and they say whose names the rest is read against.
  const rough = parseCommand(text.replace(/\d/g, ""), { terms: [], open: true });
  const flags = isRefusal(rough) ? [] : rough.flags;
  if (flags.includes("help") || !text.trim()) {
    const [first = providers[0], other] = likelyRollers(providers);
    const { openHelp } = await import("../windows.ts");
    return first && openHelp(other ? { id: first.id, rolls: first.rolls } : first);
  }
  return flags.includes("ask") ? askByCommand(providers, text) : rollByCommand(providers, text);
}
