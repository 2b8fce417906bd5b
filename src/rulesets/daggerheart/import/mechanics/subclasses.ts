import type { Part, Table } from "./entry.ts";
import {
  adjust,
  advantage,
  after,
  afterDamage,
  all,
  always,
  anyTokens,
  anyTrait,
  armor,
  as,
  at,
  before,
  bonus,
  boost,
  cast,
  clearHp,
  clearStress,
  counter,
  cure,
  d20Hope,
  dropTokens,
  ease,
  end,
  equipped,
  extra,
  EXTRA_MOVE,
  failure,
  gainHope,
  grant,
  grantOnce,
  harmed,
  hasTokens,
  healThem,
  helpDie,
  hidden,
  hope,
  HOPE_OR_STRESS,
  impact,
  intercept,
  judged,
  least,
  loseFear,
  magic,
  mark,
  markHp,
  markStress,
  me,
  negate,
  not,
  on,
  oneOf,
  per,
  result,
  roll,
  sameDamage,
  score,
  self,
  stress,
  success,
  supply,
  tableRoll,
  target,
  targeted,
  them,
  thresholds,
  to,
  token,
  tokens,
  until,
  use,
  vulnerable,
  whose,
  wounds,
} from "./words.ts";

const songs = [
  use("Relaxing Song", per("longRest"), to("party", clearHp(1))),
  use("Epic Song", per("longRest"), vulnerable),
  use("Heartbreaking Song", per("longRest"), to("party", gainHope(1))),
];
const sparingTouch = [supply(1, "longRest"), ...oneOf(use(token), healThem(2))];
const contacts = {
  favour: all(),
  roll: grantOnce(always(roll("action"), bonus(3))),
  damage: grantOnce(always(extra("2d8"))),
};
const fearDamage = always(success, result("withFear"), extra("1d10"));
const magical = judged("it is a spell or a magic attack");
const flying = judged("you are flying");
const charge = (part: Part): Part => as("Charged", until("longRest", me(part)));
const charged = charge(
  grantOnce(
    before("damage", success, result("magic"), extra(10)),
    after(
      "reaction",
      roll("attack", "spellcast"),
      success,
      magical,
      them(until(["roll", "scene"], grantOnce(always(roll("reaction"), adjust("difficulty", 3))))),
    ),
  ),
);
const REROLLED_ONES = "(slayerOnes)d6 - slayerOnes";
const incarnation = (element: string): string => `Elemental Incarnation (${element})`;
const channels = (...elements: string[]): Part => self(...elements.map(incarnation));
/** Channels one element at a time, until a rest or Severe damage. Its aura ends with it. */
function channel(element: string, ...given: Part[]): Part {
  // Only the aura of Earth leaves an effect on others.
  const ends = all(end(incarnation(element)), to(element === "Earth" ? "allies" : "self", end("Elemental Aura")));
  return use(
    element,
    not(channels("Fire", "Earth", "Water", "Air")),
    stress(),
    until("rest", grant(...given, harmed("Severe damage", result("severe"), ends), use("end", ends))),
  );
}
const aura = (element: string, part: Part): Part =>
  use(element, channels(element), token, as("Elemental Aura", until("rest", part)));
const transcends = (part: Part): Part => use(per("longRest"), token, until("rest", part));

