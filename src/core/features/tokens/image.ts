// Gives an actor's tokens the picture that its data calls for, and their own back afterwards.
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { tokensOf } from "../../models/tokens.ts";
import { getAt } from "../../rules/paths.ts";
import { journalledAt } from "../../writes/journalled.ts";
import { coordinator } from "../../writes/submit.ts";

/** The flag that keeps a token's own picture meanwhile. */
const OWN = "quinte.ownImage";

function updateFor(token: TokenDocument.Implementation, image: string | null): object | null {
  const own = getAt(token.flags, OWN);
  const kept = typeof own === "string" ? own : null;
  if (image === null) return kept === null ? null : { "texture.src": kept || null, [`flags.${OWN}`]: null };
  const shown = token._source.texture.src ?? "";
  return kept !== null && shown === image ? null : { "texture.src": image, [`flags.${OWN}`]: kept ?? shown };
}

function due(uuid: string): [TokenDocument.Implementation, object][] {
  const model = modelAt(uuid, ActorModel);
  if (!model?.tokenImage) return [];
  const image = model.tokenImage();
  return tokensOf(model.actor).flatMap((token): [TokenDocument.Implementation, object][] => {
    const update = updateFor(token, image);
    return update ? [[token, update]] : [];
  });
}

/** Makes the tokens' pictures match the actor's data, whoever changed it. Every tab calls this; the writer alone acts. */
export async function syncTokenImages(uuid: string): Promise<void> {
  const journalled = due(uuid).length > 0 ? journalledAt(uuid) : null;
  if (!journalled) return;
  await coordinator()?.asWriter(journalled, async () => {
    for (const [token, update] of due(uuid)) await token.update(update);
  });
}
