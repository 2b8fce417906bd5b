import { desk } from "../foundry/orders.ts";
import { WorldSetting } from "../foundry/settings.ts";
import { counted, t, tell } from "../foundry/words.ts";
import { field } from "../rules/schema.ts";
import { currentFormat, type Migration } from "./migration.ts";
import { migrate, type Report } from "./runner.ts";

export const formatSetting = new WorldSetting("format", field.int(0));
/** Packs that a migration has unlocked. If it is cut short, the next run locks them again. */
export const unlockedPacks = new WorldSetting("unlockedPacks", field.list(field.text()));

/** Brings the world to the current format, on one tab of the active GM. Null on every other tab. */
export async function migrateWorld(migrations: readonly Migration[]): Promise<Report | null> {
  if (!game.user.isGM) return null;
  const format = formatSetting.get();
  if (format > currentFormat(migrations)) {
    const text = t("QUINTE.core.migration.newer", { format, known: currentFormat(migrations) });
    ui.notifications.warn(text, { permanent: true, console: false });
  }
  if (!(await desk()?.leads((user) => game.users.get(user)?.isGM ?? false))) return null;
  const report = await migrate(
    {
      format: formatSetting.get(),
      stamp: (next) => formatSetting.set(next),
      walk: async (visit) => (await import("./walk.ts")).walk(visit),
    },
    migrations,
  );
  if (report.state !== "migrated") return report;
  if (report.saved > 0) tell("info", counted("QUINTE.core.migration.done", report.saved));
  if (report.kept.length > 0) tell("warn", t("QUINTE.core.migration.kept", { names: report.kept.join(", ") }));
  return report;
}
