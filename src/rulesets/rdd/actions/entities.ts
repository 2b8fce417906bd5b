// The tests of a meeting with an entity of nightmare.
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { candidates, targetPicker } from "../../../core/ui/targets.ts";
import { attuneCard, struggleCard, withstandCard, type Struggle } from "../cards/entities.ts";
import { holdKey } from "../cards/fight.ts";
import { libreOf } from "../cards/tests.ts";
import { RddActor } from "../models/actor.ts";
import { RddCreature } from "../models/creature.ts";
import { standingOf } from "../rules/creature.ts";
import { firstRefusal } from "../rules/fight.ts";
import { mainActs } from "../rules/round.ts";
import type { TestOptions } from "../rules/test-input.ts";
import { askTest, type Terms } from "./test-dialog.ts";
import { libreControl } from "./tests.ts";

function needsAttuning(actor: RddActor, target: RddActor): boolean {
  return target.entity === "incarnee" && !actor.entity && !actor.attuned[holdKey(target.ref)];
}

/** Tells why an attacker's blows cannot reach an entity. Null for any other target. */
export function entityRefusal(actor: RddActor, target: RddActor): Refusal | null {
  const { name } = target.ref;
  return firstRefusal([
    [target.entity === "nonIncarnee", refuse("intangible", { name })],
    [needsAttuning(actor, target), refuse("notAttuned", { name })],
  ]);
}

/** Lists the incarnate entities that an actor can see, and has yet to attune to. */
export function strangersTo(actor: RddActor): RddCreature[] {
  return candidates({ of: RddCreature, where: (each) => needsAttuning(actor, each) && !each.vitals.dead });
}

/** Rolls current rêve against an incarnate entity's level. It takes no action, and is tried once a round. */
export async function attune(actor: RddActor, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const picker = targetPicker({ of: RddCreature, where: (each) => needsAttuning(actor, each) }, { one: true });
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.acts.attune"),
    quick,
    initial: { targets: picker.initial || (strangersTo(actor)[0]?.ref.uuid ?? ""), forced: "echecParticulier" },
    terms({ targets }): Terms {
      const [entity] = picker.chosen(targets);
      return {
        controls: [picker.control],
        testOptions: { row: "reveActuel", skill: "", mods: [["entity", 0 - (entity?.level ?? 0)]] },
        missing: entity ? null : refuse("pickSomeone"),
        refusal: actor.current.actsIn().some(({ kind }) => kind === "attune") ? refuse("attunedThisRound") : null,
      };
    },
  });
  const entity = made && picker.chosen(made.values.targets)[0];
  if (!entity) return null;
  const data = { rolled: made.rolled, entity: entity.ref, round: actor.current.round };
  return postCard(attuneCard, { actor, data, ...made.thrown });
}

/** An entity rolls Rêve at its level. Anyone else rolls current rêve, with their best Draconic if it helps. */
function willOf(actor: RddActor): TestOptions {
  if (actor instanceof RddCreature && actor.entity) {
    return { row: "reve", skill: "", own: { id: "", name: t("QUINTE.rdd.entity.possession"), level: actor.level } };
  }
  return { row: "reveActuel", skill: actor.skills[actor.bestDraconic] > 0 ? actor.bestDraconic : "" };
}

function busy(actor: RddActor): Refusal | null {
  return mainActs(actor.current.actsIn()).length > 0 ? refuse("busy") : null;
}

