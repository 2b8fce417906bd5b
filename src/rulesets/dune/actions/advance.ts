// The GM awards advancement points, and a player spends them.
import type { Card } from "../../../core/cards/card.ts";
import { plural, signed, t } from "../../../core/foundry/i18n.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { library } from "../../../core/models/library.ts";
import { newId } from "../../../core/models/lookup.ts";
import { copiedRecord, newDocumentId, newItemRecord } from "../../../core/models/records.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { repeated } from "../../../core/rules/typed-input.ts";
import { hintOf } from "../../../core/ruleset/creation/draft.ts";
import { nobodyIn, picked, uuidsOf } from "../../../core/ui/actor-control.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { added, everyoneControl, postAward } from "../../../core/ui/party-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { costOf, type Purchase } from "../cards/advances.ts";
import { cannotApply, type StoredChange } from "../cards/changes.ts";
import { DuneCharacter, skillName } from "../models/actors.ts";
import { DuneAsset, DuneTalent } from "../models/items.ts";
import { ADVANCES, AWARDS, HIGH_RATING, type Advance } from "../rules/advancement.ts";
import { MAX_ASSETS, type Skill } from "../rules/character.ts";
import { isTemporary } from "../rules/temporary.ts";
import { postAct } from "./act.ts";
import { nameControl, skillControl } from "./controls.ts";

type Reason = keyof typeof AWARDS;

/** Awards advancement points or Determination to the party, or to the one character whose sheet asks. */
export async function award(only?: DuneCharacter): Promise<Card | null> {
  const members = only ? [only] : party(DuneCharacter);
  const [points, determination] = ["QUINTE.dune.fields.advancement", "QUINTE.dune.fields.determination"];
  const gifts = [points, determination].map((value) => ({ value, label: t(value) }));
  const reasons = optionsOf("QUINTE.dune.log", Object.keys(AWARDS) as Reason[]).map((option) => ({
    ...option,
    hint: option.value === "other" ? "" : signed(AWARDS[option.value]),
  }));
  const why: Control[] = [
    { kind: "choice", name: "reason", label: t("QUINTE.dune.advance.reason"), options: reasons },
    { kind: "text", name: "note", label: t("QUINTE.dune.advance.note") },
  ];
  const values = await ask<{ gift: string; reason: Reason; note: string; by: number; who: string[] }>({
    scope: "dune",
    title: t("QUINTE.core.party.award"),
    initial: { gift: points, reason: "other", note: "", by: 1, who: uuidsOf(members) },
    adjust: (now, before) => (now.reason === before.reason ? now : { ...now, by: AWARDS[now.reason] }),
    view: ({ gift, who }) => ({
      controls: [
        { kind: "choice", name: "gift", label: "", options: gifts },
        ...(gift === points ? why : []),
        { kind: "number", name: "by", label: t(gift), min: 1, max: 9999 },
        everyoneControl(members),
      ],
      refusal: nobodyIn(who),
    }),
  });
  if (!values) return null;
  const { gift, reason, by } = values;
  const line = { id: newId(), kind: reason, name: values.note.trim(), skill: null, points: by };
  const chosen = picked(members, values.who).map(({ current }) => current);
  return postAward(chosen, { label: gift, text: signed(by) }, (actor) =>
    gift === points
      ? { ...added(actor, "advancement", by), [`log#${line.id}`]: line }
      : added(actor, "determination.value", by),
  );
}

interface Values {
  kind: Advance;
  skill: Skill;
  name: string;
  /** The UUID of an entry to copy, or "" for one that is typed in. */
  entry: string;
  tangible: boolean;
  /** The id of one of the character's assets. */
  asset: string;
}

type Shelves = Record<"talent" | "asset", ItemModel[]>;

function entryOf(shelves: Shelves, { kind, entry }: Values): ItemModel | undefined {
  return kind === "talent" || kind === "asset" ? shelves[kind].find(({ ref }) => ref.uuid === entry) : undefined;
}

function purchaseOf(shelves: Shelves, values: Values): Purchase {
  const { kind, skill, asset, tangible } = values;
  const name = values.name.trim();
  if (kind === "skill") return { kind, skill };
  if (kind === "focus") return { kind, skill, name };
  if (kind === "keep" || kind === "quality") return { kind, asset };
  const entry = entryOf(shelves, values);
  const type = kind === "talent" ? "duneTalent" : "duneAsset";
  const item = entry ? copiedRecord(entry) : newItemRecord({ id: newDocumentId(), type, name, system: { tangible } });
  return { kind, item };
}

function assetsFor(actor: DuneCharacter, kind: Advance): DuneAsset[] {
  return kind === "keep" ? actor.keepableAssets : actor.permanentAssets;
}

