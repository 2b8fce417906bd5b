// Checks the abilities of a pack's item. Foundry would drop a misspelt field, or a value of the wrong type, in silence.
import { ABILITY, TOKENS } from "../../src/core/rules/abilities/ability.ts";
import { conform, field, type Field } from "../../src/core/rules/schema.ts";
import { BuildError, expectData, isData, type Data } from "./data.ts";

function checkShape(shape: Field, value: unknown, where: string): void {
  if (shape.kind === "nullable") {
    if (value !== null) checkShape(shape.of, value, where);
  } else if (shape.kind === "list") {
    if (!Array.isArray(value)) throw new BuildError(where, "expected a list.");
    value.forEach((each, index) => checkShape(shape.of, each, `${where} > ${index + 1}`));
  } else if (shape.kind === "object" || shape.kind === "keyed") {
    const given = expectData(value, where, shape.kind === "object" ? Object.keys(shape.fields) : undefined);
    for (const [key, each] of Object.entries(given)) {
      const own = shape.kind === "object" ? shape.fields[key] : shape.of;
      if (own) checkShape(own, each, `${where} > ${key}`);
    }
  } else {
    const usual = conform(shape);
    // A text may come in each language, and Foundry stores a number that stands for a formula as text.
    const isText =
      typeof usual === "string" &&
      (typeof value === "number" || typeof value === "boolean" || (isData(value) && "en" in value));
    if (!isText && conform(shape, value) !== value)
      throw new BuildError(where, `expected a value such as ${JSON.stringify(usual)}.`);
  }
}

/** Refuses an unknown field, a value of the wrong type, and an id that is ill formed or used twice. */
export function checkAbilities({ abilities = [], tokens = null }: Data, where: string): void {
  checkShape(field.list(ABILITY), abilities, `${where} > abilities`);
  checkShape(field.nullable(TOKENS), tokens, `${where} > tokens`);
  const ids = conform(field.list(ABILITY), abilities).flatMap(({ id }) => id || []);
  const odd = ids.find((id) => /\W/.test(id));
  if (odd) throw new BuildError(where, `the ability id "${odd}" must be made of letters and digits.`);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw new BuildError(where, `duplicate ability id "${twice}".`);
}
