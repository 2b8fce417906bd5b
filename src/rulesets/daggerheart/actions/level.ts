import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { library } from "../../../core/models/library.ts";
import { newId } from "../../../core/models/lookup.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { ask, confirm } from "../../../core/ui/dialog.ts";
import { levelCard, picksText } from "../cards/level.ts";
import { DaggerheartClass, DaggerheartDomainCard } from "../models/abilities.ts";
import type { DaggerheartCharacter, LevelRecord } from "../models/character.ts";
import { cannotLevelUp, nextLevel } from "../models/levels.ts";
import { tierOf } from "../rules/equipment.ts";
import { opensTier } from "../rules/levels.ts";
import { givePart } from "./items.ts";
import { cardsOf, controlsOf, multiclassOf, picksOf, type LevelDraft, type LevelValues } from "./level-options.ts";

function recordOf(draft: LevelDraft, values: LevelValues): LevelRecord | Refusal {
  const picks = picksOf(draft, values).map(({ kind, tier, chosen }) => ({ kind, tier, chosen }));
  const next = nextLevel(draft.actor, picks);
  if (isRefusal(next)) return next;
  if (next.level !== draft.level) return refuse("levelMoved");
  if (opensTier(next.level) && !values.experience.trim()) return refuse("nameExperience");
  const cards = cardsOf(draft, values);
  if (new Set(cards).size < cards.length) return refuse("sameCard");
  const domain = multiclassOf(draft, values)?.domain ?? "";
  if (!domain && picks.some(({ kind }) => kind === "multiclass")) return refuse("pickClass");
  return { id: draft.id, ...next, picks, domain };
}

/** Raises a character by one level, and gives them the cards and the class that they chose. */
export async function gainLevel(actor: DaggerheartCharacter): Promise<Card | null> {
  const unable = cannotLevelUp(actor);
  if (unable) return notifyRefusal(unable, "daggerheart");
  const [cards, classes] = await Promise.all([
    library(DaggerheartDomainCard, "daggerheartDomainCard"),
    library(DaggerheartClass, "daggerheartClass"),
  ]);
  const level = actor.current.level + 1;
  const id = newId();
  const draft = (): LevelDraft => ({ actor: actor.current, level, id, cards, classes });
  const values = await ask<LevelValues>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.level.reached", { level })}`,
    width: 520,
    needs: [actor.ref],
    initial: {
      slot0: "",
      slot1: "",
      card0: "",
      card1: "",
      card: "",
      multiclass: "",
      experience: "",
      traits0: [],
      traits1: [],
      experiences0: [],
      experiences1: [],
    },
    view(current) {
      const record = recordOf(draft(), current);
      const note = opensTier(level) ? "QUINTE.daggerheart.level.tierNote" : "QUINTE.daggerheart.level.note";
      return {
        controls: controlsOf(draft(), current),
        notes: [t(note, { tier: tierOf(level) })],
        refusal: isRefusal(record) ? record : null,
      };
    },
  });
  if (!values) return null;
  const record = recordOf(draft(), values);
  if (isRefusal(record)) return notifyRefusal(record, "daggerheart");
  const gained = [multiclassOf(draft(), values)?.source ?? [], cardsOf(draft(), values)].flat();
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
