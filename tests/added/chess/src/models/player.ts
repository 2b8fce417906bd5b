import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import { spend, type MoveInput } from "../rules/move.ts";

export class Player extends actorModel({ clock: field.track(10, 10), rating: field.int(1500), check: field.bool() }) {
  /** Builds a move's input from the sheet as it is now. */
  moveInput(modifier: number): MoveInput {
    return { clock: this.clock.value, modifier };
  }

  /** Plans what a move takes from the clock. */
  planMove(cost: number): Plan | Refusal {
    const left = spend({ clock: this.clock.value, cost });
    return isRefusal(left) ? left : { set: { "clock.value": left.clock } };
  }
}
