// What the templates of the map's side panel draw.
import type { CardView } from "../../../../core/cards/view.ts";
import type { ItemRowContext } from "../../../../core/ui/sheet-parts.ts";
import type { Pace } from "../../rules/dream/land.ts";

/** A labelled number. */
export interface Stat {
  label: string;
  value: string | number;
}

/** The encounter being faced. `waits` and `bound` say why it cannot be mastered, or fled. */
export interface EncounterContext {
  name: string;
  force: number;
  won: string;
  lost: string;
  chance: string;
  waits: string;
  bound: string;
  risk: string | false;
}

/** What the dreamer can do now. */
export interface TurnContext {
  stats: Stat[];
  climb: { why: string; paces: { id: Pace; label: string; cost: string; chosen: boolean }[] } | false;
  encounter: EncounterContext | null;
  guide: string | false;
  choosing: boolean;
  free: boolean;
  /** Why a dreamer who is otherwise free cannot move. */
  stuck: string;
  compass: { id: number; label: string }[] | false;
  signes: { id: string; text: string; readable: boolean }[];
  fires: { id: string; label: string }[];
}

/** The planned route. */
export interface RouteContext {
  to: string;
  path: string | false;
  chance: string;
  width: string;
  lines: Stat[];
  blocked: boolean;
  walkable: boolean;
}

/** One spell that the planner offers. */
export interface SpellRow {
  id: string;
  name: string;
  hint: string;
  chosen: boolean;
  ready: boolean;
}

/** The chosen spell. */
export interface CastContext {
  text: ItemRowContext["text"];
  barred: string;
  ready: boolean;
  chance: string | false;
  reservable: boolean;
}

/** The latest step, with the journal entry that undoes it. */
export interface LastStep extends CardView {
  key: string | undefined;
  revision: number;
  undoable: boolean;
}
