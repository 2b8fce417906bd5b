import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { rememberTarget } from "../../../core/models/last-choices.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { changesOf } from "../../../core/rules/changes.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import { describeAll, journalledAt } from "../../../core/writes/journalled.ts";
import type { NpqActionArgs } from "../cards/calls.ts";
import { criticalCard, damageCard, threatCard, woundCard } from "../cards/harm.ts";
import type { Rolled } from "../cards/rolled.ts";
import { aspectName } from "../models/aspects.ts";
import { NpqCharacter } from "../models/character.ts";
import type { NpqFigurant } from "../models/figurant.ts";
import { settings } from "../models/settings.ts";
import { SCORES } from "../rules/character.ts";
import { RATINGS } from "../rules/harm.ts";
import { isOwnCritical } from "../rules/roll.ts";
import type { WoundChange } from "../rules/wounds.ts";
import { aspectOption, durationControl, nameControl, scoreControl, untilOf, USUAL_DURATION } from "./controls.ts";
import { deal } from "./deck.ts";

/** Makes a figurant attack the user's targets, who then roll to defend. */
export async function threaten(
  actor: NpqFigurant,
  args: NpqActionArgs["threaten"],
  { quick, using }: ActionContext,
): Promise<Card | null> {
  const unable = actor.cannotAct();
  if (unable) return notifyRefusal(unable, "npq");
  const rating = RATINGS.find((each) => each === args.rating) ?? actor.rating;
  const picked = await pickActors("npq", { of: NpqCharacter }, { attacker: actor });
  if (picked.length === 0) return null;
  rememberTarget(
    actor.ref,
    picked.map(({ ref }) => ref.uuid),
  );
  const made = await askRoll({
    scope: "npq",
    title: `${actor.ref.name} · ${t("QUINTE.npq.purposes.attack")}`,
    confirm: t("QUINTE.npq.purposes.attack"),
    quick,
    onlyIfChoices: true,
    needs: [actor.ref],
    initial: {},
    abilities: { actor, using, situation: () => ({ facts: { roll: ["threat"] }, targets: picked }) },
    input: () => null,
    view: () => ({ controls: [], dice: [] }),
  });
  const targets = picked.map(({ ref }) => ref);
  const data = { rating, talent: actor.current.talents[rating], difficulty: actor.current.difficulty(rating), targets };
  return made && postCard(threatCard, { actor, data, dice: made.dice, abilities: made.abilities });
}

/** Deals damage with no roll, as from a fall. */
export async function dealDamage(actor: NpqCharacter): Promise<Card | null> {
  const data = await ask({
    scope: "npq",
    title: t("QUINTE.npq.harm.title"),
    needs: [actor.ref],
    initial: { damage: 1 },
    view({ damage }) {
      const self = actor.current;
      const journalled = journalledAt(self.ref.uuid);
      return {
        controls: [{ kind: "number", name: "damage", label: t("QUINTE.npq.harm.title"), min: 1 }],
        lines: [{ label: t("QUINTE.npq.sheet.soak"), value: String(self.encaissement) }],
        notes: journalled ? [describeAll(journalled, changesOf(journalled.state, self.planDamage(damage).set))] : [],
      };
    },
  });
  return data && postCard(damageCard, { actor: actor.current, data });
}

/** Adds a wound or worsens an old one, after a blow. */
export async function inflictWound(
  actor: NpqCharacter,
  { score, row = "" }: NpqActionArgs["inflictWound"],
  { card, quick }: ActionContext,
): Promise<Card | null> {
  const options = [{ value: "", label: t("QUINTE.npq.care.new") }, ...actor.wounds.map(aspectOption)];
  const initial = { id: "", name: "", score: Math.min(score, SCORES.max), permanent: false };
  const permanent: Control = { kind: "toggle", name: "permanent", label: t("QUINTE.npq.fields.permanent") };
  const asked = quick
    ? initial
    : await ask({
        scope: "npq",
        title: `${actor.ref.name} · ${t("QUINTE.npq.harm.wound")}`,
        needs: [actor.ref],
        initial,
        view: ({ id }) => ({
          refusal: id && !actor.current.wounds.some((each) => each.id === id) ? refuse("choiceGone") : null,
          controls: [
            { kind: "choice", name: "id", label: "", options },
            scoreControl(),
            ...(id ? [] : [nameControl(), permanent]),
          ],
        }),
      });
  if (!asked) return null;
  const old = actor.current.wounds.find(({ id }) => id === asked.id);
  const data: WoundChange = old
    ? { ...asked, change: "worsen", name: old.name }
    : { ...asked, change: "new", id: newDocumentId(), name: aspectName({ name: asked.name.trim() }) };
  return postCard(woundCard, { actor: actor.current, data, link: card?.answer(`wound${row}`) });
}

/** Treats or heals a wound. Healing a permanent one counts as magic. */
export async function careFor(actor: NpqCharacter, id: string, care: "treat" | "heal"): Promise<Card | null> {
  const wound = actor.wounds.find((each) => each.id === id);
  if (!wound) return null;
  const { score, permanent } = wound;
  const change = care === "heal" && permanent ? "magic" : care;
  return postCard(woundCard, { actor, data: { change, id: wound.id, name: wound.name, score, permanent } });
}

/** Lets the GM pick what a critical success gives, or what a critical failure costs. */
export async function pickCritical(actor: NpqCharacter, card: Card<Rolled>): Promise<Card | null> {
  const won = card.data.result.critical === "success";
  const noCard = won ? !isOwnCritical(card.data, settings.get()) : actor.hand.length === 0;
  const options = ["aspect", "card", "edge"].map((value) => ({
    value,
    label: t(`QUINTE.npq.critical.${won ? "boons" : "banes"}.${value}`),
    disabled: value === "card" && noCard,
  }));
  const asked = await ask({
    scope: "npq",
    title: t("QUINTE.npq.critical.pick"),
    needs: [actor.ref],
    initial: { kind: "aspect", name: "", score: 1, lasts: USUAL_DURATION },
    view: ({ kind }) => ({
      controls: [
        { kind: "choice", name: "kind", label: "", options },
        ...(kind === "aspect" ? [nameControl()] : []),
        ...(kind === "card" ? [] : [scoreControl()]),
        ...(kind === "aspect" ? [durationControl()] : []),
      ],
    }),
  });
  if (!asked) return null;
  const link = card.answer("critical");
  if (asked.kind === "card") return deal(actor, won ? "give" : "take", link);
  const { score } = asked;
  const kind = won ? "temporaire" : "faille";
  const aspect = {
    id: newDocumentId(),
    kind,
    name: aspectName({ name: asked.name.trim(), kind }),
    score,
    until: untilOf(asked.lasts),
  } as const;
  const data = asked.kind === "aspect" ? { aspect, edge: 0 } : { aspect: null, edge: won ? score : -score };
  return postCard(criticalCard, { actor: actor.current, data, link });
}
