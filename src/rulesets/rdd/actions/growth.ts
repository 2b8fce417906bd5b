import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { nobodyIn, refsOf, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { awardCard, raiseCard } from "../cards/growth.ts";
import { RddActor } from "../models/actor.ts";
import { scoreName } from "../models/names.ts";
import { CARACS, type Carac } from "../rules/character.ts";
import type { Raise } from "../rules/experience.ts";
import { CATEGORIES, SKILLS, type Category, type Skill } from "../rules/skills.ts";

type Score = Skill | Carac;

const GROUPS = ["earned", "carac", ...(Object.keys(CATEGORIES) as Category[])] as const;
type Group = (typeof GROUPS)[number];

/** Lists the scores of one group. `earned` holds those with XP of their own, the richest first. */
function scoresIn({ xp }: RddActor, group: Group): Score[] {
  const own = (id: Score): number => xp[id] ?? 0;
  if (group === "earned") return [...SKILLS, ...CARACS].filter((id) => own(id) > 0).sort((a, b) => own(b) - own(a));
  if (group === "carac") return [...CARACS];
  return CATEGORIES[group].skills.toSorted((a, b) => scoreName(a).localeCompare(scoreName(b), game.i18n.lang));
}

function groupName(group: Group): string {
  return t(
    group === "earned" || group === "carac" ? `QUINTE.rdd.xp.groups.${group}` : `QUINTE.rdd.categories.${group}`,
  );
}

/** Raises a skill or a characteristic with XP. */
export async function spendXp(actor: RddActor): Promise<Card | null> {
  const quote = (id: Score): Raise | Refusal => actor.current.planRaise(id);
  const start = (group: Group): { group: Group; id: Score } => {
    const ids = scoresIn(actor.current, group);
    return { group, id: ids.find((id) => !isRefusal(quote(id))) ?? ids[0] ?? "vigilance" };
  };
  const groups = GROUPS.filter((group) => scoresIn(actor, group).length > 0);
  const values = await ask({
    scope: "rdd",
    title: `${actor.ref.name} · ${t("QUINTE.rdd.xp.spend")}`,
    width: 520,
    initial: start(groups.includes("earned") ? "earned" : "generale"),
    needs: [actor.ref],
    adjust: (now, before) => (now.group === before.group ? now : start(now.group)),
    view({ group, id }) {
      const raised = quote(id);
      const options = scoresIn(actor.current, group).map((value) => {
        const each = quote(value);
        return {
          value,
          label: scoreName(value),
          hint: isRefusal(each) ? "" : `→ ${numeral(each.to)}, ${t("QUINTE.rdd.xp.cost", { cost: each.cost })}`,
        };
      });
      const rising = isRefusal(raised) ? [] : Object.keys(raised.set).filter((path) => /^(skills|carac)\./.test(path));
      return {
        controls: [
          {
            kind: "choice",
            name: "group",
            label: t("QUINTE.rdd.xp.groups._"),
            options: groups.map((value) => ({ value, label: groupName(value) })),
          },
          { kind: "choice", name: "id", label: t("QUINTE.rdd.xp.raise"), options },
        ],
        lines: [
          { label: `${t("QUINTE.rdd.fields.xp")} · ${scoreName(id)}`, value: String(actor.current.xp[id] ?? 0) },
          { label: t("QUINTE.rdd.fields.freeXp"), value: String(actor.current.freeXp) },
        ],
        total: isRefusal(raised)
          ? undefined
          : {
              label: `${rising.map((path) => scoreName(path.split(".")[1] ?? "")).join(", ")} → ${numeral(raised.to)}`,
              value: t("QUINTE.rdd.xp.cost", { cost: raised.cost }),
            },
        refusal: actor.current.ifDead() ?? (isRefusal(raised) ? raised : null),
      };
    },
  });
  if (!values) return null;
  const raised = quote(values.id);
  if (isRefusal(raised)) return notifyRefusal(raised, "rdd");
  return postCard(raiseCard, { actor, data: { id: values.id, to: raised.to, cost: raised.cost } });
}

/** Gives stress or free XP to the party. */
export async function award(): Promise<Card | null> {
  const everyone = party(RddActor);
  const initial: { gift: "freeXp" | "stress"; points: number; dream: string; who: string[] } = {
    dream: "",
    gift: "stress",
    points: 10,
    who: uuidsOf(everyone.filter(({ vitals }) => !vitals.dead)),
  };
  const values = await ask({
    scope: "rdd",
    title: t("QUINTE.rdd.xp.award"),
    initial,
    view: ({ who, gift }) => ({
      controls: [
        { kind: "choice", name: "gift", label: "", options: optionsOf("QUINTE.rdd.xp.gifts", ["stress", "freeXp"]) },
        { kind: "number", name: "points", label: t("QUINTE.rdd.xp.points"), min: 1, max: 9999 },
        ...(gift === "freeXp" ? [{ kind: "text", name: "dream", label: t("QUINTE.rdd.notebook.dream") } as const] : []),
        whoControl(everyone, ""),
      ],
      refusal: nobodyIn(who),
    }),
  });
  if (!values) return null;
  const targets = refsOf(everyone, values.who);
  const { gift, points } = values;
  const dream = (gift === "freeXp" && values.dream.trim()) || undefined;
  return postCard(awardCard, { actor: null, data: { gift, points, targets, dream } });
}