/** Rolls an entity's attempt to possess someone. */
export async function possess(actor: RddActor, _args: object, { quick }: ActionContext): Promise<Card | null> {
  if (actor.entity !== "nonIncarnee") return notifyRefusal(refuse("cannotPossess"), "rdd");
  const picker = targetPicker({ of: RddActor, where: ({ entity }) => !entity }, { one: true });
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.entity.possession"),
    quick,
    initial: { targets: picker.initial, libre: 0 },
    terms({ targets, libre }): Terms {
      const [victim] = picker.chosen(targets);
      const standing = standingOf(victim?.possessions.find(({ id }) => id === holdKey(actor.ref)) ?? { points: 0 });
      return {
        libre,
        controls: [picker.control, libreControl()],
        testOptions: { ...willOf(actor.current), mods: [["libre", libre]] },
        missing:
          firstRefusal([
            [!victim, refuse("pickSomeone")],
            [standing === "conjured", refuse("conjured", { name: actor.ref.name })],
            [standing === "possessed", refuse("possessed", { name: victim?.ref.name ?? "" })],
          ]) ?? victim?.ifDead(),
        refusal: busy(actor),
      };
    },
  });
  const victim = made && picker.chosen(made.values.targets)[0];
  if (!victim) return null;
  const data = { rolled: made.rolled, entity: actor.ref, victim: victim.ref, conjures: false, round: actor.round };
  return postCard(struggleCard, { actor, data, ...made.thrown });
}

/** Lists the struggles in which an actor could conjure the entity, their own first. */
export function strugglesNear(actor: RddActor): { id: string; entity: Ref; victim: Ref }[] {
  const others = candidates({ of: RddActor, except: actor, where: ({ possessions }) => possessions.length > 0 });
  return (actor.entity ? [] : [actor, ...others]).flatMap(({ possessions, ref: victim }) =>
    possessions
      .filter((each) => standingOf(each) !== "conjured")
      .map(({ id, uuid, name }) => ({ id: `${id}${victim.uuid}`, entity: { uuid, name }, victim })),
  );
}

/** Rolls to drive an entity away from oneself or from another. */
export async function conjure(actor: RddActor, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const chosen = (id: string): ReturnType<typeof strugglesNear>[number] | undefined =>
    strugglesNear(actor.current).find((each) => each.id === id);
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.entity.conjuration"),
    quick,
    initial: { struggle: strugglesNear(actor)[0]?.id ?? "", libre: 0 },
    terms({ struggle, libre }): Terms {
      const options = strugglesNear(actor.current).map(({ id, entity, victim }) => ({
        value: id,
        label: titleWithTargets(entity.name, [victim]),
      }));
      const entity = chosen(struggle)?.entity;
      return {
        libre,
        controls: [{ kind: "select", name: "struggle", label: t("QUINTE.rdd.fields.entity"), options }, libreControl()],
        testOptions: { ...willOf(actor.current), mods: [["libre", libre]] },
        missing: firstRefusal([
          [!entity, refuse("noStruggle")],
          [!modelAt(entity?.uuid, RddActor), refuse("gone", { name: entity?.name ?? "" })],
        ]),
        refusal: actor.current.possessed ? refuse("possessed", { name: actor.ref.name }) : busy(actor),
      };
    },
  });
  const sides = made && chosen(made.values.struggle);
  if (!sides) return null;
  const data = { rolled: made.rolled, entity: sides.entity, victim: sides.victim, conjures: true, round: actor.round };
  return postCard(struggleCard, { actor, data, ...made.thrown });
}

/** Rolls against a possession or a conjuration, at its difficulté libre. Even a sleeper does. */
export async function withstand(card: Card<Struggle>, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const { rolled, entity, victim, conjures } = card.data;
  const { uuid, name } = conjures ? entity : victim;
  const actor = modelAt(uuid, RddActor);
  if (!actor) return notifyRefusal(refuse("gone", { name }));
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.abilities.rolls.resistance"),
    quick,
    initial: { forced: "echecParticulier" },
    terms: () => ({ resists: true, testOptions: { ...willOf(actor.current), mods: [["imposed", libreOf(rolled)]] } }),
  });
  if (!made) return null;
  const data = { rolled: made.rolled, entity, victim, conjures };
  return postCard(withstandCard, { actor, data, ...made.thrown, link: card.answer("withstand") });
}
