import { expect, test } from "@playwright/test";
import { benchImport, MOST_RATIO } from "../../tools/bench/import.ts";
import { printTable } from "./figures.ts";

test("import", async () => {
  const timings = await benchImport();
  for (const { format, ratio } of timings) expect.soft(ratio, format).toBeLessThanOrEqual(MOST_RATIO);
  printTable(
    timings.map(({ format, small, large, ratio }) => ({
      Format: format,
      "1,000 rows": Math.round(small),
      "10,000 rows": Math.round(large),
      Ratio: ratio,
    })),
  );
});
