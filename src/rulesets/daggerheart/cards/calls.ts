import { actionCalls } from "../../../core/cards/offer.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { Healing, Strike } from "../models/strike.ts";
import type { DeathMove } from "../rules/death.ts";
import type { Trait } from "../rules/equipment.ts";

/** The arguments of each action. A card names an action from here, so that no card imports one. */
export interface DaggerheartActionArgs {
  // Rolls, which a sheet, a macro, a command or a request starts.
  test: { trait?: Trait };
  react: { trait?: Trait };
  /** `weapon` is an item's id. With none, it is bare hands, or an adversary's standard attack. */
  attack: { weapon?: string };

  // A sheet's other buttons. Their arguments are `data-*` attributes, and so are text.
  /** `itemId` is a weapon's. With none, it is bare hands, or an adversary's standard attack. */
  damage: { itemId?: string };
  suffer: object;
  stress: object;
  /** `fear` is what the GM pays for it. */
  spotlight: { fear?: string };
  help: object;
  group: object;
  tagTeam: object;
  rest: object;
  recall: { itemId: string };
  deathMove: { move: DeathMove };
  levelUp: object;
  levelDown: object;
  /** `index` is the scar's position. */
  describeScar: { index?: string };
  /** `attack` makes it the companion's attack. An ability's card gives a `step`. */
  command: { attack?: string; step?: string };
  train: object;
  untrain: object;
  rescue: object;

  // A card's buttons. `step` is the step of that card which the new one answers.
  damageAfterHit: {
    strike: Strike;
    second?: Strike | null;
    attackers?: number;
    critical: boolean;
    targets: Ref[];
    step?: string;
  };
  /** `options` are those of the impact `sameDamage`, and `name` is its ability's. */
  repeatDamage: { name: string; targets: Ref[]; step: string; options: readonly string[] };
  /** `amount` Hit Points are cleared on each of `count` allies at most. */
  healAllies: { name: string; count: number; amount: number; step: string };
  hinder: object;
  /** `raises` also raises a trait. */
  takeBeastform: { step: string; raises: boolean };
  heal: { healing: Healing };
  reactToDamage: { step: string };
  addTargets: object;
  addSource: object;
  defeatMinions: { count: number };
  downtime: { step: string };
  changeDowntime: object;
  backLeader: { step: string };
  leadGroup: object;
  /** `attack` makes the roll one, with a weapon's id or with bare hands. */
  tagTeamRoll: { step: string; attack?: { weapon?: string } };
  /** `index` is the member whose roll is kept. */
  keepRoll: { index: number };

  // The GM's buttons for the whole party.
  restParty: object;
  awardParty: object;
  startSession: object;
  // These open windows, so gameplay.ts holds them.
  openScene: object;
  openEncounters: object;
}

/** Names one of the ruleset's actions, with its arguments. */
export const call = actionCalls<DaggerheartActionArgs>();
