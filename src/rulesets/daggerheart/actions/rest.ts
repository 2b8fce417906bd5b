import { cardOf, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { nobodyIn, refsOf, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { ask, confirm } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { attackCard } from "../cards/attack.ts";
import { dualityCard } from "../cards/duality.ts";
import { restCard, type Rest } from "../cards/rest.ts";
import { namesOf } from "../cards/words.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { companionOf } from "../models/companion.ts";
import { fearPool } from "../models/settings.ts";
import { formula } from "../models/strike.ts";
import { MOST_SHORT_RESTS, REST_SIDES, restFear } from "../rules/rest.ts";
import { takeDowntime } from "./downtime.ts";
import { projectControl, ticksOf } from "./projects.ts";

/** How many messages back a rest can still be joined. */
const RECENT = 50;

function living(): DaggerheartCharacter[] {
  return party(DaggerheartCharacter).filter((each) => !each.gone);
}

/** Finds the latest rest, unless play has gone on since. */
function restUnderWay(): Card<Rest> | null {
  const card = game.messages.contents
    .slice(-RECENT)
    .flatMap((message) => cardOf(message) ?? [])
    .findLast((each) => [restCard, dualityCard, attackCard].some(({ type }) => type === each.kind.type));
  return card?.is(restCard) && card.data.at !== "session" && card.header.readable ? card : null;
}

function confirmAnother({ at, members }: Rest): Promise<boolean> {
  const text = t(`QUINTE.daggerheart.rest.againAsk.${at === "longRest" ? at : "rest"}`, { names: namesOf(members) });
  return confirm("daggerheart", t("QUINTE.daggerheart.rest.again"), text);
}

/** Refuses a rest once someone else has started one, since `last`, for any of the same characters. */
function startedMeanwhile(last: Card | null, who: readonly string[]): Refusal | null {
  const rest = restUnderWay();
  const overlaps = rest?.id !== last?.id && rest?.data.members.some(({ uuid }) => who.includes(uuid));
  return overlaps ? refuse("restStarted") : null;
}

/** Starts a rest. One card serves the whole party, so that the GM's Fear is rolled once. */
export async function callRest(caller: DaggerheartCharacter | null = null): Promise<Card | null> {
  if (caller?.gone) return notifyRefusal(refuse("departed", { name: caller.ref.name }), "daggerheart");
  const last = restUnderWay();
  if (last && !(await confirmAnother(last.data))) return null;
  const among = [...living(), ...(caller && !caller.actor.hasPlayerOwner ? [caller] : [])];
  const options = [false, true].map((value) => ({
    value,
    label: t(`QUINTE.daggerheart.rest.kinds.${value ? "longRest" : "rest"}`),
  }));
  const made = await askRoll({
    scope: "daggerheart",
    title: t("QUINTE.daggerheart.rest.title"),
    needs: caller ? [caller.ref] : [],
    initial: { long: false, who: uuidsOf(among), project: "" },
    input: ({ long, who }) => ({ long, characters: who.length }),
    view({ long, characters }, { who }) {
      const overdue = among.find(
        ({ current, ref }) => who.includes(ref.uuid) && current.shortRests >= MOST_SHORT_RESTS,
      );
      const tired = overdue && !long ? refuse("mustRestLong", { name: overdue.ref.name }) : null;
      return {
        controls: [
          { kind: "choice", name: "long", label: "", options },
          whoControl(among, t("QUINTE.daggerheart.team.members")),
          ...(long && game.user.isGM ? [projectControl("project")] : []),
        ],
        total: { label: fearPool.name, value: formula({ count: 1, sides: REST_SIDES, bonus: long ? characters : 0 }) },
        refusal: nobodyIn(who) ?? startedMeanwhile(last, who) ?? tired,
        dice: [{ count: 1, sides: REST_SIDES }],
      };
    },
  });
  if (!made) return null;
  const {
    values: { long, who, project },
    dice,
  } = made;
  const [faces = []] = dice.faces;
  const fear = restFear({ ...made.input, face: faces[0] ?? 1 });
  const out = who.flatMap((uuid) => companionOf(uuid) ?? []).filter(({ defeated }) => long && defeated);
  const data: Rest = {
    ...(out.length > 0 && { returning: out.map(({ ref }) => ref) }),
    at: long ? "longRest" : "rest",
    members: refsOf(among, who),
    faces,
    fear,
    ticks: ticksOf(long ? [project] : []),
  };
  return postCard(restCard, { actor: caller, data, dice });
}

/** Joins the rest under way, or starts one. Were each player to start their own, the GM would gain Fear for each. */
export function joinRest(actor: DaggerheartCharacter): Promise<Card | null> {
  const card = restUnderWay();
  const index = card?.data.members.findIndex(({ uuid }) => uuid === actor.ref.uuid) ?? -1;
  const step = `moves${index}`;
  return card && index >= 0 && !card.reply(step) ? takeDowntime(actor, card.data, card.answer(step)) : callRest(actor);
}

/** Starts a session, which refreshes uses and resets the spotlight's count. */
export async function startSession(): Promise<Card | null> {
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
  if (!made) return null;
  const data: Rest = { at: "session", members, faces: [], fear: made.first ? members.length : 0, ticks: {} };
  return postCard(restCard, { actor: null, data });
}
