// What people do at the table. Each function runs in one tab, and calls what the matching button calls.

/** For each ruleset: buttons of its sheets (a roll names its ids, or a kind to pick one of), and a number on its heroes that only a hand changes here. */
export const RULESETS = {
  pool: {
    buttons: [
      ["roll", { what: [] }],
      ["roll", { kind: "weapon" }],
      ["roll", { kind: "weapon" }],
      ["confront"],
      ["care"],
      ["rest"],
    ],
    counter: "xp",
  },
  daggerheart: {
    buttons: [
      ["roll", { what: ["agility"] }],
      ["roll", { kind: "weapon" }],
      ["roll", { kind: "weapon" }],
      ["damage"],
      ["stress"],
      ["help"],
      ["rest"],
    ],
    counter: "traits.knowledge",
  },
  dune: {
    buttons: [
      ["roll", { what: ["battle"] }],
      ["roll", { kind: "action" }],
      ["act", { kind: "attack" }],
      ["spend"],
      ["spendDetermination"],
      ["faceStatement"],
    ],
    counter: "skills.understand",
  },
  npq: {
    buttons: [
      ["roll", { what: [] }],
      ["roll", { what: ["attack"] }],
      ["threaten"],
      ["initiative"],
      ["damage"],
      ["push"],
      ["rest"],
      ["callForHelp"],
    ],
    counter: "scene.boost",
  },
  rdd: {
    buttons: [
      ["roll", { what: ["vigilance"] }],
      ["roll", { kind: "weapon" }],
      ["roll", { kind: "weapon" }],
      ["suffer"],
      ["care"],
      ["time", { span: "rest" }],
    ],
    counter: "money",
  },
};

export const rulesetOf = (type: string) => Object.keys(RULESETS).find((id) => type.startsWith(id));

/** Confirms a dialog, after picking options at random for as long as it refuses. */
export function answerDialog(question, { pick }) {
  let values = question.initial;
  for (let tries = 0; tries < 4; tries++) {
    const { refusal, controls } = question.view(values);
    if (!refusal) return values;
    const control = pick(controls.filter(({ options, kind }) => options?.length > 0 || kind === "number"));
    if (!control) break;
    const value = control.options ? pick(control.options).value : pick([1, 2, 4, 8]);
    values = { ...values, [control.name]: control.kind === "checks" ? [value] : value };
  }
  return null;
}

/** Clicks a button that runs `act`, at times twice. Gives how many cards came of the one gesture. */
async function press({ quinte, setTimeout }, { random }, act) {
  const runs = [];
  const element = { dataset: { action: "any" } };
  const click = (detail) =>
    quinte.handleAction({ button: 0, detail, preventDefault() {} }, element, element, () => void runs.push(act()));
  click(1);
  if (random() < 0.3) {
    await Promise.race([runs[0], new Promise((resolve) => setTimeout(resolve, 50 + random() * 400))]);
    click(2);
  }
  return new Set((await Promise.all(runs)).flatMap((card) => card?.id ?? [])).size;
}

/** Targets someone, perhaps rolls blind or in private, and presses a button of a sheet that this user owns. */
export async function useSheet(window, dice) {
  const [{ game, canvas, quinte }, { pick, random }] = [window, dice];
  const tokens = canvas.tokens.placeables.filter(({ actor }) => actor);
  const token = pick(tokens.filter(({ actor }) => actor.isOwner && (!game.user.isGM || actor.isToken)));
  if (!token) return;
  const ruleset = rulesetOf(token.actor.type);
  pick(tokens.filter((other) => other !== token && rulesetOf(other.actor.type) === ruleset))?.setTarget(true);
  const [key, ...modes] =
    game.release.generation === 13
      ? ["rollMode", "publicroll", "gmroll", "blindroll"]
      : ["messageMode", "public", "gm", "blind"];
  await game.settings.set("core", key, random() < 0.85 ? modes[0] : pick(modes));
  const actor = token.actor.system;
  const [action, args = {}] = pick(RULESETS[ruleset].buttons);
  if (action === "roll") {
    const roller = await quinte.rollerOf(actor);
    if (!roller) return;
    const what =
      args.what ?? [pick(roller.rolls.rollables(actor).filter(({ kind }) => kind === args.kind))?.id].filter(Boolean);
    return press(window, dice, () => quinte.startRoll(roller, { what, quick: true }));
  }
  return press(window, dice, () => quinte.runAction(ruleset, { action, args }, { actor, quick: true }));
}

