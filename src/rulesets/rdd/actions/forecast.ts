// Reads a voyageur or a creature for the forecast.
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { Attacks, meanHarm } from "../../../core/rules/forecast/attacks.ts";
import type { Use } from "../../../core/rules/forecast/repertoire.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { repertoireOf, type Arrival, type Forecaster } from "../../../core/ruleset/forecast.ts";
import { testFacts } from "../cards/situation.ts";
import { RddActor } from "../models/actor.ts";
import { RddWeapon } from "../models/items.ts";
import { RddSpell } from "../models/magic.ts";
import { settings } from "../models/settings.ts";
import { chanceOf } from "../models/test.ts";
import { draftOf, LEVELS, type Body } from "../rules/body.ts";
import { ROLLED } from "../rules/character.ts";
import { armKey, armRefusal } from "../rules/defences.ts";
import { totalShare } from "../rules/effects.ts";
import { weaponDamage } from "../rules/fight.ts";
import { wayOf, type Arm } from "../rules/gear.ts";
import { RddTable, type RddAttack, type RddProfile } from "../rules/profile.ts";
import { stanceFor, type Stance } from "../rules/round.ts";
import { SKILLS } from "../rules/skills.ts";
import { attackTest, COVERAGE, rddFight } from "../rules/tactic.ts";
import { testInput, type TestOptions } from "../rules/test-input.ts";
import { resistanceTest } from "./abilities.ts";

/** The mean of the 2d10 of damage. */
const MEAN_ROLL = 11;

function factsOf(options: TestOptions): Facts {
  return testFacts(options, options.kind, options.weapon);
}

function stanceOf({ tester, arms }: RddActor, arm?: Arm): Stance {
  return stanceFor(tester, { stance: arm ? armKey(arm) : "magie", dreams: false, arms });
}

function attackWith(actor: RddActor, arm: Arm): RddAttack {
  const facts = testFacts({ row: wayOf(arm), skill: arm.skill }, "attack", arm.id);
  return { arm, ammunition: actor.ammunitionFor(arm), facts, stance: stanceOf(actor, arm) };
}

/** Lists the weapons that can attack. One that can also be used in melee is never thrown away. */
function armsOf({ arms }: RddActor): Arm[] {
  const isKept = ({ id }: Arm): boolean => arms.some((each) => each.id === id && wayOf(each) === "melee");
  return arms.filter(
    (arm) => arm.parry !== "boucliers" && !armRefusal(arms, arm) && !(wayOf(arm) === "lancer" && isKept(arm)),
  );
}

function abilityAttack(actor: RddActor, use: Use, harms: boolean): RddAttack | null {
  const { item, ability } = use.held;
  const [holder, what] = [actor.itemAt(item), ability.roll?.what ?? []];
  const asked = use.play.resist && resistanceTest(use.play.resist.what, use.play.resist.difficulty);
  const resist: TestOptions | undefined = asked?.row && {
    row: asked.row,
    skill: asked.skill ?? "",
    mods: [["difficulty", asked.difficulty]],
  };
  // A spell is cast from the TMR, and the table picks a characteristic that an ability does not name.
  if (holder instanceof RddSpell || (asked && !resist)) return null;
  if (what.includes("attack")) {
    const arm = armsOf(actor).find(({ id }) => !(holder instanceof RddWeapon) || id === item);
    return arm ? { ...attackWith(actor, arm), use, resist } : null;
  }
  const [row, skill] = [ROLLED.find((id) => what.includes(id)), SKILLS.find((id) => what.includes(id))];
  if (!harms || (ability.roll && !row)) return null;
  const test: TestOptions | undefined = row && {
    row,
    skill: skill ?? "",
    mods: [["difficulty", ability.roll?.difficulty ?? 0]],
  };
  return { use, test, resist, ammunition: "", facts: {}, stance: stanceOf(actor) };
}

/** Estimates an attack's harm on a foe. A defence or a resistance is taken to hold half the time, and a wound counts double. */
function worthOf(actor: RddActor, { use, arm, test, resist }: RddAttack, { victim }: RddProfile): number {
  const options = arm ? attackTest(arm, 0, actor.carac.force, { taille: victim.carac.taille, surprise: "none" }) : test;
  const chance = options
    ? Math.min(1, chanceOf(testInput({ ...actor.tester, etat: 0, surprise: "none" }, options)))
    : 1;
  const blows = use?.play.landings.filter(({ what }) => what === "blow").length ?? 0;
  const own = meanHarm(use, COVERAGE.harms) + MEAN_ROLL * blows;
  const dealt = arm ? Math.max(1, MEAN_ROLL + weaponDamage(arm, actor.derived.dom)) * (arm.lethal ? 2 : 1) : 0;
  return chance * (dealt + 2 * own * (resist ? 0.5 : 1)) * (arm ? 0.5 : 1);
}

/** Heals a body of all but death. */
function healed(body: Body): Body {
  const cleared = {
    pvLost: 0,
    peLost: 0,
    fatigue: 0,
    marchFatigue: 0,
    drunk: 0,
    stunned: 0,
    shaken: 0,
    wounds: [],
    ills: [],
  };
  const states = body.states.filter((state) => state === "blind");
  return { ...body, ...cleared, states, reveLost: Math.min(0, body.reveLost) };
}

function profileOf(actor: RddActor, arrival: Arrival): RddProfile {
  const abilities = repertoireOf(actor, COVERAGE, arrival);
  const attacks = [
    ...armsOf(actor).map((arm) => attackWith(actor, arm)),
    ...abilities.attacks((use, harms) => abilityAttack(actor, use, harms)),
  ];
  const bonuses = new Map(actor.arms.map(({ id }) => [id, totalShare(actor.shares.to("damage", id))]));
  const body = draftOf(actor);
  return {
    abilities,
    body: arrival.rested && !actor.vitals.dead ? healed(body) : body,
    tester: actor.tester,
    victim: actor.fighter,
    arms: actor.arms,
    stock: Object.fromEntries(attacks.map(({ ammunition }) => [ammunition, actor.stockOf(ammunition).left])),
    contact: actor.contact,
    attacks: new Attacks(attacks, (attack, foe: RddProfile) => worthOf(actor, attack, foe)),
    dom: actor.derived.dom,
    damageBonus: ({ id }) => bonuses.get(id) ?? 0,
    factsOf,
  };
}

/** How this game's fights are forecast. */
export const forecaster: Forecaster<RddActor, RddProfile> = {
  types: ["rddCharacter", "rddCreature"],
  // An entity with no body neither strikes nor can be struck.
  cannotJoin: ({ entity, ref: { name } }) => (entity === "nonIncarnee" ? refuse("intangible", { name }) : null),
  lethal: true,
  spent: ["pe", "pv", ...LEVELS, "reve", "ammunition"],
  assumes: ["attack", "defence", "harm"],
  profile: profileOf,

  tactic() {
    const table = new RddTable(settings.get());
    return { fight: (entrants, die) => rddFight(entrants, die, table) };
  },
};
