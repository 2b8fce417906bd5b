// Supporting characters are made from a House's sheet, and paid for each time that they enter a scene.
import type { Card } from "../../../core/cards/card.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { postCard } from "../../../core/cards/post.ts";
import { createActors } from "../../../core/foundry/create.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { edit } from "../../../core/writes/submit.ts";
import { actCard } from "../cards/act.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import { costsOf, FREE, priceText, type Payment } from "../cards/costs.ts";
import { driveName, DuneHouse, skillName, type DuneActor } from "../models/actors.ts";
import { settings } from "../models/settings.ts";
import { DRIVES, SKILLS, type Drive, type Skill, SUPPORT_RANKS } from "../rules/character.ts";
import { appearanceCost, supportingData, type Recipe } from "../rules/supporting.ts";
import { postAct } from "./act.ts";
import { nameControl } from "./controls.ts";

interface Values extends Omit<Recipe, "skills" | "drives"> {
  bestSkill: Skill;
  nextSkill: Skill;
  bestDrive: Drive;
  nextDrive: Drive;
}

function controlsOf({ rank, bestSkill, bestDrive }: Values): Control[] {
  const label = (name: string): string => t(`QUINTE.dune.supporting.${name}`);
  const skills = (name: string, taken?: Skill): Control => {
    const options = SKILLS.map((value) => ({ value, label: skillName(value), disabled: value === taken }));
    return { kind: "choice", name, label: label(name), options };
  };
  const drives = (name: string, taken?: Drive): Control => {
    const options = DRIVES.map((value) => ({ value, label: driveName(value), disabled: value === taken }));
    return { kind: "choice", name, label: label(name), options };
  };
  const own: Control[] =
    rank === "minor"
      ? [{ kind: "number", name: "drive", label: t("QUINTE.dune.fields.drive"), min: 4, max: 8 }]
      : [
          drives("bestDrive"),
          drives("nextDrive", bestDrive),
          { kind: "text", name: "statement", label: label("statement") },
        ];
  return [
    nameControl(),
    { kind: "text", name: "role", label: label("role") },
    { kind: "choice", name: "rank", label: "", options: optionsOf("QUINTE.dune.supporting.ranks", SUPPORT_RANKS) },
    skills("bestSkill"),
    skills("nextSkill", bestSkill),
    { kind: "text", name: "focus", label: label("focus") },
    ...own,
  ];
}

/** Swaps the best and the second choice when the user gives them the same value. */
function keptApart(now: Values, before: Values): Values {
  return {
    ...now,
    ...(now.nextSkill === now.bestSkill && { nextSkill: before.bestSkill }),
    ...(now.nextDrive === now.bestDrive && { nextDrive: before.bestDrive }),
  };
}

/** Creates a supporting character that every player owns, and adds it to its House. Its id keeps it from being made twice. */
export async function createSupporting({ id, house, recipe }: DuneActionArgs["createSupporting"]): Promise<null> {
  const { name, rank, role } = recipe;
  if (game.actors.has(id)) return notifyRefusal(refuse("alreadyMade", { name }), "dune");
  const [made] = await createActors(
    [
      {
        _id: id,
        name,
        type: rank === "minor" ? "duneMinor" : "duneNotable",
        system: supportingData(recipe),
        items: role ? [{ name: role, type: "duneTrait" }] : [],
        flags: { quinte: { guided: true } },
        prototypeToken: { name, actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
        ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      },
    ],
    { keepId: true },
  );
  if (!made) return notifyRefusal(refuse("notStored"));
  if (modelAt(house, DuneHouse)) await edit(house, `members#${id}`, { to: { id, name } });
  return null;
}

/** Asks for a supporting character. A user who may not add one to the House posts a card, with a button for the GM. */
export async function newSupporting(house: DuneHouse): Promise<Card | null> {
  if (house.actor.pack) return notifyRefusal(refuse("inCompendium"));
  const allowed = game.user.can("ACTOR_CREATE") && house.actor.isOwner;
  const values = await ask<Values>({
    scope: "dune",
    title: t("QUINTE.dune.supporting.new"),
    confirm: t(allowed ? "QUINTE.dune.supporting.create" : "QUINTE.dune.supporting.ask"),
    width: 520,
    needs: [house.ref],
    initial: {
      ...{ name: "", role: "", rank: "minor", drive: 5, focus: "", statement: "" },
      ...{ bestSkill: "battle", nextSkill: "discipline", bestDrive: "duty", nextDrive: "faith" },
    },
    adjust: keptApart,
    view: (now) => ({ controls: controlsOf(now), refusal: (now.name + now.role).trim() ? null : refuse("noName") }),
  });
  if (!values) return null;
  const role = values.role.trim();
  const recipe: Recipe = {
    name: values.name.trim() || role,
    role,
    rank: values.rank,
    skills: [values.bestSkill, values.nextSkill],
    drives: [values.bestDrive, values.nextDrive],
    drive: values.drive,
    focus: values.focus.trim(),
    statement: values.statement.trim(),
  };
  const wanted = { id: newDocumentId(), house: house.ref.uuid, recipe };
  if (allowed) return createSupporting(wanted);
  const text = [...new Set([recipe.name, role])].filter(Boolean).join(" · ");
  const data = { what: "supporting", text, charge: FREE, deeds: [], others: [], wanted };
  return postCard(actCard, { actor: null, data, mode: "public" });
}

/** Pays for a supporting character to enter the scene, played by this user. */
export async function playSupporting(actor: DuneActor): Promise<Card | null> {
  const minor = actor.rank === "minor";
  const initial = { alone: false, withThreat: false };
  const paymentOf = ({ alone, withThreat }: typeof initial): Payment => {
    const momentum = appearanceCost(
      { minor, alone, appearances: actor.current.appearances },
      settings.get().houseCosts,
    );
    return actor.priceOf({ momentum, withThreat });
  };
  const toggle = (name: string, key: string): Control => ({ kind: "toggle", name, label: t(key) });
  const values = await ask({
    scope: "dune",
    title: `${actor.ref.name} · ${t("QUINTE.dune.acts.appear")}`,
    needs: [actor.ref],
    initial,
    view: (now) => ({
      controls: [
        ...(minor ? [toggle("alone", "QUINTE.dune.supporting.alone")] : []),
        ...(settings.get().threat ? [toggle("withThreat", "QUINTE.dune.test.withThreat")] : []),
      ],
      total: { label: t("QUINTE.dune.card.cost"), value: priceText(paymentOf(now)) },
      refusal: cannotPay(costsOf(actor.ref, paymentOf(now))),
    }),
  });
  const changes = [{ do: "appear", target: actor.ref } as const];
  return values && postAct(actor, "appear", { text: game.user.name, payment: paymentOf(values), changes });
}
