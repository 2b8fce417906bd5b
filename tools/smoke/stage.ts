// What the suite adds to the world, and takes out again.
import type { Locator, Page } from "@playwright/test";
import type { Options } from "./options.ts";

export const PLAYER = "Quinte smoke";

/** One ruleset's pair, by UUID: the player's own hero, and a foe's unlinked token with its actor. */
export interface Cast {
  hero: string;
  token: string;
  foe: string;
}

export interface Stage extends Pick<Options, "url" | "timeout"> {
  gm: Page;
  /** Plays in French. */
  player: Page;
  playerId: string;
  generation: number;
}

const KINDS = ["ChatMessage", "Combat", "Scene", "Actor", "Item", "Macro", "User"] as const;

export interface Inventory {
  ids: Record<(typeof KINDS)[number], string[]>;
  rulesets: unknown;
}

/** Throws unless the suite may run here. Gives what runs, in one line. */
export async function inspectWorld(gm: Page, { user, disposable }: Options): Promise<string> {
  const { id, version, generation, role, actors } = await gm.evaluate(() => ({
    id: game.system.id,
    version: game.system.version,
    generation: game.release.generation,
    role: game.user.role,
    actors: game.actors.size,
  }));
  if (id !== "quinte") throw new Error(`This world runs the system "${id}". Launch one that runs Quinte.`);
  if (role < 4) throw new Error(`${user} is not a Gamemaster, and the suite needs one.`);
  if (actors > 0 && !disposable) {
    throw new Error(
      `This world already holds actors (${actors}), and the suite changes the world that it runs in. ` +
        "Use a new world, or pass --disposable if this one does not matter.",
    );
  }
  return `Quinte ${version} on Foundry v${generation}`;
}

export function takeInventory(gm: Page): Promise<Inventory> {
  return gm.evaluate(() => {
    const ids = ({ contents }: Shelf<Doc>): string[] => contents.map(({ id }) => id);
    const { messages, combats, scenes, actors, items, macros, users } = game;
    return {
      ids: {
        ChatMessage: ids(messages),
        Combat: ids(combats),
        Scene: ids(scenes),
        Actor: ids(actors),
        Item: ids(items),
        Macro: ids(macros),
        User: ids(users),
      },
      rulesets: game.settings.get("quinte", "rulesets"),
    };
  });
}

/** Turns every ruleset on, and adds an active scene and a player. Gives the rulesets and the player's id. */
export function setStage(gm: Page): Promise<{ rulesets: string[]; playerId: string }> {
  return gm.evaluate(async (name) => {
    const rulesets = [...new Set(game.packs.contents.flatMap(({ metadata }) => metadata.flags?.quinte?.ruleset ?? []))];
    if (rulesets.length === 0) throw new Error("Foundry lists none of Quinte's packs with its ruleset.");
    await game.settings.set("quinte", "rulesets", rulesets);
    await CONFIG.Scene.documentClass.create({ name, active: true, environment: { globalLight: { enabled: true } } });
    const leftOver = game.users.contents.find((user) => user.name === name);
    const player = leftOver ?? (await CONFIG.User.documentClass.create({ name, role: 1 }));
    if (!player) throw new Error("Foundry did not create a player.");
    return { rulesets, playerId: player.id };
  }, PLAYER);
}

/** Imports a ready-made hero for the player, and places a ready-made foe on the scene. */
export function castRuleset({ gm, playerId }: Stage, ruleset: string): Promise<Cast> {
  return gm.evaluate(
    async ({ ruleset, playerId, sceneName }) => {
      const take = async (role: string, changes: Plain): Promise<ActorDoc> => {
        for (const pack of game.packs) {
          if (pack.documentName !== "Actor" || pack.metadata.flags?.quinte?.ruleset !== ruleset) continue;
          const { contents } = await pack.getIndex({ fields: ["flags.quinte.demo"] });
          const entry = contents.find((each) => foundry.utils.getProperty(each, "flags.quinte.demo") === role);
          const actor = entry && (await game.actors.importFromCompendium(pack, entry._id, changes));
          if (actor) return actor;
        }
        throw new Error(`No ready-made ${role} could be imported.`);
      };
      const hero = await take("player", { name: `Hero ${ruleset}` });
      await hero.update({ ownership: { [playerId]: 3 } });
      const name = `Foe ${ruleset}`;
      const scene = game.scenes.contents.findLast((each) => each.name === sceneName);
      const placed = await (await take("foe", { name })).getTokenDocument({ name }, { parent: scene });
      const [token] = ((await scene?.createEmbeddedDocuments("Token", [placed.toObject()])) ?? []) as TokenDoc[];
      if (!token?.actor.uuid.startsWith("Scene.")) throw new Error("The foe has no unlinked token.");
      return { hero: hero.uuid, token: token.uuid, foe: token.actor.uuid };
    },
    { ruleset, playerId, sceneName: PLAYER },
  );
}

export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => {
    const { sheet } = foundry.utils.fromUuidSync(uuid);
    await sheet.render({ force: true });
    return sheet.id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

export function closeWindows(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const open = [...foundry.applications.instances.values()];
    await Promise.all(open.filter(({ element }) => element?.matches(".application.quinte")).map((app) => app.close()));
  });
}

/** Deletes what is new since `before`, and puts the rulesets back. */
export async function clearStage(gm: Page, before: Inventory): Promise<string> {
  await closeWindows(gm);
  const now = await takeInventory(gm);
  let count = 0;
  for (const kind of KINDS) {
    const ids = now.ids[kind].filter((id) => !before.ids[kind].includes(id));
    await gm.evaluate(
      async ({ kind, ids }) => {
        await CONFIG[kind].documentClass.deleteDocuments(ids);
      },
      {
        kind,
        ids,
      },
    );
    count += ids.length;
  }
  await gm.evaluate((rulesets) => game.settings.set("quinte", "rulesets", rulesets), before.rulesets);
  return `${count} documents`;
}
