// Writes the journal of a document that embeds others. Foundry cannot write a document and those it embeds at once.
// So the first write holds the entry, and lists what is pending. The embedded writes follow, and a last clears the list.
import type { Holder } from "../foundry/embedded.ts";
import { deletion } from "../foundry/version.ts";
import type { Cause } from "../journal/ports.ts";
import type { Patch } from "../rules/changes.ts";
import { isEmbedded, withWritten, type Pending } from "../rules/embedded.ts";
import { ownerTag, ownPending, pendingKey, type DocumentJournal, type JournalPatch } from "../rules/journal.ts";
import { getAt, isList, type Data } from "../rules/paths.ts";
import { checkEmbedded, writeEmbedded } from "./embedded.ts";

/** Gives access to a document that keeps a journal. Foundry may rebuild the document at any update. */
export interface JournalHolder {
  uuid: string;
  /** Where the journal is stored, such as `system.journal`. */
  path: string;
  document(): Holder;
  stored(): DocumentJournal;
  state(): Data;
}

function store(holder: JournalHolder, changes: Data, cause: Cause): Promise<unknown> {
  const document: object = holder.document();
  // Options reach every client's hooks.
  return (document as { update(changes: Data, options: object): Promise<unknown> }).update(changes, {
    quinteJournal: cause,
  });
}

/** Reads why a document was written, from the options that its hook receives. */
export function causeOf(options: unknown): Cause {
  const cause = getAt(options, "quinteJournal");
  return isList(cause) ? cause.map(String) : cause === true;
}

/** Stores an entry with the document's own values, which are under `system`, and lists the others as pending. */
export async function writeEntry(
  holder: JournalHolder,
  values: Patch,
  { put, drop, ...stamp }: JournalPatch,
): Promise<void> {
  const { uuid, path } = holder;
  const tag = ownerTag(uuid);
  const changes: Data = { [`${path}.stamps.${tag}`]: [stamp] };
  const embedded = Object.entries(values).filter(([at]) => isEmbedded(at));
  for (const [at, value] of Object.entries(values)) if (!isEmbedded(at)) changes[`system.${at}`] = value;
  for (const [key, entry] of Object.entries(put)) changes[`${path}.entries.${key}`] = entry;
  if (embedded.length > 0) {
    checkEmbedded(
      holder.document(),
      withWritten(holder.state(), embedded),
      embedded.map(([at]) => at),
    );
    const pending: Pending = { tick: stamp.tick, key: stamp.key, values: embedded };
    changes[`${path}.pending.${pendingKey(uuid, pending)}`] = [pending];
  }
  const update = structuredClone(changes);
  // A copy sheds what it inherited from its original. A token's actor cannot: its base would give it back.
  const inherited = (field: "entries" | "pending"): string[] =>
    holder.document().parent ? [] : Object.keys(holder.stored()[field]).filter((key) => !key.startsWith(tag));
  for (const key of [...drop, ...inherited("entries")]) Object.assign(update, deletion(`${path}.entries`, key));
  for (const key of inherited("pending")) Object.assign(update, deletion(`${path}.pending`, key));
  await store(holder, update, true);
}

/** Makes the embedded writes that are pending, then clears their list. It stays if Foundry leaves one unwritten. */
export async function finishPending(holder: JournalHolder): Promise<void> {
  const pending = ownPending(holder.stored(), holder.uuid);
  if (pending.length === 0) return;
  const keys = pending.map((each) => pendingKey(holder.uuid, each));
  const paths = pending.flatMap(({ values }) => values.map(([path]) => path));
  if (!(await writeEmbedded(() => holder.document(), holder.state(), paths, { quinteJournal: keys }))) return;
  const cleared = keys.flatMap((key) => Object.entries(deletion(`${holder.path}.pending`, key)));
  await store(holder, Object.fromEntries(cleared), keys);
}
