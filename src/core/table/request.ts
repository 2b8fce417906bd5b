import type { Control } from "../apps/controls.ts";
import { ask } from "../apps/dialog.ts";
import { nobodyIn, picked } from "../apps/who.ts";
import type { Card } from "../cards/card.ts";
import { postCard } from "../cards/post.ts";
import { modelAt } from "../foundry/references.ts";
import { t, tell, tellRefusal } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { folded } from "../rules/typed-input.ts";
import { nameOf, requestCard, type Request } from "./cards.ts";
import { membersOf, rollerOf, type Game } from "./games.ts";
import { everyoneControl } from "./members.ts";
import { checked, MOST_MODIFIER, startRoll, type RollOptions } from "./roll.ts";
import type { Rollable, Table } from "./table.ts";
import { difficultyName, levelsOf } from "./vocabulary.ts";

export const ANSWER_MODES = ["gm", "blind"] as const;
/** Keeps the card small. */
const MOST_TEXT = 300;

export interface RequestOptions extends Partial<RollOptions> {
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
  mode: Request["mode"] | "";
  text: string;
}

function whatControls({ groups, blanks }: Table, offered: readonly Rollable[]): Control[] {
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

function termControls(table: Table): Control[] {
  const { min, max } = table.difficulty;
  const options = levelsOf(table).map((each) => ({ value: each.value, label: nameOf(each) }));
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

/** The GM asks for a roll. Null if it is refused or the dialog dismissed. */
export async function requestRoll(played: Game, asked: RequestOptions = {}): Promise<Card | null> {
  if (!game.user.isGM) return tellRefusal(refuse("gmOnly"));
  const { id: scope, table } = played;
  const members = asked.actors ?? membersOf(played);
  if (members.length === 0) return tellRefusal(refuse("noParty"));
  const offered = table.rollables(null);
  const { what = [], difficulty = table.difficulty.usual, modifier = 0, hidden = false, mode = "", text = "" } = asked;
  const first = checked(table, offered, { what, difficulty, modifier, hidden });
  if (isRefusal(first)) return tellRefusal(first);
  const groups = Object.keys(table.groups);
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
          controls: [everyoneControl(members), ...whatControls(table, offered), ...termControls(table)],
          refusal: nobodyIn(who),
        }),
      });
  if (!values) return null;
  const data: Request = {
    what: groups.flatMap(
      (group) => offered.find((each) => each.group === group && each.id === values[`in-${group}`]) ?? [],
    ),
    text: values.text.trim().slice(0, MOST_TEXT),
    difficulty: { ...difficultyName(table, values.difficulty), value: values.difficulty },
    veiled: values.hidden,
    modifier: values.modifier,
    mode: values.mode || undefined,
    who: picked(members, values.who).map(({ ref }) => ref),
  };
  // Those who must answer have to see it, whatever the GM's roll mode.
  return postCard(requestCard, { actor: null, data, mode: "public" });
}

export async function answerRequest(card: Card<Request>, index: number, quick: boolean): Promise<void> {
  const { what, difficulty, veiled, modifier, who } = card.data;
  const actor = modelAt(who[index]?.uuid, ActorModel);
  const roller = actor && (await rollerOf(actor));
  if (!roller) return void tellRefusal(refuse("noTarget"));
  // Where each sheet has its own traits, the same name has another id on every one.
  const own = roller.table.rollables(actor).filter(({ kind }) => !kind);
  const found = what.map(
    (part) =>
      own.find(({ id, group }) => id === part.id && group === part.group) ??
      own.find((each) => each.group === part.group && folded(nameOf(each)) === folded(nameOf(part))),
  );
  const lacking = what.filter((_, at) => !found[at]).map(nameOf);
  if (lacking.length > 0)
    tell("info", t("QUINTE.core.request.lacks", { name: actor.ref.name, what: lacking.join(", ") }));
  const options = { difficulty: difficulty.value, hidden: veiled, modifier, quick: quick && lacking.length === 0 };
  const ids = found.flatMap((each) => each?.id ?? []);
  await startRoll(roller, { ...options, what: ids }, { link: card.answer(`roll${index}`) });
}
