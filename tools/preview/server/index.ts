import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve, sep } from "node:path";
import { json } from "node:stream/consumers";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { asData, asText, messageOf, type Data } from "../shared/data.ts";
import { ALL_GAMES, DEMO_GAME, type Generation } from "../shared/protocol.ts";
import type { Store } from "../shared/store.ts";
import { choosing, listGames } from "./games.ts";
import { Hub } from "./hub.ts";
import { DEMO_PENDING, newWorld } from "./new-world.ts";
import { SavedWorld } from "./saved-world.ts";
import { loadSystem } from "./system.ts";
import { readTemplates } from "./templates.ts";
import { storeImage, UPLOADS } from "./uploads.ts";

export interface PreviewOptions {
  systemDir: string;
  clientDir: string;
  dataDir: string;
  /** 0 picks a free port. */
  port: number;
  generation: Generation;
  /** Whether a new world gets the demo table; true by default. */
  demo?: boolean;
  /** World settings that a new world starts with. */
  settings?: Data;
}

export interface Preview {
  url: string;
  port: number;
  hub: Hub;
  store: Store;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

/** The Host check stops a foreign name that resolves to loopback; the Origin check stops a foreign page. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Serves the files under a root, and nothing that a path or a symbolic link leads to outside it. */
function files(folder: string): (path: string) => RequestListener | undefined {
  const root = resolve(folder);
  const serve = sirv(root, { dev: true, etag: true, extensions: [] });
  return (path) => {
    try {
      if (!realpathSync(join(root, decodeURIComponent(path))).startsWith(realpathSync(root) + sep)) return undefined;
    } catch {
      return undefined;
    }
    return (request, response) => {
      request.url = path;
      serve(request, response);
    };
  };
}

/** Answers the join form as Foundry does. No user has a password, so any that is given is wrong. */
async function admit(store: Store, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { userId, password } = asData(await json(request).catch(() => null));
  if (!store.world("User", userId)) response.writeHead(401).end("JOIN.ErrorUserDoesNotExist");
  else if (password) response.writeHead(401).end("JOIN.ErrorInvalidPassword");
  else response.writeHead(200).end(JSON.stringify({ status: "success", redirect: "/game" }));
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const reason = messageOf(cause).includes("EADDRINUSE")
      ? "is already in use"
      : `cannot be opened (${messageOf(cause)})`;
    throw new Error(`Port ${String(port)} ${reason}.`, { cause });
  }
}

/** Starts the preview table. An expected failure throws one line that names its cause, and overwrites nothing. */
export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { systemDir, clientDir, dataDir, generation, demo = true, settings = {} } = options;
  const system = await loadSystem(systemDir);
  if (!existsSync(join(clientDir, "index.html"))) {
    throw new Error(`There is no built preview in ${clientDir}: run "npm run build".`);
  }
  const server = createServer();
  const port = await listen(server, options.port);
  let world: SavedWorld;
  try {
    world = new SavedWorld(dataDir, newWorld(system, demo, settings), system.packs);
  } catch (error) {
    server.close();
    throw error;
  }
  const { store } = world;
  const hub = new Hub(world, system.manifest, generation);
  const [clientFile, systemFile, uploadedFile] = [files(clientDir), files(systemDir), files(join(dataDir, UPLOADS))];
  const prefix = `/systems/${system.manifest.id}`;
  const choose = async (request: IncomingMessage): Promise<string> => {
    const { game } = asData(await json(request));
    for (const change of demo ? choosing(system, game) : []) hub.commit(change, asText(store.all("User")[0]?._id));
    return "";
  };
  const posts: Record<string, ((request: IncomingMessage) => Promise<string>) | undefined> = {
    "/choose": choose,
    "/upload": (request) => storeImage(request, dataDir),
  };
  const fileAt = (path: string): RequestListener | undefined => {
    if (path.startsWith(`${prefix}/`)) return systemFile(path.slice(prefix.length));
    if (path.startsWith(`/${UPLOADS}/`)) return uploadedFile(path.slice(UPLOADS.length + 1));
    return clientFile(["/", "/join", "/game"].includes(path) ? "/index.html" : path);
  };

  server.on("request", (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const post = request.method === "POST" ? posts[path] : undefined;
    if (!isLocal(request)) response.writeHead(403).end("Forbidden");
    else if (post)
      post(request).then(
        (text) => response.writeHead(200, { "content-type": "text/plain" }).end(text),
        () => response.writeHead(400).end(),
      );
    else if (path === "/join" && request.method === "POST") void admit(store, request, response);
    else if (path === "/table.json") {
      const { title, version } = system.manifest;
      const games = demo ? listGames(system, systemDir) : [];
      const game = store.settings.get(DEMO_GAME) ?? (store.settings.get(DEMO_PENDING) === true ? null : ALL_GAMES);
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify({ title, version, generation, users: store.all("User"), games, game }));
    } else if (path === "/templates.json") {
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify(readTemplates(systemDir, system.manifest.id)));
    } else {
      const serve = fileAt(path);
      if (serve) serve(request, response);
      else response.writeHead(404).end("Not found");
    }
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const user = store.all("User").find(({ name }) => name === query.get("user"));
    stream.on("error", () => stream.destroy());
    if (!isLocal(request) || !user) stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on("error", socket.terminate.bind(socket));
        hub.join(socket, user, query.get("tab") ?? "");
      });
    }
  });

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    const closed = once(server.close(), "close");
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await closed;
    world.close();
  };
  return { url: `http://${LOOPBACK}:${String(port)}`, port, hub, store, close: () => (closing ??= close()) };
}
