import { t } from "../../core/foundry/i18n.ts";
import { runReportingErrors } from "../../core/foundry/notify.ts";
import { signal } from "../../core/foundry/signals.ts";
import { scopeOf } from "../../core/models/scope.ts";
import { CONTAINER, type Ruleset } from "../../core/ruleset/ruleset.ts";
import { runAction } from "../../core/ruleset/run-action.ts";
import { abilities } from "./cards/abilities.ts";
import { call, type RddActionArgs } from "./cards/calls.ts";
import { careCard } from "./cards/care.ts";
import { craftCard } from "./cards/crafts.ts";
import { harmCard } from "./cards/damage.ts";
import { dreamCard } from "./cards/dream.ts";
import { attuneCard, struggleCard, withstandCard } from "./cards/entities.ts";
import { attackCard, defenceCard, edgeCard } from "./cards/fight.ts";
import { awardCard, raiseCard, starsCard } from "./cards/growth.ts";
import { journeyCard } from "./cards/journey.ts";
import { remedyCard } from "./cards/remedy.ts";
import { initiativeCard, moveCard } from "./cards/round.ts";
import { taskCard, workCard } from "./cards/tasks.ts";
import { deedCard, luckCard, testCard, watchCard } from "./cards/tests.ts";
import { timeCard } from "./cards/time.ts";
import { CONDITIONS, RddActor, RddCharacter, statusId } from "./models/actor.ts";
import { cellNames } from "./models/cell-names.ts";
import { clock, timeNow, timeText } from "./models/clock.ts";
import { placeOf, rank } from "./models/combatant.ts";
import { conversions } from "./models/conversions.ts";
import { RddArt, RddTask } from "./models/crafts.ts";
import { RddCreature } from "./models/creature.ts";
import { RddArmour, RddIll, RddRemedy, RddSkill, RddWeapon } from "./models/items.ts";
import { RddKit } from "./models/kit.ts";
import { RddMark, RddSpell } from "./models/magic.ts";
import { settings } from "./models/settings.ts";
import { UNITS } from "./rules/body.ts";
import { PHASES } from "./rules/fight.ts";
import { DENIERS_PER_SOL } from "./rules/gear.ts";

const bars = ["pe", "pv", "reve", "chance", "fatigueBar"];

function idsOf({ combat, id }: Combatant.Implementation): RddActionArgs["rollInitiative"] {
  return { combat: combat?.id ?? "", combatant: id ?? "" };
}

/** Writes each combatant's phase beside their name in the combat tracker. */
function showPhases(html: HTMLElement): void {
  for (const row of html.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = game.combats.contents
      .map(({ combatants }) => combatants.get(row.dataset.combatantId ?? ""))
      .find(Boolean);
    if (!combatant || !(combatant.actor?.system instanceof RddActor) || row.querySelector(".q-rdd-phase")) continue;
    const { phase } = placeOf(combatant);
    const tag = row.ownerDocument.createElement("small");
    tag.className = "q-rdd-phase";
    tag.textContent = `${PHASES.indexOf(phase) + 1} · ${t(`QUINTE.rdd.phases.${phase}`)}`;
    row.querySelector(".token-name .name")?.after(tag);
  }
}

function placeAgain(combatants: readonly Combatant.Implementation[]): void {
  const combats = combatants.flatMap(({ combat }) =>
    combat?.combatants.some(({ actor }) => actor?.system instanceof RddActor) ? (combat.id ?? []) : [],
  );
  if (combats.length > 0) runReportingErrors(() => runAction("rdd", call("updatePlaces", { combats })));
}

/** Sorts a fight again whenever one of its actors, or their weapons, change. */
function followFights(): void {
  const changed = (actor: unknown): void => {
    if (actor instanceof Actor && actor.system instanceof RddActor) placeAgain(actor.system.combatants);
  };
  Hooks.on("updateActor", changed);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ parent }: { parent: unknown }) => changed(parent));
  Hooks.on("createCombatant", (combatant) => placeAgain([combatant]));
  Hooks.on("renderCombatTracker", (_app, html) => showPhases(html));
}

/** Redraws the cards at each new one and each new round, since either can end the offer of a call on Chance. */
function followMoments(): void {
  Hooks.on("createChatMessage", ({ type }) => {
    if (scopeOf(type) === "rdd") signal("cards");
  });
  for (const hook of ["updateCombat", "deleteCombat"] as const) Hooks.on(hook, () => signal("cards"));
}

/** Rêve de Dragon, as Foundry needs it at start-up. */
export const rdd: Ruleset = {
  id: "rdd",
  actors: {
    rddCharacter: { model: RddCharacter, size: { width: 900, height: 760 }, role: "character", token: { bars } },
    rddCreature: { model: RddCreature, size: { width: 660, height: 616 }, role: "npc", token: { bars } },
    rddContainer: CONTAINER,
  },
  items: {
    rddWeapon: RddWeapon,
    rddArmour: RddArmour,
    rddGear: RddKit,
    rddRemedy: RddRemedy,
    rddIll: RddIll,
    rddSkill: RddSkill,
    rddSpell: RddSpell,
    rddMark: RddMark,
    rddTask: RddTask,
    rddArt: RddArt,
  },
  cards: [
    ...[testCard, luckCard, deedCard, watchCard, taskCard, workCard],
    ...[initiativeCard, attackCard, edgeCard, defenceCard, harmCard, moveCard],
    ...[attuneCard, struggleCard, withstandCard],
    ...[careCard, remedyCard, timeCard, journeyCard, craftCard, raiseCard, awardCard, starsCard, dreamCard],
  ],
  settings,
  conversions,
  abilities,
  currency: {
    coins: [
      { id: "sol", worth: DENIERS_PER_SOL },
      { id: "denier", worth: 1 },
    ],
  },
  load: () => import("./gameplay.ts"),
  aliases: ["reve"],
  creates: "rddCharacter",
  turns: {
    rank,
    rollInitiative: (combatant) => runAction("rdd", call("rollInitiative", idsOf(combatant))),
    onRound: ({ combatant, round, id }) => runAction("rdd", call("startRound", { ...idsOf(combatant), round, id })),
  },
  clock: {
    now: timeNow,
    text: timeText,
    units: (["hour", "day", "minute", "round"] as const).map((id) => ({
      label: `QUINTE.rdd.units.${id}`,
      size: UNITS[id],
    })),
  },
  pools: [clock, cellNames],
  statuses: CONDITIONS.map((id) => ({ id: statusId(id), name: `QUINTE.rdd.states.${id}`, icon: `rdd/${id}.svg` })),
  tools: [
    {
      id: "calendar",
      label: "QUINTE.rdd.pools.clock",
      icon: "rdd/calendar.svg",
      ...call("openCalendar", {}),
    },
    { id: "journey", label: "QUINTE.rdd.journey.title", icon: "rdd/journey.svg", gmOnly: true, ...call("journey", {}) },
    { id: "award", label: "QUINTE.rdd.xp.award", icon: "rdd/rddSkill.svg", gmOnly: true, ...call("awardParty", {}) },
    {
      id: "tmr",
      label: "QUINTE.rdd.dream.tmr",
      icon: "rdd/tmr.svg",
      ...call("openMap", {}),
    },
  ],
  init() {
    followFights();
    followMoments();
  },
};
