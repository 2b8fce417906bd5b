import { ActorModel } from "../../../core/models/actor.ts";

/** Marks those who can have abilities and receive their outcomes: characters and figurants. */
export class NpqActor extends ActorModel {}
