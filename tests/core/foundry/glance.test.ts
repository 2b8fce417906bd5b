import { expect, test } from "vitest";
import { atAGlance, glimpse } from "../../../src/core/foundry/glance.ts";

function counter() {
  let count = 0;
  return (whose = "a", what = "x") => glimpse(whose, what, () => ++count);
}

test("each thing is fetched once in a glance, nested ones included, and afresh outside it", () => {
  const read = counter();
  expect([read(), read()]).toEqual([1, 2]);
  const inside = atAGlance(() => [read(), atAGlance(read), read("b"), read("a", "y"), read()]);
  expect(inside).toEqual([3, 3, 4, 5, 3]);
  expect([read(), atAGlance(read)]).toEqual([6, 7]);
});

test("a glance ends at the first wait", async () => {
  const read = counter();
  expect(await atAGlance(async () => [read(), read(), await Promise.resolve(0), read()])).toEqual([1, 1, 0, 2]);
});

test("a glance ends at a fault", () => {
  const read = counter();
  const fail = () => {
    throw new Error(`Read ${read()}`);
  };
  expect(() => atAGlance(fail)).toThrow("Read 1");
  expect(read()).toBe(2);
});
