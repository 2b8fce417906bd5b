import { describe, expect, it } from "vitest";
import { read } from "../../core/import/kinds.ts";

const GAINS = { gainFear: "fear", clearHitPoints: "hitPoints", clearStress: "stress" };

function outcomeText({ kind, what, amount, options, changes }) {
  if (kind === "effect") return changesIn([{ changes, disabled: true }]);
  if (what === "damage")
    return [amount, ...["direct", "physical", "magic"].filter((each) => options.includes(each))].join(" ");
  if (what in GAINS) return `gain ${amount} ${GAINS[what]}`;
  return { markStress: `${amount} stress`, markArmor: `${amount} slot` }[what] ?? what;
}

/** Words each change by the end of its key. */
const changesIn = (effects) =>
  effects.flatMap(({ changes, disabled }) =>
    changes.map(({ key, value }) => `${key.split(".").at(-1)} ${value}${disabled ? " switched" : ""}`),
  );

/** Imports one feature of the Marsh Troll, and sums up what it set. It ends on "by hand" if the row has a warning. */
async function mechanics(kind, text) {
  const features = [{ name: "Trick", kind, text }];
  const troll = { name: "Marsh Troll", difficulty: 12, hp: 5, damage: "1d10 phy", features };
  const { entries, problems } = await read("daggerheartAdversary", JSON.stringify(troll));
  const [{ system: own, items }] = entries;
  const { abilities = [], activeEffects = [] } = items[0].system;
  const { cost = {}, roll, resist, outcomes = [], uses } = abilities[0] ?? {};
  const half = outcomes.some(({ options }) => options.includes("half"));
  for (const problem of problems) expect(problem).toMatch(/^Row 1: “Trick” has a rule to play by hand/);
  return [
    uses && `${uses.max} per ${uses.per}`,
    ...Object.entries(cost).map(([name, count]) => count && `pay ${count} ${name}`),
    roll && "attack",
    resist && [...resist.what, resist.difficulty, half && "half"].filter(Boolean).join(" "),
    ...outcomes.flatMap(outcomeText),
    ...changesIn(activeEffects),
    ...own.resistances.map((type) => `resists ${type}`),
    ...own.immunities.map((type) => `immune ${type}`),
    own.attack.damage.direct && "direct attack",
    own.attack.forcedSlots && "forces slots",
    problems.length > 0 && "by hand",
  ]
    .filter(Boolean)
    .join(", ");
}

const cases = (table) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.split("=>").map((cell) => cell.trim()));

describe("an adversary's passives", () => {
  it.each(
    cases(`
      The Troll is resistant to physical damage and immune to magic damage. => resists physical, immune magic
      The Marsh Troll is made of peat and has resistance to all damage. => resists physical, resists magic
      Resistant to magic damage. => resists magic
      Allies next to it are immune to magic damage. => by hand
      The Troll's hounds are immune to magic damage. => by hand
      The Hound is immune to magic damage. => by hand
      The Troll Cub is immune to magic damage. => by hand
      The Troll keeps a toad. It is immune to magic damage. => by hand
      The Troll shields its allies, who are immune to magic damage. => by hand
      The Troll is not resistant to physical damage. => by hand
      The Troll isn’t immune to magic damage. => by hand
      The Troll loses resistance to physical damage. => by hand
      The Troll is immune to physical damage from arrows. => by hand
      The Troll is immune to physical damage, except from silver. => by hand
      At night, the Troll is immune to magic damage. => by hand
      The Troll is immune to magic damage until dawn. => by hand
      The Troll is immune to magic damage. It loses this in sunlight. => by hand
      Mark a Stress to dive. The Troll is immune to magic damage. => pay 1 stress, by hand
      The Troll ignores resistance to physical damage. => by hand
      Friends of the Troll gain a +2 bonus to their Difficulty. => by hand
      While an ally is wet, they gain a +2 bonus to their Difficulty. => by hand
      The Troll has a +1 bonus to its Difficulty. => difficulty 1
      The Troll has a +1 bonus to its Difficulty while it swims. => difficulty 1 switched
      The Troll has a +1 bonus to its Difficulty against arrows. => by hand
      When the Troll takes damage, reduce it by 2. => reduction 2
      When an ally takes damage, reduce it by 2. => by hand
      The Troll’s attacks deal direct damage. => direct attack
      Its allies’ attacks deal direct damage. => by hand
      None of the Troll’s attacks deal direct damage. => by hand
      Le Troll est résistant aux dégâts physiques. => resists physical
      Le Troll n’est pas résistant aux dégâts physiques. => by hand
      Ses alliés sont immunisés aux dégâts magiques. => by hand
      La nuit, le Troll est immunisé aux dégâts magiques. => by hand
      Les attaques du Troll infligent des dégâts directs. => direct attack
      Tant qu’il nage, le Troll gagne +2 à sa Difficulté. => difficulty 2 switched
      Quand le Troll subit des dégâts physiques, réduisez-les de 3. => reduction 3 switched
      The Troll smells of mud and never sleeps. =>
    `),
  )("%s", async (text, expected) => expect(await mechanics("passive", text)).toBe(expected));
});

