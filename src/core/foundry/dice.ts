import type { DiceSpec } from "../rules/typed-input.ts";
import { t } from "./i18n.ts";

/** Holds the result of rolling some groups of dice. */
export interface Dice {
  /** One list for each group asked for, empty where the count was 0. */
  faces: number[][];
  rolls: Roll[];
  /** Rolled elsewhere and typed in. */
  typed: boolean;
}

/** Names the client setting that asks for faces instead of rolling. */
export const TYPE_DICE = "typeDice";

/** Writes groups of dice as text, such as "2d6, 1d8". */
export function diceFormula(dice: readonly DiceSpec[], separator = ", "): string {
  return dice.flatMap(({ count, sides }) => (count > 0 ? `${count}d${sides}` : [])).join(separator);
}

/** Writes groups of dice with their names, such as "1d12 Hope, 1d6". */
export function namedDice(dice: readonly DiceSpec[]): string {
  const thrown = dice.filter(({ count }) => count > 0);
  return thrown.map((each) => diceFormula([each]) + (each.kind ? ` ${t(each.kind.key)}` : "")).join(", ");
}

/** Makes Foundry's roll of some groups of dice. A kind becomes its term's flavour, and its look in Dice So Nice. */
export function rollOf(dice: readonly DiceSpec[]): Roll {
  const thrown = dice.filter(({ count }) => count > 0);
  const terms = thrown.map((each) => diceFormula([each]) + (each.kind ? `[${t(each.kind.key)}]` : ""));
  const roll = new Roll(terms.join(" + "));
  for (const [index, { options }] of roll.dice.entries()) {
    const { background, foreground } = thrown[index]?.kind ?? {};
    const appearance = { colorset: "custom", background, foreground, edge: background, outline: background };
    if (background) Object.assign(options, { appearance });
  }
  return roll;
}

/** Dice So Nice does not end a throw in a hidden tab, so nothing waits for one longer than this, in milliseconds. */
const THROW_TIMEOUT = 8000;

const rolling = new Map<string, Promise<void>>();

async function untilLanded(message: ChatMessage.Implementation): Promise<void> {
  // Dice So Nice marks the message in a hook that may come after ours.
  await Promise.resolve();
  if (!("_dice3danimating" in message && message._dice3danimating)) return;
  await new Promise<void>((resolve) => {
    const end = (id: string | null): void => {
      if (id !== message.id) return;
      Hooks.off("diceSoNiceRollComplete", end);
      resolve();
    };
    Hooks.on("diceSoNiceRollComplete", end);
    setTimeout(end, THROW_TIMEOUT, message.id);
  });
}

/** Notes which messages' dice are still rolling on this screen, in a world that has Dice So Nice. */
export function followThrownDice(): void {
  Hooks.on("createChatMessage", (message) => {
    const { id, rolls } = message;
    if (id && rolls.length > 0)
      rolling.set(
        id,
        untilLanded(message).finally(() => rolling.delete(id)),
      );
  });
}

/** Gives a promise that settles once a message's dice have landed, or with no id, some message's. None if none roll. */
export function diceLanded(id?: string): Promise<void> | undefined {
  return id === undefined ? [...rolling.values()][0] : rolling.get(id);
}
