import { Hooks } from "./hooks.ts";
import { readSetting, settings, writeSetting } from "./settings.ts";
import { strict } from "./strict.ts";

const worldTime = (): number => Number(readSetting("core.time"));

/** The world's time, in seconds. It is a world setting, so only a GM may move it (the types, `GameTime`). */
export const time = strict("game.time", {
  get worldTime(): number {
    return worldTime();
  },
  async advance(seconds: number): Promise<number> {
    await writeSetting("core.time", worldTime() + seconds);
    return worldTime();
  },
});

export function registerTime(): void {
  let before = 0;
  const onChange = (now: unknown): void => {
    Hooks.callAll("updateWorldTime", now, Number(now) - before);
    before = Number(now);
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  before = worldTime();
}
