// What sheets show of abilities, and what their buttons do.
import { reasonFor, t } from "../../foundry/i18n.ts";
import { abilitiesOn } from "../../models/abilities.ts";
import { ActorModel } from "../../models/actor.ts";
import type { ItemModel } from "../../models/item.ts";
import { isUsable, type Held } from "../../rules/abilities/ability.ts";
import type { Circumstances } from "../../rules/abilities/applies.ts";
import type { Scores } from "../../rules/abilities/formula.ts";
import { areDice, mostTokens, mostUses, tokensLeft, usesLeft } from "../../rules/abilities/supply.ts";
import type { AbilityRollable } from "../../ruleset/abilities.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import { rollerOf } from "../../ruleset/rollers.ts";
import type { Rollable } from "../../ruleset/rolls.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { confirm } from "../../ui/dialog.ts";
import { commit } from "../../ui/editing.ts";
import type { Click } from "../../ui/events.ts";
import { renewNow } from "../effects/moment.ts";
import { wholeRenewal } from "../../ui/ability-moments.ts";
import { Lexicon } from "./lexicon.ts";
import { abilityProblem } from "./problems.ts";
import { sentenceOf, tokensText } from "./sentence.ts";
import { cannotUse, switchedOn } from "../../cards/abilities/standing.ts";

/** Describes an ability to the `core/abilities/rows` template. */
interface AbilityRow {
  id: string;
  name: string;
  /** It is not simply its item's name. */
  named: boolean;
  sentence: string;
  problem: string;
  uses: string;
  /** `refusal` says why it would be refused now. */
  button: { what: string; label: string; refusal: string; switches: boolean; on: boolean } | null;
}

/** Describes the abilities of one item, or those that one effect grants. */
export interface AbilityRows {
  item: string;
  rows: AbilityRow[];
  tokens: { sentence: string; count: string; steps: boolean } | null;
  /** Something on the item could be refilled. */
  renews: boolean;
  /** Its ruleset can read a pasted power. */
  pastes?: boolean;
}

/** Holds what all the rows of one actor's sheet read. */
interface Owner {
  actor: ActorModel;
  now: Circumstances;
  /** What its button rolls, by an ability's key. Empty for a user who has no buttons. */
  buttons: ReadonlyMap<string, string>;
}

function buttonsOf(actor: ActorModel, rollables: readonly Rollable[] | undefined): [string, string][] {
  if (rollables)
    return rollables
      .filter((each): each is AbilityRollable => "ability" in each)
      .map(({ ability, id }) => [ability, id]);
  // An actor that rolls nothing has no rollables, so its button names the ability itself.
  return actor.abilities.held.filter(({ ability, item }) => item && isUsable(ability)).map(({ key }) => [key, ""]);
}

function buttonOf({ actor, now, buttons }: Owner, held: Held): AbilityRow["button"] {
  const what = buttons.get(held.key);
  if (what === undefined || actor.itemAt(held.item)?.showsUse === false) return null;
  const on = switchedOn(actor, held).length > 0;
  const switches = held.ability.when === "switch";
  const refusal = on ? null : cannotUse(actor, held, now);
  const label = t(switches ? "QUINTE.core.effects.on" : "QUINTE.core.abilities.use");
  return { what, label, refusal: refusal ? reasonFor(refusal, actor.scope) : "", switches, on };
}

function rowOf(held: Held, holder: string, words: Lexicon, owner?: Owner): AbilityRow {
  const { id, name, ability } = held;
  const scores = ability.uses && owner?.now.scores;
  return {
    ...{ id, name, named: name !== holder },
    sentence: sentenceOf(held, words),
    problem: abilityProblem(held, words),
    uses: scores ? `${usesLeft(held, scores)} / ${mostUses(ability, scores)}` : "",
    button: owner ? buttonOf(owner, held) : null,
  };
}

