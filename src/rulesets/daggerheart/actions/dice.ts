import type { DiceSpec } from "../../../core/rules/typed-input.ts";

/** Tells the Hope Die from the Fear Die, in 3D and for whoever rolls them by hand. */
export const DIE_KINDS = {
  hope: { key: "QUINTE.daggerheart.hope", background: "#f0c46c", foreground: "#24211d" },
  fear: { key: "QUINTE.daggerheart.pools.fear", background: "#3d1f6b", foreground: "#ffffff" },
} satisfies Record<string, DiceSpec["kind"]>;
