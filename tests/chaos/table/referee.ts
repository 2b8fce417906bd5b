// Watches the server's writes, and judges them by its own account of who may do what.
import { uuidOf } from "../../../tools/preview/shared/protocol.ts";
import { Ledger } from "./ledger.ts";
import { rulesetOf } from "./moves.ts";
import { countGoods, GOODS } from "./trade.ts";

/** The numbers that are gained and then spent. `value` is that of a shared pool. */
const RESOURCES =
  /^(value|money|items#.+\.quantity|xp(\..+)?|freeXp|stress|money|effort|magic|hope\.value|determination\.value)$/;
/** The steps that pay for a card. */
const COSTS = ["cost", "effort", "momentum", "determination", "act", "chance", "cast", "push"];

/** Gives an actor's stored data as the paths of its journal name it. */
function stateOf({ system, items = [], effects = [] }) {
  const withId = ({ _id, name, statuses }) => ({ id: _id, name, statuses });
  const owned = items.map((item) => ({ ...withId(item), system: item.system, effects: item.effects.map(withId) }));
  return { ...system, items: owned, effects: effects.map(withId) };
}

/** A repair's stamp names no entry. */
const isRepair = ({ entries = [] }) =>
  Object.values(entries[0]?.system?.journal?.stamps ?? {}).some(([{ key }]) => !key);

export class Referee {
  readonly #ledger = new Ledger();
  readonly broken = this.#ledger.broken;
  readonly #tally: Record<string, number> = {};
  /** Each actor and pool, by UUID: its name, its ruleset, its owners and how to read it. */
  readonly #watched = new Map();
  readonly #edits = new Map();

  constructor(
    readonly store,
    readonly oneWriter: boolean,
  ) {}

  count(name: string) {
    this.#tally[name] = (this.#tally[name] ?? 0) + 1;
  }

  openPools(pools) {
    for (const { uuid, name, state, options } of pools) {
      const key = `quinte.${options.scope}.pools.${options.id}`;
      const read = () => this.store.settings.get(key) ?? { state, journal: { entries: {} } };
      this.#watched.set(uuid, { name, ruleset: options.scope, key, owners: {}, open: options.open, read });
      this.#ledger.open(uuid, state);
    }
  }

  owns(user: string, uuid: string) {
    return this.store.world("User", user).role > 2 || this.#watched.get(uuid)?.owners[user] === 3;
  }

  /** Notes what an edit by hand is worth. */
  expectEdit(key: string, by: number) {
    this.#edits.set(key, by);
  }

  /** What a user is told has landed must have reached the server. */
  told(claim?: { target: string; key: string; revision: number }) {
    if (!claim || this.#ledger.revision(claim.target, claim.key) >= claim.revision) return;
    this.broken.push("An action was said to have landed, and had not");
  }

  /** One gesture makes one card at most. */
  gesture(cards = 0) {
    if (cards > 1) this.broken.push(`One gesture made ${cards} cards`);
  }

  /** A card that was replaced, or whose cost was undone, says so, does not read as won, and offers nothing. */
  read(shown) {
    const links = this.store.all("ChatMessage").flatMap(({ system }) => system?.link ?? []);
    const replaced = links.filter(({ mode }) => mode === "replace").map(({ card }) => card);
    const entries = [...this.#watched.values()].flatMap(({ read }) => Object.values(read().journal.entries));
    const refunded = entries.filter(({ step, rev }) => COSTS.includes(step) && rev % 2 === 0).map(({ card }) => card);
    for (const [id, { title, standing, outcome, offers, rows }] of shown) {
      if (!replaced.includes(id) && !refunded.includes(id)) continue;
      this.count("void cards read");
      const gains = rows.filter(({ step }) => replaced.includes(id) || !COSTS.includes(step));
      const applies = gains.flatMap(({ buttons }) => buttons).filter(({ action }) => action === "apply");
      if (!standing || ["success", "critical"].includes(outcome?.tone))
        this.broken.push(`${title} no longer counts, and does not say so`);
      if ([...offers, ...applies].some(({ disabled }) => !disabled))
        this.broken.push(`${title} no longer counts, and still has a button`);
    }
  }

  commit(change) {
    const touched = this.#touched(change);
    // A deleted actor may be in the middle of a repair, so only those that last are judged.
    if (change.action === "delete") touched.forEach((uuid) => this.#watched.delete(uuid));
    if (change.action === "delete" && change.documentName === "Token") this.count("tokens deleted");
    this.store.apply(change);
    // A write that only clears what was pending holds no entry.
    if (Array.isArray(change.options?.quinteJournal)) return;
    if (change.action === "create") change.entries.forEach((entry) => this.#created(change, entry));
    else if (change.action !== "delete") touched.forEach((uuid) => this.#written(uuid, isRepair(change)));
  }

  verdict() {
    // A game that was stopped by a fault still has writes on their way.
    const judged = this.broken.length === 0 ? [...this.#watched] : [];
    for (const [uuid, { name, read }] of judged) this.#ledger.audit(uuid, name, read().state);
    for (const [name, count] of judged.length > 0 ? Object.entries(countGoods(this.store)) : [])
      if (count !== GOODS[name]) this.broken.push(`The traders hold ${count} of ${name}, not ${GOODS[name]}`);
    return { broken: this.broken, tally: Object.fromEntries(Object.entries(this.#tally).sort()) };
  }

  #touched(change): string[] {
    const all = [...this.#watched];
    if (change.kind === "setting") return all.filter(([, { key }]) => key === change.key).map(([uuid]) => uuid);
    const uuids = change.entries.map(({ _id }) => uuidOf(change, _id));
    return all.map(([uuid]) => uuid).filter((uuid) => uuids.some((each) => uuid.startsWith(each)));
  }

  #created(change, entry) {
    const { documentName, parent } = change;
    if (documentName === "ChatMessage") this.count(`${rulesetOf(entry.type) ?? "core"} cards`);
    if (documentName !== "Actor" && (documentName !== "Token" || entry.actorLink)) return;
    const id = entry.actorId ?? entry._id;
    const address = { documentName: "Actor", parent: entry.actorId ? [...parent, "Token", entry._id] : [], pack: null };
    const { name, type, ownership } = this.store.read(address, id);
    const read = () => {
      const { journal, ...state } = stateOf(this.store.read(address, id));
      return { state, journal };
    };
    this.#watched.set(uuidOf(address, id), { name, ruleset: rulesetOf(type), owners: ownership, read });
    this.#ledger.open(uuidOf(address, id), read().state);
  }

  /** An undo takes back the whole of a gain, or is refused. */
  #undone(name: string, applied, changes) {
    for (const [path, before, after] of applied?.changes ?? []) {
      if (!RESOURCES.test(path) || !(after > before)) continue;
      const [, from = 0, to = 0] = changes.find((change) => change[0] === path) ?? [];
      if (from - to < after - before) this.broken.push(`${name}: a gain of ${path} was undone after it was spent`);
    }
  }

  #written(uuid: string, isRepair: boolean) {
    const { name, ruleset, key, open, owners, read } = this.#watched.get(uuid);
    const { entries } = read().journal;
    if (isRepair && !key && this.#ledger.withdraw(uuid, entries) > 0) this.count("withdrawn");
    const news = this.#ledger.note(uuid, entries);
    if (news.length === 0) this.count("repairs");
    // Repairs are for hand-overs. With one writer, they mean that it raced with itself.
    if (news.length === 0 && this.oneWriter) this.broken.push(`A write to ${name} was made from old data`);
    for (const { user, card, step, rev, changes, key: entry } of news) {
      this.count(
        `${step.startsWith("gift") ? "gift" : ruleset} ${card ? (rev % 2 ? "applied" : "undone") : "by hand"}`,
      );
      // A card's own effect on a pool is open to those who play it; a blind card's is the GM's.
      // A gift needs no right over its receiver, and anyone may take from the chest.
      const isGift = step === "giftIn" || (step === "giftOut" && owners.default === 2);
      const allowed = this.owns(user, uuid) || isGift || (key && (card || open));
      if (!allowed) this.broken.push(`${this.store.world("User", user).name} changed ${name} with no right`);
      if (rev % 2 === 0) this.#undone(name, this.#ledger.action(uuid, entry, rev - 1), changes);
      const worth = this.#edits.get(entry);
      const [, before, after] = changes[0] ?? [];
      if (worth && !key && after - before !== worth) this.broken.push(`${name} gained ${after - before}, not ${worth}`);
    }
  }
}
