import * as v from "valibot";
import { adjustOffer, type Offer } from "../../../core/cards/offer.ts";
import { modifierLines, type DieView, type Line } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import { driveName, skillName, type TargetSources } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import type { Scored } from "../rules/test.ts";
import { call } from "./calls.ts";
import { cannotRoll, difficultyOf, usualApproach, type TestRequest } from "./request.ts";

/** A `Scored`: what one die scored. */
export const SCORED = v.object({ face: v.number(), successes: v.number(), complication: v.boolean() });

/** Shows a die with a tick for each success, and a sign for a complication. */
export function dieView({ face, successes, complication }: Scored): DieView {
  const tone = successes === 2 ? "critical" : successes === 1 ? "success" : "neutral";
  const mark = `${successes > 0 ? "✓".repeat(successes) : "–"}${complication ? "⚠" : ""}`;
  return {
    face,
    sides: 20,
    tone: complication ? (successes > 0 ? "mixed" : "failure") : tone,
    mark: mark.replace("–⚠", "⚠"),
  };
}

/** Makes the button with which `who` rolls a request. */
export function rollOffer(who: Ref, request: TestRequest): Offer {
  const shown = request.set && !hidesDifficulty(request);
  const roller = duneActorAt(who.uuid);
  return {
    step: "roll",
    label: t("QUINTE.dune.card.roll", { name: who.name }),
    hint: shown ? t("QUINTE.dune.card.difficulty", { difficulty: difficultyOf(request) }) : "",
    by: who,
    refusal: roller && cannotRoll(roller, request),
    ...call("rollRequest", { request, step: "roll" }),
  };
}

/** Lets the button of an attack's roll, or of its defence, roll at once. A second button opens the dialog. */
export function exchangeOffers(who: Ref, request: TestRequest, offer: Offer): Offer[] {
  const roller = duneActorAt(who.uuid);
  if (!roller || (request.against ?? request).action !== "attack") return [offer];
  const { skill, drive, focus } = usualApproach(roller, request);
  const hint = [`${skillName(skill)} + ${driveName(drive)}`, ...focus, offer.hint].filter(Boolean).join(" · ");
  return [{ ...offer, hint, atOnce: true }, ...adjustOffer(offer, t("QUINTE.dune.card.adjust"))];
}

/** Shows what effects add to a target number, after the scores without them. */
export function targetLines(sources: TargetSources | undefined): Line[] {
  if (!sources?.effects.length) return [];
  return [
    { label: t("QUINTE.dune.effects.scores"), value: `${sources.skill} + ${sources.drive}` },
    ...modifierLines(sources.effects, t("QUINTE.dune.test.target")),
  ];
}
