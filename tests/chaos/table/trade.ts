// Five traders hand beads, rings and coins around. Nothing else touches those, so their totals must never move.

const STOCK = { Bead: 3, Ring: 1, coins: 6 };
const TRADERS = 5;

/** What the traders hold between them. */
export const GOODS = Object.fromEntries(Object.entries(STOCK).map(([name, count]) => [name, count * TRADERS]));

/** Seats three players' characters, a chest that all may take from, and an unlinked token on a scene of its own. */
export async function layMarket({ game, Actor }) {
  const players = game.users.filter(({ isGM }) => !isGM);
  const items = [
    { name: "Bead", type: "poolItem", system: { quantity: STOCK.Bead } },
    { name: "Ring", type: "poolItem", effects: [{ name: "Glint" }] },
  ];
  const trader = (type: string, ownership: object, index: number) => ({
    ...{ name: `Trader ${index}`, type, ownership, items },
    system: { money: STOCK.coins },
  });
  const created = await Actor.implementation.createDocuments([
    ...players.slice(0, 3).map(({ id }, index) => trader("poolCharacter", { [id]: 3 }, index)),
    trader("poolContainer", { default: 2 }, 3),
    { ...trader("poolFoe", {}, 4), name: "Pedlar" },
  ]);
  const market = await game.scenes.current.constructor.create({ name: "Market" });
  await market.createEmbeddedDocuments("Token", [await created.at(-1).getTokenDocument()]);
}

/** Gives, or takes from the chest, some of a stack or some coins. */
export async function trade({ game }, { pick, random }) {
  const pedlar = game.scenes.find(({ name }) => name === "Market").tokens.contents[0].actor;
  const traders = [...game.actors.filter(({ name }) => name.startsWith("Trader")), pedlar];
  const from = pick(traders.filter(({ isOwner, type }) => isOwner || type === "poolContainer"));
  const to = pick(traders.filter((other) => other !== from));
  const item = random() < 0.7 ? pick(from.items.filter(({ system }) => system.quantity > 0)) : undefined;
  const some = (most: number) => 1 + Math.floor(random() * most);
  const money = !item || random() < 0.3 ? some(from.system.money) : 0;
  const quantity = item && random() < 0.5 ? some(item.system.quantity) : undefined;
  await game.system.api.give({ from: from.uuid, to: to.uuid, item: item?.id, quantity, money });
}

/** Clicks Finish on every gift that is still between two traders. */
export async function finishGifts({ quinte }) {
  for (const step of quinte.recordedGifts().flatMap(quinte.stepsOf)) await quinte.finishStep(step);
}

/** Counts the goods in the server's own data. A ring counts only with its effect. */
export function countGoods(store) {
  const { _id: scene, tokens } = store.all("Scene").find(({ name }) => name === "Market");
  const parent = ["Scene", scene, "Token", tokens[0]._id];
  const pedlar = store.read({ documentName: "Actor", parent, pack: null }, tokens[0].actorId);
  const found = { Bead: 0, Ring: 0, coins: 0 };
  for (const { system, items } of [...store.all("Actor").filter(({ name }) => name.startsWith("Trader")), pedlar]) {
    found.coins += system.money;
    for (const { name, system, effects } of items)
      if (name === "Bead" || effects.length === 1) found[name] += system.quantity;
  }
  return found;
}
