import { isData, isList, randomID } from "../../shared/data.ts";
import type { Change, ServerMessage, TabMessage, Welcome } from "../../shared/protocol.ts";
import { notifications } from "../ui/notifications.ts";
import { idle } from "./host.ts";
import { guarded, strict } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;

export interface Receiver {
  /** Applies a change, and gives what the request that caused it resolves to. */
  change(change: Change, userId: string): unknown;
  presence(userId: string, active: boolean): void;
}

export const tabId = randomID();

const requests = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const listeners = new Map<string, Listener[]>();
const early: ServerMessage[] = [];
let line: WebSocket | undefined;
let receiver: Receiver | undefined;
let lastRequest = 0;
let connected = false;

export function send(message: TabMessage): void {
  if (line?.readyState === WebSocket.OPEN) line.send(JSON.stringify(message));
}

/** A round trip to the server; a null change only waits for it. A refusal shows, and rejects. */
export function request(change: Change | null): Promise<unknown> {
  const id = (lastRequest += 1);
  return new Promise((resolve, reject) => {
    requests.set(id, { resolve, reject });
    send({ type: "request", id, change });
  });
}

function finish(id: number, result: unknown, error?: string): void {
  const waiting = requests.get(id);
  requests.delete(id);
  if (error === undefined) waiting?.resolve(result);
  else {
    notifications.plain("error", error);
    waiting?.reject(new Error(error));
  }
}

function dispatch(event: string, ...args: unknown[]): void {
  for (const listener of listeners.get(event) ?? []) guarded(() => listener(...args));
}

function setConnected(up: boolean): void {
  connected = up;
  document.body.classList.toggle("offline", !up);
  dispatch(up ? "connect" : "disconnect");
}

function handle(message: ServerMessage): void {
  // As in Foundry, a system message that comes while the world is loading finds whoever already listens.
  if (message.type === "emit") dispatch(message.event, message.data, message.senderId);
  else if (!receiver) early.push(message);
  else if (message.type === "change") finish(message.id ?? 0, receiver.change(message.change, message.userId));
  else if (message.type === "reply") finish(message.id, undefined, message.error);
  else if (message.type === "presence") receiver.presence(message.userId, message.active);
  else if (message.type === "link") setConnected(message.up);
  else if (message.type === "ping") {
    void idle().then(() => {
      send({ type: "pong", id: message.id });
    });
  }
}

function reloadOnceBack(): void {
  setTimeout(() => {
    fetch("/table.json").then(location.reload.bind(location), reloadOnceBack);
  }, 1500);
}

export function connect(user: string): Promise<Welcome> {
  const socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams({ user, tab: tabId }).toString()}`);
  line = socket;
  socket.addEventListener("close", () => {
    setConnected(false);
    reloadOnceBack();
  });
  return new Promise((resolve) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "welcome") {
        connected = true;
        resolve(message);
      } else handle(message);
    });
  });
}

/** Changes wait until the world is built. */
export function startReceiving(next: Receiver): void {
  receiver = next;
  for (const message of early.splice(0)) handle(message);
}

/** A key whose value is `undefined` is let through, and lost on the way as it is in Foundry. */
export function assertJson(value: unknown, path: string): void {
  if (isList(value) || isData(value)) {
    for (const [key, inner] of Object.entries(value)) {
      if (inner !== undefined || isList(value)) assertJson(inner, `${path}.${key}`);
    }
  } else if (value !== null && typeof value !== "string" && typeof value !== "boolean" && !Number.isFinite(value)) {
    throw new Error(`${path} is not JSON, and would not reach the server as it is.`);
  }
}

export const socket = strict("game.socket", {
  get connected(): boolean {
    return connected;
  },
  // These two only tell this tab. A test's `drop` is what really cuts the link.
  disconnect: (): void => setConnected(false),
  connect: (): void => setConnected(true),
  emit(event: string, data: unknown): void {
    assertJson(data, "payload");
    send({ type: "emit", event, data });
  },
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },
  off(event: string, listener: Listener): void {
    listeners.set(event, listeners.get(event)?.filter((each) => each !== listener) ?? []);
  },
});
