import type {} from "@league-of-foundry-developers/foundry-vtt-types/configuration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    /** See docs/play/macros.md. */
    interface HookConfig {
      "quinte.preRoll": (actor: object, options: object) => unknown;
      "quinte.roll": (actor: object, message: object) => unknown;
      "quinte.preApply": (change: object) => unknown;
      "quinte.apply": (change: object) => unknown;
      "quinte.preUndo": (change: object) => unknown;
      "quinte.undo": (change: object) => unknown;
      "quinte.preImport": (options: object) => unknown;
      "quinte.import": (result: object) => unknown;
      /** The Dice So Nice module calls this one, with a message's id. */
      diceSoNiceRollComplete: (id: string) => unknown;
      /** The Item Piles module calls this one. */
      "item-piles-ready": () => unknown;
    }
  }
}
