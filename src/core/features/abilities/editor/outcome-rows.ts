// The editor's rows for one of an ability's outcomes. An input that holds something is always shown.
import { abilityWord } from "../../../cards/abilities/words.ts";
import { nameOf, t } from "../../../foundry/i18n.ts";
import { abilitiesOn } from "../../../models/abilities.ts";
import type { ItemModel } from "../../../models/item.ts";
import { summonsByName } from "../../../models/summons.ts";
import { LATER, RECEIVERS, RESULTS, type Ability, type Outcome } from "../../../rules/abilities/ability.ts";
import { adjustsNow, isPassive } from "../../../rules/abilities/applies.ts";
import { wordIn, type AdjustmentWord, type ImpactWord } from "../../../rules/abilities/words.ts";
import { CHANGE_TYPES } from "../../../rules/scores.ts";
import { optionsOf, type Option } from "../../../ui/controls.ts";
import { targetIn, valueOptions } from "../../effects/change-rows.ts";
import { momentOptions } from "../../effects/words.ts";
import type { Lexicon } from "../lexicon.ts";
import { DOES, doesOf } from "./draft.ts";
import {
  checks,
  following,
  isAtStage,
  kept,
  optionsFrom,
  select,
  text,
  word,
  worded,
  type Maybe,
  type Row,
} from "./inputs.ts";
import { summonOptions } from "./summons.ts";

/** Holds an outcome with all that its inputs depend on. `at` is its path in the draft. */
export interface Edited {
  outcome: Outcome;
  at: string;
  draft: Ability;
  model: ItemModel;
  words: Lexicon;
}

function wordOf({ outcome: { kind, what }, words: { rules } }: Edited): AdjustmentWord | ImpactWord | undefined {
  return kind === "impact"
    ? wordIn(rules.impacts, what)
    : kind === "adjust"
      ? wordIn(rules.adjustments, what)
      : undefined;
}

/** Tells whether the outcome is an impact that leaves something with a name. */
function leavesSomething({ outcome: { kind, what }, words }: Edited): boolean {
  return kind === "impact" && !!wordIn(words.rules.impacts, what)?.lasts;
}

function grantOptions({ draft, model }: Edited): Option[] {
  return abilitiesOn(model).flatMap(({ id, name, ability }) =>
    ability.granted && id !== draft.id ? { value: id, label: name } : [],
  );
}

function doesOptions(edited: Edited): Option[] {
  const { outcome, model, words } = edited;
  const { rules, scope } = words;
  const own = (kind: string, key: string, ids: string[]): Option[] =>
    ids.map((id) => ({ value: `${kind}:${id}`, label: abilityWord(scope, `${key}.${id}.label`, id) }));
  const hasConditions = Object.keys(rules.conditions).length > 0;
  const offered = {
    effect: true,
    condition: hasConditions,
    cure: hasConditions,
    tokens: !!model.tokens,
    grant: grantOptions(edited).length > 0,
    summon: true,
  };
  const kinds = Object.entries(offered).flatMap(([kind, fits]) => (fits || kind === outcome.kind ? kind : []));
  return [
    ...own("impact", "impacts", Object.keys(rules.impacts)),
    ...own("adjust", "adjustments", Object.keys(rules.adjustments)),
    ...worded("kinds", kinds),
  ];
}

function actorSelect({ outcome: { what, name }, at, words }: Edited): Maybe {
  const options = summonOptions(words.scope);
  const label = summonsByName({ kind: "summon", what }) ? what : name;
  const unseen = what && label && !options.some(({ value }) => value === what) ? [{ value: what, label }] : [];
  return select(`${at}.what`, "actor", [...unseen, ...options], what);
}

/** Asks what the outcome does, and how much. */
function whatLine(edited: Edited): Maybe[] {
  const { outcome, at, words } = edited;
  const { kind, what } = outcome;
  const own = wordOf(edited);
  const conditions = Object.entries(words.rules.conditions).map(([value, each]) => ({ value, label: nameOf(each) }));
  return [
    select(`${at}.${DOES}`, "does", doesOptions(edited), doesOf(outcome)),
    (kind === "condition" || kind === "cure") && select(`${at}.what`, "condition", conditions, what),
    kind === "summon" && actorSelect(edited),
    (own ? own.amount !== "none" : kind === "tokens" || kind === "summon") && text(`${at}.amount`, "amount"),
    (kind === "effect" || leavesSomething(edited) || (own && "named" in own)) && text(`${at}.name`, "called"),
  ];
}

