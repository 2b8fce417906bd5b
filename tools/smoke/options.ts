import { readArguments } from "../cli/arguments.ts";
import { UsageError } from "../cli/command.ts";

export const USAGE =
  "npm run smoke -- --url ADDRESS --user NAME [--password TEXT] [--disposable] [--timeout SECONDS] [--headed]";

export interface Options {
  /** Foundry's root, route prefix included, ending in a slash. */
  url: string;
  user: string;
  password: string;
  /** Whether a world that already holds actors may be used. */
  disposable: boolean;
  /** The longest wait for any one thing, in milliseconds. */
  timeout: number;
  headed: boolean;
}

/** The address of the join page or of the game does as well as the root. */
function rootOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`--url must be a whole address that starts with http:// or https://, not "${address}".`);
  }
  return `${url.origin}${url.pathname.replace(/\/(join|game|setup)\/?$/, "").replace(/\/$/, "")}/`;
}

export function readOptions(args: string[], env: Record<string, string | undefined>): Options {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const known = { url: text, user: text, password: text, timeout: text, disposable: flag, headed: flag };
  const { options } = readArguments(args, known, 0);
  const [url, user, seconds] = [options.get("url"), options.get("user"), Number(options.get("timeout") ?? 60)];
  if (url === undefined) throw new UsageError("--url is required: the address of your own Foundry.");
  if (user === undefined) throw new UsageError("--user is required: the name of a Gamemaster of that world.");
  if (!(seconds >= 1 && seconds <= 3600)) throw new UsageError("--timeout must be from 1 to 3600 seconds.");
  return {
    url: rootOf(url),
    user,
    password: options.get("password") ?? env.QUINTE_SMOKE_PASSWORD ?? "",
    disposable: options.has("disposable"),
    timeout: seconds * 1000,
    headed: options.has("headed"),
  };
}
