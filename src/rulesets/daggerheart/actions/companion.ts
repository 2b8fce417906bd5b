import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { createActors } from "../../../core/foundry/create.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { newId } from "../../../core/models/lookup.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask, confirm } from "../../../core/ui/dialog.ts";
import { commit } from "../../../core/ui/editing.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { rescueCard, trainingCard } from "../cards/companion.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { companionOf, DaggerheartCompanion } from "../models/companion.ts";
import type { DaggerheartCreature } from "../models/creature.ts";
import { lacksExperience, planTraining, type Trained } from "../models/training.ts";
import { RESCUE_SIDES, rescueOdds, timesLeft, TRAININGS, type Training } from "../rules/companion.ts";
import { NEW_EXPERIENCE } from "../rules/levels.ts";
import { rollDuality } from "./duality.ts";
import type { RollSetup } from "./roll-dialog.ts";

const word = (key: string): string => t(`QUINTE.daggerheart.companion.${key}`);

/** Finds a character and their companion from either one. The user must own the character, who rolls. */
function pairOf(
  actor: DaggerheartCreature,
): { character: DaggerheartCharacter; companion: DaggerheartCompanion } | Refusal {
  const companion = actor instanceof DaggerheartCompanion ? actor : companionOf(actor.ref.uuid);
  const character = companion?.character;
  if (!character) return refuse(companion ? "noPartner" : "noCompanion", { name: actor.ref.name });
  return character.actor.isOwner ? { character, companion } : refuse("notYours", { name: character.ref.name });
}

/** Makes the Spellcast roll that commands a companion to act, or to attack. */
export async function command(actor: DaggerheartCreature, attacks: boolean, setup: RollSetup): Promise<Card | null> {
  const pair = pairOf(actor);
  if (isRefusal(pair)) return notifyRefusal(pair, "daggerheart");
  const { character, companion } = pair;
  const trait = character.spellcastTrait;
  if (!trait) return notifyRefusal(refuse("noSpellcast", { name: word("command") }), "daggerheart");
  const closed = (): Refusal | null => companion.current.cannotAct();
  const attack = attacks ? { weapon: undefined } : undefined;
  return rollDuality(character, { ...setup, trait, traitLocked: true, spellcast: true, companion, attack, closed });
}

/** Lists the world's actors of one model that this user owns. */
function ownedOf<M>(Model: abstract new (...args: never[]) => M): M[] {
  return game.actors
    .filter(({ isOwner }) => isOwner)
    .flatMap(({ system }): M[] => (system instanceof Model ? [system] : []));
}

