// Takes, represses and lifts marks.
import { t } from "../../../../core/foundry/i18n.ts";
import { refuse } from "../../../../core/rules/refusal.ts";
import { optionsOf } from "../../../../core/ui/controls.ts";
import { ask } from "../../../../core/ui/dialog.ts";
import type { RddActor } from "../../models/actor.ts";
import type { RddMark } from "../../models/magic.ts";
import { repressMark } from "../../rules/dream/meeting.ts";
import type { Mark } from "../../rules/dreamer.ts";
import { drawMark, liftMark, takeMark } from "../../rules/marks.ts";
import { markOf } from "./mark-tables.ts";
import { play, type Played } from "./play.ts";

/** Tells whether this user may lift a mark. An owner says when a désir is met; any other mark is the GM's to lift. */
export function mayLift({ mechanics }: Mark): boolean {
  return game.user.isGM || mechanics.some(({ rule }) => rule === "desire");
}

/** Gives an actor the mark that was dropped on their sheet. */
export function giveMark(actor: RddActor, item: RddMark): Promise<Played> {
  const [fault] = item.faults;
  return play(actor, {
    title: { code: "marking" },
    aside: true,
    *rule(draft, visit) {
      if (fault) return refuse("badMark", { name: item.localName, fault });
      yield* takeMark(draft, markOf(item), visit);
      return null;
    },
  });
}

/** Asks for a kind of mark, and draws one at random. */
export async function askDraw(actor: RddActor): Promise<Played> {
  const options = optionsOf("QUINTE.rdd.dream.natures", ["queue", "ombre", "souffle", "tete"]);
  const values = await ask<Pick<Mark, "nature">>({
    scope: "rdd",
    title: `${actor.ref.name} · ${t("QUINTE.rdd.dream.draw")}`,
    initial: { nature: "queue" },
    needs: [actor.ref],
    view: () => ({ controls: [{ kind: "choice", name: "nature", label: "", options }] }),
  });
  if (!values) return null;
  return play(actor, {
    title: { code: "marking" },
    aside: true,
    *rule(draft, visit) {
      yield* drawMark(draft, values.nature, visit);
      return null;
    },
  });
}

/** Represses a queue or an ombre. */
export function repressOne(actor: RddActor, id: string): Promise<Played> {
  return play(actor, {
    title: { code: "repressing" },
    aside: true,
    rule: (draft, visit) => actor.current.cannotAct() ?? repressMark(draft, id, visit),
  });
}

/** Removes a mark, if this user may. */
export function liftOne(actor: RddActor, id: string): Promise<Played> {
  return play(actor, {
    title: { code: "marking" },
    aside: true,
    rule(draft, visit) {
      const mark = draft.marks.find((each) => each.id === id && mayLift(each));
      if (mark) liftMark(draft, mark, visit);
      return mark ? null : refuse("markGone");
    },
  });
}
