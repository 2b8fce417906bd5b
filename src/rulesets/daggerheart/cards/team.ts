import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import { unpaid } from "../../../core/cards/cost.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { actorAt, modelAt, type Ref } from "../../../core/models/lookup.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { cannotActAt } from "../models/creature.ts";
import { DaggerheartWeapon } from "../models/items.ts";
import { HELP_COST, tagTeamCost } from "../rules/cost.ts";
import { ADVANTAGE_SIDES } from "../rules/duality.ts";
import { groupModifier } from "../rules/scene.ts";
import { call } from "./calls.ts";
import { paymentChanges } from "./costs.ts";
import { dualityCard, dualityOutcome, type Duality } from "./duality.ts";
import { namesOf } from "./words.ts";

const TAG_TEAM = v.object({ members: v.array(REF), discount: v.optional(v.number()) });

const GROUP = v.object({
  /** Those who back the leader. */
  members: v.array(REF),
  difficulty: v.number(),
});

/** The data of a Tag Team's card. */
export type TagTeam = v.InferOutput<typeof TAG_TEAM>;

/** The data of a group action's card. */
export type GroupAction = v.InferOutput<typeof GROUP>;

/** Lists each member's roll. Null for one not yet made, and for one that this user may not read. */
export function memberRolls(card: Card<TagTeam>): (Duality | null)[] {
  return card.data.members.map((_, index) => {
    const reply = card.reply(`roll${index}`)?.latest();
    return reply?.is(dualityCard) && reply.header.readable ? reply.data : null;
  });
}

/** Gives what the members' reactions so far add to their leader's roll. */
export function groupBonus(card: Card<GroupAction>): Modifier {
  const successes = memberRolls(card).flatMap((roll) => (roll ? [roll.result.success === true] : []));
  return { name: t("QUINTE.daggerheart.team.group"), value: groupModifier({ successes }) };
}

function outcomeText(roll: Duality): string {
  const { text, detail } = dualityOutcome(roll);
  return detail ? `${text} (${detail})` : text;
}

/** A group action, which gathers the members' reactions for the leader's roll. */
export const groupCard: CardKind<GroupAction> = {
  type: "daggerheartGroup",
  schema: GROUP,
  gathers: "lead",
  view: ({ data: { members, difficulty } }) => ({
    title: t("QUINTE.daggerheart.team.group"),
    subtitle: `${namesOf(members)} · ${t("QUINTE.daggerheart.roll.against", { difficulty })}`,
  }),
  offers(card) {
    if (card.reply("lead")) return [];
    const { members } = card.data;
    const hint = t("QUINTE.daggerheart.team.tally", {
      bonus: signed(groupBonus(card).value),
      done: memberRolls(card).filter(Boolean).length,
      count: members.length,
    });
    return [
      ...members.map((by, index) => ({
        step: `roll${index}`,
        label: t("QUINTE.daggerheart.roll.reaction"),
        hint: by.name,
        by,
        refusal: cannotActAt(by.uuid),
        ...call("backLeader", { step: `roll${index}` }),
      })),
      {
        step: "lead",
        label: t("QUINTE.daggerheart.team.lead"),
        hint,
        by: card.actor,
        refusal: cannotActAt(card.actor.uuid),
        ...call("leadGroup", {}),
      },
    ];
  },
};

function tagRollOffers(card: Card, by: Ref, index: number): Offer[] {
  const step = `roll${index}`;
  const weapons =
    modelAt(by.uuid, DaggerheartCharacter)?.inUse.filter((each) => each instanceof DaggerheartWeapon) ?? [];
  const offer = (id: string, label: string, attack?: { weapon?: string }): Offer => ({
    step,
    id,
    label,
    hint: by.name,
    by,
    refusal: cannotActAt(by.uuid),
    ...call("tagTeamRoll", { step, attack }),
  });
  return [
    ...weapons.map((weapon) => offer(weapon.id, weapon.ref.name, { weapon: weapon.id })),
    ...(weapons.length > 0 ? [] : [offer("unarmed", t("QUINTE.daggerheart.attack.unarmed"), {})]),
    offer("other", t("QUINTE.daggerheart.team.other")),
  ];
}

/** A Tag Team, which gathers two rolls so that one can be kept. */
export const tagTeamCard: CardKind<TagTeam> = {
  type: "daggerheartTagTeam",
  schema: TAG_TEAM,
  gathers: "keep",
  view: ({ data }) => ({ title: t("QUINTE.daggerheart.team.tag"), subtitle: namesOf(data.members) }),
  changes: ({ actor, data }) => paymentChanges(actor, tagTeamCost(data.discount)),
  offers(card) {
    const { members } = card.data;
    const rolls = memberRolls(card);
    const by = members.find(({ uuid }) => actorAt(uuid)?.isOwner) ?? card.actor;
    const keep = (roll: Duality | null, index: number): Offer => {
      const label = t("QUINTE.daggerheart.team.keep", { name: members[index]?.name ?? "" });
      return {
        step: "keep",
        id: String(index),
        label,
        hint: roll ? outcomeText(roll) : "",
        by,
        ...call("keepRoll", { index }),
      };
    };
    // A private roll counts as made, so that the other player is told who must keep one.
    const rolled = members.every((_, index) => card.reply(`roll${index}`));
    const offers = rolled ? rolls.map(keep) : members.flatMap((each, index) => tagRollOffers(card, each, index));
    const refusal = unpaid(card, card.changes());
    return offers.map((offer) => ({ ...offer, refusal: refusal ?? offer.refusal }));
  },
};

const HELP = v.object({ ally: REF, face: v.number() });

/** A Help die, which waits for an ally's next action roll. */
export const helpCard: CardKind<v.InferOutput<typeof HELP>> = {
  type: "daggerheartHelp",
  schema: HELP,
  view: ({ data: { ally, face } }) => ({
    title: titleWithTargets(t("QUINTE.daggerheart.help.title"), [ally]),
    dice: [{ dice: [{ face, sides: ADVANTAGE_SIDES }] }],
  }),
  changes: ({ id, actor: target, data: { ally, face } }) => [
    ...paymentChanges(target, HELP_COST),
    onActor(DaggerheartCharacter, {
      step: "help",
      label: t("QUINTE.daggerheart.help.waits", { name: ally.name }),
      target,
      applies: "roll",
      plan: ({ help }) => ({
        set: { help: [...help.filter((each) => each.ally !== ally.uuid), { id, ally: ally.uuid, face }] },
      }),
    }),
  ],
};
