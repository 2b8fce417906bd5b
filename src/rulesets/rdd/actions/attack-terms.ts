import { numeral, percent, signed, t } from "../../../core/foundry/i18n.ts";
import type { Distance } from "../../../core/models/card.ts";
import { measure } from "../../../core/models/distance.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { distanceTo } from "../../../core/ui/aiming.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import type { TargetUuids } from "../../../core/ui/targets.ts";
import { holdKey } from "../cards/fight.ts";
import type { RddActor } from "../models/actor.ts";
import { settings } from "../models/settings.ts";
import { attackModifiers, type AttackChoices } from "../rules/attack.ts";
import { armRefusal, bestDefence, type Blow } from "../rules/defences.ts";
import { ACTIVITIES, attackTerms, edges, landingChance, TACTICS, type Edge } from "../rules/fight.ts";
import { HANDS, wayOf, type Arm } from "../rules/gear.ts";
import type { TestInput } from "../rules/test-input.ts";
import { odds as testOdds } from "../rules/test.ts";
import { entityRefusal } from "./entities.ts";
import type { Terms } from "./test-dialog.ts";

/** What the attack dialog adds to the values of a test. */
export interface AttackValues extends AttackChoices {
  targets: TargetUuids;
  /** The distance is the map's, wherever the map can tell it. */
  mapped: boolean;
}

/** The chance to land at each difficulté libre, past the target's best defence if this user may know it. */
function advise(
  actor: RddActor,
  arm: Arm,
  target: RddActor | undefined,
  values: AttackValues,
  attempt: TestInput,
  adjustments: readonly Adjustment[],
): ReturnType<NonNullable<Terms["advise"]>> {
  const known = target && seesNumbers(target.ref.uuid) ? target : null;
  const landing = (libre: number): number => {
    const { success, qualities } = testOdds(
      { ...attempt, adjustment: attempt.adjustment - values.libre + libre },
      settings.get(),
    );
    const stop = (edge: Edge | null): number =>
      known
        ? (bestDefence(known.defencesAgainst({ ...actor.blowAt(known, arm, { ...values, libre }, adjustments), edge }))
            ?.chance ?? 0)
        : 0;
    const finesse = edges(arm, libre, values.tactic).includes("finesse");
    return landingChance(
      { success, particuliere: qualities.particuliere },
      { plain: stop(null), finesse: stop(finesse ? "finesse" : null) },
    );
  };
  const odds = known ? [{ label: t("QUINTE.rdd.fight.lands"), chance: landing(values.libre) }] : [];
  if (wayOf(arm) !== "melee") return { odds };
  const chances = Array.from({ length: 11 }, (_, step) => landing(0 - step));
  const best = known ? chances.indexOf(Math.max(...chances)) : -1;
  const options = chances.map((chance, step) => ({
    libre: 0 - step,
    label: numeral(0 - step),
    chance: percent(chance),
    chosen: values.libre === -step,
    best: step === best,
  }));
  return { odds, advice: { options, label: t(known ? "QUINTE.rdd.fight.advice" : "QUINTE.rdd.fight.blindAdvice") } };
}

function attackControls(arm: Arm, { mapped }: AttackValues, onMap: number | null): Control[] {
  if (wayOf(arm) === "melee") {
    const tactics = Object.keys(TACTICS).filter((tactic) => tactic !== "empoignade" || arm.id === HANDS);
    const options = optionsOf("QUINTE.rdd.tactics", tactics);
    return [{ kind: "choice", name: "tactic", label: t("QUINTE.rdd.mods.tactic"), options }];
  }
  const activities = optionsOf("QUINTE.rdd.activities", Object.keys(ACTIVITIES));
  const typed: Control = { kind: "number", name: "metres", label: t("QUINTE.rdd.fight.metres"), min: 0, max: 999 };
  const fromMap: Control = {
    kind: "toggle",
    name: "mapped",
    label: t("QUINTE.rdd.fight.mapped", { metres: onMap ?? 0 }),
  };
  return [
    ...(onMap === null ? [typed] : mapped ? [fromMap] : [fromMap, typed]),
    { kind: "choice", name: "activity", label: t("QUINTE.rdd.mods.activity"), options: activities },
    { kind: "number", name: "guard", label: t("QUINTE.rdd.fight.guard"), min: -20, max: 20 },
  ];
}

/** Tells whether `target` holds `actor`, or has tried to this round. */
function isGrabbing(target: RddActor, actor: RddActor): boolean {
  return (
    (actor.holds[holdKey(target.ref)] ?? 0) > 0 ||
    target.actsIn().some((act) => act.tactic === "empoignade" && act.foe === actor.ref.uuid)
  );
}

/** Gives what an attack adds to the test dialog, with the blow that it would deal. */
export function attackDialogTerms(
  actor: RddActor,
  arm: Arm,
  target: RddActor | undefined,
  chosen: AttackValues,
  adjustments: readonly Adjustment[],
): Terms & { penalty: number; ammunition: string; blow: Blow | undefined; distances: Distance[] } {
  const way = wayOf(arm);
  const gap = target && way !== "melee" ? measure(actor.ref.uuid, target.ref.uuid) : null;
  const onMap = gap && Math.round(gap.metres);
  const isMapped = chosen.mapped && onMap !== null;
  const values = isMapped ? { ...chosen, metres: onMap } : chosen;
  const { penalty, refusal } = attackTerms(actor.actsIn(), {
    weapon: arm.id,
    foe: target?.ref.uuid ?? "",
    libre: values.libre,
  });
  const own = attackModifiers(arm, values, {
    force: actor.carac.force,
    penalty,
    target: target
      ? { taille: target.carac.taille, surprise: target.surprise(), grabbing: isGrabbing(target, actor) }
      : null,
  });
  const automatic = way === "melee" && !!target?.vitals.unconscious && !target.vitals.dead;
  const ammunition = actor.ammunitionFor(arm);
  const left = ammunition ? actor.stockOf(ammunition).left : Infinity;
  return {
    penalty,
    ammunition: left > 0 ? ammunition : "",
    blow: target && actor.blowAt(target, arm, values, adjustments),
    targets: target ? [target] : [],
    testOptions: { row: way, skill: arm.skill, mods: own.mods, kind: "attack", weapon: arm.id },
    controls: attackControls(arm, values, onMap),
    distances: target && isMapped ? distanceTo(actor, target.ref, () => !!own.refusal) : [],
    libre: way === "melee" ? values.libre : undefined,
    automatic,
    notes: [
      ...(ammunition ? [`${ammunition} ×${left}`] : []),
      ...(automatic ? [t("QUINTE.rdd.fight.automatic")] : []),
      ...actor.shares
        .to("damage", arm.id)
        .map(([name, value]) => t("QUINTE.rdd.effects.damage", { name, by: signed(value) })),
    ],
    missing: target ? target.ifDead() : refuse("pickSomeone"),
    refusal:
      (arm.parry === "boucliers" ? refuse("shield") : null) ??
      (left > 0 ? null : refuse("noAmmunition", { name: ammunition })) ??
      armRefusal(actor.arms, arm) ??
      refusal ??
      own.refusal ??
      (target && entityRefusal(actor, target)),
    advise:
      automatic || target?.vitals.dead
        ? undefined
        : (attempt) => advise(actor, arm, target, values, attempt, adjustments),
  };
}
