import { planRecorded } from "../../../core/cards/change-card.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import type { RecordedChanges } from "../cards/schemas.ts";
import type { RddActor } from "../models/actor.ts";
import { bodyChanges, snapshotOf, type Snapshot } from "../models/body-patch.ts";
import { settings } from "../models/settings.ts";
import { draftOf, type Body } from "../rules/body.ts";
import type { Script, ScriptContext } from "../rules/script.ts";
import type { Lapse } from "../rules/timeline.ts";

/** Makes an empty log, with this world's settings. */
export function newScriptContext(): ScriptContext {
  const festering = { name: t("QUINTE.rdd.crafts.festering"), cure: t("QUINTE.rdd.crafts.salve") };
  return { settings: settings.get(), log: [], festering };
}

/** Runs scripts on Foundry's dice, and gathers their rolls for one card. */
export class ScriptRunner {
  readonly dice: Dice;
  /** Whoever types their dice is asked for each, until they leave one to be rolled here. */
  #asks: boolean | undefined;

  /** The rolls are added to those made `before`. */
  constructor(before?: Dice) {
    this.#asks = before?.typed ? true : undefined;
    this.dice = { faces: [], rolls: [...(before?.rolls ?? [])], typed: !!this.#asks };
  }

  /** Runs one script. A die that is `secret` stays off the card. */
  async run<T>(script: Script<T>, secret = (): boolean => false): Promise<T> {
    let step = script.next();
    while (!step.done) {
      const thrown = await rollDice([{ count: 1, sides: step.value }], { blind: secret(), typed: this.#asks });
      if (!secret()) {
        this.dice.rolls.push(...thrown.rolls);
        this.#asks = thrown.typed;
        this.dice.typed ||= thrown.typed;
      }
      step = script.next(thrown.faces[0]?.[0] ?? 1);
    }
    return step.value;
  }
}

/** Runs a script on Foundry's dice, which it adds to those rolled `before`. A die that is `secret` stays off the card. */
export async function runScript<T>(
  script: Script<T>,
  before?: Dice,
  secret?: () => boolean,
): Promise<{ result: T; dice: Dice }> {
  const runner = new ScriptRunner(before);
  return { result: await runner.run(script, secret), dice: runner.dice };
}

/** Holds a copy of someone for scripts to change, and gives what a card needs to make it so. */
export class WorkingCopy {
  readonly actor: RddActor;
  readonly before: Snapshot;
  readonly draft: Body;
  readonly context: ScriptContext;
  readonly runner = new ScriptRunner();
  lapses: readonly Lapse[] = [];

  constructor(actor: RddActor, lore?: ScriptContext["lore"]) {
    this.actor = actor;
    this.before = snapshotOf(actor.current);
    this.draft = draftOf(this.before.body);
    this.context = { ...newScriptContext(), lore };
  }

  get recorded(): RecordedChanges {
    return { changes: bodyChanges(this.before, this.draft), log: this.context.log };
  }

  /** Tells why the changes could no longer be applied, if the actor changed while the dice were rolled. */
  get outdated(): Refusal | null {
    const plan = planRecorded(this.actor.current, this.recorded.changes);
    return isRefusal(plan) ? plan : null;
  }
}
