// What every dreamer meets, haut-rêvant or not: rêve lost, rêve regained in sleep, and the Rêve de Dragon.
import { currentReve, vitals, type Body } from "./body.ts";
import { VOIES } from "./dreamer.ts";
import { shareXp } from "./experience.ts";
import { gainXp } from "./health.ts";
import { amountOf, ddr, drawMark, markWith, shiftSeuil } from "./marks.ts";
import { check, type LogEntry, type Script, type ScriptContext } from "./script.ts";
import type { RddSettings } from "./settings.ts";
import type { Skill } from "./skills.ts";
import { test, type Attempt, type Result } from "./test.ts";

/** Finds a character's best voie of Draconic. */
export function bestVoie({ skills }: Pick<Body, "skills">): Skill {
  return [...VOIES].sort((a, b) => skills[b] - skills[a])[0] ?? "oniros";
}

/** Tells whether a character is in the TMR. Fainting, or losing the last point of rêve, ends a visit. */
export function inTmr(body: Body, settings: RddSettings): boolean {
  return body.tmr.pace !== "" && currentReve(body) > 0 && !vitals(body, settings).unconscious;
}

/** Builds a test of current rêve / best Draconic. */
export function dreamAttempt(body: Body, difficulty: number, settings: RddSettings): Attempt {
  return {
    characteristic: currentReve(body),
    adjustment: body.skills[bestVoie(body)] + difficulty + vitals(body, settings).etat + body.testBonus,
  };
}

/** Rolls current rêve / best Draconic within a script, and gives its XP. */
export function* dreamCheck(draft: Body, what: LogEntry, difficulty: number, context: ScriptContext): Script<Result> {
  const attempt = dreamAttempt(draft, difficulty, context.settings);
  const forced = test({ ...attempt, face: 100 }, context.settings);
  if (forced.chance === 0) {
    context.log.push({ code: "hopeless" });
    return forced;
  }
  const result = yield* check(context, what, attempt);
  if (result.experience > 0 && !markWith(draft, "desire")) {
    const { carac, skill } = shareXp(result.experience);
    gainXp(draft, "reve", carac);
    gainXp(draft, bestVoie(draft), skill);
  }
  return result;
}

/** Applies what comes of facing a Rêve de Dragon, asleep or in the TMR. */
export function* dragonDream(
  draft: Body,
  force: number,
  result: Pick<Result, "success" | "quality">,
  context: ScriptContext,
): Script {
  if (result.success) {
    draft.reveLost -= force;
    if (draft.seuilShift < amountOf(draft, "seuil")) shiftSeuil(draft, 1);
    context.log.push({ code: "gains", n: force });
    if (result.quality === "particuliere") yield* drawMark(draft, "tete", context);
    return;
  }
  yield* drawMark(draft, "queue", context);
  if (result.quality === "echecTotal") yield* drawMark(draft, "queue", context);
}

/** Regains rêve for an hour of sleep. Gives true if a Rêve de Dragon ends it. */
export function* regainReve(draft: Body, context: ScriptContext): Script<boolean> {
  const rolls = markWith(draft, "barren") ? 0 : markWith(draft, "deepSleep") ? 2 : 1;
  for (let roll = 0; roll < rolls && draft.reveLost > 0; roll++) {
    const n = yield* ddr();
    context.log.push({ code: n < 7 ? "ddr" : "dragon", n });
    if (n >= 7) {
      const what = { code: "mastery", word: "kinds.reveDeDragon" };
      yield* dragonDream(draft, n, yield* dreamCheck(draft, what, -n, context), context);
      return true;
    }
    draft.reveLost -= n;
  }
  return false;
}
