// What one tab runs: the preview host, the whole system, and the functions that its buttons call.
import { launch } from "../../../tools/preview/client/launch.ts";

declare const window: Record<string, unknown>;

// The system reads Foundry's globals as it loads, so it comes after the host has set them.
window.loadSystem = async () => {
  await import("../../../src/main.ts");
  window.quinte = {
    ...(await import("../../../src/core/cards/card.ts")),
    ...(await import("../../../src/core/cards/apply.ts")),
    ...(await import("../../../src/core/cards/gift.ts")),
    ...(await import("../../../src/core/features/chat/rows.ts")),
    ...(await import("../../../src/core/features/chat/context.ts")),
    ...(await import("../../../src/core/ui/events.ts")),
    ...(await import("../../../src/core/cards/steps.ts")),
    ...(await import("../../../src/core/writes/journalled.ts")),
    ...(await import("../../../src/core/writes/submit.ts")),
    ...(await import("../../../src/core/ruleset/registry.ts")),
    ...(await import("../../../src/core/rules/journal.ts")),
    ...(await import("../../../src/core/models/shared-pool.ts")),
    ...(await import("../../../src/core/ruleset/rollers.ts")),
    ...(await import("../../../src/core/ruleset/run-action.ts")),
    ...(await import("../../../src/core/ruleset/start-roll.ts")),
  };
};
window.launch = launch;
