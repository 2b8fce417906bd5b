import type { Role } from "../rules/roles.ts";
import { field, type Field } from "../rules/schema.ts";
import { EFFECT_LIST, EFFECTS } from "./effects.ts";
import { importable } from "./fields/stored.ts";
import { Targets } from "./fields/targets.ts";
import type { Choice, DocumentName, Importer, KindInfo, KindRules, RulesetShapes, TypeShape } from "./importer.ts";
import type { Lexicon } from "./lexicon.ts";
import { keysOf, NameIndex, shortForms, synonymsIn } from "./names.ts";

/** The fields that no file sets, and those that only a Foundry document does. */
const LOCAL = ["unconverted", "format1", "journal"];
const NEVER = [...LOCAL, "biography", "gmNotes", "money"];

/** Holds all that it takes to read one type of item or NPC. `KindInfo` describes its members. */
export class Kind implements KindInfo {
  /** What the command calls it: the subtype without its ruleset, `adversary` or `domainCard`. */
  readonly id: string;
  readonly ruleset: string;
  readonly type: string;
  readonly document: DocumentName;
  readonly label: string;
  readonly titles: string[];
  readonly shape: Field;
  readonly whole: Field;
  readonly role: Role | null;
  readonly prose: "notes" | "description";
  readonly rules: KindRules;
  readonly words: Lexicon;
  readonly siblings: readonly Kind[];
  readonly importer: Importer;
  readonly #choices = new Map<Choice, { names: NameIndex<string>; known: Map<string, string | undefined> }>();
  #targets: Targets | undefined;

  constructor(
    { type, document, schema, role }: TypeShape,
    from: { ruleset: string; importer: Importer; words: Lexicon; siblings: readonly Kind[] },
  ) {
    const { shared = {}, kinds } = from.importer;
    const own = kinds?.[type] ?? {};
    const rest = type.slice(from.ruleset.length);
    this.id = rest.charAt(0).toLowerCase() + rest.slice(1);
    this.ruleset = from.ruleset;
    this.type = type;
    this.document = document;
    this.words = from.words;
    this.siblings = from.siblings;
    this.label = from.words.text(`TYPES.${document}.${type}`);
    this.titles = [this.id, ...from.words.all(`TYPES.${document}.${type}`).flatMap(shortForms)];
    this.prose = document === "Actor" ? "notes" : "description";
    const synonyms = { ...own.synonyms, ...shared.synonyms, ...own.synonyms };
    this.rules = { ...own, synonyms, cells: { ...shared.cells, ...own.cells } };
    const kept = own.only && ["slug", this.prose, ...own.only];
    const others = Object.keys(schema).filter((key) => kept && !kept.includes(key));
    const never = NEVER.filter((key) => !kept?.includes(key));
    const fields = document === "Item" ? { ...schema, [EFFECTS]: EFFECT_LIST } : schema;
    this.shape = importable(fields, [...never, ...others, ...(shared.omit ?? []), ...(own.omit ?? [])]);
    this.whole = field.object(Object.fromEntries(Object.entries(fields).filter(([key]) => !LOCAL.includes(key))));
    this.role = role ?? null;
    this.importer = from.importer;
  }

  get targets(): Targets {
    return (this.#targets ??= new Targets(this));
  }

  isCalled(name: string): boolean {
    const keys = keysOf(name);
    return [this.type, ...this.titles].flatMap(keysOf).some((key) => keys.includes(key));
  }

  choose(shape: Choice, text: string): string | undefined {
    let choices = this.#choices.get(shape);
    if (!choices) {
      this.#choices.set(shape, (choices = { names: new NameIndex(), known: new Map() }));
      for (const value of shape.values) {
        const labels = this.words.all(`${shape.labels}.${value}`);
        const names = [value, ...labels, ...synonymsIn(this.importer.values?.[value]), ...labels.flatMap(shortForms)];
        for (const [rank, name] of names.entries()) choices.names.add(name, value, rank);
      }
    }
    if (!choices.known.has(text) && choices.known.size < 1000)
      choices.known.set(text, choices.names.find(text)[0]?.value);
    return choices.known.get(text) ?? choices.names.find(text)[0]?.value;
  }

  labelOf(shape: Choice, value: string): string {
    return this.words.find(`${shape.labels}.${value}`) ?? value;
  }
}

/** Builds a kind for each of a ruleset's types. */
export function kindsOf({ id, types }: RulesetShapes, importer: Importer, words: Lexicon): Kind[] {
  const siblings: Kind[] = [];
  siblings.push(...types.map((type) => new Kind(type, { ruleset: id, importer, words, siblings })));
  return siblings;
}

/** Finds a kind by its id, or by its name in either language. */
export function findKind(kinds: readonly Kind[], name: string): Kind | undefined {
  return kinds.find(({ id }) => id === name) ?? kinds.find((kind) => kind.isCalled(name));
}
