import { plural, t } from "../../foundry/i18n.ts";
import { notify, notifyRefusal } from "../../foundry/notify.ts";
import { formatSetting } from "../../foundry/settings.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { currentFormat, type Migration } from "../../models/migration.ts";
import { refuse } from "../../rules/refusal.ts";
import { coordinator } from "../../writes/submit.ts";
import { convertWorld } from "./format2.ts";
import { notingCreated, type Created } from "./meanwhile.ts";
import { migrate } from "./runner.ts";
import { walk } from "./walk.ts";

function announce({ saved, kept }: { saved: number; kept: string[] }): void {
  if (saved > 0) notify("info", plural("QUINTE.core.migration.done", saved));
  // In some builds, a base actor's replaced data reaches its unlinked tokens only at a reload.
  if (saved > 0 && game.scenes.some(({ tokens }) => tokens.some(({ actorLink }) => !actorLink)))
    ui.notifications.info(t("QUINTE.core.migration.reload"), { permanent: true, console: false });
  if (kept.length > 0) notify("warn", t("QUINTE.core.migration.kept", { names: [...new Set(kept)].join(", ") }));
}

async function migrateIfLeading(format: number, migrations: readonly Migration[], created: Created): Promise<void> {
  if (!(await coordinator()?.leads((user) => game.users.get(user)?.isGM ?? false))) return;
  const tally = await convertWorld(format < 2);
  announce(tally);
  if (tally.unfinished) return;
  const report = await migrate(
    { format, stamp: (next) => formatSetting.set(next), walk: (visit) => walk(visit, created) },
    migrations,
  );
  if (report.state === "migrated") announce(report);
}

/** Brings the world to the current format, on one tab of the active GM. A player is told if it waits for that. */
export async function migrateWorld(migrations: readonly Migration[]): Promise<void> {
  const [format, known] = [formatSetting.get(), currentFormat(migrations)];
  if (!game.user.isGM) {
    const waits = game.actors.some(({ uuid }) => modelAt(uuid, ActorModel)?.awaitsConversion ?? false);
    if (waits) notifyRefusal(refuse("awaitsConversion"));
    return;
  }
  if (format > known) {
    ui.notifications.warn(t("QUINTE.core.migration.newer", { format, known }), { permanent: true, console: false });
    return;
  }
  await notingCreated((created) => migrateIfLeading(format, migrations, created));
}
