// What one card may tell of another.
import { nameFor } from "../foundry/references.ts";
import type { Card } from "./card.ts";

/** Whether all who can read `asked` can read `reply`. It is the same for every reader, so a plan may depend on it. */
export function isAsOpen({ envelope: reply }: Card, { envelope: asked }: Card): boolean {
  if (reply.whisper.length === 0) return true;
  const readers = asked.blind ? asked.whisper : [...asked.whisper, asked.author];
  const reads = (user: string): boolean => reply.whisper.includes(user) || (user === reply.author && !reply.blind);
  return asked.whisper.length > 0 && readers.every(reads);
}

/** The name of whoever a card answers, as this reader may know it. `stored` outlives their card. */
export function askerName(card: Card, stored: string): string {
  return (card.replaced().at(-1) ?? card).parent?.actor.name ?? nameFor({ uuid: "", name: stored });
}
