// Temporary aspects and failles that are put on a sheet by hand.
import { t } from "../../../core/foundry/i18n.ts";
import { copiedRecord, newDocumentId } from "../../../core/models/records.ts";
import { isTimed } from "../../../core/rules/effect.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { repeated } from "../../../core/rules/typed-input.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { addItem } from "../../../core/writes/owned.ts";
import { newAspect, timerFor } from "../models/aspects.ts";
import type { NpqCharacter } from "../models/character.ts";
import type { NpqAspect } from "../models/items.ts";
import { durationControl, nameControl, scoreControl, untilOf, USUAL_DURATION } from "./controls.ts";

const KINDS = ["temporaire", "faille"] as const;

/** Asks for a temporary aspect or faille, and adds it as an edit that the history can undo. */
export async function addTemporary(actor: NpqCharacter): Promise<void> {
  const options = optionsOf("QUINTE.npq.kinds", KINDS);
  const asked = await ask<{ kind: (typeof KINDS)[number]; name: string; score: number; lasts: typeof USUAL_DURATION }>({
    scope: "npq",
    title: `${actor.ref.name} · ${t("QUINTE.npq.temporary.title")}`,
    needs: [actor.ref],
    initial: { kind: "temporaire", name: "", score: 1, lasts: USUAL_DURATION },
    view: ({ name }) => ({
      controls: [
        { kind: "choice", name: "kind", label: "", options },
        nameControl(),
        scoreControl(),
        durationControl(),
      ],
      refusal: name.trim()
        ? repeated(
            actor.current.aspects.filter(({ kind }) => kind !== "secret"),
            name.trim(),
          )
        : refuse("noName"),
    }),
  });
  if (!asked) return;
  const { kind, name, score, lasts } = asked;
  await addItem(
    actor.current,
    newAspect({ id: newDocumentId(), kind, name: name.trim(), score, until: untilOf(lasts) }),
  );
}

/** Asks how long a dropped temporary aspect lasts, and adds it. False for an item that needs no such question. */
export async function receiveTemporary(actor: NpqCharacter, item: NpqAspect): Promise<boolean> {
  if (item.kind !== "temporaire" || item.effects.some(isTimed) || actor.actor.pack) return false;
  const record = copiedRecord(item);
  const asked = await ask({
    scope: "npq",
    title: `${actor.ref.name} · ${record.name}`,
    needs: [actor.ref],
    initial: { lasts: USUAL_DURATION },
    view: () => ({ controls: [durationControl()] }),
  });
  const until = asked && untilOf(asked.lasts);
  const effects = [...record.effects, ...(until ? [timerFor(record, until)] : [])];
  if (asked) await addItem(actor.current, { ...record, effects });
  return true;
}
