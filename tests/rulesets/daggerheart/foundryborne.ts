// Documents of our own, in the shapes that Foundryborne's system stores.
export const id = (word) => word.padEnd(16, "0");
export const item = (type, name, system = {}, effects = []) => ({
  _id: id(name.replace(/\W/g, "").slice(0, 16)),
  ...{ name, type, system, effects },
  _stats: { systemId: "daggerheart" },
});
export const actor = (type, name, system, items = [], effects = []) => ({
  ...item(type, name, system, effects),
  items,
});

/** An effect that adds to each key. */
export const effect = (name, changes, more = {}, system = {}) => ({
  ...{ _id: id(name.replace(/\W/g, "")), name, transfer: true, ...more },
  system: {
    changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, type: "add", value })),
    ...system,
  },
});

export const dice = (multiplier, sides, bonus = null) => ({
  ...(typeof multiplier === "number" ? { multiplier: "flat", flatMultiplier: multiplier } : { multiplier }),
  ...{ dice: `d${sides}`, bonus, custom: { enabled: false, formula: "" } },
});
export const flat = (formula) => ({ ...dice(1, 6), custom: { enabled: true, formula } });
export const harm = (value, type = "physical") => ({ value, applyTo: "hitPoints", type: [type] });

const granted = (type, identifier, multiclass = null) => ({ granter: { type, identifier, multiclass } });
const pick = (tier, type, data = [], more = {}) => ({ tier, type, data, value: 1, secondaryData: {}, ...more });
const level = (selections, achievements = {}) => ({ achievements, selections });

/** A warden of level 5. The peer shows Evasion 13, 8 Hit Points, 7 Stress, Proficiency 3 and thresholds 11 / 19. */
export const ysolde = () =>
  actor(
    "character",
    "Ysolde",
    {
      traits: Object.fromEntries(
        Object.entries({ agility: 2, strength: 1, finesse: 0, instinct: 1, presence: -1, knowledge: 0 }).map(
          ([trait, value]) => [trait, { value, tierMarked: false }],
        ),
      ),
      ...{ proficiency: 1, evasion: 0, scars: 1, companion: `Actor.${id("Burr")}` },
      resources: { hitPoints: { value: 2, max: null }, stress: { value: 1, max: null }, hope: { value: 4, max: null } },
      gold: { coins: 23, handfuls: 4, bags: 2, chests: 0 },
      experiences: {
        [id("ferry")]: { name: "Ferrywoman", value: 2, core: true },
        [id("tides")]: { name: "Reads the tides", value: 2, core: true },
        [id("knots")]: { name: "Knots", value: 2 },
        [id("eels")]: { name: "Eels", value: 2 },
      },
      biography: { background: "<p>Born on a barge.</p>", characteristics: { pronouns: "she" } },
      levelData: {
        level: { current: 5, changed: 5 },
        levelups: {
          2: level([pick(2, "trait", ["agility", "finesse"]), pick(2, "evasion")], {
            experiences: { [id("knots")]: { name: "Knots", modifier: 2 } },
            proficiency: 1,
          }),
          3: level([pick(2, "stress"), pick(2, "experience", [id("ferry"), id("knots")])]),
          4: level([pick(2, "hitPoint"), pick(2, "trait", ["strength", "instinct"])]),
          5: level([pick(3, "subclass"), pick(3, "trait", ["agility", "presence"])], {
            experiences: { [id("eels")]: { name: "Eels", modifier: 2 } },
            domainCards: [{ itemUuid: `Actor.${id("Ysolde")}.Item.${id("Undertow")}` }],
            proficiency: 1,
          }),
        },
      },
    },
    [
      item("class", "Warden", { evasion: 11, hitPoints: 6, domains: ["sage", "bone"] }),
      item("feature", "Second wind", {
        ...granted("class", "hope"),
        description: "<p>The river lends you its breath.</p>",
        actions: {
          a: {
            ...{ type: "healing", target: { type: "self" }, cost: [{ key: "hope", value: 3 }] },
            uses: { value: 1, max: "2", recovery: "longRest" },
            damage: { main: null, resources: { hitPoints: { applyTo: "hitPoints", value: flat("2") } } },
          },
        },
      }),
      item("subclass", "Lock keeper", { featureState: 2, spellcastingTrait: "instinct" }),
      item("feature", "Sluice", granted("subclass", "foundation")),
      item("feature", "Weir", granted("subclass", "specialization"), [
        effect("Weir", { "damageThresholds.severe": 2 }),
      ]),
      item("feature", "Dam", granted("subclass", "mastery"), [effect("Dam", { evasion: 5 })]),
      item("ancestry", "Otterfolk"),
      item("feature", "Thick pelt", granted("ancestry", "primary"), [effect("Pelt", { "resources.hitPoints.max": 1 })]),
      item("domainCard", "Undertow", { domain: "sage", level: 5, recallCost: 2, type: "spell", inVault: true }, [
        effect("Undertow", { evasion: 3 }),
      ]),
      item(
        "armor",
        "Waxed coat",
        {
          ...{ equipped: true, armor: { max: 3, current: 1 }, baseThresholds: { major: 6, severe: 12 } },
          armorFeatures: [{ value: "flexible", effectIds: [id("Flexible")] }],
        },
        [effect("Flexible", { evasion: 1 }, { description: "It bends." })],
      ),
      item("weapon", "Boat hook", {
        ...{
          equipped: true,
          burden: "twoHanded",
          tier: 1,
          weaponFeatures: [{ value: "powerful" }, { value: "quick" }],
        },
        attack: { range: "veryClose", roll: { trait: "agility" }, damage: { main: harm(dice("prof", 8, 2)) } },
      }),
    ],
  );

/** Ysolde's companion, with three trainings. */
export const burr = () =>
  actor("companion", "Burr", {
    ...{ partner: `Actor.${id("Ysolde")}`, evasion: 10, resources: { stress: { value: 1, max: null } } },
    experiences: { experience1: { name: "Dives", value: 2 } },
    attack: { name: "Bite", range: "melee", damage: { main: harm(dice("prof", 6)) } },
    levelData: {
      level: { current: 4, changed: 4 },
      levelups: {
        2: level([pick(2, "vicious", ["damage"])]),
        3: level([pick(2, "evasion", [], { value: 2 })]),
        4: level([pick(2, "hope")]),
      },
    },
  });
