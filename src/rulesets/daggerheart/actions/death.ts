import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { deathCard } from "../cards/death.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { mayMake } from "../models/death.ts";
import { deathDice, deathOdds, deathOutcome, type DeathMove } from "../rules/death.ts";
import { DUALITY_SIDES } from "../rules/duality.ts";
import { DIE_KINDS } from "./dice.ts";

interface Input {
  level: number;
  hopeMax: number;
}

function oddsOf({ level, hopeMax }: Input, move: DeathMove): RollView["odds"] {
  const { scar, ...risk } = deathOdds({ level });
  const avoid = { unconscious: 1 - scar, [hopeMax > 1 ? "scar" : "ends"]: scar };
  return Object.entries(move === "risk" ? risk : move === "avoid" ? avoid : {}).map(([outcome, chance]) => ({
    label: t(`QUINTE.daggerheart.death.outcomes.${outcome}`),
    chance,
  }));
}

/** Makes a death move for a character who has fallen. */
export async function makeDeathMove(
  fallen: DaggerheartCharacter,
  { move }: DaggerheartActionArgs["deathMove"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const count = deathDice(move);
  const made = await askRoll({
    scope: "daggerheart",
    title: `${fallen.ref.name} · ${t(`QUINTE.daggerheart.death.${move}`)}`,
    ...(count > 0 ? {} : { confirm: t("QUINTE.core.dialog.confirm") }),
    quick,
    needs: [fallen.ref],
    initial: {},
    input: (): Input => ({ level: Math.max(1, fallen.current.level), hopeMax: Math.max(0, fallen.current.hope.max) }),
    view: (input) => ({
      controls: [],
      odds: oddsOf(input, move),
      notes: [t(`QUINTE.daggerheart.death.rules.${move}`)],
      refusal: mayMake(fallen.current, move) ? null : refuse("notDying"),
      dice: [DIE_KINDS.hope, DIE_KINDS.fear].slice(0, count).map((kind) => ({ count: 1, sides: DUALITY_SIDES, kind })),
    }),
  });
  if (!made) return null;
  const actor = fallen.current;
  if (!mayMake(actor, move)) return notifyRefusal(refuse("notDying"), "daggerheart");
  const faces = made.dice.faces.flat();
  const data = { move, faces, level: made.input.level, outcome: deathOutcome({ ...made.input, move, faces }) };
  return postCard(deathCard, { actor, data, dice: made.dice });
}
