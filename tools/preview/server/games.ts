// The start page's choice of game: one ruleset with its own scene, or all of them on one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asData, asText, type Data } from "../shared/data.ts";
import { ALL_GAMES, DEMO_GAME, type Change, type Game } from "../shared/protocol.ts";
import { DEMO_PENDING, packRulesets } from "./new-world.ts";
import type { System } from "./system.ts";

/** Lists the system's rulesets, each with its name in every language and its icon. */
export function listGames(system: System, systemDir: string): Game[] {
  const { id, languages } = system.manifest;
  const words = languages.map(({ lang, path }): [string, Data] => [
    lang,
    asData(asData(JSON.parse(readFileSync(join(systemDir, path), "utf8")))[id.toUpperCase()]),
  ]);
  return packRulesets(system).map((game) => {
    const icon = `assets/${game}/ruleset.svg`;
    const names = words.map(([lang, all]): [string, string] => [lang, asText(asData(all[game]).name) || game]);
    const found = existsSync(join(systemDir, icon));
    return { id: game, names: Object.fromEntries(names), icon: found ? `/systems/${id}/${icon}` : "/favicon.svg" };
  });
}

/** Gives the settings that turn the table to a game, which the next tab to join then lays. None for an unknown game. */
export function choosing(system: System, game: unknown): Change[] {
  const all = packRulesets(system);
  if (game !== ALL_GAMES && !all.includes(asText(game))) return [];
  const settings = {
    [`${system.manifest.id}.rulesets`]: game === ALL_GAMES ? all : [game],
    [DEMO_GAME]: game,
    [DEMO_PENDING]: true,
  };
  return Object.entries(settings).map(([key, value]) => ({ kind: "setting", key, value }));
}
