// What one tab runs: the preview host, the whole system, and the functions that its buttons call.
import { launch } from "../../../tools/preview/client/launch.ts";

declare const window: Record<string, unknown>;

// The system reads Foundry's globals as it loads, so it comes after the host has set them.
window.loadSystem = async () => {
  await import("../../../src/main.ts");
  window.quinte = {
    ...(await import("../../../src/core/cards/card.ts")),
    ...(await import("../../../src/core/cards/landing.ts")),
    ...(await import("../../../src/core/cards/rows.ts")),
    ...(await import("../../../src/core/cards/steps.ts")),
    ...(await import("../../../src/core/foundry/ledgers.ts")),
    ...(await import("../../../src/core/foundry/orders.ts")),
    ...(await import("../../../src/core/registry.ts")),
    ...(await import("../../../src/core/rules/journal.ts")),
  };
};
window.launch = launch;