function tokensOf({ tokens, item }: ItemModel, scores: Scores, words: Lexicon): AbilityRows["tokens"] {
  if (!tokens) return null;
  const [left, max] = [tokensLeft(tokens, scores), mostTokens(tokens, scores)];
  const count =
    areDice(tokens) && left > 0 ? tokens.faces.join(" · ") : max < Infinity ? `${left} / ${max}` : String(left);
  return {
    sentence: tokensText(tokens, words),
    count: item.parent ? count : "",
    steps: !!item.parent && !areDice(tokens),
  };
}

/** Builds the rows of an item's own sheet. Null if its ruleset has no abilities. */
export async function itemAbilityRows(model: ItemModel): Promise<AbilityRows | null> {
  const words = await Lexicon.load(model.scope, model.item.parent?.system);
  const rows = words && abilitiesOn(model).map((held) => rowOf(held, "", words));
  const pastes = !!rows && !!(await gameplayOf(model.scope)).powers;
  return rows && { item: model.id, rows, tokens: tokensOf(model, model.ownerScores, words), renews: false, pastes };
}

/** Gives a function that builds the rows of one of an actor's items or effects, by its id. Null where there are none. */
export async function actorAbilityRows(actor: ActorModel): Promise<(id: string) => AbilityRows | null> {
  const words = actor.abilities.vocabulary && (await Lexicon.load(actor.scope, actor));
  const plays = !actor.actor.pack && actor.actor.isOwner;
  const roller = words && plays ? await rollerOf(actor) : null;
  let owner: Owner | undefined;
  return (id) => {
    const item = actor.itemAt(id);
    if (!words || (item && item.abilities.length === 0 && !item.tokens)) return null;
    const held = item
      ? abilitiesOn(item).filter(({ ability }) => !ability.granted)
      : actor.abilities.held.filter(({ key }) => key.startsWith(`${id}-`));
    if (!item && held.length === 0) return null;
    owner ??= {
      actor,
      now: actor.abilities.circumstances(),
      buttons: new Map(plays ? buttonsOf(actor, roller?.rolls.rollables(actor)) : []),
    };
    const rows = held.map((each) => rowOf(each, item?.item.name ?? each.name, words, owner));
    return {
      item: item?.id ?? "",
      rows,
      tokens: item && tokensOf(item, owner.now.scores, words),
      renews: !!item && !!roller && wholeRenewal(item).length > 0,
    };
  };
}

async function deleteAbility(model: ItemModel, { id, name }: Held): Promise<void> {
  if (!(await confirm(model.scope, t("QUINTE.core.sheet.delete"), t("QUINTE.core.sheet.deleteAsk", { name })))) return;
  const kept = abilitiesOn(model.current).flatMap((each) => (each.id === id ? [] : { ...each.ability, id: each.id }));
  await commit(model.current, { path: "abilities", edit: { to: kept } });
}

/** Handles a click on one of the buttons whose action is `ability`. */
export async function clickOnAbilities(model: ItemModel, { data }: Click): Promise<void> {
  const held = abilitiesOn(model).find(({ id }) => id === data.ability);
  const actor: unknown = model.item.parent?.system;
  if (data.does === "add" || (held && data.does === "edit"))
    return (await import("../effects/dialogs.ts")).editAbility(model, held);
  if (held && data.does === "use" && actor instanceof ActorModel) {
    await runAction(actor.scope, { action: "useAbility", args: { key: held.key } }, { actor });
    return;
  }
  if (data.does === "paste") return (await import("../effects/dialogs.ts")).pastePower(model);
  if (data.does === "tokens") return (await import("../effects/dialogs.ts")).editTokens(model);
  if (data.does === "step") return commit(model, { path: "tokens.offset", edit: { by: Number(data.by) } });
  if (data.does === "renew" && actor instanceof ActorModel) return renewNow(actor, model);
  return held && data.does === "delete" ? deleteAbility(model, held) : undefined;
}
