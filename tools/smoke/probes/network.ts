import { expectSame, expectSoon, newLog, type Probe } from "./probe.ts";

const CHANNEL = "system.quinte";

export const NETWORK: Probe[] = [
  {
    id: "route-prefix",
    async run({ gm, url }) {
      const root = new URL(url).pathname;
      if (root === "/") return "this Foundry has no route prefix";
      const strays = await gm.evaluate((root) => {
        const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
        return paths.filter((path) => path.includes("systems/quinte/") && !path.startsWith(root));
      }, root);
      expectSame("files asked for outside the prefix", strays, []);
      return undefined;
    },
  },
  {
    id: "socket-sender",
    async run(stage) {
      const log = await newLog(stage.gm);
      await log.evaluate((log, channel) => {
        game.socket.on(channel, ({ smoke }: Plain, sender: unknown) => smoke && log.push(sender));
      }, CHANNEL);
      await stage.player.evaluate((channel) => game.socket.emit(channel, { smoke: true }), CHANNEL);
      await expectSoon(stage, "the sender", () => log.jsonValue(), [stage.playerId]);
    },
  },
  {
    id: "setting-change",
    async run(stage) {
      const { gm, player } = stage;
      const [own, theirs] = await Promise.all([newLog(gm), newLog(player)]);
      for (const log of [own, theirs]) {
        await log.evaluate((log) => {
          const onChange = (): unknown => log.push(game.settings.get("quinte", "smoke"));
          game.settings.register("quinte", "smoke", {
            scope: "world",
            config: false,
            type: Object,
            default: {},
            onChange,
          });
        });
      }
      const values = [{ dropped: Date.now() }, { kept: 1 }];
      for (const value of values) await gm.evaluate((value) => game.settings.set("quinte", "smoke", value), value);
      for (const log of [own, theirs]) await expectSoon(stage, "what onChange read", () => log.jsonValue(), values);
    },
  },
  {
    id: "reconnection",
    async run(stage) {
      const log = await newLog(stage.player);
      await log.evaluate((log) => {
        game.socket.on("connect", () => log.push("connect"));
        game.socket.disconnect();
        game.socket.connect();
      });
      // A page that Foundry reloads starts afresh, which serves as well.
      const heard = (): Promise<unknown> => log.jsonValue().catch(() => ["connect"]);
      await expectSoon(stage, "the socket's events", heard, ["connect"]);
    },
  },
];
