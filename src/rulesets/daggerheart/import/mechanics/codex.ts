import type { Entry, Part, Table } from "./entry.ts";
import {
  adjust,
  after,
  all,
  ALL,
  always,
  anyHope,
  anyStress,
  before,
  bonus,
  boost,
  cast,
  clearStress,
  counter,
  dropTokens,
  extra,
  EXTRA_MOVE,
  FREE_RECALL,
  gainFear,
  grant,
  grantOnce,
  harmed,
  hasTokens,
  hope,
  intercept,
  least,
  magic,
  mark,
  markHp,
  markStress,
  me,
  named,
  negate,
  oneOf,
  onSuccess,
  per,
  physical,
  prof,
  reaction,
  resist,
  restrained,
  roll,
  stress,
  success,
  supply,
  tableRoll,
  target,
  them,
  token,
  tokens,
  toVault,
  until,
  use,
  whose,
} from "./words.ts";

/** Makes a spell whose limit or cost is taken only on a success. */
const spell = (name: string, rolled: Part, ...then: Part[]): Part[] => [
  use(named(name), rolled),
  onSuccess(named(`${name} (success)`), ...then),
];
const ava = (armorSpell: string): Entry => [
  use(named("Power Push"), cast(), magic(prof("d10+2"))),
  use(named(armorSpell), hope(), them(until("rest", boost({ armorScore: 1 })))),
  use(named("Ice Spike"), cast(12)),
  use(named("Ice Spike (attack)"), cast(), physical(prof("d6"))),
];
const sitil = (name: string): Entry => [
  use(named(name), hope(2), them(grantOnce(after(named(name), adjust("moreTargets", 1))))),
  use(named("Illusion"), cast(14)),
];
const sigil = target("Sigil of Retribution");

/** Holds the cards of the Codex domain. */
export const CODEX: Table = {
  "Book of Ava#jp014l": ava("Tova’s Armor"),
  "Book of Ava#f4cvft": ava("Tava’s Armor"),
  "Book of Illiat#4f6qiv": [
    use(named("Slumber"), cast(), until("hit", mark("Asleep"))),
    use(named("Arcane Barrage"), per("rest"), anyHope, magic("(times)d6")),
    use(named("Telepathy"), hope()),
  ],
  "Book of Tyfar#4ducky": [
    use(named("Wild Flame"), cast(), magic("2d6"), markStress(1)),
    use(named("Mysterious Mist"), cast(13)),
  ],
  "Book of Sitil#154ujjz": sitil("Parallecta"),
  "Book of Sitil#1nvlmce": sitil("Parallela"),
  "Book of Vagras#z9fzp9#8gci7z": [
    ...spell("Runic Lock", cast(15), per("rest")),
    ...spell("Arcane Door", cast(13), hope()),
    use(named("Reveal"), cast()),
  ],
  "Book of Korvax#1v6uddj#dwv924": [
    use(named("Levitation"), cast()),
    use(named("Recant"), hope(), resist(15)),
    use(named("Rune Circle"), stress(), magic("2d12+4")),
    use(named("Rune Circle (on entering)"), magic("2d12+4")),
  ],
  "Book of Norai#iaowes#p97fdg": [
    use(named("Mystic Tether"), cast(), restrained, markStress(1)),
    use(named("Fireball"), cast(), resist(13), magic(prof("d20+5"), "half")),
  ],
  "Book of Exota#6diup3": [
    ...spell("Repudiate", reaction("spellcast"), per("rest")),
    use(named("Create Construct"), hope()),
    use(named("Create Construct (command)"), cast()),
    use(named("Create Construct (attack)"), cast(), physical("2d10+3")),
  ],
  "Book of Grynn#1a8owhm": [
    harmed(named("Arcane Deflection"), whose("party"), per("longRest"), hope(), negate),
    use(named("Time Lock"), cast()),
    use(named("Wall of Flame"), cast(15)),
    use(named("Wall of Flame (on crossing)"), magic("4d10+3")),
  ],
  "Manifest Wall#ez2zyy#eu0un1": spell("Manifest Wall", cast(15), per("rest"), hope()),
  "Teleport#1rk54kr": [
    supply(1, "longRest"),
    ...oneOf(use(token, cast(16)), {
      "well known": bonus(3),
      "often seen": bonus(1),
      "seldom seen": all(),
      "seen once": bonus(-2),
    }),
  ],
  "Banish#dnvpi9": [
    use(cast(), tableRoll("(spellcast)d20", "highest")),
    onSuccess("they resist", markStress(1)),
    onSuccess("they fail", per("rest"), mark("Banished")),
  ],
  "Sigil of Retribution#10bzy0j": [
    counter("level"),
    use(mark("Sigil of Retribution"), gainFear(1)),
    harmed("store", whose("party"), sigil, tokens(1)),
    always("damage", success, sigil, hasTokens, extra("(tokens)d8"), dropTokens),
  ],
  "Book of Homet#owci3a": [
    ...spell("Pass Through", cast(13), per("rest")),
    ...spell("Plane Gate", cast(14), per("longRest")),
  ],
  "Codex-Touched#1h7jb1p": [
    before(least("codex", 4), roll("spellcast"), stress(), bonus("proficiency")),
    use("swap", least("codex", 4), per("rest"), FREE_RECALL, toVault),
  ],
  "Book of Vyola#5dae81": [
    use(named("Memory Delve"), cast()),
    use(
      named("Shared Clarity"),
      per("longRest"),
      hope(),
      them(until("rest", grant(use(named("Shared Clarity"), stress(), them(clearStress(1)))))),
    ),
  ],
  "Safe Haven#1c921l4": [use(hope(2), EXTRA_MOVE)],
  "Book of Ronin#xrboab": [
    use(named("Transform"), cast(15), me(until("hit", mark("Transform")))),
    use(
      named("Eternal Enervation"),
      per("longRest"),
      cast(),
      them(boost({ "conditions.vulnerable": "true" }, "override")),
    ),
  ],
  "Disintegration Wave#gb5w94": spell("Disintegration Wave", cast(18), per("longRest"), anyStress, markHp(ALL)),
  "Book of Yarrow#1ehwyfr": [
    use(named("Timejammer"), cast(18)),
    use(named("Magic Immunity"), hope(5), until("rest", boost({ immunities: "magic" }))),
  ],
  "Transcendent Union#et63wj": [
    use(
      per("longRest"),
      hope(5),
      them(until("rest", grant(harmed("HP", intercept), use("Stress", stress(), them(clearStress(1)))))),
    ),
  ],
};
