// A forecast's dice. They come from a seed, so one seed always gives one answer.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Throws one die, and gives its face. */
export type Die = (sides: number) => number;

/** Makes the dice of a seed. */
export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // Close seeds start with similar numbers, and a jump takes them apart.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

/** Throws several dice of one kind. */
export function throwDice(die: Die, count: number, sides: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(die(sides));
  return faces;
}
