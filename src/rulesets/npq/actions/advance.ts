import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { repeated } from "../../../core/rules/typed-input.ts";
import { nobodyIn, picked, uuidsOf } from "../../../core/ui/actor-control.ts";
import { optionsOf, type Control, type Option } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { added, everyoneControl, postAward } from "../../../core/ui/party-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { advanceCard, advanceName, planAdvance, scorePath, type Advance } from "../cards/advance.ts";
import { NpqCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { nextScore, reputationAfter } from "../rules/growth.ts";
import { nameControl } from "./controls.ts";
import { deal } from "./deck.ts";

/** Lists the kinds of aspect that are a character's own, and so can be bought and raised. */
const LEARNT = ["standard", "situation", "secret"] as const;
/** Stands for the id of an aspect that is not bought yet. */
const NEW = "new";

interface Values {
  id: string;
  name: string;
  kind: (typeof LEARNT)[number];
}

/** Lists everything that XP could buy, at the scores stored, so that no effect changes a price. */
function advances(actor: NpqCharacter): Advance[] {
  const { state } = actor;
  const own = actor.aspects.filter(({ kind }) => LEARNT.some((each) => each === kind));
  const all: Pick<Advance, "what" | "id" | "aspect">[] = [
    ...own.map(({ item, kind, name }) => ({ what: "aspect" as const, id: item, aspect: { kind, was: name, name } })),
    { what: "aspect", id: NEW, aspect: { kind: "standard", was: "", name: "" } },
    ...ATTRIBUTS.map((id) => ({ what: "attribut" as const, id })),
    { what: "initiative", id: "initiative" },
  ];
  return all.flatMap((each) => {
    const from = each.id === NEW ? null : Number(getAt(state, scorePath(each)));
    const next = nextScore(each.what, from, settings.get().xpCosts);
    return isRefusal(next) ? [] : { ...each, from, ...next };
  });
}

function option(advance: Advance, xp: number): Option {
  const { id, from, to, cost } = advance;
  const label = from === null ? t("QUINTE.npq.advance.new") : `${advanceName(advance)} ${from} → ${to}`;
  return { value: id, label, hint: `(${t("QUINTE.npq.advance.cost", { cost })})`, disabled: cost > xp };
}

function chosen(actor: NpqCharacter, values: Values): Advance | Refusal {
  const found = advances(actor).find(({ id }) => id === values.id);
  if (!found) return refuse("pickGrowth");
  const [name, isNew] = [values.name.trim(), found.id === NEW];
  const others = actor.aspects.filter(({ item }) => item !== found.id);
  const misnamed = found.aspect && (name ? repeated(others, name) : refuse("noName"));
  if (misnamed) return misnamed;
  const aspect = found.aspect && { ...found.aspect, name, ...(isNew && { kind: values.kind }) };
  const advance = { ...found, aspect, ...(isNew && { id: newDocumentId() }) };
  const plan = planAdvance(actor, advance);
  return isRefusal(plan) ? plan : advance;
}

function advanceControls(actor: NpqCharacter, { id }: Values): Control[] {
  const offered = advances(actor);
  const group = (key: string, ofAspects: boolean): Control => ({
    kind: "choice",
    name: ofAspects ? "id" : "score",
    label: t(key),
    options: offered.filter(({ aspect }) => !!aspect === ofAspects).map((each) => option(each, actor.xp)),
  });
  const kind: Control = { kind: "choice", name: "kind", label: "", options: optionsOf("QUINTE.npq.kinds", LEARNT) };
  const rename: Control = { ...nameControl(), label: t("QUINTE.npq.advance.rename") };
  const naming =
    id === NEW ? [nameControl(), kind] : offered.some((each) => each.id === id && each.aspect) ? [rename] : [];
  return [group("QUINTE.npq.sheet.aspects", true), ...naming, group("QUINTE.npq.advance.scores", false)];
}

/** Raises an aspect, an attribut or the initiative score with XP, or buys an aspect. */
export async function spendExperience(actor: NpqCharacter): Promise<Card | null> {
  const values = await ask<Values & { score: string }>({
    scope: "npq",
    title: `${actor.ref.name} · ${t("QUINTE.npq.advance.title")}`,
    width: 560,
    needs: [actor.ref],
    initial: { id: "", score: "", name: "", kind: "standard" },
    // The two lists make one choice. An aspect brings its name, to be rewritten.
    adjust(now, before) {
      const id = now.score === before.score ? now.id : now.score;
      if (id === before.id) return now;
      return { ...now, id, score: id, name: actor.current.itemAt(id)?.ref.name ?? "" };
    },
    view(now) {
      const self = actor.current;
      return {
        controls: advanceControls(self, now),
        total: { label: t("QUINTE.npq.fields.xp"), value: String(self.xp) },
        notes: [t("QUINTE.npq.advance.ours")],
        refusal: [chosen(self, now)].find(isRefusal),
      };
    },
  });
  const data = values && chosen(actor.current, values);
  return data && !isRefusal(data) ? postCard(advanceCard, { actor: actor.current, data }) : null;
}

/** Gives the party XP, a card each, or a change of reputation. */
export async function awardParty(): Promise<Card | null> {
  const members = party(NpqCharacter);
  const options = [
    ...optionsOf("QUINTE.npq.fields", ["xp", "reputation"]),
    { value: "card", label: t("QUINTE.npq.critical.boons.card") },
  ];
  const asked = await ask({
    scope: "npq",
    title: t("QUINTE.core.party.award"),
    initial: { what: "xp", by: 1, who: uuidsOf(members) },
    view({ what, by, who }) {
      const amount: Control = {
        kind: "number",
        name: "by",
        label: t("QUINTE.npq.advance.amount"),
        min: -9999,
        max: 9999,
      };
      return {
        controls: [
          { kind: "choice", name: "what", label: "", options },
          ...(what === "card" ? [] : [amount]),
          everyoneControl(members),
        ],
        refusal: nobodyIn(who) ?? (what !== "card" && by === 0 ? refuse("nothing") : null),
      };
    },
  });
  if (!asked) return null;
  const { what, by, who } = asked;
  const awarded = picked(members, who).map(({ current }) => current);
  const heading = { label: `QUINTE.npq.fields.${what}`, text: signed(by) };
  if (what === "xp") return postAward(awarded, heading, (actor) => added(actor, what, by));
  if (what === "reputation")
    return postAward(awarded, heading, ({ stored }) => ({
      reputation: reputationAfter(Number(stored.reputation), by),
    }));
  let card: Card | null = null;
  for (const actor of awarded) card = await deal(actor, "give");
  return card;
}
