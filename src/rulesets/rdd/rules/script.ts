import { integer, RulesError } from "../../../core/rules/check.ts";
import type { Mark } from "./dreamer.ts";
import type { RddSettings } from "./settings.ts";
import { test, type Attempt, type Quality, type Result } from "./test.ts";

/** A rule whose dice depend on earlier dice. It yields a die's sides and is given back the face. */
export type Script<T = void> = Generator<number, T, number>;

/** One thing that happened, for a card to put into words. One with a `face` is a roll. */
export interface LogEntry {
  code: string;
  n?: number;
  name?: string;
  level?: string;
  /** A term of haut-rêve, such as `kinds.fleur`. */
  word?: string;
  /** Its `name` is that of an illness that has yet to be diagnosed. */
  veiled?: boolean;
  day?: number;
  /** The difficulty that was chosen for a spell. */
  difficulty?: number;
  face?: number;
  chance?: number;
  quality?: Quality;
}

/** What a script reads its settings from, and writes its log to. */
export interface ScriptContext {
  settings: RddSettings;
  log: LogEntry[];
  /** What a queue, souffle or tête is drawn from, and the names of the spells that one could take away. */
  lore?: { marks: readonly Mark[]; spells: readonly string[] };
  /** The names of the illness that a festering wound gives, and of its remedy. */
  festering?: { name: string; cure: string };
  /** The marks taken since the day began. */
  fresh?: Mark[];
}

/** Rolls several dice of one kind. */
export function* dice(count: number, sides: number): Script<number[]> {
  const faces: number[] = [];
  while (faces.length < count) faces.push(yield sides);
  return faces;
}

/** Rolls a test within a script, and logs it. */
export function* check(context: ScriptContext, what: LogEntry, attempt: Attempt): Script<Result> {
  const face = yield 100;
  const result = test({ ...attempt, characteristic: Math.max(0, attempt.characteristic), face }, context.settings);
  context.log.push({ ...what, face, chance: result.chance, quality: result.quality });
  return result;
}

/** Runs a script on exactly these faces. */
export function play<T>(script: Script<T>, faces: readonly number[]): T {
  let step = script.next();
  let used = 0;
  for (; !step.done; used++) step = script.next(integer(`faces[${used}]`, faces[used], 1, step.value));
  if (used < faces.length) throw new RulesError("faces", `a list of ${used}`, faces);
  return step.value;
}
