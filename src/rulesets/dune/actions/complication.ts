import type { Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { newId } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import type { StoredChange } from "../cards/changes.ts";
import type { NewTrait } from "../cards/item-changes.ts";
import { driveName, type DriveScore, type DuneActor } from "../models/actors.ts";
import { DRIVES, hasStatement } from "../rules/character.ts";
import { postAct } from "./act.ts";

function complicationNamed(name: string, temporary = true): NewTrait {
  return { id: newId(), name: name.trim() || t("QUINTE.dune.fields.complication"), complication: true, temporary };
}

/** Names and adds the complication that a roll, a resisted defeat or a wound leaves. */
export async function complicate(
  actor: DuneActor,
  card: Card,
  { what, step, payment, target = actor.ref }: DuneActionArgs["complicate"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const controls: Control[] = [{ kind: "text", name: "name", label: t("QUINTE.dune.spend.complication") }];
  const initial = { name: "" };
  const values = quick
    ? initial
    : await ask({
        scope: "dune",
        title: t(`QUINTE.dune.acts.${what}`),
        needs: [actor.ref, target],
        initial,
        view: () => ({ controls }),
      });
  if (!values) return null;
  const record = complicationNamed(values.name, what !== "wound");
  const change: StoredChange =
    what === "resist" ? { do: "resist", target, complication: record } : { do: "add", target, list: "traits", record };
  return postAct(actor, what, { text: record.name, payment, changes: [change], link: card.answer(step) });
}

/** Gains 1 Determination from a statement that stands against the action, by complying with it or challenging it. */
export async function faceStatement(actor: DuneActor): Promise<Card | null> {
  const stated = (): DriveScore[] => actor.current.driveScores.filter(hasStatement);
  const ways = optionsOf("QUINTE.dune.acts", ["comply", "challenge"]);
  const values = await ask({
    scope: "dune",
    title: t("QUINTE.dune.sheet.statement"),
    needs: [actor.ref],
    initial: { drive: stated()[0]?.id, way: "comply", name: "" },
    view: ({ way, drive }) => ({
      controls: [
        {
          kind: "choice",
          name: "drive",
          label: "",
          options: stated().map(({ id, statement }) => ({ value: id, label: driveName(id), hint: statement })),
        },
        { kind: "choice", name: "way", label: "", options: ways },
        ...(way === "comply"
          ? [{ kind: "text", name: "name", label: t("QUINTE.dune.spend.complication") } as const]
          : []),
      ],
      notes: [t(`QUINTE.dune.results.${way}`)],
      refusal: stated().some(({ id }) => id === drive) ? null : refuse("noStatement"),
    }),
  });
  if (!values) return null;
  const price =
    values.way === "comply"
      ? { complication: complicationNamed(values.name) }
      : { strike: DRIVES.find((id) => id === values.drive) };
  const text = stated().find(({ id }) => id === values.drive)?.statement;
  return postAct(actor, values.way, { text, changes: [{ do: "statement", target: actor.ref, ...price }] });
}
