import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { isAmount, type Change } from "../../../core/rules/changes.ts";
import { WOUNDS, type Wound } from "../rules/body.ts";
import { standingOf, type Possession } from "../rules/creature.ts";
import type { Act } from "../rules/fight.ts";
import { describeDream } from "./magic.ts";
import { scoreName } from "./names.ts";

/** Words how far a wound's care has gone. */
export function careText({ level, treated, aid, care, herb, days }: Wound): string {
  const { weight } = WOUNDS[level];
  return treated
    ? t("QUINTE.rdd.health.treated", { days, weight, bonus: signed(care + herb) })
    : t("QUINTE.rdd.health.untreated", { aid: numeral(aid), weight });
}

/** Words a wound and the state of its care. */
export function woundText(wound: Wound): string {
  return `${t(`QUINTE.rdd.wounds.${wound.level}`)} (${careText(wound)})`;
}

/** Words how a struggle with an entity stands. */
export function possessionText({ name, points }: Possession): string {
  return t(`QUINTE.rdd.entity.standings.${standingOf({ points })}`, { name, points: signed(points) });
}

function describeRecord(list: string, before: unknown, after: unknown): string | null | undefined {
  // A list that changed as a whole names no one record, so core words it.
  if (Array.isArray(after)) return undefined;
  if (list === "acts") return after ? t(`QUINTE.rdd.acts.${(after as Act).kind}`) : null;
  if (list === "possessions") return after ? possessionText(after as Possession) : `− ${(before as Possession).name}`;
  if (list !== "wounds") return undefined;
  if (before && after) return woundText(after as Wound);
  return `${after ? "+" : "−"} ${t(`QUINTE.rdd.wounds.${((after ?? before) as Wound).level}`)}`;
}

interface Described {
  tracks: readonly { id: string; stored: string; max: number }[];
}

/** Words a change for the history. Tracks store what is missing, but a reader wants what is left. */
export function describe(owner: Described, change: Change): string | null | undefined {
  const [head = "", key = ""] = change[0].split(/[.#]/);
  const dreamText = describeDream(change);
  if (dreamText !== undefined) return dreamText;
  if (["xpLog", "marched", "fed", "watered"].includes(head)) return null;
  if (!isAmount(change)) return head === "luckyToday" ? null : describeRecord(head, change[1], change[2]);
  const [, from, to] = change;
  const track = owner.tracks.find(({ stored }) => stored === head);
  if (track) return `${t(`QUINTE.rdd.tracks.${track.id}`)} ${numeral(track.max - from)} → ${numeral(track.max - to)}`;
  if (head === "attuned") return t(to > 0 ? "QUINTE.rdd.entity.attuned" : "QUINTE.rdd.entity.unattuned");
  if (head === "xp") return t("QUINTE.rdd.xp.on", { name: scoreName(key), points: signed(to - from) });
  if (head === "archetype") return `${t("QUINTE.rdd.fields.archetype")} · ${scoreName(key)} ${signed(to)}`;
  if (head === "work") return key.endsWith("points") ? t("QUINTE.rdd.task.gain", { points: signed(to - from) }) : null;
  return head === "respite" || head === "forcedSleep" ? null : undefined;
}
