import { postCard } from "../../../core/cards/post.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import type { GmTools } from "../../../core/ruleset/gm-tools.ts";
import { call } from "../cards/calls.ts";
import { damageCard } from "../cards/harm.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { amenders } from "./amenders.ts";

function planBoxes(target: ActorModel, by: number): Plan {
  return target instanceof NpqFigurant ? target.planBoxes(by) : { set: {} };
}

/** Tells what a GM can amend, deal and time in this game. */
export const gmTools: GmTools = {
  of: ActorModel,
  amenders,
  harms: [
    {
      label: "QUINTE.core.harm.damage",
      plan: (target, damage) =>
        target instanceof NpqCharacter ? target.planDamage(damage) : planBoxes(target, damage),
      // A character's card goes on to the wound and the endurance roll.
      post: (target, damage, post) =>
        target instanceof NpqCharacter ? postCard(damageCard, { ...post, data: { damage } }) : null,
    },
    {
      label: "QUINTE.core.harm.healing",
      heals: true,
      plan: (target, amount) =>
        target instanceof NpqCharacter ? target.planHealing(amount) : planBoxes(target, -amount),
    },
  ],
  conditions: (actor) =>
    actor instanceof NpqCharacter
      ? [
          ...actor.aspects
            .filter(({ kind }) => kind !== "standard" && kind !== "secret")
            .map((aspect) => ({ name: aspect.name, path: `items#${aspect.item}` })),
          ...["ko", "disarmed"].map((path) => ({ name: actor.form.label(path), path })),
        ]
      : actor instanceof NpqFigurant
        ? [{ name: actor.form.label("disarmed"), path: "disarmed" }]
        : [],
  endScene: call("endScene", {}),
};
