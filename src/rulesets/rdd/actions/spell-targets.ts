// Asks whom a spell reaches, within its range and its number of targets.
import { t } from "../../../core/foundry/i18n.ts";
import { metresBetween } from "../../../core/models/distance.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { numberOf, type Scores } from "../../../core/rules/abilities/formula.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { actorOptions, candidates, targetedActors } from "../../../core/ui/targets.ts";
import { RddActor } from "../models/actor.ts";
import type { RddSpell } from "../models/magic.ts";
import { firstRefusal } from "../rules/fight.ts";
import { overrideControls } from "./test-dialog.ts";

/** A range of 0 is a touch, which reaches a neighbour. */
const TOUCH = 1;

/** Gives the chosen targets, or null if the dialog is dismissed. A limit that is no formula is shown, for the GM to judge. */
export async function askSpellTargets(actor: RddActor, spell: RddSpell, scores: Scores): Promise<Ref[] | null> {
  const worded: string[] = [];
  const limit = (field: "range" | "targets"): number => {
    const value = spell[field].trim() ? numberOf(spell[field], scores) : Infinity;
    if (isRefusal(value)) worded.push(t(`QUINTE.rdd.spells.judged.${field}`, { text: spell[field] }));
    return isRefusal(value) ? Infinity : value;
  };
  const [range, most] = [limit("range"), limit("targets")];
  const everyone = (): RddActor[] => [
    ...new Set([...candidates({ of: RddActor }), ...targetedActors({ of: RddActor })]),
  ];
  const chosen = (uuids: readonly string[]): Ref[] =>
    everyone()
      .map(({ ref }) => ref)
      .filter(({ uuid }) => uuids.includes(uuid));
  const metresTo = (uuid: string): number | null => (range < Infinity ? metresBetween(actor.ref.uuid, uuid) : null);
  const values = await ask({
    scope: "rdd",
    title: `${actor.ref.name} · ${spell.ref.name}`,
    confirm: t("QUINTE.rdd.spells.land"),
    needs: [actor.ref, spell.ref],
    initial: { uuids: targetedActors({ of: RddActor, except: actor }).map(({ ref }) => ref.uuid), override: false },
    view({ uuids, override }) {
      const targets = chosen(uuids);
      const far = targets.find(({ uuid }) => (metresTo(uuid) ?? 0) > Math.max(TOUCH, range));
      const refusal = firstRefusal([
        [targets.length > most, refuse("tooManyTargets", { most })],
        [!!far, refuse("beyondRange", { name: far?.name ?? "" })],
      ]);
      const options = actorOptions(everyone()).map((option) => {
        const metres = option.value === actor.ref.uuid ? null : metresTo(option.value);
        return metres === null ? option : { ...option, hint: t("QUINTE.rdd.spells.metres", { metres }) };
      });
      return {
        controls: [
          { kind: "checks", name: "uuids", label: t("QUINTE.core.target.label"), options, single: most === 1 },
          ...overrideControls(refusal),
        ],
        notes: [
          ...worded,
          ...(range < Infinity
            ? [t(range > 0 ? "QUINTE.rdd.spells.range" : "QUINTE.rdd.spells.touch", { metres: range })]
            : []),
          ...(most > 1 && most < Infinity ? [t("QUINTE.rdd.spells.most", { most })] : []),
        ],
        refusal: targets.length === 0 ? refuse("pickSomeone") : override ? null : refusal,
      };
    },
  });
  return values && chosen(values.uuids);
}
