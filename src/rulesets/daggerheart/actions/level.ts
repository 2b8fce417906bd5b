import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { library } from "../../../core/models/library.ts";
import { newId } from "../../../core/models/lookup.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { ask, confirm } from "../../../core/ui/dialog.ts";
import { levelCard, picksText } from "../cards/level.ts";
import { DaggerheartClass, DaggerheartDomainCard, DaggerheartSubclass } from "../models/abilities.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { cannotLevelUp, limitsOf } from "../models/levels.ts";
import { tierOf } from "../rules/equipment.ts";
import { opensTier } from "../rules/levels.ts";
import { givePart } from "./items.ts";
import {
  controlsOf,
  LEVEL_VALUES,
  partsOf,
  recordOf,
  type Growing,
  type LevelDraft,
  type LevelValues,
} from "./level-options.ts";

function growing(actor: DaggerheartCharacter): Growing {
  const { traits, experiences, levels, mainClass } = actor;
  const parts = actor.parts.filter((each) => !actor.wasTakenBack(each));
  const subclass = actor.itemsOf(DaggerheartSubclass).find(({ stage, grant }) => stage === "foundation" && !grant);
  return { ...limitsOf(actor), traits, experiences, levels, parts, mainClass, subclass };
}

/** Raises a character by one level, and gives them the cards and the class that they chose. */
export async function gainLevel(actor: DaggerheartCharacter): Promise<Card | null> {
  const unable = cannotLevelUp(actor);
  if (unable) return notifyRefusal(unable, "daggerheart");
  const [cards, classes, subclasses] = await Promise.all([
    library(DaggerheartDomainCard, "daggerheartDomainCard"),
    library(DaggerheartClass, "daggerheartClass"),
    library(DaggerheartSubclass, "daggerheartSubclass"),
  ]);
  const level = actor.current.level + 1;
  const id = newId();
  const draft = (): LevelDraft => ({ actor: growing(actor.current), level, id, cards, classes, subclasses });
  const values = await ask<LevelValues>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.level.reached", { level })}`,
    width: 520,
    needs: [actor.ref],
    initial: conform(field.object(LEVEL_VALUES)),
    view(current) {
      const record = cannotLevelUp(actor.current) ?? recordOf(draft(), current);
      const note = opensTier(level) ? "QUINTE.daggerheart.level.tierNote" : "QUINTE.daggerheart.level.note";
      return {
        controls: controlsOf(draft(), current),
        notes: [t(note, { tier: tierOf(level) })],
        refusal: isRefusal(record) ? record : null,
      };
    },
  });
  if (!values) return null;
  const record = cannotLevelUp(actor.current) ?? recordOf(draft(), values);
  if (isRefusal(record)) return notifyRefusal(record, "daggerheart");
  const gained = partsOf(draft(), values);
  const data = { record, experience: values.experience.trim(), gained: gained.map(({ localName }) => localName) };
  const card = await postCard(levelCard, { actor, data });
  if (card) for (const each of gained) await givePart(actor.current, each, { grant: id });
  return card;
}

/** Takes back a character's last level, once the user confirms. */
export async function loseLevel(actor: DaggerheartCharacter): Promise<Card | null> {
  const record = actor.levels.at(-1);
  if (!record) return null;
  const text = t("QUINTE.daggerheart.level.downAsk", { level: record.level, picks: picksText(record) });
  if (!(await confirm("daggerheart", t("QUINTE.daggerheart.level.down"), text))) return null;
  return postCard(levelCard, { actor, data: { record, experience: "", gained: [], down: true } });
}
