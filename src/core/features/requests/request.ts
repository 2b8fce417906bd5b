import type { Card } from "../../cards/card.ts";
import { postCard } from "../../cards/post.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import { notify, notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { folded } from "../../rules/typed-input.ts";
import type { ActionContext } from "../../ruleset/action.ts";
import { membersOf, rollerOf, type RulesetRolls } from "../../ruleset/rollers.ts";
import { difficultyName, levelsOf, type Rollable, type RollProvider } from "../../ruleset/rolls.ts";
import { checkRoll, MOST_MODIFIER, startRoll, type RollOptions } from "../../ruleset/start-roll.ts";
import { nobodyIn, picked } from "../../ui/actor-control.ts";
import type { Control } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { everyoneControl } from "../../ui/party-dialog.ts";
import type { RollRequest } from "./answers.ts";
import { requestCard, ANSWER_MODES } from "./card.ts";

/** Keeps the card small. */
const MOST_TEXT = 300;

interface RequestOptions extends Partial<RollOptions> {
  actors?: ActorModel[];
  text?: string;
  mode?: (typeof ANSWER_MODES)[number];
}

interface Values {
  [group: `in-${string}`]: string;
  who: string[];
  difficulty: number;
  hidden: boolean;
  modifier: number;
  mode: RollRequest["mode"] | "";
  text: string;
}

function whatControls({ groups, blanks }: RollProvider, offered: readonly Rollable[]): Control[] {
  return Object.entries(groups).flatMap(([group, key]): Control[] => {
    const options = offered
      .filter((each) => each.group === group)
      .map((each) => ({ value: each.id, label: nameOf(each) }));
    const long = options.length > 6;
    if (long) options.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    const free = { value: "", label: t(blanks?.[group] ?? "QUINTE.core.request.free") };
    const control = { name: `in-${group}`, label: t(key), options: [free, ...options] };
    return options.length > 0 ? [{ ...control, kind: long ? "select" : "choice" }] : [];
  });
}

function termControls(rolls: RollProvider): Control[] {
  const { min, max } = rolls.difficulty;
  const options = levelsOf(rolls).map((each) => ({ value: each.value, label: nameOf(each) }));
  const difficulty = { name: "difficulty", label: t("QUINTE.core.request.difficulty") };
  const modes = ["", ...ANSWER_MODES].map((value) => ({
    value,
    label: t(`QUINTE.core.request.modes.${value || "usual"}`),
  }));
  return [
    options.length > 0 ? { ...difficulty, kind: "choice", options } : { ...difficulty, kind: "number", min, max },
    { kind: "toggle", name: "hidden", label: t("QUINTE.core.request.hide") },
    {
      kind: "number",
      name: "modifier",
      label: t("QUINTE.core.request.modifier"),
      min: -MOST_MODIFIER,
      max: MOST_MODIFIER,
    },
    { kind: "choice", name: "mode", label: t("QUINTE.core.request.answers"), options: modes },
    { kind: "text", name: "text", label: t("QUINTE.core.request.text") },
  ];
}

/** Lets the GM ask players for a roll, and posts the request. Null if it is refused or the dialog is dismissed. */
export async function requestRoll(provider: RulesetRolls, asked: RequestOptions = {}): Promise<Card | null> {
  if (!game.user.isGM) return notifyRefusal(refuse("gmOnly"));
  const { id: scope, rolls } = provider;
  const members = asked.actors ?? membersOf(provider);
  if (members.length === 0) return notifyRefusal(refuse("noParty"));
  const offered = rolls.rollables(null);
  const { what = [], difficulty = rolls.difficulty.usual, modifier = 0, hidden = false, mode = "", text = "" } = asked;
  const first = checkRoll(rolls, offered, { what, difficulty, modifier, hidden });
  if (isRefusal(first)) return notifyRefusal(first);
  const groups = Object.keys(rolls.groups);
  const initial: Values = {
    ...Object.fromEntries(groups.map((each) => [`in-${each}`, first.find(({ group }) => group === each)?.id ?? ""])),
    ...{ who: members.map(({ ref }) => ref.uuid), difficulty, hidden, modifier, mode, text },
  };
  const values = asked.quick
    ? initial
    : await ask({
        scope,
        title: t("QUINTE.core.request.title"),
        confirm: t("QUINTE.core.request.send"),
        width: 480,
        initial,
        view: ({ who }) => ({
          controls: [everyoneControl(members), ...whatControls(rolls, offered), ...termControls(rolls)],
          refusal: nobodyIn(who),
        }),
      });
  if (!values) return null;
  const data: RollRequest = {
    what: groups.flatMap(
      (group) => offered.find((each) => each.group === group && each.id === values[`in-${group}`]) ?? [],
    ),
    text: values.text.trim().slice(0, MOST_TEXT),
    difficulty: { ...difficultyName(rolls, values.difficulty), value: values.difficulty },
    veiled: values.hidden,
    modifier: values.modifier,
    mode: values.mode || undefined,
    who: picked(members, values.who).map(({ ref }) => ref),
  };
  // Those who must answer have to see it, whatever the GM's roll mode.
  return postCard(requestCard, { actor: null, data, mode: "public" });
}

/** Rolls for the actor at `index` among those that a request asks. */
export async function answerRequest(
  card: Card<RollRequest>,
  { index }: { index: number },
  { quick }: ActionContext,
): Promise<Card | null> {
  const { what, difficulty, veiled, modifier, who } = card.data;
  const actor = modelAt(who[index]?.uuid, ActorModel);
  const roller = actor && (await rollerOf(actor));
  if (!roller) return notifyRefusal(refuse("noTarget"));
  // Where each sheet has its own traits, the same name has another id on every one.
  const own = roller.rolls.rollables(actor).filter(({ kind }) => !kind);
  const found = what.map(
    (part) =>
      own.find(({ id, group }) => id === part.id && group === part.group) ??
      own.find((each) => each.group === part.group && folded(nameOf(each)) === folded(nameOf(part))),
  );
  const lacking = what.filter((_, at) => !found[at]).map(nameOf);
  if (lacking.length > 0)
    notify("info", t("QUINTE.core.request.lacks", { name: actor.ref.name, what: lacking.join(", ") }));
  const options = { difficulty: difficulty.value, hidden: veiled, modifier, quick: quick && lacking.length === 0 };
  const ids = found.flatMap((each) => each?.id ?? []);
  return startRoll(roller, { ...options, what: ids }, card.answer(`roll${index}`));
}
