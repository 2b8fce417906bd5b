import type { Ref } from "../../../core/foundry/references.ts";

export function aimedTitle(title: string, targets: readonly Ref[]): string {
  return targets.length > 0 ? `${title} → ${targets.map(({ name }) => name).join(", ")}` : title;
}
