// The editor's inputs, in sections. Only those that bear on the draft are shown.
import { abilityWord } from "../../../cards/abilities/words.ts";
import { nameOf, t } from "../../../foundry/i18n.ts";
import { ActorModel } from "../../../models/actor.ts";
import { BelongingModel } from "../../../models/belonging.ts";
import type { ItemModel } from "../../../models/item.ts";
import {
  abilityId,
  LATER,
  PERIODS,
  RECEIVERS,
  RESULTS,
  STAGES,
  TESTS,
  WHENS,
  WHOSE,
  type Ability,
  type Condition,
  type Outcome,
} from "../../../rules/abilities/ability.ts";
import { adjustsNow } from "../../../rules/abilities/applies.ts";
import { wordIn } from "../../../rules/abilities/words.ts";
import { MOMENTS } from "../../../rules/moments.ts";
import { CHANGE_TYPES } from "../../../rules/scores.ts";
import { optionsOf, type Control, type Option } from "../../../ui/controls.ts";
import { targetIn, valueOptions } from "../../effects/change-rows.ts";
import { untilText } from "../../effects/words.ts";
import type { Labels, Lexicon } from "../lexicon.ts";
import { DOES, type Command } from "./draft.ts";

/** Holds inputs that stand on one line, with the button that removes what they edit. */
export interface Row {
  controls: Control[];
  remove?: Command;
  add?: Command;
  /** It belongs to the entry that an earlier row began. */
  follows?: boolean;
}

/** Holds one part of the form. */
export interface Section {
  id: string;
  rows: Row[];
  add?: Command;
}

type Maybe = Control | false | undefined;

const word = (key: string): string => t(`QUINTE.core.abilities.editor.${key}`);
const kept = (controls: Maybe[]): Control[] => controls.filter((each) => !!each);
const optionsFrom = (labels: Labels): Option[] => [...labels].map(([value, label]) => ({ value, label }));
const worded = (key: string, values: readonly string[]): Option[] =>
  optionsOf(`QUINTE.core.abilities.editor.${key}`, values);
const text = (name: string, label: string): Control => ({ kind: "text", name, label: word(label) });
const toggle = (name: string, label = name): Control => ({ kind: "toggle", name, label: word(label) });
const checks = (name: string, label: string, options: Option[]): Maybe =>
  options.length > 0 && { kind: "checks", name, label: word(label), options };

/** Makes a list that also holds a stored value from elsewhere, so that it shows what is stored. */
function select(name: string, label: string, options: Option[], value: string | number): Control {
  const all = options.some((each) => each.value === value)
    ? options
    : [...options, { value, label: String(value) || "–" }];
  return { kind: "select", name, label: word(label), options: all };
}

function isStage({ when }: Ability): boolean {
  return STAGES.some((stage) => stage === when);
}

function whenRows(draft: Ability, model: ItemModel): Row[] {
  const { when, whose, granted } = draft;
  const controls = [
    text("name", "name"),
    select("when", "when", worded("whens", WHENS), when),
    isStage(draft) && select("whose", "whose", worded("whoses", WHOSE), whose),
  ];
  const others = model.abilities.some((each, index) => abilityId(each, index) !== draft.id);
  return [
    { controls: kept(controls) },
    ...(others || granted ? [{ controls: [toggle("granted")], follows: true }] : []),
  ];
}

const FREE_TEXT = ["self", "target", "equipped", "foe", "judged"];
const MOST_CHIPS = 14;

function testRows({ on, values }: Condition, index: number, words: Lexicon): Row[] {
  const at = `if.${index}`;
  const known = words.values(on);
  const tests = TESTS.filter(
    (each) => words.values(each).size > 0 || [...FREE_TEXT, "withItem", "atLeast"].includes(each),
  );
  const isTyped = FREE_TEXT.includes(on) && (values.length === 0 || !known.has(values[0] ?? ""));
  const first = [
    select(`${at}.on`, "test", worded("tests", tests), on),
    on === "atLeast" && text(`${at}.values.0`, "value"),
    on === "atLeast" && text(`${at}.values.1`, "least"),
    isTyped && text(`${at}.values.0`, on === "judged" ? "judged" : known.size > 0 ? "orNamed" : "named"),
    known.size > MOST_CHIPS && select(`${at}.values.0`, "which", optionsFrom(known), values[0] ?? ""),
    toggle(`${at}.not`, "not"),
  ];
  const chips = known.size <= MOST_CHIPS && checks(`${at}.values`, "anyOf", optionsFrom(known));
  return [{ controls: kept(first), remove: { remove: at } }, ...(chips ? [{ controls: [chips], follows: true }] : [])];
}

