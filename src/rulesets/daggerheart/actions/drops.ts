// What a sheet does when an item is dropped on it, or deleted from it.
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { ask, type DialogView } from "../../../core/ui/dialog.ts";
import { DaggerheartClass, DaggerheartPart } from "../models/abilities.ts";
import { DaggerheartBeastform } from "../models/beastform.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { isUnique, numbersWith, rivalsOf } from "../models/places.ts";
import { takeBeastform } from "./beastform.ts";
import { givePart } from "./items.ts";

/** The value of the choice that keeps everything, and adds a second class. */
const ADD = "add";

/** Gives the stored numbers that a class, or none, leads to. `leaving` is the id of an item that goes. */
function classValues(actor: DaggerheartCharacter, base?: DaggerheartClass, leaving?: string): Patch {
  const { evasion, hitPoints } = numbersWith(actor, base);
  const fromEffects = totalOf(actor.effects.at("hitPoints.max")?.shares.filter(({ item }) => item !== leaving) ?? []);
  return { evasion, "hitPoints.max": hitPoints, "hitPoints.value": actor.marksWith(hitPoints + fromEffects) };
}

function alreadyHeld(actor: DaggerheartCharacter, ability: DaggerheartPart): Refusal | null {
  const held = isUnique(ability) && actor.parts.some((each) => each.isCopyOf(ability) && !actor.wasTakenBack(each));
  return held ? refuse("alreadyHeld", { actor: actor.ref.name, name: ability.localName }) : null;
}

function replacementView(actor: DaggerheartCharacter, ability: DaggerheartPart, choice: string): DialogView {
  const { held, room } = rivalsOf(actor, ability);
  const options = [
    ...held.map(({ id, ref: { name } }) => ({ value: id, label: t("QUINTE.daggerheart.drop.replace", { name }) })),
    ...(room === "secondClass" ? [{ value: ADD, label: t("QUINTE.daggerheart.drop.secondClass") }] : []),
  ];
  const old = held.find(({ id }) => id === choice);
  const numbers = ability instanceof DaggerheartClass && choice === actor.mainClass?.id && numbersWith(actor, ability);
  return {
    controls: options.length > 1 ? [{ kind: "choice", name: "choice", label: "", options }] : [],
    lines: numbers
      ? [
          { label: t("QUINTE.daggerheart.drop.evasion"), value: `${actor.baseOf("evasion")} → ${numbers.evasion}` },
          {
            label: t("QUINTE.daggerheart.fields.hitPoints.max"),
            value: `${actor.baseOf("hitPoints.max")} → ${numbers.hitPoints}`,
          },
        ]
      : [],
    notes: [
      ...(old ? [t("QUINTE.daggerheart.drop.replaces", { name: ability.localName, old: old.ref.name })] : []),
      ...(numbers ? [t("QUINTE.daggerheart.drop.cardsStay")] : []),
    ],
    refusal:
      alreadyHeld(actor, ability) ?? (options.some(({ value }) => value === choice) ? null : refuse("choiceGone")),
  };
}

/** Asks which item an ability replaces. Gives that item's id, `ADD` for none, or null if the dialog is dismissed. */
async function askReplacement(actor: DaggerheartCharacter, ability: DaggerheartPart): Promise<string | null> {
  const { held, room } = rivalsOf(actor, ability);
  if (room === "free") return ADD;
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${ability.localName}`,
    needs: [actor.ref],
    initial: { choice: (held.find(({ grant }) => !grant) ?? held[0])?.id ?? "" },
    view: ({ choice }) => replacementView(actor.current, ability, choice),
  });
  return made?.choice ?? null;
}

/** Gives the level that a second class or foundation card belongs to, so that it is taken back with that level. */
function multiclassGrant(actor: DaggerheartCharacter, ability: DaggerheartPart): string {
  const second = rivalsOf(actor, ability).held.some(({ grant }) => !grant);
  return (second ? actor.levels.find(({ domain }) => domain)?.id : "") ?? "";
}

async function receivePart(actor: DaggerheartCharacter, ability: DaggerheartPart): Promise<void> {
  const refusal = alreadyHeld(actor, ability);
  if (refusal) return void notifyRefusal(refusal, "daggerheart");
  const choice = await askReplacement(actor, ability);
  if (choice === null) return;
  const now = actor.current;
  const replaced = now.parts.find(({ id }) => id === choice);
  const isMain = ability instanceof DaggerheartClass && (!now.mainClass || now.mainClass.id === choice);
  const grant = replaced?.grant ?? multiclassGrant(now, ability);
  await givePart(now, ability, { grant, replaced, also: isMain ? classValues(now, ability, choice) : {} });
}

/** Takes a dropped card or feature. False for a belonging, which core takes. */
export async function receiveItem(actor: DaggerheartCharacter, item: ItemModel): Promise<boolean> {
  if (!(item instanceof DaggerheartPart)) return false;
  await (item instanceof DaggerheartBeastform ? takeBeastform(actor, { given: item }) : receivePart(actor, item));
  return true;
}

/** Takes a deleted class's Evasion and Hit Points off a character. A class that remains gives its own. */
export function valuesWithout(actor: DaggerheartCharacter, item: ItemModel): Patch {
  if (!(item instanceof DaggerheartClass) || item.grant) return {};
  const mainClass = actor.classes.find(({ id, grant }) => !grant && id !== item.id);
  // The classes can be put in another order, so the Evasion also tells which of two gave the numbers.
  const gaveThem =
    !mainClass ||
    item.item.sort <= mainClass.item.sort ||
    actor.baseOf("evasion") !== numbersWith(actor, mainClass).evasion;
  return gaveThem ? classValues(actor, mainClass, item.id) : {};
}
