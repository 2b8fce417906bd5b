import { refuse, type Refusal } from "../rules/refusal.ts";
import { ActorModel } from "./actor.ts";

/** Stores a stash, a chest or a loot pile: an actor that only holds items and money. */
export class ContainerModel extends ActorModel {
  /** A container never acts. */
  override cannotAct(): Refusal {
    return refuse("container", { name: this.ref.name });
  }
}
