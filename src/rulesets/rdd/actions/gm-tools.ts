import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { GmTools, Harm } from "../../../core/ruleset/gm-tools.ts";
import { harmCard, withSeverity } from "../cards/damage.ts";
import { RddActor } from "../models/actor.ts";
import { settings } from "../models/settings.ts";
import { STATES } from "../rules/body.ts";
import { lose, regain, rollHarm } from "../rules/health.ts";
import { fightAmenders } from "./amend-fight.ts";
import { testAmenders } from "./amend-tests.ts";
import { runScript } from "./scripts.ts";

const losses = (["pe", "pv"] as const).map((track): Harm<RddActor> => ({
  label: `QUINTE.rdd.referee.lose.${track}`,
  plan: (target, amount) => target.planBody((draft) => lose(draft, { [track]: amount }, settings.get())),
}));

/** The amount is the total after protection, read on the table of wounds. */
const blows = [true, false].map((lethal): Harm<RddActor> => ({
  label: lethal ? "QUINTE.rdd.referee.lethal" : "QUINTE.rdd.referee.nonLethal",
  plan: () => null,
  async post(_, total, post) {
    const { result, dice } = await runScript(rollHarm(total, lethal, settings.get()));
    const data = withSeverity({ toll: { harms: [result], wear: {} }, log: [{ code: "total", n: total }] });
    return postCard(harmCard, { ...post, data, dice });
  },
}));

const cures = (["pe", "pv"] as const).map((track): Harm<RddActor> => ({
  label: `QUINTE.rdd.referee.regain.${track}`,
  heals: true,
  plan: (target, amount) => target.planBody((draft) => regain(draft, track, amount, settings.get())),
}));

/** What a GM can amend, deal and time in this game. */
export const gmTools: GmTools<RddActor> = {
  of: RddActor,
  amenders: [...testAmenders, ...fightAmenders],
  harms: [...losses, ...blows, ...cures],
  conditions: () => STATES.map((word) => ({ name: t(`QUINTE.rdd.states.${word}`), path: "states", word })),
};