describe("an adversary's actions", () => {
  it.each(
    cases(`
      Spend five Fear to make an attack. On a success, deal 2d6 magic damage. => pay 5 fear, attack, 2d6 magic
      Spend a Fear and mark two Stress to roar. => pay 2 stress, pay 1 fear
      Spend a Fear or mark a Stress to roar. => by hand
      Spend a Fear for each target to roar. => by hand
      Three times per session, clear four HP. => 3 per session, gain 4 hitPoints
      Clear 2 HP and 2 Stress. => by hand
      An ally can mark a Stress to flee. => by hand
      All targets take 1d4 physical damage and 3d6 magic damage. => by hand
      All targets take 1d4 physical and 3d6 magic damage. => by hand
      All targets take 1d4 physical damage plus 3d6 magic damage. => by hand
      All targets take 1d4 physical damage. They also take 3d6 magic damage. => by hand
      All targets take 2d6 physical and magic damage. => 2d6 physical magic
      All targets take 2d6 physical or magic damage. => by hand
      Make a standard attack. On a success, deal 1d4 physical damage and 3d6 magic damage. => attack, by hand
      Make a standard attack. On a success, deal an extra 1d4 magic damage. => attack, by hand
      Mark a Stress to boil. The Troll takes 1d6 magic damage and is Restrained. => pay 1 stress, by hand
      The Troll trips, making them Vulnerable. => by hand
      Make an attack. The Troll is Vulnerable until it next acts. => attack, by hand
      Make an attack. On a success, they take 1d6 magic damage. => attack, 1d6 magic
      Make an attack. On a failure, the target takes 1d6 magic damage. => attack, by hand
      Make an attack. On a success, the target is not Restrained but must mark a Stress. => attack, 1 stress, by hand
      Make an attack. On a success, deal 1d6 magic damage if the target is wet. => attack, by hand
      Make an attack. On a success, deal 1d6 magic damage. Spend a Fear to drag them. => attack, 1d6 magic, by hand
      Make an attack. A target who marks HP screams and must mark a Stress. => attack, by hand
      Deal 2d6 physical damage to the Troll. => by hand
      Deal 2d6 physical damage to an ally. => by hand
      Deal six magic damage to all targets within Close range. => 6 magic
      Targets never take 2d6 physical damage. => by hand
      Targets wearing mail sink and take 2d6 physical damage. => by hand
      Targets can mark a Stress to flee. => by hand
      The target must mark a Stress to move. => by hand
      The target must mark a Stress or take 1d6 magic damage. => by hand
      Spend a Fear to have an ally step up and make an attack. => pay 1 fear, by hand
      Spend a Fear to summon a wolf. It makes an attack. => pay 1 fear, by hand
      Spend a Fear to make an attack when a PC flees. => pay 1 fear, attack
      The Troll cannot make an attack this turn. => by hand
      Roll a d6. On a 6, all targets take 2d6 magic damage. => by hand
      All targets must succeed on a Strength Roll or take 2d6 magic damage. => by hand
      The Troll must succeed on an Agility Reaction Roll or take 2d6 magic damage. => by hand
      Targets must make an Agility Reaction Roll. Targets who succeed take 1d6 magic damage. => agility, by hand
      Targets must make an Agility Reaction Roll, taking 2d6 magic damage on a failure, or half on a success. => agility half, 2d6 magic
      When an ally is hit, they take 1d6 magic damage. => by hand
      When a creature hits the Troll, it takes 1d6 magic damage. => 1d6 magic
      Dépensez quatre Peurs pour faire une attaque. En cas de succès, la cible subit 2d6 dégâts magiques et est Entravée. => pay 4 fear, attack, 2d6 magic, restrained
      Les cibles à portée Proche doivent faire un jet de réaction de Force (14). Celles qui échouent subissent 2d8 dégâts physiques. Celles qui réussissent subissent la moitié des dégâts. => strength 14 half, 2d8 physical
      Cochez un Stress. Le Troll subit 2d6 dégâts physiques et devient Vulnérable. => pay 1 stress, by hand
      La cible subit 1d8 dégâts physiques et 2d6 dégâts magiques. => by hand
      La cible subit 1d8 dégâts physiques et magiques. => 1d8 physical magic
      La cible ne subit pas 2d6 dégâts physiques. => by hand
      La cible subit 2d6 dégâts physiques si elle nage. => by hand
      Un allié doit cocher un Stress. => by hand
    `),
  )("%s", async (text, expected) => expect(await mechanics("action", text)).toBe(expected));
});

describe("the features of gear", () => {
  it.each(
    cases(`
      +1 to Evasion and -1 to Agility => evasion 1, agility -1
      It gleams. You gain a +2 bonus to your Presence. => presence 2
      -1 to Evasion; on a successful attack, roll an additional damage die and discard the lowest result. => evasion -1, drops
      In the dark, +1 to Evasion. => by hand
      While you ride; +1 to Evasion => by hand
      +1 to Evasion, +1 to Agility while you ride => by hand
      +1 to Evasion. Only at night. => by hand
      Allies gain +1 to Evasion. => by hand
      +2 to primary weapon damage against beasts within Melee range => by hand
      Spend a Hope to roll an additional damage die and discard the lowest result. => by hand
      Only a wizard can deal physical or magic damage. => by hand
      À cheval, +1 en Agilité => by hand
      It hums near gold. =>
    `),
  )("%s", async (text, expected) => {
    const pike = {
      name: "Pike",
      trait: "Strength",
      range: "Melee",
      damage: "d8 phy",
      features: [{ name: "Odd", text }],
    };
    const { entries, problems } = await read("daggerheartWeapon", JSON.stringify(pike));
    const { activeEffects = [], damage } = entries[0].system;
    const found = [
      ...changesIn(activeEffects),
      damage.dropLowest && "drops",
      damage.either && "either",
      ...problems.map((each) => (each.includes("“Odd” has a rule to play by hand") ? "by hand" : each)),
    ];
    expect(found.filter(Boolean).join(", ")).toBe(expected);
  });
});