export function recentCards({ game, quinte }, count: number) {
  return game.messages.contents.slice(-count).flatMap(({ id }) => quinte.cardAt(id) ?? []);
}

/** Gives what each card in this tab's log shows, by its id. */
export function shownCards(window) {
  const readable = recentCards(window, Infinity).filter(({ header }) => header.readable);
  return readable.map((card) => [card.id, window.quinte.contextOf(card)]);
}

export async function takeOffer(window, { pick, random }) {
  const readable = recentCards(window, 12).filter(({ header }) => header.readable);
  const choices = readable.map((card) => ({
    card,
    offers: window.quinte.openOffers(card).filter(({ refusal }) => !refusal),
  }));
  const { card, offers = [] } = pick(choices.filter((each) => each.offers.length > 0)) ?? {};
  // The first offer is the one that moves a fight on.
  const offer = random() < 0.6 ? offers[0] : pick(offers);
  if (offer)
    await window.quinte.runOffer(card, offer, { quick: true, picked: offer.picks?.filter(() => random() < 0.6) ?? [] });
}

/** Clicks what this tab would show for a step, with or without the right to. Gives what it was told had landed. */
export async function clickStep({ quinte }, { card, step, target }, { pick, random }) {
  const found = quinte.stepAt(card, step, target);
  if (!found) return;
  const [{ key }, revision] = [found, found.entry?.rev ?? 0];
  const told = (landed) => (landed ? { target, key, revision: revision + 1 } : undefined);
  if (!quinte.isApplied(found.entry)) return told(await quinte.applyStep(found, pick(found.change.choices())?.id));
  if (random() < 0.5) return quinte.finishStep(found);
  if (random() < 0.7) return told(await quinte.undoStep(found));
  // A forged order, which skips the sender's own check.
  return told((await quinte.submit({ op: "undo", target, key, revision })).written);
}

export async function stepTurn({ game }, { random }) {
  const { combat } = game;
  const chance = random();
  if (chance < 0.5) await combat.nextTurn();
  else if (chance < 0.75) await combat.previousTurn();
  else if (chance < 0.9 || combat.round < 2) await combat.nextRound();
  else await combat.previousRound();
}

/** Seats the packs' demo characters, two for each ruleset, and a foe that `addFoe` can place. */
export async function layTable({ game, Actor, Combat }) {
  const entries = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
  const players = game.users.filter(({ isGM }) => !isGM);
  let dealt = 0;
  const wanted = Object.keys(RULESETS).flatMap((id) => {
    const of = (role) => entries.filter(({ type, flags }) => rulesetOf(type) === id && flags.quinte?.demo === role);
    const owned = (entry) => ({ ...game.actors.fromCompendium(entry), ownership: { [players[dealt++ % 5].id]: 3 } });
    return [...of("player").slice(0, 2).map(owned), game.actors.fromCompendium(of("foe")[0])];
  });
  await Actor.implementation.createDocuments(wanted);
  await Combat.implementation.create({ scene: game.scenes.current.id, active: true });
  for (const actor of game.actors.contents) await place({ game }, actor);
  await game.combat.startCombat();
}

async function place({ game }, actor) {
  const scene = game.scenes.current;
  const [token] = await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
  await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: scene.id, actorId: actor.id }]);
}

/** Deletes someone, whatever is under way, and brings a fresh copy from the pack in their place. */
export async function replaceActor({ game, Actor }, { pick }) {
  const token = pick(game.scenes.current.tokens.filter(({ actor }) => actor));
  let actor = game.actors.get(token.actorId);
  await game.combat.combatants.find(({ tokenId }) => tokenId === token.id)?.delete();
  await token.delete();
  if (token.actorLink) {
    const { ownership, name } = actor;
    const entries = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
    await actor.delete();
    const fresh = game.actors.fromCompendium(entries.find((entry) => entry.name === name));
    actor = await Actor.implementation.create({ ...fresh, ownership });
  }
  await place({ game }, actor);
}
