import type { Control, Option } from "../../../core/apps/controls.ts";
import { ask } from "../../../core/apps/dialog.ts";
import { askRoll } from "../../../core/apps/roll-dialog.ts";
import { nobodyIn, refsOf, uuidsOf, whoControl } from "../../../core/apps/who.ts";
import { cardOf, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { party } from "../../../core/foundry/targets.ts";
import { t } from "../../../core/foundry/words.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { attackCard } from "../cards/attack.ts";
import { dualityCard } from "../cards/duality.ts";
import type { Ticks } from "../cards/pools.ts";
import { downtimeCard, restCard, type Rest } from "../cards/rest.ts";
import { Character } from "../models/character.ts";
import { formula } from "../models/strike.ts";
import {
  clearsMarks,
  downtime,
  DOWNTIME_MOVES,
  MOST_SHORT_RESTS,
  restFear,
  REST_SIDES,
  tierOf,
} from "../rules/index.ts";
import type { DowntimeMove } from "../rules/index.ts";
import { countdownPool, fearPool } from "../settings.ts";
import { cannotAct } from "./duality-plan.ts";

/** How many messages back a rest can still be joined. */
const RECENT = 50;

function living(): Character[] {
  return party(Character).filter((each) => !each.gone);
}

function projectControl(name: string): Control {
  const { list, left } = countdownPool.state;
  const open = list.filter(({ id, kind, hidden }) => kind === "longTerm" && left[id] && (!hidden || game.user.isGM));
  const options = [{ value: "", label: "–" }, ...open.map(({ id, name: label }) => ({ value: id, label }))];
  return { kind: "select", name, label: t("QUINTE.daggerheart.rest.project"), options };
}

function ticksOf(ids: readonly string[]): Ticks {
  return Object.fromEntries(ids.filter(Boolean).map((id) => [id, ids.filter((each) => each === id).length]));
}

/** One card for the whole party, so that the GM's Fear is rolled once. */
export async function callRest(caller: Character | null = null): Promise<void> {
  const among = [...living(), ...(caller && !caller.actor.hasPlayerOwner ? [caller] : [])];
  const options = [false, true].map((value) => ({
    value,
    label: t(`QUINTE.daggerheart.rest.kinds.${value ? "longRest" : "rest"}`),
  }));
  const made = await askRoll({
    scope: "daggerheart",
    title: t("QUINTE.daggerheart.rest.title"),
    initial: { long: false, who: uuidsOf(among), project: "" },
    view({ long, who }) {
      const weary = among.find(({ current, ref }) => who.includes(ref.uuid) && current.shortRests >= MOST_SHORT_RESTS);
      const tired = weary && !long ? refuse("mustRestLong", { name: weary.ref.name }) : null;
      return {
        controls: [
          { kind: "choice", name: "long", label: "", options },
          whoControl(among, t("QUINTE.daggerheart.team.members")),
          ...(long && game.user.isGM ? [projectControl("project")] : []),
        ],
        total: { label: fearPool.name, value: formula({ count: 1, sides: REST_SIDES, bonus: long ? who.length : 0 }) },
        refusal: nobodyIn(who) ?? tired,
        dice: [{ count: 1, sides: REST_SIDES }],
      };
    },
  });
  if (!made) return;
  const {
    values: { long, who, project },
    dice,
  } = made;
  const [faces = []] = dice.faces;
  const fear = restFear({ face: faces[0] ?? 1, long, characters: who.length });
  const data: Rest = {
    at: long ? "longRest" : "rest",
    members: refsOf(among, who),
    faces,
    fear,
    ticks: ticksOf(long ? [project] : []),
  };
  await postCard(restCard, { actor: caller, data, dice });
}

/** The latest rest, unless play has gone on since. */
function restUnderWay(): Card<Rest> | null {
  const card = game.messages.contents
    .slice(-RECENT)
    .flatMap((message) => cardOf(message) ?? [])
    .findLast((each) => [restCard, dualityCard, attackCard].some(({ type }) => type === each.kind.type));
  return card?.is(restCard) && card.data.at !== "session" && card.envelope.readable ? card : null;
}

/** Told to rest, each player clicks on their own sheet: they join one rest, or the GM would gain Fear for each. */
export function joinRest(actor: Character): Promise<void> {
  const card = restUnderWay();
  const index = card?.data.members.findIndex(({ uuid }) => uuid === actor.ref.uuid) ?? -1;
  const step = `moves${index}`;
  return card && index >= 0 && !card.reply(step) ? takeDowntime(actor, card.data, card.answer(step)) : callRest(actor);
}

export async function startSession(): Promise<void> {
  const members = living().map(({ ref }) => ref);
  const made = await ask({
    scope: "daggerheart",
    title: t("QUINTE.daggerheart.rest.kinds.session"),
    initial: { first: Object.keys(fearPool.journal.entries).length === 0 },
    view: () => ({
      controls: [
        { kind: "toggle", name: "first", label: t("QUINTE.daggerheart.rest.firstFear", { count: members.length }) },
      ],
      notes: [t("QUINTE.daggerheart.rest.sessionNote")],
    }),
  });
  if (!made) return;
  const data: Rest = { at: "session", members, faces: [], fear: made.first ? members.length : 0, ticks: {} };
  await postCard(restCard, { actor: null, data });
}

type Picks = Record<"move0" | "move1", DowntimeMove> & Record<"ally0" | "ally1" | "project0" | "project1", string>;

const BOTH = [0, 1] as const;

function helpsAlly(move: DowntimeMove): boolean {
  return move === "hitPoints" || move === "armor";
}

/** The moves to start on: none is spent on a track with nothing marked. */
function likelyMoves({ victim }: Character): Pick<Picks, "move0" | "move1"> {
  const marked = DOWNTIME_MOVES.filter((move) => clearsMarks(move) && victim[move].value > 0);
  return { move0: marked[0] ?? "prepare", move1: marked[1] ?? "prepare" };
}

export async function takeDowntime(
  actor: Character,
  { at, members }: Pick<Rest, "at" | "members">,
  link: CardLink,
): Promise<void> {
  const long = at === "longRest";
  const { level, ref } = actor;
  const cleared = long
    ? t("QUINTE.daggerheart.rest.all")
    : formula({ count: 1, sides: REST_SIDES, bonus: tierOf(level) });
  const moves: Option[] = DOWNTIME_MOVES.filter((move) => long || move !== "project").map((move) => ({
    value: move,
    label: t(`QUINTE.daggerheart.rest.moves.${move}`),
    hint: clearsMarks(move)
      ? cleared
      : move === "project"
        ? ""
        : t("QUINTE.daggerheart.costs.hope", { count: downtime({ move, level }) ?? 0 }),
  }));
  const allies = members.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const controlsOf = (move: DowntimeMove, index: number): Control[] => [
    {
      kind: "choice",
      name: `move${index}`,
      label: t("QUINTE.daggerheart.rest.move", { count: index + 1 }),
      options: moves,
    },
    ...(helpsAlly(move) && allies.length > 1
      ? [
          {
            kind: "select",
            name: `ally${index}`,
            label: t("QUINTE.daggerheart.rest.for", { count: index + 1 }),
            options: allies,
          } as const,
        ]
      : []),
    ...(move === "project" ? [projectControl(`project${index}`)] : []),
  ];
  const made = await askRoll<Picks>({
    scope: "daggerheart",
    title: `${ref.name} · ${t(`QUINTE.daggerheart.rest.kinds.${at}`)}`,
    confirm: t("QUINTE.core.dialog.confirm"),
    width: 500,
    initial: { ...likelyMoves(actor), ally0: ref.uuid, ally1: ref.uuid, project0: "", project1: "" },
    view: (picks) => ({
      controls: BOTH.flatMap((index) => controlsOf(picks[`move${index}`], index)),
      // They wake only once a long rest is over, or when an ally tends them.
      refusal: cannotAct(actor.current),
      dice: BOTH.map((index) => ({ count: Number(!long && clearsMarks(picks[`move${index}`])), sides: REST_SIDES })),
    }),
  });
  if (!made) return;
  const { values, dice } = made;
  const taken = BOTH.map((index) => {
    const [move, faces = []] = [values[`move${index}`], dice.faces[index]];
    const target = members.find(({ uuid }) => helpsAlly(move) && uuid === values[`ally${index}`]) ?? ref;
    return { move, target, faces, amount: downtime({ move, long, level, face: faces[0] }) };
  });
  const ticks = ticksOf(BOTH.map((index) => (values[`move${index}`] === "project" ? values[`project${index}`] : "")));
  await postCard(downtimeCard, { actor, data: { rest: { at, members }, moves: taken, ticks }, dice, link });
}
