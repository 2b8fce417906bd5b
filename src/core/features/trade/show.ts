import { renderHtml } from "../../foundry/templates.ts";
import { rollMode } from "../../foundry/version.ts";
import { ActorModel } from "../../models/actor.ts";
import type { ItemModel } from "../../models/item.ts";
import { forAnyone } from "../../models/visibility.ts";
import { itemRow, typeName } from "../../ui/sheet-parts.ts";

function withoutSecrets(html: string): string {
  // Parsed apart from the page, so that nothing in it loads or runs.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

function readers(): string[] {
  const mode = rollMode();
  if (mode === "public") return [];
  return mode === "self" ? [game.user.id] : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}

/** Posts an item's picture, facts and description. Its secret sections and its GM notes stay out. */
export async function showItem(model: ItemModel): Promise<void> {
  const { item, scope, localName: name } = model;
  const holder: unknown = item.parent?.system;
  const { img, tags, belonging } = itemRow(model);
  const facts = item.limited ? {} : { tags, price: belonging?.price };
  const text = withoutSecrets(model.description);
  const content = await renderHtml("core/trade/shown", {
    scope,
    name,
    img,
    type: typeName(item),
    ...facts,
    text,
  });
  const speaker = holder instanceof ActorModel && !item.pack ? { alias: forAnyone(() => holder.ref.name) } : {};
  const message: object = { content, speaker, whisper: readers() };
  await ChatMessage.implementation.create(message);
}