/** Gives a character a companion: a new one, with the same owners, or one of the user's that follows nobody. */
export async function addCompanion(actor: DaggerheartCharacter): Promise<void> {
  const free = ownedOf(DaggerheartCompanion).filter(({ character }) => !character);
  const options = [
    ...(game.user.can("ACTOR_CREATE") ? [{ value: "", label: word("fresh") }] : []),
    ...free.map(({ ref }) => ({ value: ref.uuid, label: ref.name })),
  ];
  const [first] = options;
  if (!first) return void notifyRefusal(refuse("cannotCreateCompanion"), "daggerheart");
  const fresh: Control[] = [
    { kind: "text", name: "name", label: t("QUINTE.core.sheet.name") },
    { kind: "text", name: "attack", label: t("QUINTE.daggerheart.fields.attack.name") },
    ...[1, 2].map((position): Control => ({
      ...{ kind: "text", name: `experience${position}` },
      label: t("QUINTE.daggerheart.creation.experience", { position }),
    })),
  ];
  const which: Control[] =
    options.length > 1 || first.value ? [{ kind: "choice", name: "which", label: "", options }] : [];
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${word("add")}`,
    needs: [actor.ref],
    initial: { which: first.value, name: "", attack: "", experience1: "", experience2: "" },
    view(values) {
      const held = companionOf(actor.ref.uuid);
      const unnamed = values.which || values.name.trim() ? null : refuse("noName");
      return {
        controls: [...which, ...(values.which ? [] : fresh)],
        refusal: held ? refuse("alreadyHeld", { actor: actor.ref.name, name: held.ref.name }) : unnamed,
      };
    },
  });
  if (!made) return;
  const partner = actor.ref.uuid;
  const chosen = free.find(({ ref }) => ref.uuid === made.which);
  if (chosen) return commit(chosen, { path: "partner", edit: { to: partner } });
  const experiences = [made.experience1.trim(), made.experience2.trim()]
    .filter(Boolean)
    .map((name) => ({ id: newId(), name, value: NEW_EXPERIENCE }));
  const system = { partner, experiences, attack: { name: made.attack.trim() } };
  const ownership: Record<string, number> = { ...actor.actor.ownership };
  const flags = { quinte: { guided: true } };
  await createActors([{ name: made.name.trim(), type: "daggerheartCompanion", system, ownership, flags }]);
}

/** Makes a companion of the world, dropped on a character's sheet, follow that character. */
export async function receiveCompanion(
  actor: DaggerheartCharacter,
  { system, name, pack, isOwner }: Actor.Implementation,
): Promise<void> {
  const held = companionOf(actor.ref.uuid);
  if (!(system instanceof DaggerheartCompanion)) notifyRefusal(refuse("notAnItem", { name }));
  else if (held) notifyRefusal(refuse("alreadyHeld", { actor: actor.ref.name, name: held.ref.name }), "daggerheart");
  else if (pack) notifyRefusal(refuse("importFirst", { name }), "daggerheart");
  else if (!isOwner) notifyRefusal(refuse("notYours", { name }));
  else await commit(system, { path: "partner", edit: { to: actor.ref.uuid } });
}

/** Asks which of the user's characters a companion follows. */
export async function choosePartner(companion: DaggerheartCompanion): Promise<void> {
  const free = ownedOf(DaggerheartCharacter).filter(
    ({ ref }) => ref.uuid === companion.partner || !companionOf(ref.uuid),
  );
  const options = [{ value: "", label: "–" }, ...free.map(({ ref }) => ({ value: ref.uuid, label: ref.name }))];
  const made = await ask({
    scope: "daggerheart",
    title: `${companion.ref.name} · ${word("choosePartner")}`,
    needs: [companion.ref],
    initial: { partner: companion.character?.ref.uuid ?? "" },
    view: () => ({
      controls: [{ kind: "select", name: "partner", label: t("QUINTE.daggerheart.fields.partner"), options }],
    }),
  });
  if (made) await commit(companion.current, { path: "partner", edit: { to: made.partner } });
}

interface TrainingValues {
  kind: Training;
  experience: string;
  named: string;
}

function trainingControls(companion: DaggerheartCompanion, { kind }: TrainingValues): Control[] {
  const taken = companion.trainings.map((each) => each.kind);
  const kinds = TRAININGS.map((value) => ({
    value,
    label: t(`QUINTE.daggerheart.trainings.${value}`),
    disabled: timesLeft(value, taken) < 1,
  }));
  const options = companion.experiences.map(({ id, name, value }) => ({ value: id, label: name, hint: signed(value) }));
  const raised: Control = {
    kind: "choice",
    name: "experience",
    label: t("QUINTE.daggerheart.fields.experiences.name"),
    options,
  };
  const named: Control = { kind: "text", name: "named", label: t("QUINTE.daggerheart.level.experience") };
  return [
    { kind: "choice", name: "kind", label: t("QUINTE.daggerheart.fields.trainings._"), options: kinds },
    ...(kind === "intelligent" ? [raised] : []),
    ...(lacksExperience(companion) ? [named] : []),
  ];
}

/** Gives a companion one of the trainings that it has earned. */
export async function train(actor: DaggerheartCreature): Promise<Card | null> {
  const pair = pairOf(actor);
  if (isRefusal(pair)) return notifyRefusal(pair, "daggerheart");
  const { character, companion } = pair;
  const id = newDocumentId();
  const trainedOf = ({ kind, experience }: TrainingValues): Trained => ({ id, kind, experience });
  const made = await ask<TrainingValues>({
    scope: "daggerheart",
    title: `${companion.ref.name} · ${word("train")}`,
    width: 480,
    needs: [companion.ref, character.ref],
    initial: { kind: "aware", experience: companion.experiences[0]?.id ?? "", named: "" },
    view(values) {
      const { current } = companion;
      const plan = planTraining(current, trainedOf(values), "");
      const unchosen =
        values.kind === "intelligent" && !current.experiences.some((each) => each.id === values.experience);
      return {
        controls: trainingControls(current, values),
        notes: [t(`QUINTE.daggerheart.companion.hints.${values.kind}`)],
        refusal: isRefusal(plan) ? plan : unchosen ? refuse("pickExperience") : null,
      };
    },
  });
  if (!made) return null;
  const data = { trained: trainedOf(made), named: made.named.trim(), partner: character.ref };
  return postCard(trainingCard, { actor: companion.current, data });
}

/** Takes back a companion's last training, once the user confirms. */
export async function untrain(companion: DaggerheartCompanion): Promise<Card | null> {
  const trained = companion.trainings.at(-1);
  if (!trained || !(await confirm("daggerheart", word("untrain"), t(`QUINTE.daggerheart.trainings.${trained.kind}`))))
    return null;
  const { character } = companion;
  const partner = character?.itemAt(trained.id) ? character.ref : null;
  return postCard(trainingCard, { actor: companion.current, data: { trained, named: "", partner, down: true } });
}

/** Rolls a bonded companion's free Stress slots, to get its fallen partner up. */
export async function rescue(
  actor: DaggerheartCharacter,
  _args: object,
  { quick }: ActionContext,
): Promise<Card | null> {
  const pair = pairOf(actor);
  if (isRefusal(pair)) return notifyRefusal(pair, "daggerheart");
  const { companion } = pair;
  const made = await askRoll({
    scope: "daggerheart",
    title: t("QUINTE.daggerheart.companion.rescue", { name: companion.ref.name }),
    quick,
    needs: [actor.ref, companion.ref],
    initial: {},
    input: () => Math.max(0, companion.current.stress.max - companion.current.stress.value),
    view: (count) => ({
      controls: [],
      odds: [{ label: word("rescued"), chance: rescueOdds(count) }],
      notes: [word("hints.bonded")],
      refusal: companion.current.canRescue ? null : refuse("notDying"),
      dice: [{ count, sides: RESCUE_SIDES }],
    }),
  });
  if (!made) return null;
  const [faces = []] = made.dice.faces;
  return postCard(rescueCard, { actor: actor.current, data: { companion: companion.ref, faces }, dice: made.dice });
}
