import type { Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import { cannotApply, type StoredChange } from "../cards/changes.ts";
import { driveName, type DuneCharacter } from "../models/actors.ts";
import { HIGH_RATING, nextDrives, ratingsOf } from "../rules/advancement.ts";
import type { Drive } from "../rules/character.ts";
import { postAct } from "./act.ts";

interface Values {
  statement: string;
  /** The drive that gains a point, or "" if the ratings stay. */
  raised: Drive | "";
  /** The statement of a drive that rises to 6. */
  second: string;
}

function statementControl(name: keyof Values, drive: Drive): Control {
  return { kind: "text", name, label: t("QUINTE.dune.creation.statement", { drive: driveName(drive) }) };
}

function controlsOf({ baseDrives: drives }: DuneCharacter, drive: Drive, { raised }: Values): Control[] {
  const moved = (id: Drive, by: number): string => `${driveName(id)} ${drives[id].value} → ${drives[id].value + by}`;
  const options = [
    { value: "", label: t("QUINTE.dune.rewrite.same") },
    ...nextDrives(ratingsOf(drives), drive).map((value) => ({
      value,
      label: `${moved(drive, -1)}, ${moved(value, 1)}`,
    })),
  ];
  const needsOne = raised && drives[raised].value + 1 >= HIGH_RATING && !drives[raised].statement;
  return [
    { kind: "choice", name: "raised", label: t("QUINTE.dune.fields.drives._"), options },
    ...(raised && drives[drive].value <= HIGH_RATING ? [] : [statementControl("statement", drive)]),
    ...(needsOne ? [statementControl("second", raised)] : []),
  ];
}

/** Settles a challenged statement: it gets new words, or its drive gives a point to the next one, or both. */
export async function rewriteStatement(
  actor: DuneCharacter,
  { drive }: DuneActionArgs["rewriteStatement"],
): Promise<Card | null> {
  if (!actor.challengedDrive(drive)) return notifyRefusal(refuse("notChallenged"), "dune");
  const changeOf = ({ statement, raised, second }: Values): StoredChange => ({
    do: "rewrite",
    target: actor.ref,
    choice: { drive, statement, ...(raised && { raised: { drive: raised, statement: second } }) },
  });
  const values = await ask<Values>({
    scope: "dune",
    title: `${actor.ref.name} · ${t("QUINTE.dune.acts.rewrite")}`,
    width: 480,
    needs: [actor.ref],
    initial: { statement: actor.drives[drive].statement, raised: "", second: "" },
    view: (now) => ({
      controls: controlsOf(actor.current, drive, now),
      notes: [t("QUINTE.dune.rewrite.rule", { least: HIGH_RATING })],
      refusal: cannotApply([changeOf(now)]),
    }),
  });
  return values && postAct(actor, "rewrite", { changes: [changeOf(values)] });
}
