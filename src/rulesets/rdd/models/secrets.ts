import { t } from "../../../core/foundry/i18n.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { settings } from "./settings.ts";

/** Moves the secret sections of an item's description to its GM's notes, since whoever holds an item can read them. */
export function withSecretsKept(record: ItemRecord): ItemRecord {
  const text = (key: string): string => (typeof record.system[key] === "string" ? record.system[key] : "");
  // Parsed apart from the page, so that nothing in it loads or runs.
  const { body } = new DOMParser().parseFromString(text("description"), "text/html");
  const secrets = [...body.querySelectorAll("section.secret:not(.revealed)")];
  if (secrets.length === 0) return record;
  const gmNotes = text("gmNotes") + secrets.map(({ innerHTML }) => innerHTML).join("");
  for (const secret of secrets) secret.remove();
  return { ...record, system: { ...record.system, description: body.innerHTML, gmNotes } };
}

/** Makes an illness unknown to its victim, where diagnosis is played. Its translations would give its name away. */
export function undiagnosed(record: ItemRecord): ItemRecord {
  if (!settings.get().diagnosis || record.system.trueName) return record;
  const name = t("QUINTE.rdd.crafts.unknown");
  return {
    ...record,
    name,
    flags: { ...record.flags, quinte: {} },
    system: { ...record.system, trueName: record.name },
    effects: record.effects.map((effect) => (effect.name === record.name ? { ...effect, name } : effect)),
  };
}
