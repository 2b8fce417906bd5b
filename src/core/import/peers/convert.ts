// Converts the Foundry documents of one import. They are read together, since they may name each other.
import { hash } from "../../rules/hash.ts";
import type { Data } from "../../rules/paths.ts";
import { EFFECTS } from "../effects.ts";
import { OWN } from "../fields/targets.ts";
import { cleanHtml } from "../fields/html.ts";
import type { Given } from "../given.ts";
import type { Entry } from "../importer.ts";
import type { Kind } from "../kind.ts";
import { excerpt, fail, ImportError, type Details, type Problem } from "../problems.ts";
import { mapInSteps, type Steps } from "../steps.ts";
import { PeerDocument, systemOf, type Converted } from "./document.ts";
import { entryOf, kindOfConverted, type Finishing } from "./entry.ts";
import { lossesLine, peerWord } from "./losses.ts";
import { relinked, safeHtml } from "./markup.ts";
import { ownPeer } from "./own.ts";
import type { Peer, PeerContext } from "./peer.ts";

/** Holds an actor or an item as a file gave it. */
export interface Found {
  source: Data;
  file: string;
  /** The names of the folders that it lies in, from the top. */
  folders?: string[];
  inWorld?: boolean;
}

/** Holds one entry that a document gave. A document that gave none has a row too, if it is left out. */
export interface ConvertedRow {
  kind: Kind | null;
  file: string;
  name: string;
  entry: Entry | null;
  given: Given;
}

interface Job extends Found {
  document: PeerDocument;
  peer: Peer | undefined;
}

/** Lists the systems whose documents a ruleset reads, Quinte first. */
export function peersOf(kinds: readonly Kind[]): [Peer, ...Peer[]] {
  return [ownPeer(kinds), ...new Set(kinds.flatMap(({ importer }) => importer.peers ?? []))];
}

/** Finds the system that a document comes from: by Foundry's mark if it has one, else by its shape. */
export function peerOf(peers: readonly Peer[], document: PeerDocument): Peer | undefined {
  const [own] = peers;
  if (own?.recognises(document)) return own;
  const system = systemOf(document.source);
  return peers.slice(1).find((peer) => (system ? peer.ids.includes(system) : peer.recognises(document)));
}

/** Says that a document states every field, so that a second import compares them all. */
function givenBy({ system }: Entry): Given {
  return { data: system, filled: [...Object.keys(system), EFFECTS, OWN.items], added: [] };
}

function contextOf([{ words }]: readonly [Kind, ...Kind[]], jobs: readonly Job[]): PeerContext {
  const documents = jobs.flatMap(({ peer, document }) => (peer ? document : []));
  const byId = new Map(documents.toReversed().map((each) => [each.id, each]));
  const find = (uuid: string): PeerDocument | undefined => byId.get(uuid.slice(uuid.lastIndexOf(".") + 1));
  const link = (uuid: string): string => {
    const found = find(uuid);
    return found ? `${found.isActor ? "Actor" : "Item"}.${found.id}` : "";
  };
  return { words, documents, find, link };
}

class Conversion {
  readonly rows: ConvertedRow[] = [];
  readonly problems: Problem[] = [];
  readonly #kinds: readonly [Kind, ...Kind[]];
  readonly #context: PeerContext;
  /** The documents that gave an entry. A link to any other would lead nowhere. */
  readonly #made = new Set<PeerDocument>();
  readonly #ids = new Set<string>();
  readonly #refused = new Set<string>();
  /** How many documents are of another kind than the one that is wanted. */
  unwanted = 0;
  readonly #only: Kind | undefined;

  constructor(kinds: readonly [Kind, ...Kind[]], jobs: readonly Job[], only?: Kind) {
    this.#kinds = kinds;
    this.#only = only;
    this.#context = contextOf(kinds, jobs);
  }

