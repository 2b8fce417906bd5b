// Asks whom a spell reaches, within its range, its zone and its number of targets.
import { t } from "../../../core/foundry/i18n.ts";
import type { Distance } from "../../../core/models/card.ts";
import { measure } from "../../../core/models/distance.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { numberOf, type Scores } from "../../../core/rules/abilities/formula.ts";
import { isInRange, isWithin } from "../../../core/rules/distance.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { distanceTo } from "../../../core/ui/aiming.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { actorOptions, candidates, targetedActors } from "../../../core/ui/targets.ts";
import { RddActor } from "../models/actor.ts";
import type { RddSpell } from "../models/magic.ts";
import { firstRefusal } from "../rules/fight.ts";
import { overrideControls } from "./test-dialog.ts";

type Limit = "range" | "targets" | "zone";

/** Works out a spell's limits. One that is blank is infinite, and so is one that is no formula, which gets a note. */
function limitsOf(spell: RddSpell, scores: Scores): Record<Limit, number> & { notes: string[] } {
  const notes: string[] = [];
  const limit = (field: Limit): number => {
    const value = spell[field].trim() ? numberOf(spell[field], scores) : Infinity;
    if (isRefusal(value)) notes.push(t(`QUINTE.rdd.spells.judged.${field}`, { text: spell[field] }));
    return isRefusal(value) ? Infinity : value;
  };
  const [range, zone, targets] = [limit("range"), limit("zone"), limit("targets")];
  if (range < Infinity) notes.push(t(`QUINTE.rdd.spells.${range > 0 ? "range" : "touch"}`, { metres: range }));
  if (zone < Infinity) notes.push(t("QUINTE.rdd.spells.zone", { metres: zone }));
  if (targets > 1 && targets < Infinity) notes.push(t("QUINTE.rdd.spells.most", { most: targets }));
  return { range, zone, targets, notes };
}

function everyone(): RddActor[] {
  return [...new Set([...candidates({ of: RddActor }), ...targetedActors({ of: RddActor })])];
}

/** Lists the UUIDs of those who stand in a zone, friend or foe, from its centre outwards. */
function inZone(centre: string, diameter: number): string[] {
  const placed = everyone().flatMap(({ ref: { uuid } }) => {
    const metres = uuid === centre ? -1 : measure(centre, uuid)?.metres;
    return metres !== undefined && isWithin({ metres }, diameter / 2) ? { uuid, metres } : [];
  });
  return placed.sort((a, b) => a.metres - b.metres).map(({ uuid }) => uuid);
}

/** Gives the chosen targets and how far they are, or null if the dialog is dismissed. */
export async function askSpellTargets(
  actor: RddActor,
  spell: RddSpell,
  scores: Scores,
): Promise<{ targets: Ref[]; distances: Distance[] } | null> {
  const { range, zone, targets: most, notes } = limitsOf(spell, scores);
  const own = actor.ref.uuid;
  const chosen = (uuids: readonly string[]): Ref[] =>
    everyone().flatMap(({ ref }) => (uuids.includes(ref.uuid) ? ref : []));
  const isPlaced = ({ ref }: RddActor): boolean => !!measure(own, ref.uuid);
  const centres = (): RddActor[] =>
    zone < Infinity && everyone().some(isPlaced)
      ? everyone().filter((each) => isPlaced(each) || each.ref.uuid === own)
      : [];
  // The range of a zone is that of its centre.
  const isBeyond = (uuid: string, centre: string): boolean => {
    const gap = measure(own, centre && inZone(centre, zone).includes(uuid) ? centre : uuid);
    return !!gap && !isInRange({ ...gap, metres: Math.round(gap.metres) }, range);
  };
  const hint = ({ uuid }: Ref): string | undefined => {
    const gap = measure(own, uuid);
    return gap ? t("QUINTE.rdd.spells.metres", { metres: Math.round(gap.metres) }) : undefined;
  };
  const around = (centre: string): string[] => inZone(centre, zone).slice(0, most);
  const targeted = targetedActors({ of: RddActor, except: actor }).map(({ ref }) => ref.uuid);
  // Several targets are the user's own choice of whom the zone catches.
  const first = (targeted.length === 1 && centres().find(({ ref }) => ref.uuid === targeted[0])?.ref.uuid) || "";
  const values = await ask({
    scope: "rdd",
    title: `${actor.ref.name} · ${spell.ref.name}`,
    confirm: t("QUINTE.rdd.spells.land"),
    needs: [actor.ref, spell.ref],
    initial: { centre: first, uuids: first ? around(first) : targeted, override: false },
    adjust: (now, before) => (now.centre && now.centre !== before.centre ? { ...now, uuids: around(now.centre) } : now),
    view({ centre, uuids, override }) {
      const targets = chosen(uuids);
      const far = targets.find(({ uuid }) => isBeyond(uuid, centre));
      const outside = centre
        ? targets.find(({ uuid }) => measure(centre, uuid) && !inZone(centre, zone).includes(uuid))
        : null;
      const refusal = firstRefusal([
        [targets.length > most, refuse("tooManyTargets", { most })],
        [!!outside, refuse("outsideZone", { name: outside?.name ?? "" })],
        [!!far, refuse("beyondRange", { name: far?.name ?? "" })],
      ]);
      const options = [{ value: "", label: "–" }, ...actorOptions(centres())];
      const centring: Control = { kind: "select", name: "centre", label: t("QUINTE.rdd.spells.centre"), options };
      const label = t("QUINTE.core.target.label");
      return {
        controls: [
          ...(options.length > 1 ? [centring] : []),
          { kind: "checks", name: "uuids", label, options: actorOptions(everyone(), hint), single: most === 1 },
          ...overrideControls(refusal),
        ],
        notes,
        refusal: targets.length === 0 ? refuse("pickSomeone") : override ? null : refusal,
      };
    },
  });
  if (!values) return null;
  const targets = chosen(values.uuids);
  const distances = targets.flatMap((each) => distanceTo(actor, each, () => isBeyond(each.uuid, values.centre)));
  return { targets, distances };
}