function costRows({ cost, uses }: Ability, model: ItemModel, words: Lexicon): Row[] {
  const fits = (id: string): boolean =>
    !!cost[id] || (id === "tokens" ? !!model.tokens : id !== "quantity" || model instanceof BelongingModel);
  const amounts = [...words.tracks]
    .filter(([id]) => fits(id))
    .map(([id, label]): Control => ({ kind: "number", name: `cost.${id}`, label, min: 0, max: 999 }));
  const limit = uses && [
    text("uses.formula", "uses"),
    select("uses.per", "per", worded("pers", [...PERIODS.filter((each) => each !== "turnEnd"), "never"]), uses.per),
  ];
  return [
    { controls: amounts },
    {
      controls: kept([
        toggle("limited"),
        ...(limit ?? []),
        Object.values(cost).some(Boolean) && text("repeat", "repeat"),
      ]),
      follows: true,
    },
  ];
}

function rollRows({ roll, resist, when }: Ability, { rollables }: Lexicon): Row[] {
  const options = rollables.map((each) => ({ value: each.id, label: nameOf(each) }));
  const rolls = !!roll || !["always", "beforeRoll"].includes(when);
  const parts = (at: string, label: string): Row[] => [
    { controls: kept([checks(`${at}.what`, label, options)]), follows: true },
    { controls: [text(`${at}.difficulty`, at === "roll" ? "rollDifficulty" : "resistDifficulty")], follows: true },
  ];
  return [
    { controls: kept([rolls && toggle("rolls"), toggle("resisted")]) },
    ...(roll ? parts("roll", "rolled") : []),
    ...(resist ? parts("resist", "resistsWith") : []),
  ];
}

function doesOptions(draft: Ability, model: ItemModel, { rules, scope }: Lexicon): Option[] {
  const own = (kind: string, key: string, ids: string[]): Option[] =>
    ids.map((id) => ({ value: `${kind}:${id}`, label: abilityWord(scope, `${key}.${id}.label`, id) }));
  const conditions = Object.keys(rules.conditions).length > 0 ? ["condition", "cure"] : [];
  const grants = model.abilities.some((each, index) => each.granted && abilityId(each, index) !== draft.id)
    ? ["grant"]
    : [];
  return [
    ...own("impact", "impacts", Object.keys(rules.impacts)),
    ...own("adjust", "adjustments", Object.keys(rules.adjustments)),
    ...worded("kinds", ["effect", ...conditions, ...(model.tokens ? ["tokens"] : []), ...grants, "summon"]),
  ];
}

function changeRows({ changes }: Outcome, at: string, { keys }: Lexicon): Row[] {
  const rows = changes.map(({ key, type, value }, index): Row => {
    const path = `${at}.changes.${index}`;
    const picked = valueOptions(targetIn(keys, key))?.map((each) => ({ ...each, value: String(each.value) }));
    const controls = [
      select(`${path}.key`, "changes", optionsFrom(keys.labels), key),
      !picked && select(`${path}.type`, "how", optionsOf("QUINTE.core.effects.types", CHANGE_TYPES), type),
      picked ? select(`${path}.value`, "value", picked, value) : text(`${path}.value`, "value"),
    ];
    return { controls: kept(controls), remove: { remove: path }, follows: true };
  });
  return [...rows, { controls: [], add: { add: `${at}.changes` }, follows: true }];
}

function summonOptions(scope: string): Option[] {
  const actors = game.actors.filter(
    ({ system, visible }) => visible && system instanceof ActorModel && system.scope === scope,
  );
  return actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
}

