import { asData, asText, splitKey, type Data } from "../shared/data.ts";
import { LEVELS, ROLES, type Change, type DocumentChange } from "../shared/protocol.ts";
import type { Store } from "../shared/store.ts";

const PLAYER_KEYS: Record<string, string[] | undefined> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "flags", "defeated", "system"],
  User: ["character", "color", "flags", "hotbar"],
};

function owns(user: Data, document: Data | undefined): boolean {
  const ownership = asData(document?.ownership);
  return (ownership[asText(user._id)] ?? ownership.default) === LEVELS.OWNER;
}

function playerMay(store: Store, user: Data, change: DocumentChange, entry: Data): boolean {
  const { documentName, action, parent } = change;
  const stored = action === "create" ? entry : store.read(change, asText(entry._id));
  const keys = action === "update" ? Object.keys(entry).map((key) => splitKey(key)[1]) : [];
  const allowed = PLAYER_KEYS[documentName];
  if (change.pack !== null || keys.includes("ownership")) return false;
  if (allowed && keys.some((key) => key !== "_id" && !allowed.includes(key))) return false;
  switch (documentName) {
    case "User":
      return action === "update" && entry._id === user._id;
    case "ChatMessage":
      return stored?.author === user._id && (entry.author ?? user._id) === user._id;
    case "Macro":
      return action === "create" ? entry.author === user._id : owns(user, stored);
    case "Combat":
      return action === "update";
    case "Scene":
      return false;
    case "Combatant":
      return owns(user, store.world("Actor", stored?.actorId));
    case "Token":
      return action === "update" && owns(user, store.world("Actor", stored?.actorId));
    case "Actor":
      return action === "update" && owns(user, stored);
  }
  if (parent.length === 0) return action !== "create" && owns(user, stored);
  // An embedded item or effect belongs to whoever owns the actor above it, a token's included.
  const at = Math.max(0, parent.indexOf("Actor"));
  const owner = store.read(
    { documentName: asText(parent[at]), parent: parent.slice(0, at), pack: null },
    asText(parent[at + 1]),
  );
  return owns(user, owner);
}

/** Throws, in Foundry's words, if the user may not make this change. */
export function authorise(store: Store, user: Data, change: Change): void {
  if (Number(user.role) >= ROLES.ASSISTANT) return;
  const refuse = (what: string): never => {
    throw new Error(`User ${asText(user.name)} lacks permission to ${what}`);
  };
  if (change.kind === "setting") refuse(`update Setting [${change.key}]`);
  else if (change.kind === "pack") refuse("create a compendium");
  else {
    const refused = change.entries.find((entry) => !playerMay(store, user, change, entry));
    if (refused) refuse(`${change.action} ${change.documentName} [${asText(refused._id)}]`);
  }
}
