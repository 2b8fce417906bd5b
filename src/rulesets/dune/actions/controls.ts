// The controls that several dialogs share.
import { t } from "../../../core/foundry/i18n.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import { focusNames } from "../cards/request.ts";
import { driveName, DuneActor, skillName, type ApproachChoice } from "../models/actors.ts";
import { SKILLS, type Skill } from "../rules/character.ts";
import { MAX_DIFFICULTY } from "../rules/test.ts";

/** Makes the choice of a skill, with the actor's scores if an actor is given. */
export function skillControl(label: string, actor?: DuneActor, skills: readonly Skill[] = SKILLS): Control {
  const options = skills.map((value) => ({
    value,
    label: skillName(value),
    hint: actor && String(actor.skills[value]),
  }));
  return { kind: "choice", name: "skill", label, options };
}

/** Makes the choices of a skill, a drive and a focus. One that is `fixed` is the only option. */
export function approachControls(actor: DuneActor, fixed: Partial<ApproachChoice> = {}): Control[] {
  const drives = actor.driveScores
    .filter(({ id }) => id === (fixed.drive ?? id))
    .map(({ id, value, challenged }) => ({
      value: id,
      label: driveName(id),
      hint: String(value),
      disabled: challenged,
    }));
  const focuses = focusNames(actor).map((name) => ({ value: name, label: name }));
  return [
    skillControl(t("QUINTE.dune.test.skill"), actor, fixed.skill && [fixed.skill]),
    { kind: "choice", name: "drive", label: t("QUINTE.dune.fields.drive"), options: drives },
    { kind: "checks", name: "focus", label: t("QUINTE.dune.test.focus"), options: focuses, single: true },
  ];
}

/** Makes the choice of a difficulty, from `least` upward. */
export function difficultyControl(least = 0): Control {
  const options = Array.from({ length: MAX_DIFFICULTY + 1 }, (_, value) => ({ value, label: String(value) }));
  return { kind: "choice", name: "difficulty", label: t("QUINTE.dune.test.difficulty"), options: options.slice(least) };
}

/** Makes an option of each trait, asset or zone. */
export function recordOptions(records: readonly { id: string; name: string }[]): Option[] {
  return records.map(({ id, name }) => ({ value: id, label: name || "–" }));
}

/** Makes the choice of one of the actor's usable assets, or none. */
export function assetControl(actor: DuneActor): Control {
  const owned = actor.usableAssets.map(({ id, name, quality }) => ({
    value: id,
    label: name,
    hint: t("QUINTE.dune.sheet.quality", { quality }),
  }));
  const options = [{ value: "", label: t("QUINTE.dune.test.noAsset") }, ...owned];
  return { kind: "choice", name: "asset", label: t("QUINTE.dune.test.asset"), options };
}

/** Makes a field for a name. */
export function nameControl(): Control {
  return { kind: "text", name: "name", label: t("QUINTE.dune.fields.name") };
}

/** Asks which of the user's own actors acts, where there is a choice. */
export async function pickOwnActor(where?: (actor: DuneActor) => boolean): Promise<DuneActor | undefined> {
  return (await pickActors("dune", { of: DuneActor, owned: true, where }, { one: true }))[0];
}