function outcomeRows(outcome: Outcome, index: number, draft: Ability, model: ItemModel, words: Lexicon): Row[] {
  const { kind, what, to, on, later, unit } = outcome;
  const { rules, scope, clock } = words;
  const at = `outcomes.${index}`;
  const impact = kind === "impact" ? wordIn(rules.impacts, what) : undefined;
  const own = impact ?? (kind === "adjust" ? wordIn(rules.adjustments, what) : undefined);
  const isSum = own ? own.amount !== "none" : kind === "tokens" || kind === "summon";
  const isNow = adjustsNow(outcome);
  const lasts = !isNow && (!!impact?.lasts || ["adjust", "effect", "condition", "grant"].includes(kind));
  const results = [
    ...worded(
      "ons",
      RESULTS.filter((each) => each !== "resisted" || draft.resist),
    ),
    ...optionsFrom(words.values("result")).slice(2),
  ];
  const follows =
    !isNow &&
    (!!(draft.roll ?? draft.resist) || ["beforeRoll", "always"].includes(draft.when)) &&
    !(draft.when === "always" && to === "self" && lasts);
  const conditions = Object.entries(rules.conditions).map(([value, each]) => ({ value, label: nameOf(each) }));
  const granted = model.abilities.flatMap((each, place) =>
    each.granted ? { value: abilityId(each, place), label: each.name || model.item.name } : [],
  );
  const options =
    kind === "grant"
      ? granted
      : (own?.options ?? []).map((value) => ({ value, label: abilityWord(scope, `options.${value}`, value) }));
  const lines: Maybe[][] = [
    [
      select(`${at}.${DOES}`, "does", doesOptions(draft, model, words), own ? `${kind}:${what}` : kind),
      (kind === "condition" || kind === "cure") && select(`${at}.what`, "condition", conditions, what),
      kind === "summon" && select(`${at}.what`, "actor", summonOptions(scope), what),
      isSum && text(`${at}.amount`, "amount"),
      (kind === "effect" || impact?.lasts) && text(`${at}.name`, "called"),
    ],
    [
      (kind === "adjust" || kind === "grant") &&
        select(
          `${at}.later`,
          "later",
          [
            { value: "", label: word(kind === "grant" ? "laters.every" : "laters.now") },
            ...worded(
              "laters",
              LATER.filter((each) => kind === "adjust" || each === "one"),
            ),
          ],
          later,
        ),
      !isNow &&
        kind !== "tokens" &&
        kind !== "summon" &&
        select(
          `${at}.to`,
          "to",
          worded(
            "receivers",
            RECEIVERS.filter((each) => each !== "subject" || isStage(draft)),
          ),
          to,
        ),
      follows && select(`${at}.on`, "on", results, on),
    ],
    [checks(`${at}.options`, kind === "grant" ? "grants" : "options", options)],
    [kind === "adjust" && !isNow && checks(`${at}.rolls`, "forRolls", optionsFrom(words.values("roll")))],
  ];
  const timed = lasts && !(draft.when === "always" && to === "self" && outcome.until.length === 0 && kind !== "adjust");
  const units = clock?.units.map(({ label, size }) => ({ value: size, label: t(label) })) ?? [];
  const ends: Maybe[][] = [
    [
      timed &&
        checks(
          `${at}.until`,
          "until",
          MOMENTS.map((value) => ({ value, label: untilText(value) })),
        ),
    ],
    timed && clock ? [text(`${at}.span`, "span"), select(`${at}.unit`, "unit", units, unit)] : [],
  ];
  const rowsOf = (all: Maybe[][]): Row[] =>
    all.map(kept).flatMap((controls) => (controls.length > 0 ? { controls, follows: true } : []));
  const [first, ...rest] = rowsOf(lines);
  return [
    { controls: first?.controls ?? [], remove: { remove: at } },
    ...rest,
    ...(kind === "effect" ? changeRows(outcome, at, words) : []),
    ...rowsOf(ends),
  ];
}

/** Lists the form's sections for a draft. */
export function sectionsOf(draft: Ability, model: ItemModel, words: Lexicon): Section[] {
  return [
    { id: "when", rows: whenRows(draft, model) },
    {
      id: "outcomes",
      rows: draft.outcomes.flatMap((each, index) => outcomeRows(each, index, draft, model, words)),
      add: { add: "outcomes" },
    },
    { id: "if", rows: draft.if.flatMap((each, index) => testRows(each, index, words)), add: { add: "if" } },
    { id: "cost", rows: costRows(draft, model, words) },
    { id: "roll", rows: rollRows(draft, words) },
  ];
}
