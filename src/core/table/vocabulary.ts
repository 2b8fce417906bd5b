// Every name that a command may use: the reader's, the other language's, and the id.
import { numeral, signed } from "../foundry/words.ts";
import type { Grammar, Term } from "../rules/command.ts";
import { getAt } from "../rules/paths.ts";
import { nameOf } from "./cards.ts";
import type { Named, Rollable, Table } from "./table.ts";

const LANGUAGES = ["en", "fr"];
const ATTACK = "QUINTE.core.command.attack";

let loading: Promise<unknown[]> | undefined;

/** Foundry holds the reader's language only. A file that cannot be had just leaves its names out. */
function languages(): Promise<unknown[]> {
  const read = async (lang: string): Promise<unknown> => (await fetch(`systems/quinte/lang/${lang}.json`)).json();
  loading ??= Promise.all(LANGUAGES.map((lang) => read(lang).catch(() => ({}))));
  return loading;
}

export function difficultyName({ difficulty }: Table, value: number): Named {
  return difficulty.level?.(value) ?? { name: difficulty.signed ? signed(value) : numeral(value) };
}

/** The difficulties that have names. */
export function levelsOf(table: Table): (Named & { value: number })[] {
  const { min, max } = table.difficulty;
  const values = table.difficulty.level ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : [];
  return values.map((value) => ({ ...difficultyName(table, value), value }));
}

export async function grammarOf(table: Table, rollables: readonly Rollable[]): Promise<Grammar> {
  const files = await languages();
  const namesOf = (named: Named): string[] => [
    nameOf(named),
    ...files.map((file) => named.key && getAt(file, named.key)).filter((text) => typeof text === "string"),
  ];
  const terms = rollables.map((each): Term => {
    const { id, group, kind, item, key } = each;
    const attacks = kind === "weapon" ? namesOf({ key: ATTACK }).map((verb) => `${verb} ${nameOf(each)}`) : [];
    // A random id would lend its first letters to a typing mistake.
    const readable = !item && (key !== undefined || !/[A-Z\d]/.test(id));
    return { id, group, alone: !!kind, names: [...namesOf(each), ...attacks, ...(readable ? [id] : [])] };
  });
  const levels = levelsOf(table).map((each) => ({ id: "", group: "", names: namesOf(each), level: each.value }));
  return { terms: [...terms, ...levels], signed: table.difficulty.signed };
}
