import { host } from "./host.ts";

/** Names that promises, JSON, Handlebars and test runners probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "__esModule", "nodeType", "asymmetricMatch"]);

export function unsupported(what: string): never {
  throw new Error(`${what} is not part of the preview table (Foundry v${String(host.generation)}).`);
}

/** Reading a name that `target` does not hold throws, where Foundry might give `undefined` or a warning. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      return unsupported(`${name}.${key}`);
    },
  });
}

/** The same for every instance of a class. The trap ends the prototype chain, so only a miss pays for it. */
export function strictInstances(name: string, prototype: object): void {
  Object.setPrototypeOf(prototype, strict(name, {}));
}

export function onlyOptions(what: string, options: object, known: string[]): void {
  for (const key of Object.keys(options)) if (!known.includes(key)) unsupported(`The option "${key}" of ${what}`);
}

/** Foundry would carry on without a word. The table carries on too, but says so, which fails a test. */
export function mistake(message: string): void {
  console.error(`Preview table: ${message}`);
}

/** Runs the system's code where Foundry logs an exception rather than passing it on. */
export function guarded<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