  #tell({ document, file }: Job, level: Problem["level"], code: string, details?: Details): void {
    this.problems.push({ level, code, details, entry: excerpt(document.name) || "–", ...(file && { file }) });
  }

  /** Gives what a document becomes, or null if it cannot be read. */
  convert(job: Job): Converted[] | null {
    const { document, peer } = job;
    const [{ words, ruleset, importer }] = this.#kinds;
    if (!peer) {
      const system = excerpt(systemOf(document.source));
      const known = ["Quinte", ...(importer.peers ?? []).map(({ ids }) => ids[0])].join(", ");
      const details = { system, known, type: excerpt(document.type), ruleset: words.text(`QUINTE.${ruleset}.name`) };
      const code = system && system !== "quinte" ? "unknownSystem" : "unknownDocument";
      // One line is enough for a whole file of them.
      const key = JSON.stringify([job.file, system]);
      if (!this.#refused.has(key)) this.problems.push({ level: "error", code, details, file: job.file });
      this.#refused.add(key);
      return null;
    }
    try {
      if (!document.name) fail("noName");
      const all = [peer.convert(document, this.#context) ?? []].flat();
      const converted = all.filter(({ type }) => type === (this.#only?.type ?? type));
      if (converted.length === 0 && this.#only && !document.absorbed) {
        this.unwanted++;
        document.absorb();
      }
      if (converted.some(({ id }) => id === document.id)) this.#made.add(document);
      return converted;
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.#tell(job, "error", error.code, error.details);
      return null;
    }
  }

  /** Gives an id that no other entry has. Two packs may well hold the same one. */
  #freeId(wanted: string): string {
    let id = wanted;
    while (this.#ids.has(id)) id = hash(id);
    this.#ids.add(id);
    return id;
  }

  #finishing({ ids: [system] }: Peer, unlinked: Set<string>): Finishing {
    const resolve = (uuid: string): string => {
      const found = this.#context.find(uuid);
      return found && this.#made.has(found) ? this.#context.link(uuid) : "";
    };
    const clean = (html: string): string => relinked(safeHtml(html), resolve, (label) => unlinked.add(excerpt(label)));
    return { system, clean: system === "quinte" ? cleanHtml : clean, losses: [] };
  }

  /** Adds a document's entries, and its lines of the report. */
  finish(job: Job, converted: readonly Converted[] | null): void {
    const { document, peer, file, folders = [], inWorld } = job;
    if (!peer || !converted) {
      this.rows.push({
        kind: null,
        file,
        name: document.name,
        entry: null,
        given: { data: {}, filled: [], added: [] },
      });
      return;
    }
    if (converted.length === 0) {
      const type = excerpt(peerWord(this.#kinds[0], document.type));
      if (!document.absorbed) this.#tell(job, "warning", "noPlace", { type });
      return;
    }
    const unlinked = new Set<string>();
    const finishing = this.#finishing(peer, unlinked);
    for (const each of converted) {
      const kind = kindOfConverted(this.#kinds, each);
      const made = entryOf(kind, each, finishing);
      const entry = {
        ...made,
        ...(each.id && { _id: this.#freeId(each.id) }),
        ...(folders.length > 0 && { folders }),
        ...(inWorld && { inWorld }),
      };
      this.rows.push({ kind, file, name: entry.name, entry, given: givenBy(entry) });
    }
    for (const { code, details } of [document, ...document.items].flatMap(({ warnings }) => warnings))
      this.#tell(job, "warning", code, details);
    if (finishing.losses.length > 0) this.#tell(job, "warning", "kept", { names: lossesLine(finishing.losses) });
    if (unlinked.size > 0) this.#tell(job, "warning", "unlinked", { names: [...unlinked].slice(0, 8).join(", ") });
  }
}

/** Converts documents into entries of `kinds`, which are all of one ruleset. One that fails stops no other. */
export function* convertDocuments(
  kinds: readonly [Kind, ...Kind[]],
  found: readonly Found[],
  only?: Kind,
): Steps<{ rows: ConvertedRow[]; problems: Problem[] }> {
  const peers = peersOf(kinds);
  const jobs = yield* mapInSteps(found, (each, at): Job => {
    const document = new PeerDocument(each.source, at);
    return { ...each, document, peer: peerOf(peers, document) };
  });
  const conversion = new Conversion(kinds, jobs, only);
  const converted = yield* mapInSteps(jobs, (job) => conversion.convert(job));
  yield* mapInSteps(jobs, (job, at) => conversion.finish(job, converted[at] ?? null));
  const { rows, problems, unwanted: count } = conversion;
  const level = rows.length > 0 ? "warning" : "error";
  if (only && count > 0) problems.unshift({ level, code: "otherKinds", details: { count, kind: only.label } });
  return { rows, problems };
}
