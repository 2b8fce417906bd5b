import { openWindow } from "../apps/window.ts";
import { actorAt } from "../foundry/references.ts";
import { playedRulesets } from "../foundry/settings.ts";
import { numeral, t } from "../foundry/words.ts";
import type { ActorModel } from "../models/actor.ts";
import { rulesetOf } from "../registry.ts";
import type { Ruleset } from "../ruleset.ts";
import { gamesOf, membersOf, type Game } from "./games.ts";
import { requestRoll } from "./request.ts";
import type { KeyNumber } from "./table.ts";

function shown({ label, value, max }: KeyNumber): object {
  const text = typeof value === "number" ? numeral(value) : value;
  return { label, value: max === undefined ? text : `${text} / ${max}` };
}

function memberRow({ table }: Game, model: ActorModel): object {
  const { actor, ref } = model;
  const statuses = (rulesetOf(actor.type)?.statuses ?? []).filter(({ id }) => actor.statuses.has(id));
  return {
    ...ref,
    img: actor.img,
    opens: actor.visible,
    statuses: statuses.map(({ name }) => t(name)),
    numbers: table.numbers(model).map(shown),
  };
}

function counters({ pools = [] }: Ruleset): KeyNumber[] {
  return pools.flatMap(({ name, state, options: { counter } }) =>
    counter && (counter.shown?.() ?? true)
      ? { label: name, value: Number(state.value), max: counter.max ?? undefined }
      : [],
  );
}

async function partyContext(): Promise<object> {
  const rulesets = playedRulesets();
  const sections = (await gamesOf(rulesets)).map((played) => ({
    id: played.id,
    name: t(`QUINTE.${played.id}.name`),
    rest: t(played.table.restLabel ?? "QUINTE.core.party.rest"),
    members: membersOf(played).map((model) => memberRow(played, model)),
    shared: [
      ...rulesets.filter(({ id }) => id === played.id).flatMap(counters),
      ...(played.table.shared?.() ?? []),
    ].map(shown),
  }));
  return { isGM: game.user.isGM, sections: sections.filter(({ members }) => members.length > 0) };
}

async function openSheet(uuid: string): Promise<void> {
  const sheet = actorAt(uuid)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Everyone's key numbers and the shared pools, kept up to date. */
export function openParty(): Promise<void> {
  const options = { window: { title: t("QUINTE.core.party.title"), resizable: true }, position: { width: 640 } };
  return openWindow("party", options, () => ({
    scope: "core",
    template: "core/party",
    follows: ["actors", "pools", "settings"],
    context: partyContext,
    async click({ action, data, repeat }) {
      if (action === "sheet") return openSheet(data.uuid ?? "");
      const [played] = await gamesOf(playedRulesets().filter(({ id }) => id === data.ruleset));
      if (!played || repeat || !game.user.isGM) return undefined;
      if (action === "request") return requestRoll(played);
      return action === "rest" ? played.table.rest() : played.table.award();
    },
  }));
}
