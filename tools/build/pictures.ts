// A ruleset's pictures are icons from game-icons.net, each set on that ruleset's plate.
import fs from "node:fs";
import path from "node:path";
import { BuildError } from "./data.ts";
import { listFolders, packageFile } from "./files.ts";

const SLOT = "<!-- icon -->";

/** Lists the icons that `assets/<ruleset>/pictures.txt` names. Worlds store their paths, so none may be taken out. */
export function pictureNames(root: string, ruleset: string): string[] {
  const list = path.join(root, "assets", ruleset, "pictures.txt");
  return fs.existsSync(list) ? fs.readFileSync(list, "utf8").split(/\s+/).filter(Boolean) : [];
}

/** Tells whether the build draws the picture at this path, which starts from the system's root. */
export function isPicture(root: string, file: string): boolean {
  const [, ruleset, name] = /^assets\/(\w+)\/pictures\/([\w-]+)\.svg$/.exec(file) ?? [];
  return !!ruleset && !!name && pictureNames(root, ruleset).includes(name);
}

/** Draws every ruleset's pictures, and gives each with its path. */
export function drawPictures(root: string): [file: string, svg: string][] {
  const rulesets = listFolders(path.join(root, "assets")).filter((id) => pictureNames(root, id).length > 0);
  if (rulesets.length === 0) return [];
  const { icons } = JSON.parse(fs.readFileSync(packageFile("@iconify-json/game-icons/icons.json"), "utf8")) as {
    icons: Record<string, { body: string } | undefined>;
  };
  return rulesets.flatMap((id) => {
    const file = `assets/${id}/plate.svg`;
    const plate = fs.existsSync(path.join(root, file)) ? fs.readFileSync(path.join(root, file), "utf8") : "";
    if (!plate.includes(SLOT)) throw new BuildError(file, `pictures need this file, with ${SLOT} in it.`);
    return pictureNames(root, id).map((name): [string, string] => {
      const body = icons[name]?.body;
      if (!body) throw new BuildError(`assets/${id}/pictures.txt`, `game-icons has no icon "${name}".`);
      return [`assets/${id}/pictures/${name}.svg`, plate.replace(SLOT, () => body)];
    });
  });
}
