import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { cannotChangeMoves, downtimeCard, restOver, type Downtime, type Rest } from "../cards/rest.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { companionOf } from "../models/companion.ts";
import { spendAllowances } from "../models/downtime.ts";
import { formula } from "../models/strike.ts";
import { tierOf } from "../rules/equipment.ts";
import { clearsMarks, downtime, DOWNTIME_MOVES, helpsAlly, REST_SIDES, type DowntimeMove } from "../rules/rest.ts";
import { projectControl, ticksOf } from "./projects.ts";

/** Holds `move0`, `ally0`, `project0` and so on, for each move. */
type Picks = Record<string, string>;

interface ChosenMove {
  move: DowntimeMove;
  target: Ref;
  /** The id of the countdown that the move works on, or "". */
  project: string;
}

const USUAL_MOVES = 2;
const MOST_MOVES = 6;

/** Suggests moves, so that none is spent on a track with nothing marked. */
function likelyMoves({ asTarget, ref }: DaggerheartCharacter, indexes: readonly number[]): Picks {
  const marked = DOWNTIME_MOVES.filter((move) => clearsMarks(move) && asTarget[move].value > 0);
  return Object.fromEntries(
    indexes.flatMap((index) => [
      [`move${index}`, marked[index] ?? "prepare"],
      [`ally${index}`, ref.uuid],
      [`project${index}`, ""],
    ]),
  );
}

/** Reads back the picks of a card whose moves are being changed. */
function picksOn({ moves, ticks }: Downtime): Picks {
  const projects = Object.entries(ticks).flatMap(([id, steps]) => Array.from({ length: steps }, () => id));
  return Object.fromEntries(
    moves.flatMap(({ move, target }, index) => [
      [`move${index}`, move],
      [`ally${index}`, target.uuid],
      [`project${index}`, move === "project" ? (projects.shift() ?? "") : ""],
    ]),
  );
}

/** Finds the die that each move has already rolled in this rest, so that changing the moves is never a reroll. */
function facesKept(chosen: readonly ChosenMove[], changed?: Card<Downtime>): (number[] | undefined)[] {
  const earlier = changed ? [changed, ...changed.replaced()].filter((each) => each.is(downtimeCard)) : [];
  return chosen.map(({ move }, index) => {
    const repeat = chosen.slice(0, index).filter((each) => each.move === move).length;
    return earlier.map(({ data }) => data.moves.filter((each) => each.move === move)[repeat]?.faces).find(Boolean);
  });
}

/** Makes a character's downtime moves for a rest, in place of those on `changed` if it is given. */
export async function takeDowntime(
  actor: DaggerheartCharacter,
  { at, members }: Pick<Rest, "at" | "members">,
  link: CardLink,
  changed?: Card<Downtime>,
): Promise<Card | null> {
  const allowed = changed?.data.allowed ?? {
    more: actor.allowance("downtime"),
    long: actor.allowance("longMoves"),
    spends: Object.keys(spendAllowances(actor, "downtime", "longMoves")).length > 0,
  };
  const indexes = [...Array(Math.min(MOST_MOVES, USUAL_MOVES + allowed.more)).keys()];
  // Some features make the first moves of a short rest those of a long one.
  const isLong = (index: number): boolean => at === "longRest" || index < allowed.long;
  const { level, ref } = actor;
  const cleared = (long: boolean): string =>
    long ? t("QUINTE.daggerheart.rest.all") : formula({ count: 1, sides: REST_SIDES, bonus: tierOf(level) });
  const trains = members.some(({ uuid }) => modelAt(uuid, DaggerheartCharacter)?.allowance("martial"));
  const moves = (long: boolean): Option[] =>
    DOWNTIME_MOVES.filter((move) => (move === "martial" ? trains : long || move !== "project")).map((move) => ({
      value: move,
      label: t(`QUINTE.daggerheart.rest.moves.${move}`),
      hint: clearsMarks(move)
        ? cleared(long)
        : move === "project" || move === "martial"
          ? ""
          : t("QUINTE.daggerheart.costs.hope", { count: downtime({ move, level }) ?? 0 }),
    }));
  const allies = members.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const controlsOf = (move: DowntimeMove, index: number): Control[] => [
    {
      kind: "choice",
      name: `move${index}`,
      label: t("QUINTE.daggerheart.rest.move", { count: index + 1 }),
      options: moves(isLong(index)),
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
    ...(move === "project" ? [projectControl(`project${index}`, changed?.data.ticks)] : []),
  ];
  const answered = cardAt(link.card);
  const made = await askRoll<Picks, ChosenMove[]>({
    scope: "daggerheart",
    title: `${ref.name} · ${t(`QUINTE.daggerheart.rest.kinds.${at}`)}`,
    confirm: t("QUINTE.core.dialog.confirm"),
    width: 500,
    needs: [ref],
    initial: {
      ...likelyMoves(actor, indexes),
      ...(changed && picksOn(changed.data)),
    },
    input: (picks) =>
      indexes.map((index) => {
        const move = DOWNTIME_MOVES.find((id) => id === picks[`move${index}`]) ?? "prepare";
        const target = members.find(({ uuid }) => helpsAlly(move) && uuid === picks[`ally${index}`]) ?? ref;
        return { move, target, project: move === "project" ? (picks[`project${index}`] ?? "") : "" };
      }),
    view: (chosen) => ({
      controls: chosen.flatMap(({ move }, index) => controlsOf(move, index)),
      // An unconscious character makes no move: they wake after a long rest, or when an ally tends them.
      refusal:
        (answered &&
          restOver(
            answered,
            chosen.map(({ target }) => target.uuid),
          )) ??
        (changed ? cannotChangeMoves(changed) : actor.current.cannotAct()),
      dice: chosen.map(({ move }, index) => ({
        count: Number(!isLong(index) && clearsMarks(move) && !facesKept(chosen, changed)[index]),
        sides: REST_SIDES,
      })),
    }),
  });
  if (!made) return null;
  const { input, dice } = made;
  const taken = input.map(({ move, target }, index) => {
    const faces = facesKept(input, changed)[index] ?? dice.faces[index] ?? [];
    return {
      move,
      target,
      faces,
      amount: downtime({ move, long: isLong(index), level: actor.current.level, face: faces[0] }),
    };
  });
  const ticks = ticksOf(input.map(({ project }) => project));
  const animal = companionOf(actor.ref.uuid);
  const companion = animal && !animal.defeated && animal.stress.value > 0 ? animal.ref : undefined;
  return postCard(downtimeCard, {
    actor,
    data: { rest: { at, members }, moves: taken, ticks, companion, allowed },
    dice,
    link,
  });
}
