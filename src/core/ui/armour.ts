import { t } from "../foundry/i18n.ts";
import type { ActorModel } from "../models/actor.ts";
import type { ItemModel } from "../models/item.ts";
import { refuse } from "../rules/refusal.ts";
import { editOwned } from "../writes/owned.ts";
import { ask } from "./dialog.ts";

const AS_WELL = "both";

/**
 * Puts armour on, once the user has said whether it replaces a piece that is `worn` or adds to it. It is for games that
 * add up all the gear that is `equipped`.
 */
export async function putOnArmour(wearer: ActorModel, added: ItemModel, worn: readonly ItemModel[]): Promise<void> {
  const options = [
    ...worn.map((each) => ({
      value: each.id,
      label: t("QUINTE.core.armour.replaces", { name: each.ref.name }),
      hint: each.tags().join(", "),
    })),
    { value: AS_WELL, label: t("QUINTE.core.armour.asWell"), hint: t("QUINTE.core.armour.addsUp") },
  ];
  const label = [added.ref.name, ...added.tags()].join(" · ");
  const asked = await ask({
    scope: wearer.scope,
    title: `${wearer.ref.name} · ${added.ref.name}`,
    needs: [wearer.ref, added.ref],
    initial: { id: "" },
    view: ({ id }) => ({
      controls: [{ kind: "choice", name: "id", label, options }],
      refusal: id ? null : refuse("pickArmour"),
    }),
  });
  if (!asked) return;
  const replaced = wearer.current.itemAt(asked.id);
  await editOwned(wearer.current, {
    [added.path("equipped")]: true,
    ...(replaced && { [replaced.path("equipped")]: false }),
  });
}
