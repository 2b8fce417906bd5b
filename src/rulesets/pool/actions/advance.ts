import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { advanceCard, type Advance } from "../cards/advance.ts";
import type { PoolCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { traitName } from "../models/traits.ts";
import { TRAIT_KINDS, xpCost } from "../rules/evolution.ts";

/**
 * Lists everything that XP could buy, at the levels stored, so that no effect changes a price. Until it is bought, a
 * new trait has its kind for an id.
 */
function advances(actor: PoolCharacter): Advance[] {
  const owned = actor.traits.map(({ id, kind, name, value, parent }) => ({
    trait: { id, kind, name, value, parent },
    from: actor.traitItem(id)?.level ?? value,
  }));
  const fresh = TRAIT_KINDS.map((kind) => ({ trait: { id: kind, kind, name: "", value: 0, parent: "" }, from: null }));
  return [...owned, ...fresh].flatMap(({ trait, from }) => {
    const price = xpCost({ kind: trait.kind, level: from }, settings.get());
    return isRefusal(price) ? [] : { trait: { ...trait, value: price.level }, from, cost: price.cost };
  });
}

function option({ trait, from, cost }: Advance, xp: number): Option {
  const label =
    from === null ? t(`QUINTE.pool.advance.new.${trait.kind}`) : `${traitName(trait)} ${from} → ${trait.value}`;
  return { value: trait.id, label, hint: t("QUINTE.pool.advance.cost", { cost }), disabled: cost > xp };
}

function chosen(actor: PoolCharacter, { id, name }: { id: string; name: string }): Advance | Refusal {
  const advance = advances(actor).find(({ trait }) => trait.id === id);
  if (!advance) return refuse("pickTrait");
  if (advance.from === null && !name.trim()) return refuse("noName");
  if (advance.from === null && actor.traitNamed(name)) return refuse("onSheet", { name });
  const trait = advance.from === null ? { ...advance.trait, id: newDocumentId(), name: name.trim() } : advance.trait;
  const plan = actor.planAdvance(trait, advance.from, advance.cost);
  return isRefusal(plan) ? plan : { ...advance, trait };
}

/** Buys or raises a trait with XP. */
export async function spendExperience(actor: PoolCharacter): Promise<Card | null> {
  const values = await ask({
    scope: "pool",
    title: `${actor.ref.name} · ${t("QUINTE.pool.advance.title")}`,
    needs: [actor.ref],
    initial: { id: "", name: "" },
    view(current) {
      const learner = actor.current;
      const offered = advances(learner);
      const options = offered.map((each) => option(each, learner.xp));
      const controls: Control[] = [
        { kind: "choice", name: "id", label: t("QUINTE.pool.advance.what", { xp: learner.xp }), options },
      ];
      if (offered.some(({ trait, from }) => trait.id === current.id && from === null)) {
        controls.push({ kind: "text", name: "name", label: t("QUINTE.core.sheet.name") });
      }
      const advance = chosen(learner, current);
      return { controls, notes: [t("QUINTE.pool.advance.ours")], refusal: isRefusal(advance) ? advance : null };
    },
  });
  const data = values && chosen(actor.current, values);
  return data && !isRefusal(data) ? postCard(advanceCard, { actor, data }) : null;
}
