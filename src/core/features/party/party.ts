import type { Line } from "../../cards/view.ts";
import { numeral, t } from "../../foundry/i18n.ts";
import type { ActorModel } from "../../models/actor.ts";
import { actorAt, type Ref } from "../../models/lookup.ts";
import { seesTakePart } from "../../models/visibility.ts";
import type { KeyNumber, PartyView } from "../../ruleset/party.ts";
import { gameplayOf, playedRulesets, rulesetOf } from "../../ruleset/registry.ts";
import { membersOf, rollsOf } from "../../ruleset/rollers.ts";
import type { Ruleset } from "../../ruleset/ruleset.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { openWindow } from "../../ui/window.ts";
import { openForecast } from "../forecast/open.ts";
import { requestRoll } from "../requests/request.ts";

interface MemberRow extends Ref {
  img: string | null;
  opens: boolean;
  statuses: string[];
  numbers: Line[];
}

interface PartyContext {
  isGM: boolean;
  sections: { id: string; name: string; rest: string; members: MemberRow[]; shared: Line[] }[];
}

function shown({ label, value, max }: KeyNumber): Line {
  const text = typeof value === "number" ? numeral(value) : value;
  return { label, value: max === undefined ? text : `${text} / ${max}` };
}

function memberRow(party: PartyView, model: ActorModel): MemberRow {
  const { actor, ref } = model;
  const statuses = (rulesetOf(actor.type)?.statuses ?? []).filter(({ id }) => actor.statuses.has(id));
  return {
    ...ref,
    img: actor.img,
    opens: actor.visible,
    statuses: statuses.map(({ name }) => t(name)),
    numbers: party.numbers(model).map(shown),
  };
}

function counters({ pools = [] }: Ruleset): KeyNumber[] {
  return pools.flatMap(({ name, state, options: { counter } }) =>
    counter && (counter.shown?.() ?? true)
      ? { label: name, value: Number(state.value), max: counter.max ?? undefined }
      : [],
  );
}

async function partyContext(): Promise<PartyContext> {
  const sections = [];
  for (const ruleset of playedRulesets()) {
    const { id } = ruleset;
    const { party, rolls } = await gameplayOf(id);
    if (!party) continue;
    sections.push({
      id,
      name: t(`QUINTE.${id}.name`),
      rest: t(party.restLabel ?? "QUINTE.core.party.rest"),
      members: membersOf({ id, rolls })
        .filter(({ actor }) => seesTakePart(actor.uuid))
        .map((model) => memberRow(party, model)),
      shared: [...counters(ruleset), ...(party.shared?.() ?? [])].map(shown),
    });
  }
  return { isGM: game.user.isGM, sections: sections.filter(({ members }) => members.length > 0) };
}

async function openSheet(uuid: string): Promise<void> {
  const sheet = actorAt(uuid)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Opens the party view, which keeps everyone's key numbers and the shared pools up to date. */
export function openParty(): Promise<void> {
  const options = {
    window: { title: t("QUINTE.core.party.title"), resizable: true },
    position: { width: 640, height: 460 },
  };
  return openWindow("party", options, () => ({
    scope: "core",
    template: "core/party",
    follows: ["actors", "pools", "settings"],
    context: partyContext,
    async click({ action, data }) {
      if (action === "sheet") return openSheet(data.uuid ?? "");
      const ruleset = playedRulesets().find(({ id }) => id === data.ruleset);
      const [provider] = await rollsOf(ruleset ? [ruleset] : []);
      if (!ruleset || !provider || !game.user.isGM) return undefined;
      if (action === "treasure")
        return (await import("../trade/dialogs.ts")).awardTreasure(ruleset, membersOf(provider));
      if (action === "forecast") return openForecast({ ruleset: ruleset.id });
      if (action === "request") return requestRoll(provider);
      const call = (await gameplayOf(provider.id)).party?.[action === "rest" ? "rest" : "award"];
      return call && runAction(provider.id, call);
    },
  }));
}
