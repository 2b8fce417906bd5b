// What a column can go to, and under which headers, drawn from a schema and its labels.
import { field, type Field } from "../../rules/schema.ts";
import { EXACT } from "../effects.ts";
import type { KindInfo, Target } from "../importer.ts";
import { NameIndex, shortForms, synonymsIn, wordsOf } from "../names.ts";
import { inner } from "./stored.ts";

/** Names the targets that lie outside `system`. `more` adds "Header: cell" to the description. */
export const OWN = { name: "@name", img: "@img", type: "@type", items: "@items", more: "@more" };

const SYNONYMS: Record<string, string> = {
  [OWN.name]: "name, title, titre, label, libellé, intitulé, désignation",
  [OWN.img]: "img, image, picture, icon, icône, portrait, illustration",
  description: "description, text, notes, effect, effet, details, comment, commentaire, remarque, summary, résumé",
  notes: "notes, description, text, details, comment, commentaire, remarque, biography, biographie, summary, résumé",
  quantity: "quantity, count, amount",
  level: "level, rank, rang",
  equipped: "equipped, worn, porté",
  price: "price, prix, cost, coût",
  kind: "type, category, catégorie, nature, genre",
};

/** By a field's own key, for one inside a group. */
const PARTS: Record<string, string> = {
  name: "name, title, titre, label",
  text: "text, description, effect, effet, rule, règle",
  value: "value, bonus, modifier, score, rating, level",
  bonus: "bonus, modifier, flat, plus",
  sides: "sides, die, die size, die type, dice type, faces",
  count: "count, dice count, number of dice, nombre de dés",
  types: "type",
  max: "max, total",
};

/** A header's rank says how sure its meaning is. */
const RANK = { synonym: 0, path: 1, label: 2, joined: 3, short: 4, alone: 5 };

/** Indexes the fields that a kind's columns can fill, by id and by every header that may name them. */
export class Targets {
  readonly byId = new Map<string, Target>();
  readonly names = new NameIndex<Target>();
  readonly #kind: KindInfo;

  constructor(kind: KindInfo) {
    this.#kind = kind;
    const { rules, shape, document } = kind;
    const own = (key: keyof typeof OWN, hidden = false): Target =>
      this.#add({
        id: OWN[key],
        label: kind.words.text(`QUINTE.core.import.fields.${key}`),
        shape: field.text(),
        hidden,
      });
    const name = own("name");
    // A list of weapons may head its first column "Weapon".
    for (const title of kind.titles) {
      this.names.add(title, name, RANK.alone + 1);
      this.names.add(`${title} name`, name, RANK.joined);
    }
    own("img");
    this.names.add("type", own("type", true), RANK.alone + 3);
    if (document === "Actor") this.names.add("items", own("items", true), RANK.path);
    const fields = { ...(shape.kind === "object" ? shape.fields : {}), ...rules.extra };
    for (const [key, each] of Object.entries(fields)) this.#walk(key, each, { names: [] });
    own("more");
    Object.entries(rules.synonyms ?? {}).forEach(([id, line], order) => this.#alias(id, line, order / 1000));
    for (const [id, line] of Object.entries(SYNONYMS))
      this.#alias(id, line, id === OWN.name ? RANK.synonym : RANK.joined);
  }

  #alias(id: string, line: string, rank: number): void {
    const target = this.byId.get(id);
    if (target) synonymsIn(line).forEach((name, order) => this.names.add(name, target, rank + order / 1e5));
  }

  #add(target: Omit<Target, "units">, labels: string[] = []): Target {
    const made = { ...target, units: labels.flatMap(wordsOf) };
    this.byId.set(made.id, made);
    return made;
  }

  #walk(id: string, shape: Field, parent: { names: string[]; label?: string; list?: string; remote?: boolean }): void {
    const { words, ruleset, rules } = this.#kind;
    const key = id.slice(id.lastIndexOf(".") + 1);
    const places = [`QUINTE.${ruleset}.import.fields.${id}`, `QUINTE.${ruleset}.fields.${id}`];
    const place = [...places, `QUINTE.core.import.fields.${id}`, `QUINTE.core.fields.${id}`].find((each) =>
      words.find(each),
    );
    const labels = place ? words.all(place) : [];
    const short = labels.flatMap(shortForms);
    const synonyms = synonymsIn(rules.synonyms?.[id]);
    const title = shortForms(place ? words.text(place) : key).at(-1) ?? key;
    const label = parent.label ? `${parent.label} › ${title}` : title;
    const hidden = inner(shape).kind === "id" || EXACT.includes(id);
    const target = this.#add({ id, label, shape, list: parent.list, hidden }, [key, ...labels, ...synonyms]);
    const depth = (id.split(".").length - 1) / 10;
    this.names.add(id, target, RANK.path + depth);
    if (hidden) return;

    const own = [key, ...short, ...(parent.label ? synonymsIn(PARTS[key]) : [])];
    const joined = parent.names.flatMap((outer) => own.map((name) => `${outer} ${name}`));
    // "Name" alone never means the name of a part, nor "Value" that of an entry in a list on the side.
    const aside = parent.list !== undefined && !rules.needs?.includes(parent.list);
    if (!aside && (key !== "name" || !parent.label)) {
      // One word is too little for a part of an optional or inner group: "Difficulty" need not ask for a roll.
      const add = (name: string, rank: number): void => {
        if (!parent.remote || wordsOf(name).length > 1) this.names.add(name, target, rank + depth);
      };
      for (const name of labels) add(name, RANK.label);
      for (const name of short) add(name, RANK.short);
      add(key, RANK.alone);
    }
    for (const name of joined) this.names.add(name, target, RANK.joined + depth);

    const held = inner(shape);
    const group = held.kind === "list" ? held.of : held;
    if (group.kind !== "object" || (held.kind === "list" && parent.list)) return;
    const names = [...new Set([...own, ...synonyms, ...joined.slice(0, 12)])];
    const list = held.kind === "list" ? id : parent.list;
    for (const [child, each] of Object.entries(group.fields))
      this.#walk(`${id}.${child}`, each, { names, label, list, remote: shape.kind === "nullable" || depth > 0 });
  }
}
