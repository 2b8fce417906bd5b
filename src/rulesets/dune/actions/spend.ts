import type { Card } from "../../../core/cards/card.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { newId } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { actorOptions, candidates } from "../../../core/ui/targets.ts";
import type { Spend } from "../cards/calls.ts";
import { cannotApply, type StoredChange } from "../cards/changes.ts";
import { costsOf, FREE, priceText, type Payment } from "../cards/costs.ts";
import type { NewAsset, NewTrait } from "../cards/item-changes.ts";
import { DuneActor, DuneHouse } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import { housesOf, membersOf } from "../models/house.ts";
import { itemsIn, type TraitOrAsset } from "../models/items.ts";
import { knownItems } from "../models/known.ts";
import { settings } from "../models/settings.ts";
import type { ItemList } from "../rules/conversions.ts";
import { spendCost } from "../rules/momentum.ts";
import { postAct } from "./act.ts";
import { nameControl, recordOptions } from "./controls.ts";

interface Values {
  what: Spend;
  who: string;
  /** The trait or asset to change; "" for a new one. */
  record: string;
  remove: boolean;
  name: string;
  negative: boolean;
  tangible: boolean;
  /** The UUID of a House's trait or asset. */
  borrowed: string;
}

/** Makes the change that gives an actor a new, temporary trait or asset. */
export function newRecord(
  target: DuneActor,
  list: ItemList,
  name: string,
  {
    complication = false,
    tangible = true,
    lent,
  }: Partial<Pick<NewTrait & NewAsset, "complication" | "tangible" | "lent">>,
): StoredChange {
  const common = { id: newId(), name: name.trim(), temporary: true, lent };
  const record =
    list === "traits"
      ? { ...common, complication }
      : { ...common, tangible, quality: 0, defensive: false, ranged: false, lost: false };
  return { do: "add", target: target.ref, list, record };
}

/**
 * Lists the Houses that an actor may borrow from: their own. One who has none may turn to any House that this user can
 * see and that lists no member.
 */
export function lendersOf(actor: DuneActor): DuneHouse[] {
  if (actor.npc) return [];
  const own = housesOf(actor);
  return own.length > 0 ? own : candidates({ of: DuneHouse }).filter((house) => membersOf(house).length === 0);
}

/** Lists the traits, or the assets, that an actor may borrow. It is empty for any other spend. */
function onOffer(actor: DuneActor, what: Spend): TraitOrAsset[] {
  if (what !== "borrow" && what !== "borrowAsset") return [];
  const items = lendersOf(actor).flatMap((house) => itemsIn(house, what === "borrow" ? "traits" : "assets"));
  return items.filter(({ inPlay }) => inPlay);
}

function costOf(what: Spend): number {
  return what === "borrowAsset" ? settings.get().houseCosts.asset : spendCost(what);
}

/** Lists the actor, then everyone else that a picker offers. */
function everyone(actor: DuneActor): DuneActor[] {
  return [actor, ...candidates({ of: DuneActor, except: actor })];
}

/** Finds whose list the spend changes, and the trait or asset that was picked in it. */
function subject(
  actor: DuneActor,
  values: Values,
): { target: DuneActor; list: ItemList; chosen?: { id: string; name: string } } {
  const list = values.what === "asset" ? "assets" : "traits";
  const target = (values.what === "trait" ? duneActorAt(values.who) : null) ?? actor.current;
  return { target, list, chosen: itemsIn(target, list).find(({ id }) => id === values.record) };
}

