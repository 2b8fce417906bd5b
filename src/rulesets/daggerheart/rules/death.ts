import { integer, object } from "../../../core/rules/check.ts";
import { chance, combine, die } from "../../../core/rules/distribution.ts";
import { DUALITY_SIDES } from "./duality.ts";

export const DEATH_MOVES = ["blaze", "avoid", "risk"] as const;

function leavesScar(face: number, level: number): boolean {
  return integer("face", face, 1, DUALITY_SIDES) <= integer("level", level, 1);
}

/** `ends` is the loss of the last Hope slot. */
export function avoidDeath(input: { face: number; level: number; hope: number; hopeMax: number }): {
  scar: boolean;
  hope: number;
  hopeMax: number;
  ends: boolean;
} {
  const scar = leavesScar(object("input", input).face, input.level);
  const hopeMax = Math.max(0, integer("hopeMax", input.hopeMax, 0) - Number(scar));
  return { scar, hopeMax, hope: Math.min(integer("hope", input.hope), hopeMax), ends: scar && hopeMax === 0 };
}

export function riskItAll(input: { hope: number; fear: number }): "stands" | "dies" | "restored" {
  const hope = integer("hope", object("input", input).hope, 1, DUALITY_SIDES);
  const fear = integer("fear", input.fear, 1, DUALITY_SIDES);
  if (hope === fear) return "restored";
  return hope > fear ? "stands" : "dies";
}

/** The ways to share `amount` between the marks on two tracks that waste nothing and clear a Hit Point. */
export function riskSplits(input: { amount: number; hitPoints: number; stress: number }): {
  hitPoints: number;
  stress: number;
}[] {
  const amount = integer("amount", object("input", input).amount, 1, DUALITY_SIDES);
  const most = Math.min(amount, integer("hitPoints", input.hitPoints, 0));
  const marked = integer("stress", input.stress, 0);
  return Array.from({ length: most }, (_, index) => most - index)
    .filter((hitPoints) => hitPoints === most || amount - hitPoints <= marked)
    .map((hitPoints) => ({ hitPoints, stress: Math.min(marked, amount - hitPoints) }));
}

export function deathOdds(input: { level: number }): Record<"scar" | ReturnType<typeof riskItAll>, number> {
  const { level } = object("input", input);
  const risk = combine(die(DUALITY_SIDES), die(DUALITY_SIDES), (hope, fear) => riskItAll({ hope, fear }));
  const share = (outcome: string): number => chance(risk, (each) => each === outcome);
  return {
    scar: chance(die(DUALITY_SIDES), (face) => leavesScar(face, level)),
    stands: share("stands"),
    dies: share("dies"),
    restored: share("restored"),
  };
}
