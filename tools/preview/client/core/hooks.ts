import { guarded, mistake, strict, unsupported } from "./strict.ts";

type Handler = (...args: unknown[]) => unknown;

const DOCUMENTS = "Actor|Item|ActiveEffect|ChatMessage|Token|Combat|Combatant|Scene|User";
const KNOWN = new RegExp(
  `^(init|i18nInit|setup|ready|canvasReady|hotReload|userConnected|chatMessage|hotbarDrop|controlToken|targetToken|dropActorSheetData` +
    `|modifyTokenAttribute|updateWorldTime|dropCanvasData|item-piles-ready` +
    `|combat(Start|Turn|Round|TurnChange)|(preCreate|preUpdate|preDelete|create|update|delete)(${DOCUMENTS})` +
    `|(render|close)[A-Z]\\w+|diceSoNice\\w+|\\w+\\..+)$`,
);

const handlers = new Map<string, { id: number; handler: Handler; once: boolean }[]>();
let lastId = 0;

function add(name: string, handler: Handler, once: boolean): number {
  if (!KNOWN.test(name) || name === "renderChatMessage") unsupported(`The hook "${name}"`);
  lastId += 1;
  handlers.set(name, [...(handlers.get(name) ?? []), { id: lastId, handler, once }]);
  return lastId;
}

function off(name: string, which: Handler | number): void {
  const kept = (handlers.get(name) ?? []).filter(({ id, handler }) => id !== which && handler !== which);
  handlers.set(name, kept);
}

function fire(name: string, args: unknown[], cancellable: boolean): boolean {
  for (const { id, handler, once } of handlers.get(name) ?? []) {
    if (once) off(name, id);
    const result = guarded(() => handler(...args));
    if (cancellable && result === false) return false;
    if (cancellable && result instanceof Promise) {
      void result.then((late) => {
        if (late === false) mistake(`an async handler of "${name}" returned false, which cancels nothing.`);
      });
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on: (name: string, handler: Handler, { once = false } = {}): number => add(name, handler, once),
  once: (name: string, handler: Handler): number => add(name, handler, true),
  off,
  call: (name: string, ...args: unknown[]): boolean => fire(name, args, true),
  callAll: (name: string, ...args: unknown[]): boolean => fire(name, args, false),
});
