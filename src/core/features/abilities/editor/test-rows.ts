// The editor's rows for one of an ability's tests.
import { TESTS, type Condition } from "../../../rules/abilities/ability.ts";
import type { Labels, Lexicon } from "../lexicon.ts";
import { checks, following, kept, optionsFrom, select, text, toggle, worded, type Maybe, type Row } from "./inputs.ts";

/** Lists the tests that take any word. In the draft their first value is the one that is typed, and may be empty. */
export const TYPED_TESTS = ["self", "target", "equipped", "foe", "judged"];

const MOST_CHIPS = 14;

/** Makes a list for each value from `start` on, and one more for the next. */
function lists(at: string, values: readonly string[], start: number, known: Labels): Maybe[] {
  const options = [{ value: "", label: "–" }, ...optionsFrom(known)];
  const chosen = values.slice(start);
  return (chosen.at(-1) === "" ? chosen : [...chosen, ""]).map((value, index) =>
    select(`${at}.values.${start + index}`, index === 0 ? "which" : "or", options, value),
  );
}

/** Lists the rows of the test at `index`. */
export function testRows({ on, values }: Condition, index: number, words: Lexicon): Row[] {
  const at = `if.${index}`;
  const known = words.values(on);
  const tests = TESTS.filter(
    (each) => words.values(each).size > 0 || [...TYPED_TESTS, "withItem", "atLeast"].includes(each),
  );
  const isTyped = TYPED_TESTS.includes(on);
  const start = isTyped ? 1 : 0;
  const first = [
    select(`${at}.on`, "test", worded("tests", tests), on),
    ...(on === "atLeast" ? [text(`${at}.values.0`, "value"), text(`${at}.values.1`, "least")] : []),
    isTyped && text(`${at}.values.0`, on === "judged" ? "judged" : known.size > 0 ? "orNamed" : "named"),
    toggle(`${at}.not`, "not"),
  ];
  const choices =
    known.size > MOST_CHIPS
      ? lists(at, values, start, known)
      : [on !== "atLeast" && checks(`${at}.values`, "anyOf", optionsFrom(known), values.slice(start))];
  return [{ controls: kept(first), remove: { remove: at } }, ...following(choices)];
}
