import fs from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { ROOT } from "../support/client.ts";
import { expect, test } from "../support/table.ts";

const PAGE = path.join(ROOT, "docs/play/effects.md");
const RULESETS = ["rdd", "pool", "daggerheart", "dune", "npq"];

interface Offered {
  key: string;
  label: string;
  /** What the key changes, or why it changes nothing. */
  target: string | { kind: string; words?: string[] };
}

interface Kind {
  name: string;
  keys: Offered[];
}

/** Runs in the page. Lists the keys of a blank actor of each of a ruleset's types. */
function kindsOf(id: string): { name: string; kinds: Kind[] } {
  const types = Object.keys(CONFIG.Actor.dataModels).filter((type) => type.startsWith(id) && !/Container$/.test(type));
  const kinds = types.map((type) => {
    const { effects } = new Actor.implementation({ name: type, type }).system;
    const keys = effects.keys.map(({ key, path, label }) => ({
      key: key ?? `system.${path}`,
      label,
      target: effects.targetAt(path),
    }));
    return { name: game.i18n.localize(`TYPES.Actor.${type}`).replace(/ \(.*\)$/, ""), keys };
  });
  return { name: game.i18n.localize(`QUINTE.${id}.name`), kinds: kinds.filter(({ keys }) => keys.length > 0) };
}

function valuesOf({ target }: Offered): string {
  if (typeof target === "string" || target.kind === "int" || target.kind === "number") return "";
  return ` (${(target.words ?? ["true", "false"]).map((word) => `\`${word}\``).join(", ")})`;
}

function section(name: string, kinds: Kind[]): string {
  const all = kinds.flatMap(({ keys }) => keys);
  const rows = all
    .filter((each) => all.find(({ key }) => key === each.key) === each)
    .map((each) => {
      const on = kinds.filter(({ keys }) => keys.some(({ key }) => key === each.key)).map((kind) => kind.name);
      return `| \`${each.key}\` | ${each.label}${valuesOf(each)} | ${on.length < kinds.length ? on.join(", ") : "All"} |`;
    });
  return [`### ${name}`, "", "| Key | Changes | On |", "| - | - | - |", ...rows, ""].join("\n");
}

test("the manual lists every key that the editor of effects offers, and each can be changed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sections = [];
  for (const id of RULESETS) {
    const { name, kinds } = await gm.evaluate(kindsOf, id);
    for (const kind of kinds) {
      const labels = kind.keys.map(({ label }) => label);
      const repeated = labels.filter((label, index) => labels.indexOf(label) !== index);
      const idle = kind.keys.filter(({ target }) => typeof target === "string");
      expect({ repeated, idle }, `${name}: ${kind.name}`).toEqual({ repeated: [], idle: [] });
    }
    sections.push(section(name, kinds));
  }
  const page = fs.readFileSync(PAGE, "utf8");
  const text = `${page.slice(0, page.indexOf("\n### "))}\n${sections.join("\n")}`;
  const wanted = await format(text, { ...(await resolveConfig(PAGE)), parser: "markdown" });
  if (process.env.npm_lifecycle_event === "api") fs.writeFileSync(PAGE, wanted);
  else expect(page, 'If the keys have changed, run "npm run api"').toBe(wanted);
});