function detailControls(actor: DuneCharacter, shelves: Shelves, values: Values): Control[] {
  const { kind } = values;
  const skill = skillControl(t("QUINTE.dune.test.skill"), actor);
  if (kind === "skill") return [skill];
  if (kind === "focus") return [skill, nameControl()];
  if (kind === "keep" || kind === "quality") {
    const options = assetsFor(actor, kind).map(({ id, name, quality }) => ({
      value: id,
      label: name,
      hint: t("QUINTE.dune.sheet.quality", { quality }),
    }));
    return [{ kind: "choice", name: "asset", label: t("QUINTE.dune.fields.assets._"), options }];
  }
  const options = [
    { value: "", label: t("QUINTE.dune.advance.own") },
    ...shelves[kind].map(({ ref, localName }) => ({ value: ref.uuid, label: localName })),
  ];
  const tangible: Control = { kind: "toggle", name: "tangible", label: t("QUINTE.dune.fields.tangible") };
  return [
    { kind: "select", name: "entry", label: t(`QUINTE.dune.log.${kind}`), options },
    ...(entryOf(shelves, values) ? [] : [nameControl(), ...(kind === "asset" ? [tangible] : [])]),
  ];
}

/** Lists where a purchase departs from the book. As in creation, that warns and never blocks. */
function cautions(actor: DuneCharacter, { kind, skill }: Values): string[] {
  const raised = actor.log.some((line) => line.kind === "skill" && line.skill === skill);
  const crowded = (kind === "asset" || kind === "keep") && actor.permanentAssets.length >= MAX_ASSETS;
  return [
    actor.advances > 0 && t("QUINTE.dune.advance.once"),
    kind === "skill" && raised && t("QUINTE.dune.advance.raised"),
    kind === "focus" && actor.skills[skill] < HIGH_RATING && t("QUINTE.dune.advance.lowSkill", { least: HIGH_RATING }),
    crowded && t("QUINTE.dune.scene.tooMany", { name: actor.ref.name, max: MAX_ASSETS }),
  ].filter((each) => each !== false);
}

async function shelvesFor(actor: DuneCharacter): Promise<Shelves> {
  const [talents, assets] = await Promise.all([library(DuneTalent, "duneTalent"), library(DuneAsset, "duneAsset")]);
  const known = actor.itemsOf(DuneTalent).map(({ ref }) => ref);
  const byName = (a: ItemModel, b: ItemModel): number => a.localName.localeCompare(b.localName, game.i18n.lang);
  return {
    talent: talents.filter(({ localName }) => !repeated(known, localName)).sort(byName),
    asset: assets.filter(({ effects }) => !isTemporary(effects)).sort(byName),
  };
}

/** Spends advancement points on a skill, a focus, a talent or an asset. */
export async function advance(actor: DuneCharacter): Promise<Card | null> {
  const shelves = await shelvesFor(actor);
  const changeOf = (values: Values): Extract<StoredChange, { do: "advance" }> | Refusal => {
    const bought = purchaseOf(shelves, values);
    const cost = costOf(actor.current, bought);
    return isRefusal(cost) ? cost : { do: "advance", target: actor.ref, id: newId(), bought, cost };
  };
  const withAsset = (values: Values): Values => {
    const held = assetsFor(actor.current, values.kind);
    return held.some(({ id }) => id === values.asset) ? values : { ...values, asset: held[0]?.id ?? "" };
  };
  // A price is shown before anything is named, so an unnamed purchase is priced under a stand-in name.
  const priceOf = (values: Values): number | Refusal =>
    costOf(actor.current, purchaseOf(shelves, withAsset({ ...values, name: "?" })));
  const values = await ask<Values>({
    scope: "dune",
    title: `${actor.ref.name} · ${t("QUINTE.dune.advance.spend")}`,
    confirm: t("QUINTE.dune.advance.buy"),
    width: 520,
    needs: [actor.ref],
    initial: { kind: "skill", skill: "battle", name: "", entry: "", tangible: true, asset: "" },
    adjust: (now, before) => withAsset(now.kind === before.kind ? now : { ...now, entry: "" }),
    view(now) {
      const [{ current }, change, price, entry] = [actor, changeOf(now), priceOf(now), entryOf(shelves, now)];
      const options = optionsOf("QUINTE.dune.log", ADVANCES).map((option) => {
        const cost = priceOf({ ...now, kind: option.value });
        const hint = isRefusal(cost) ? "" : plural("QUINTE.dune.advance.points", cost);
        const needsAsset = option.value === "keep" || option.value === "quality";
        return { ...option, hint, disabled: needsAsset && assetsFor(current, option.value).length === 0 };
      });
      return {
        controls: [{ kind: "choice", name: "kind", label: "", options }, ...detailControls(current, shelves, now)],
        lines: [{ label: t("QUINTE.dune.fields.advancement"), value: String(current.advancement) }],
        total: { label: t("QUINTE.dune.card.cost"), value: isRefusal(price) ? "–" : String(price) },
        notes: [...(entry ? [hintOf(entry)] : []), ...cautions(current, now)],
        refusal: isRefusal(change) ? change : cannotApply([change]),
      };
    },
  });
  const change = values && changeOf(values);
  if (!change || isRefusal(change)) return null;
  const { bought } = change;
  const text =
    "item" in bought ? bought.item.name : bought.kind === "focus" ? `${bought.name} (${skillName(bought.skill)})` : "";
  return postAct(actor, "advance", { text, changes: [change] });
}
