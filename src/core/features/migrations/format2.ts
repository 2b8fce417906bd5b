// Brings a world from format 1 to format 2. It can be cut short at any write, and run again.
import { convertCard, convertDocument } from "./documents.ts";
import { NotStored } from "./save.ts";
import { beginToken, finishToken } from "./tokens.ts";
import { walkPacks } from "./walk.ts";

/** Counts the documents that were converted, and names those that were left as they are. */
export interface Tally {
  saved: number;
  kept: string[];
  /** Whether a write failed, so that the world must be gone through again. */
  unfinished: boolean;
}

type Token = TokenDocument.Implementation;

function tokensOf(document: unknown): Token[] {
  return document instanceof Scene ? document.tokens.contents : [];
}

/**
 * Converts whatever is in format 1. Cards and tokens go first, since they need their actors' old fields. Packs and
 * cards are only read when the world is `behind`.
 */
export async function convertWorld(behind: boolean): Promise<Tally> {
  const tally: Tally = { saved: 0, kept: [], unfinished: false };
  const attempt = async (name: string, convert: () => Promise<unknown>): Promise<void> => {
    try {
      if ((await convert()) === true) tally.saved++;
    } catch (error) {
      tally.kept.push(name);
      tally.unfinished ||= error instanceof NotStored;
    }
  };
  const each = async (
    documentName: "Actor" | "Item" | "Scene",
    visit: (document: unknown) => Promise<void>,
  ): Promise<void> => {
    for (const document of { Actor: game.actors, Item: game.items, Scene: game.scenes }[documentName].contents) {
      await visit(document);
    }
    if (behind) await walkPacks([documentName], visit);
  };

  for (const message of behind ? game.messages.contents : []) await attempt(message.uuid, () => convertCard(message));
  await each("Scene", async (scene) => {
    for (const token of tokensOf(scene)) await attempt(token.name, () => beginToken(token));
  });
  for (const documentName of ["Actor", "Item"] as const) {
    await each(documentName, async (document) => {
      if (document instanceof Actor || document instanceof Item)
        await attempt(document.name, () => convertDocument(document));
    });
  }
  await each("Scene", async (scene) => {
    for (const token of tokensOf(scene)) await attempt(token.name, () => finishToken(token));
  });
  return tally;
}
