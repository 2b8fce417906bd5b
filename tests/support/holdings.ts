import { expect, type Table } from "./table.ts";

/** Polls what the server holds for each actor: its items by name, then its money, such as "Rope ×2, 10". */
export function holdings(table: Table, ...uuids: string[]) {
  return expect.poll(() =>
    uuids.map((uuid) => {
      const { items, system } = table.store.world("Actor", uuid.slice("Actor.".length));
      return [...items.map(({ name, system }) => `${name} ×${system.quantity}`).sort(), system.money].join(", ");
    }),
  );
}
