import { abilityCard } from "../../../core/cards/abilities/card.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { UseContext } from "../../../core/ruleset/abilities.ts";
import type { Using } from "../../../core/ui/ability-choices.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { withArea } from "../../../core/ui/aiming.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import { recallCard } from "../cards/abilities.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { healingCard } from "../cards/healing.ts";
import { DaggerheartDomainCard } from "../models/abilities.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { planRecall } from "../models/downtime.ts";
import { formula, type Healing } from "../models/strike.ts";
import { LOADOUT } from "../rules/cost.ts";
import { damageRoll } from "../rules/damage.ts";
import { costNotes, needsOf } from "./roll-dialog.ts";

/** Refuses to heal nobody, or only those who are gone, since the cost would buy nothing. */
function cannotBeHealed(targets: readonly DaggerheartCreature[]): Refusal | null {
  const [first] = targets;
  if (!first) return refuse("pickSomeone");
  const allGone = targets.every((each) => each instanceof DaggerheartCharacter && each.gone);
  return allGone ? refuse("departed", { name: first.ref.name }) : null;
}

interface HealingSetup {
  healing: Healing;
  /** Paid for with this roll. */
  using?: Using;
  quick?: boolean;
  link?: CardLink;
}

/** Rolls an ability's healing, for the actor or for the allies that they pick. */
export async function rollHealing(
  actor: DaggerheartCreature,
  { healing, using, quick, link }: HealingSetup,
): Promise<Card | null> {
  const picker = withArea(targetPicker({ of: DaggerheartCreature }), actor, using?.area);
  const alone = healing.self || healing.track === "fear";
  // An enemy is often still targeted from the last attack.
  const friendly = picker.chosen(picker.initial).some((each) => each.actor.type === actor.actor.type);
  const own = Array.isArray(picker.initial) ? [] : actor.ref.uuid;
  const made = await askRoll<{ targets: TargetUuids }, DaggerheartCreature[]>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${healing.name}`,
    ...(healing.count > 0 ? {} : { confirm: t("QUINTE.core.dialog.confirm") }),
    quick,
    needs: needsOf(actor),
    abilities: { actor, using, situation: () => null, targets: ({ targets }) => picker.chosen(targets) },
    initial: { targets: alone ? actor.ref.uuid : friendly ? picker.initial : own },
    input: ({ targets }) => picker.chosen(targets),
    view: (targets) => ({
      controls: alone ? [] : [picker.control],
      total: { label: t(`QUINTE.daggerheart.tracks.${healing.track}`), value: formula(healing) },
      refusal: cannotBeHealed(targets),
      dice: [{ count: healing.count, sides: healing.sides }],
    }),
  });
  if (!made) return null;
  const { input, dice, abilities, distances } = made;
  const [faces = []] = dice.faces;
  const targets = input.map(({ ref }) => ref);
  const amount = damageRoll({ ...healing, faces }).total;
  return postCard(healingCard, { actor, data: { healing, faces, amount, targets }, dice, abilities, distances, link });
}

/** Uses an ability that puts a card of the loadout in the vault. Its amounts read that card's level. */
export async function stowForPower(actor: DaggerheartCharacter, { using, link }: UseContext): Promise<Card | null> {
  const { loadout } = actor;
  const options = loadout.map(({ id, ref, level }) => ({ value: id, label: `${ref.name} (${level})` }));
  const question = { scope: "daggerheart", title: `${actor.ref.name} · ${using.name}`, needs: [actor.ref] };
  const picked = await ask({
    ...question,
    initial: { id: loadout[0]?.id ?? "" },
    view: ({ id }) => ({
      controls: [{ kind: "choice", name: "id", label: t("QUINTE.daggerheart.vault.swap"), options }],
      refusal: id ? null : refuse("noItem"),
    }),
  });
  const card = loadout.find(({ id }) => id === picked?.id);
  if (!card) return null;
  const outcomes = using.outcomes.map((each) => (each.what === "stowCard" ? { ...each, name: card.ref.name } : each));
  const made = await askRoll({
    ...question,
    onlyIfChoices: true,
    initial: {},
    abilities: { actor, using: { ...using, outcomes, numbers: { cardLevel: card.level } }, situation: () => null },
    input: () => null,
    view: () => ({ controls: [], dice: [] }),
  });
  if (!made) return null;
  const { dice, abilities } = made;
  return postCard(abilityCard, { actor: actor.current, data: { scope: "daggerheart" }, dice, abilities, link });
}

/** Brings a domain card from the vault into the loadout. */
export async function recall(
  actor: DaggerheartCharacter,
  { itemId: id }: DaggerheartActionArgs["recall"],
): Promise<Card | null> {
  const card = actor.itemAt(id);
  if (!(card instanceof DaggerheartDomainCard)) return notifyRefusal(refuse("noItem"), "daggerheart");
  const { name } = card.ref;
  const recallOf = ({ resting, swap }: { resting: boolean; swap: string }): Parameters<typeof planRecall>[1] => ({
    id,
    stress: resting ? 0 : Math.max(0, card.current.recall - actor.current.allowance("recall")),
    // Room may have been made since a card was picked.
    swap: actor.current.loadout.length >= LOADOUT ? swap : "",
  });
  const made = await ask({
    scope: "daggerheart",
    title: t("QUINTE.daggerheart.vault.title", { name }),
    needs: needsOf(actor, card),
    initial: { resting: false, swap: "" },
    view(values) {
      const { loadout } = actor.current;
      const full = loadout.length >= LOADOUT;
      const options = loadout.map((each) => ({ value: each.id, label: each.ref.name }));
      const room: Control = { kind: "choice", name: "swap", label: t("QUINTE.daggerheart.vault.swap"), options };
      const plan = planRecall(actor.current, recallOf(values));
      return {
        controls: [
          { kind: "toggle", name: "resting", label: t("QUINTE.daggerheart.vault.resting") },
          ...(full ? [room] : []),
        ],
        notes: costNotes({ stress: recallOf(values).stress }),
        refusal: isRefusal(plan) ? plan : null,
      };
    },
  });
  return made && postCard(recallCard, { actor, data: { ...recallOf(made), name } });
}
