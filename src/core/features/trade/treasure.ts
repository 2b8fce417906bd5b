import { applyAll } from "../../cards/several.ts";
import type { Card } from "../../cards/card.ts";
import { postCard } from "../../cards/post.ts";
import { t } from "../../foundry/i18n.ts";
import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel, isBelonging } from "../../models/belonging.ts";
import { library } from "../../models/library.ts";
import { freshCopy } from "../../models/stacks.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Ruleset } from "../../ruleset/ruleset.ts";
import { nobodyIn, refsOf, uuidsOf } from "../../ui/actor-control.ts";
import type { Control } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { everyoneControl } from "../../ui/party-dialog.ts";
import { coinControls, coinValues, quantityControl, sumIn } from "./controls.ts";
import { treasureCard } from "./treasure-card.ts";

/** Lists a ruleset's belongings in the compendia and the sidebar, by name. */
async function belongingsOf({ items }: Ruleset): Promise<BelongingModel[]> {
  const types = Object.entries(items).filter(([, Model]) => isBelonging(Model));
  const found = await Promise.all(types.map(([type]) => library(BelongingModel, type)));
  return found.flat().sort((a, b) => a.localName.localeCompare(b.localName, game.i18n.lang));
}

/** Asks the GM for an item and a sum, and awards both to each chosen member, on one card. */
export async function awardTreasure(ruleset: Ruleset, members: readonly ActorModel[]): Promise<Card | null> {
  const { id: scope } = ruleset;
  const items = await belongingsOf(ruleset);
  const options = [{ value: -1, label: "–" }, ...items.map(({ localName }, value) => ({ value, label: localName }))];
  const itemControl: Control = { kind: "select", name: "item", label: t("QUINTE.core.trade.item"), options };
  const values = await ask({
    scope,
    title: t("QUINTE.core.trade.treasure"),
    confirm: t("QUINTE.core.party.award"),
    initial: {
      ...coinValues(scope, 0),
      ...{ item: -1, quantity: 1, who: uuidsOf(members.filter(({ tableRole }) => tableRole === "character")) },
    },
    view: (chosen) => ({
      controls: [
        itemControl,
        ...(chosen.item < 0 ? [] : [quantityControl()]),
        ...coinControls(scope),
        everyoneControl(members),
      ],
      notes: [t("QUINTE.core.trade.treasureHint")],
      refusal: nobodyIn(chosen.who) ?? (chosen.item < 0 && sumIn(scope, chosen) === 0 ? refuse("emptyGift") : null),
    }),
  });
  if (!values) return null;
  const original = items[values.item];
  const item = original ? freshCopy(original, values.quantity) : null;
  const data = { ruleset: scope, to: refsOf(members, values.who), item, money: sumIn(scope, values) };
  const card = await postCard(treasureCard, { actor: null, data, mode: "public" });
  await applyAll(card);
  return card;
}