function details(actor: DuneActor, values: Values, determination: boolean): Control[] {
  if (values.what === "borrow" || values.what === "borrowAsset") {
    const lent = onOffer(actor, values.what).map(({ ref, name }) => ({ value: ref.uuid, label: name }));
    return [{ kind: "choice", name: "borrowed", label: "", options: lent }];
  }
  if (values.what === "question") return [{ kind: "text", name: "name", label: t("QUINTE.dune.spend.question") }];
  const { target, list, chosen } = subject(actor, values);
  const options = [
    { value: "", label: t("QUINTE.dune.spend.new") },
    ...recordOptions(knownItems(target, itemsIn(target, list))),
  ];
  const controls: Control[] = [];
  if (list === "traits" && !determination)
    controls.push({
      kind: "select",
      name: "who",
      label: t("QUINTE.dune.spend.on"),
      options: actorOptions(everyone(actor)),
    });
  if (list === "traits" || determination) controls.push({ kind: "choice", name: "record", label: "", options });
  if (chosen) controls.push({ kind: "toggle", name: "remove", label: t("QUINTE.dune.spend.remove") });
  if (!chosen || !values.remove) controls.push(nameControl());
  if (!chosen && list === "traits")
    controls.push({ kind: "toggle", name: "negative", label: t("QUINTE.dune.fields.complication") });
  if (!chosen && list === "assets")
    controls.push({ kind: "toggle", name: "tangible", label: t("QUINTE.dune.fields.tangible") });
  return controls;
}

function outcome(actor: DuneActor, values: Values): { text: string; changes: StoredChange[] } {
  const { what, borrowed, negative, tangible, remove } = values;
  const name = values.name.trim();
  if (what === "question") return { text: name, changes: [] };
  if (what === "borrow" || what === "borrowAsset") {
    const text = onOffer(actor, what).find(({ ref }) => ref.uuid === borrowed)?.name ?? "";
    return { text, changes: [newRecord(actor, what === "borrow" ? "traits" : "assets", text, { lent: borrowed })] };
  }
  const { target, list, chosen } = subject(actor, values);
  if (!chosen) return { text: name, changes: [newRecord(target, list, name, { complication: negative, tangible })] };
  return {
    text: remove ? chosen.name : name,
    changes: [{ do: "change", target: target.ref, list, id: chosen.id, to: remove ? null : { name } }],
  };
}

/** Spends Momentum, or spends Determination on the character's own traits and assets. */
export async function spendOn(
  actor: DuneActor,
  start: { what?: Spend; link?: CardLink; determination?: boolean; budget?: number; lent?: string },
): Promise<Card | null> {
  const { link, determination = false, budget } = start;
  const loans = (["borrow", "borrowAsset"] as const).filter((what) => onOffer(actor, what).length > 0);
  const asked = loans.find((what) => onOffer(actor, what).some(({ ref }) => ref.uuid === start.lent));
  const all: Spend[] = determination ? ["trait", "asset"] : ["question", "trait", "asset", ...loans];
  const paymentFor = (what: Spend): Payment => {
    const momentum = costOf(what);
    return { ...actor.priceOf(determination ? { determination: 1 } : { momentum }), roll: link?.card };
  };
  const options = all.map((value) => ({
    value,
    label: t(`QUINTE.dune.acts.${value}`),
    hint: priceText(budget === undefined ? paymentFor(value) : { ...FREE, momentum: costOf(value) }),
    disabled: costOf(value) > (budget ?? Infinity),
  }));
  const values = await ask<Values>({
    scope: "dune",
    title: t(determination ? "QUINTE.dune.sheet.determine" : "QUINTE.dune.sheet.spend"),
    needs: [actor.ref],
    initial: {
      what: start.what ?? asked ?? (determination ? "trait" : "question"),
      ...{
        who: actor.ref.uuid,
        record: "",
        remove: false,
        name: "",
        negative: false,
        tangible: true,
        borrowed: start.lent ?? "",
      },
    },
    adjust: (now, before) =>
      now.what === before.what ? now : { ...now, borrowed: onOffer(actor, now.what)[0]?.ref.uuid ?? "" },
    view: (now) => ({
      controls: [{ kind: "choice", name: "what", label: "", options }, ...details(actor, now, determination)],
      refusal:
        (determination ? actor.current.lacksStatement() : null) ??
        cannotPay(costsOf(actor.ref, paymentFor(now.what))) ??
        (now.what === "trait" && !duneActorAt(now.who) ? refuse("noTarget") : null) ??
        (now.what === "question" || outcome(actor, now).text ? null : refuse("noName")) ??
        cannotApply(outcome(actor, now).changes),
    }),
  });
  return values && postAct(actor, values.what, { ...outcome(actor, values), payment: paymentFor(values.what), link });
}
