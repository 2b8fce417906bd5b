export function median(samples: number[]) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** Prints rows as a Markdown table, ready for the manual. */
export function printTable(rows: Record<string, string | number>[]) {
  const cell = (value) => (typeof value === "number" && !Number.isInteger(value) ? value.toFixed(1) : value);
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map((row) => Object.values(row).map(cell))];
  console.log(`\n${lines.map((line) => `| ${line.join(" | ")} |`).join("\n")}`);
}