function laterSelect({ outcome: { kind, later }, at }: Edited): Maybe {
  if (kind !== "adjust" && kind !== "grant") return false;
  const first = { value: "", label: word(kind === "grant" ? "laters.every" : "laters.now") };
  const others = LATER.filter((each) => kind === "adjust" || each === "one" || each === later);
  return select(`${at}.later`, "later", [first, ...worded("laters", others)], later);
}

function receiverSelect({ outcome, at, draft }: Edited): Maybe {
  const { kind, to } = outcome;
  // Used with no roll, an adjustment waits for its receiver's next one.
  const isForThisRoll = adjustsNow(outcome) && (isAtStage(draft) || draft.when === "always" || !!draft.roll);
  if (isForThisRoll || kind === "tokens" || kind === "summon") return false;
  const receivers = RECEIVERS.filter((each) => each !== "subject" || isAtStage(draft) || each === to);
  return select(`${at}.to`, "to", worded("receivers", receivers), to);
}

function resultSelect({ outcome, at, draft, words }: Edited): Maybe {
  const { on } = outcome;
  const isRolled = !!(draft.roll ?? draft.resist) || ["beforeRoll", "always"].includes(draft.when);
  if (adjustsNow(outcome) || isPassive(draft, outcome) || (!isRolled && on === "success")) return false;
  const usual = RESULTS.filter((each) => each !== "resisted" || !!draft.resist || each === on);
  const own = optionsFrom(words.values("result")).filter(({ value }) => !RESULTS.some((each) => each === value));
  return select(`${at}.on`, "on", [...worded("ons", usual), ...own], on);
}

function optionLines(edited: Edited): Maybe[][] {
  const { outcome, at, words } = edited;
  const { kind, options, rolls } = outcome;
  const labelled = (value: string): Option => ({ value, label: abilityWord(words.scope, `options.${value}`, value) });
  const offered = kind === "grant" ? grantOptions(edited) : (wordOf(edited)?.options ?? []).map(labelled);
  const asksRolls = kind === "adjust" && (!adjustsNow(outcome) || rolls.length > 0);
  return [
    [checks(`${at}.options`, kind === "grant" ? "grants" : "options", offered, options)],
    [asksRolls && checks(`${at}.rolls`, "forRolls", optionsFrom(words.values("roll")), rolls)],
  ];
}

function changeRows({ outcome, at, words: { keys } }: Edited): Row[] {
  const rows = outcome.changes.map(({ key, type, value }, index): Row => {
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

function durationLines(edited: Edited): Maybe[][] {
  const { outcome, at, draft, words } = edited;
  const { kind, until, span, unit } = outcome;
  const lasts = leavesSomething(edited) || ["adjust", "effect", "condition", "grant", "summon"].includes(kind);
  const isSet = until.length > 0 || span !== "";
  if (!isSet && (!lasts || adjustsNow(outcome) || isPassive(draft, outcome))) return [];
  const moments = momentOptions(words.scope);
  const units = words.clock?.units.map(({ label, size }) => ({ value: size, label: t(label) }));
  return [
    [checks(`${at}.until`, "until", moments, until)],
    units ? [text(`${at}.span`, "span"), select(`${at}.unit`, "unit", units, unit)] : [],
  ];
}

/** Lists the rows of one outcome. */
export function outcomeRows(edited: Edited): Row[] {
  return [
    { controls: kept(whatLine(edited)), remove: { remove: edited.at } },
    ...(edited.outcome.kind === "effect" ? changeRows(edited) : []),
    ...following(
      [laterSelect(edited), receiverSelect(edited), resultSelect(edited)],
      ...optionLines(edited),
      ...durationLines(edited),
    ),
  ];
}