/** Holds the features of the subclasses. */
export const SUBCLASSES: Table = {
  "Companion#181ni6w": [
    use(impact("commandCompanion")()),
    use("attack", impact("commandCompanion")("", "companionAttack")),
  ],
  "Battle-Bonded#405k0w": [targeted(judged("the attacker is next to your companion"), adjust("evasion", 2))],
  "Loyal Friend#1d5x1a7": [
    supply(1, "longRest"),
    harmed("for the companion", token, result("onCompanion"), intercept),
    harmed("for you", token, result("defeats"), negate, sameDamage("chosen")),
  ],
  "Courage#3h2edr": [after(roll("duality"), failure, result("withFear"), gainHope(1))],
  "Battle Ritual#128zl5": [use(per("longRest"), clearStress(2), gainHope(2))],
  "Rise to the Challenge#nf18o5": [before(not(least("hitPointsLeft", 3)), d20Hope)],
  "Camaraderie#6twoa2#1vsth5a": [always(boost({ "bonuses.tagTeams": 1, "bonuses.tagTeamDiscount": 1 }))],
  "Slayer#b0ie1u": [
    counter("proficiency"),
    after("store", roll("duality"), result("withHope"), not(least("tokens", "proficiency")), hope(), tokens(1)),
    before(roll("attack", "damage"), anyTokens, bonus("(times)d6"), extra("(times)d6")),
    at("session")("Hope", hasTokens, gainHope("tokens"), dropTokens),
  ],
  "Weapon Specialist#idk94a": [
    before(success, equipped("secondary"), hope(), extra("1d(secondaryDie)")),
    after(
      "Slayer Dice",
      roll("attack", "damage"),
      per("longRest"),
      least("slayerOnes"),
      bonus(REROLLED_ONES),
      adjust("damage", REROLLED_ONES, "rerolled"),
    ),
  ],
  "Martial Preparation#xo5djs": [always(boost({ "bonuses.martial": 1 }))],
  "Spirit Weapon#e70zsd": [after(roll("attack"), stress(), adjust("moreTargets", 1))],
  "Sparing Touch#1hbunc1": sparingTouch,
  "Devout#byjsdq": [...sparingTouch, always(boost({ "bonuses.classDice": 1 }))],
  "Sacred Resonance#qp7of0": [after(judged("it is the Spirit Weapon"), least("matching"), extra("matching"))],
  "Elementalist#1nrks0f#15amnj2": [
    before(roll("action"), hope(), bonus(2)),
    before("damage", success, hope(), extra(3)),
  ],
  "Natural Evasion#n3mrt6": [targeted(success, stress(), adjust("evasion", "1d6"))],
  "Transcendence#1luy8ct": [
    supply(2, "longRest"),
    ...oneOf(all(), {
      Severe: transcends(boost({ "thresholds.severe": 4 })),
      Proficiency: transcends(boost({ proficiency: 1 })),
      Evasion: transcends(boost({ evasion: 2 })),
    }),
    ...anyTrait((trait) => transcends(boost({ [`traits.${trait}`]: 1 }))),
  ],
  "Shadow Stepper#1a3d0hj": [use(stress(), hidden)],
  "Dark Cloud#1hxqiya": [use(cast(15))],
  "Adrenaline#1h6bbxv": [always(self("vulnerable"), extra("level"))],
  "Fleeting Shadow#17opp7l": [always(boost({ evasion: 1 }))],
  "Vanishing Act#t8n0fl": [
    use(stress(), until("rest", hidden), cure("restrained")),
    after("end", roll("duality"), result("withFear"), self("Vanishing Act"), end("Vanishing Act")),
  ],
  "Manipulate Magic#1pvxk5j": [
    use("reach", stress()),
    after("roll", roll("attack", "spellcast"), magical, stress(), bonus(2)),
    after("die", magical, stress(), extra("highestDie")),
    after("target", magical, stress(), adjust("moreTargets", 1)),
  ],
  "Enchanted Aid#1x5v204": [
    helpDie(8, roll("spellcast"), hope()),
    after("swap", whose("ally"), roll("spellcast"), judged("you helped"), per("longRest"), adjust("swap")),
  ],
  "Arcane Charge#1er1bm8": [
    use(hope(2), not(self("Charged")), charged),
    harmed("magic damage", result("magic"), not(self("Charged")), charged),
  ],
  "Adept#d9c2u3": [before(score("experience"), stress(), adjust("freeExperience"), adjust("doubleExperience"))],
  "Perfect Recall#1tjaigx": [use(per("rest"), boost({ "bonuses.recall": 1 }))],
  "Honed Expertise#49z4zm": [always(roll("duality"), score("experience"), on("always", gainHope("1d6", "any5to6")))],
  "Battlemage#gq5f2n": [always(boost({ "hitPoints.max": 1 }))],
  "Face Your Fear#f7wsof": [fearDamage],
  "Conjure Shield#8t6p4n": [always(least("hope", 2), boost({ evasion: "proficiency" }))],
  "Fueled by Fear#fcy1cy": [fearDamage],
  "Thrive in Chaos#nn0wc8": [afterDamage(success, stress(), markHp(1))],
  "Have No Fear#19m4fvf": [fearDamage],
  "Unwavering#13su804": [always(thresholds(1))],
  "Iron Will#12txejj": [harmed(result("physical"), armor(), ease())],
  "Unrelenting#1d36w3": [always(thresholds(2))],
  "Partners-in-Arms#16eqk8s": [harmed(whose("ally"), armor(), ease())],
  "Undaunted#1tdrs12": [always(thresholds(3))],
  "Loyal Protector#erlx2i": [harmed(judged("they have 2 HP or fewer"), stress(), intercept)],
  "Contacts Everywhere#m10xue": [supply(1, "session"), ...oneOf(use(token), contacts)],
  "Reliable Backup#1aa72a5": [
    supply(2, "session"),
    ...oneOf(use(token), contacts),
    harmed("shield", wounds, token, ease()),
    before("Presence", score("presence"), token, d20Hope),
  ],
  "Gifted Performer#zk9fmo#yy6h6b": songs,
  "Maestro#q52h09": [
    use(judged("you just rallied"), to("allies", grantOnce(...oneOf(use(), HOPE_OR_STRESS))), per("session")),
  ],
  "Virtuoso#gxrvpo#n47lv8": songs,
  "At Ease#1ha2m7k": [always(boost({ "stress.max": 1 }))],
  "Revenge#15w9y9o": [targeted(success, judged("the attacker is next to you"), stress(2), markHp(1))],
  "Act of Reprisal#1ckdg7x": [
    harmed(whose("ally"), judged("they are next to you"), mark("Reprisal")),
    always("damage", success, target("Reprisal"), adjust("proficiency", 1), them(end("Reprisal"))),
  ],
  "Nemesis#1a4966s": [
    use(hope(2), until("rest", mark("Prioritized"))),
    after("swap", roll("attack"), target("Prioritized"), adjust("swap")),
  ],
  "Clarity of Nature#a682r6": [
    counter("instinct", "rest"),
    use(per("longRest"), tokens("instinct")),
    use("share", anyTokens, them(clearStress("times"))),
  ],
  "Regeneration#ne458p": [use(hope(3), them(clearHp("1d4")))],
  "Warden’s Protection#aa1erd": [use(per("longRest"), hope(2), tableRoll("1d4"), impact("healAllies")(2))],
  "Defender#g9bavw": [harmed(whose("ally"), least("marks", 2), judged("you are in Beastform"), stress(), ease())],
  "Elemental Incarnation#19we44t": [
    channel("Fire", targeted("Fire", success, judged("the attacker is next to you"), magic("1d10"))),
    all(channel("Earth"), until("rest", thresholds("proficiency"))),
    channel("Water", use("Water, on the others", judged("you just dealt damage in Melee"), markStress(1))),
    channel("Air", always("Air", score("agility"), advantage)),
  ],
  "Elemental Aura#qh96se": [
    supply(1, "rest"),
    aura("Fire", grant(harmed("Fire", whose("foe"), wounds, markStress(1)))),
    aura("Earth", to("allies", boost({ "traits.strength": 1 }))),
    aura("Water", grant(harmed("Water", stress()))),
    aura("Air", grant(harmed("Air", whose("party"), judged("it comes from beyond Melee"), adjust("reduction", "1d8")))),
  ],
  "Elemental Dominion#jpy9zj": [
    always("Fire", channels("Fire"), adjust("proficiency", 1)),
    harmed("Earth", channels("Earth"), wounds, ease("(marks)d6", "each6to6")),
    targeted("Water", channels("Water"), success, stress(), vulnerable),
    always("Air", channels("Air"), boost({ evasion: 1 })),
  ],
  "Ruthless Predator#1531qqi": [
    before(stress(), adjust("proficiency", 1)),
    afterDamage("Severe", result("severe"), markStress(1)),
  ],
  "Elusive Predator#ctfjb5": [always(target("Focus"), adjust("evasion", 2))],
  "Apex Predator#dhxf61": [before(roll("attack"), target("Focus"), hope(), loseFear(1))],
  "Wings of Light#1unoe27": [use("carry", stress()), before(success, flying, hope(), extra("1d(8 + classDie)"))],
  "Ethereal Visage#1iieban": [
    before(score("presence"), flying, advantage),
    after("Fear", roll("action"), score("presence"), success, result("withHope"), hope(), loseFear(1)),
  ],
  "Ascendant#1ke5b74": [always(boost({ "thresholds.severe": 4 }))],
  "Power of the Gods#zlv452": [always(boost({ "bonuses.classDie": 4 }))],
  "Rousing Speech#1cmimq9": [use(per("longRest"), to("allies", clearStress(2)))],
  "Heart of a Poet#11l8b78": [after(roll("action"), judged("you try to sway or insult"), hope(), bonus("1d4"))],
  "Eloquent#1e7a6bn": [
    supply(1, "session"),
    use("tool", token),
    helpDie(6, "Help", token),
    use("downtime", token, them(EXTRA_MOVE)),
  ],
  "Epic Poetry#1vlfypi": [always(boost({ "bonuses.classDie": 2 })), helpDie(10, "Help", hope())],
};
