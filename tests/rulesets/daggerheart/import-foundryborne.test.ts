import { describe, expect, it } from "vitest";
import { converted } from "../../core/import/kinds.ts";
import { actor, burr, dice, effect, flat, harm, id, item, ysolde } from "./foundryborne.ts";

const read = (...documents) => converted("daggerheart", documents);
const named = (entries, name) => entries.filter((each) => each.name === name);
const only = (document) => read(document).entries[0];

describe("a character", () => {
  it("stores what its class and its levels add, and leaves effects to its items", () => {
    const { entries, problems } = read(ysolde(), burr());
    expect(entries[0].system).toMatchObject({
      ...{ level: 5, proficiency: 3, evasion: 12, scars: 1, money: 26 },
      traits: { agility: 4, strength: 2, finesse: 1, instinct: 2, presence: 0, knowledge: 0 },
      ...{ hitPoints: { value: 2, max: 7 }, stress: { value: 1, max: 7 }, hope: { value: 4, max: 5 } },
      experiences: [3, 2, 3, 2].map((value) => ({ value })),
    });
    expect(entries[0].system.biography).toMatch(/Pronouns:.* she.*Born on a barge/);
    expect(entries[0].system.notes).toContain("Coins</strong>: 3");
    expect(problems).toEqual(["Ysolde: Kept in the notes, since Quinte has no place for it: Coins."]);
  });

  it("keeps its level history, with what each level brought", () => {
    const { system, items } = only(ysolde());
    expect(system.levels.map(({ level, proficiency, picks }) => [level, proficiency, picks[0].kind])).toEqual([
      [2, 1, "traits"],
      [3, 0, "stress"],
      [4, 0, "hitPoints"],
      [5, 1, "subclass"],
    ]);
    expect(system.levels[3].id).toBe(system.experiences[3].id);
    expect(named(items, "Undertow")[0].system).toMatchObject({ grant: system.levels[3].id, vault: true, recall: 2 });
  });

  it("has each feature in the item that gave it, and a card for each stage of its subclass", () => {
    const { items } = only(ysolde());
    expect(items.filter(({ type }) => type === "daggerheartFeature")).toEqual([]);
    const [{ system }] = named(items, "Warden");
    expect(system.abilities).toMatchObject([
      {
        ...{ name: "Second wind", cost: { hope: 3 }, uses: { max: 2, per: "longRest" } },
        outcomes: [{ what: "clearHitPoints", amount: "2", to: "self" }],
      },
    ]);
    expect(system.used).toEqual({ [system.abilities[0].id]: 1 });
    expect(named(items, "Lock keeper").map((card) => [card.system.stage, card.system.className])).toEqual(
      ["foundation", "specialization", "mastery"].map((stage) => [stage, "Warden"]),
    );
    const [hook] = named(items, "Boat hook");
    expect(hook.system).toMatchObject({ hands: 2, damage: { sides: 8, bonus: 2, dropLowest: true } });
    expect(hook.system.abilities).toMatchObject([{ name: "Quick", when: "afterRoll", cost: { stress: 1 } }]);
  });

  it("does not add again the gains that its player typed in", () => {
    const typed = ysolde();
    Object.assign(typed.system, { proficiency: 3, evasion: 1 });
    const { entries, problems } = read(typed, burr());
    expect(entries[0].system).toMatchObject({ proficiency: 3, evasion: 12 });
    expect(problems[0]).toMatch(/not added again/);
  });

  it("is linked to its companion, who has its trainings", () => {
    const [hero, companion] = read(ysolde(), burr()).entries;
    expect(companion.system).toMatchObject({
      ...{ partner: `Actor.${hero._id}`, evasion: 12, stress: { value: 1, max: 3 } },
      attack: { name: "Bite", damage: { sides: 8 } },
      trainings: ["viciousDie", "aware", "light"].map((kind) => ({ kind })),
    });
    expect(hero.items.at(-1)._id).toBe(companion.system.trainings[2].id);
    expect(read(burr()).problems).toEqual([expect.stringMatching(/partner is not among/)]);
  });

  it("leaves its beastform, and keeps its conditions", () => {
    const beast = ysolde();
    beast.items.push(item("feature", "Webbed", {}, [effect("Webbed", { evasion: 1 })]));
    beast.effects = [
      effect("Otter", { evasion: 2 }, { type: "beastform" }, { featureIds: [id("Webbed")] }),
      effect("Held", {}, { statuses: ["restrained"] }),
    ];
    const { entries, problems } = read(beast);
    expect(entries[0].wholeEffects).toBeUndefined();
    expect(named(entries[0].items, "Webbed")).toEqual([]);
    expect(entries[0].system.conditions).toEqual({ vulnerable: false, hidden: false, restrained: true });
    expect(problems[0]).toMatch(/own shape/);
  });
});

describe("an adversary", () => {
  it("is read by its shape, with no horde that it lacks", () => {
    const hag = {
      ...{ name: "Reed Hag", type: "adversary" },
      system: {
        ...{ difficulty: 12, type: "skulk", hordeHp: 1, resistance: { physical: { resistance: true } } },
        resources: { hitPoints: { max: 4 }, stress: { max: 3 } },
        experiences: { kQzXbTwe: { name: "Mimic", value: 2 } },
        attack: {
          ...{ name: "Wet rope", roll: { bonus: 2 } },
          damage: { parts: [{ value: { flatMultiplier: 2, dice: "d8", bonus: 3 }, type: ["physical"] }] },
        },
      },
      items: [{ name: "Drag under", type: "feature", system: { description: "<p>Mark a Stress to pull.</p>" } }],
    };
    const { entries, problems } = read(hag);
    expect(problems).toEqual([]);
    expect(entries[0]).toMatchObject({
      system: {
        ...{ role: "skulk", horde: null, resistances: ["physical"], experiences: [{ name: "Mimic", value: 2 }] },
        attack: { name: "Wet rope", modifier: 2, damage: { count: 2, sides: 8, bonus: 3, types: ["physical"] } },
      },
      items: [{ name: "Drag under" }],
    });
  });

  it.each([
    ["a list", { parts: [{ ...harm(dice(2, 6, 1), "magical"), valueAlt: dice(1, 4, 1) }] }, {}],
    ["keyed parts", { parts: { hitPoints: { ...harm(flat("2d6 + 1"), "magical"), valueAlt: flat("1d4+1") } } }, {}],
    ["a main part", { main: harm(dice(2, 6, 1), "magical") }, { typeData: { type: "horde", hordeDamage: "1d4+1" } }],
  ])("has its damage and its horde's, stored as %s", (_, damage, more) => {
    expect(only(actor("adversary", "Gnats", { type: "horde", attack: { damage }, ...more })).system).toMatchObject({
      attack: { damage: { count: 2, sides: 6, bonus: 1, types: ["magic"] } },
      horde: { count: 1, sides: 4, bonus: 1 },
    });
  });

  it("has its actions as abilities, readable texts, and its macro as text for the GM", () => {
    const wave = {
      ...{ type: "attack", range: "close", cost: [{ key: "fear", value: 1 }], effects: [{ _id: id("Soaked") }] },
      save: { trait: "agility", difficulty: 14, damageMod: "half" },
      damage: { main: harm(dice(3, 6)), resources: { stress: { applyTo: "stress", value: flat("1") } } },
      triggers: [{ command: "actor.delete()" }],
    };
    const description =
      "<p>The @Lookup[@name] deals @Lookup[@system.attack.damageFormula] and [[/r 1d4]]. [[/dr trait=presence difficulty=12]]</p><p>@Template[type:cone|range:c]</p>";
    const soaked = effect("Soaked", {}, { transfer: false, statuses: ["vulnerable"] }, { duration: { type: "scene" } });
    const { entries, problems } = read(
      actor("adversary", "Weir Troll", { attack: { damage: { main: harm(dice(1, 12, 2)) } }, notes: "<p>Shy.</p>" }, [
        item("feature", "Wave", { description, featureForm: "action", actions: { wave } }, [soaked]),
        item("feature", "Minion (4)"),
      ]),
    );
    const [{ system, items }] = entries;
    expect(system).toMatchObject({ minion: 4, gmNotes: "<p>Shy.</p>", thresholds: { major: null, severe: null } });
    expect(items[0].system.description).toBe("<p>The Weir Troll deals 1d12+2 and 1d4. Roll Presence (12)</p>");
    expect(items[0].system.gmNotes).toContain("actor.delete()");
    expect(items[0].system.abilities).toMatchObject([
      {
        ...{ cost: { fear: 1 }, resist: { what: ["agility"], difficulty: "14" }, text: "Range: Close." },
        outcomes: [
          { what: "damage", amount: "3d6", options: ["physical", "half"], to: "targets" },
          { what: "markStress", amount: "1", to: "targets" },
          { kind: "condition", what: "vulnerable", to: "targets", until: ["scene"] },
        ],
      },
    ]);
    expect(problems).toEqual([expect.stringMatching(/Macro that is never run \(Wave\)/)]);
  });
});

describe("an item", () => {
  const charm = (changes, ...more) => read(item("loot", "Charm", {}, [effect("Charm", changes, ...more)]));

  it("has a formula as an ability, and a bonus to both types of damage once", () => {
    const [{ system }] = charm({ evasion: "ceil(@system.traits.agility.value / 2)" }).entries;
    expect(system.abilities).toMatchObject([
      { when: "always", outcomes: [{ changes: [{ key: "system.evasion", value: "ceil(agility / 2)" }] }] },
    ]);
    const [both] = charm({ "bonuses.damage.physical.bonus": 2, "bonuses.damage.magical.bonus": 2 }).entries;
    expect(both.wholeEffects[0].changes).toEqual([{ key: "system.bonuses.damage", type: "add", value: 2 }]);
  });

  it.each([
    ["an unknown key", { "rules.luck": 2 }, {}],
    ["an unknown score", { evasion: "@system.luck" }, {}],
    ["a condition of the peer's", { evasion: 1 }, { conditionals: [{ type: "dataCompare" }] }],
  ])("keeps in its notes an effect with %s", (_, changes, system) => {
    const { entries, problems } = charm(changes, {}, system);
    expect(entries[0]).toMatchObject({ system: { abilities: [] } });
    expect(entries[0].wholeEffects).toBeUndefined();
    expect(entries[0].system.description).toContain(Object.keys(changes)[0]);
    expect(problems).toEqual([expect.stringMatching(/Effect “Charm”/)]);
  });

  it.each([
    ["roll", { type: "weaponRestriction", weaponType: "sameWeapon" }, "attack"],
    ["damage", { type: "weaponRestriction", weaponType: "secondary" }, "damage"],
    ["damage", { type: "weaponRestriction", weaponType: "primary" }, "paired"],
  ])("has a weapon's %s bonus under %o as a bonus to %s", (to, conditional, kind) => {
    const system = { conditionals: [conditional], rangeDependence: kind === "paired" ? { range: "melee" } : null };
    const bonus = effect("Keen", { [`bonuses.${to}.bonus`]: "ITEM.@system.tier + 1" }, {}, system);
    const { entries, problems } = read(item("weapon", "Gaff", { secondary: true, tier: 2 }, [bonus]));
    expect(problems).toEqual([]);
    expect(entries[0].wholeEffects[0].changes).toEqual([{ key: `system.bonuses.${kind}`, type: "add", value: 3 }]);
  });

  it("has a bonus to some rolls of one trait as an ability", () => {
    const conditionals = [{ type: "actionType", actionTypes: ["reaction"], traits: ["agility"] }];
    expect(charm({ "bonuses.roll.dice": "+1d4" }, {}, { conditionals }).entries[0].system.abilities).toMatchObject([
      {
        if: [
          { on: "roll", values: ["reaction"] },
          { on: "score", values: ["agility"] },
        ],
        outcomes: [{ kind: "adjust", what: "bonus", amount: "1d4" }],
      },
    ]);
  });

  it("has a beastform's attack where its effect holds it whole", () => {
    const form = effect("Form", {}, { type: "beastform" });
    const value = { damageTypes: ["magical"], attackRange: "veryClose", damageFormula: "@profd10 + 2" };
    form.system.changes.push({ type: "standardAttack", value });
    const { entries, problems } = read(item("beastform", "Eel", { mainTrait: "finesse" }, [form]));
    expect(problems).toEqual([]);
    expect(entries[0].system).toMatchObject({ range: "veryClose", damage: { sides: 10, bonus: 2, types: ["magic"] } });
  });

  it("counts a bonus once where our table has the feature too", () => {
    const channeling = effect("Channeling", { "bonuses.roll.spellcast.bonus": 1 });
    const armorFeatures = [{ value: "channeling", effectIds: [channeling._id] }];
    const robe = only(item("armor", "Robe", { armorFeatures }, [channeling]));
    expect(robe.wholeEffects).toBeUndefined();
    expect(robe.system.abilities).toMatchObject([{ outcomes: [{ changes: [{ key: "system.bonuses.spellcast" }] }] }]);
  });

  it("takes its features from the other files, or says that they are missing", () => {
    const features = [{ type: "class", item: `Compendium.my.pack.Item.${id("Sluice")}` }];
    const warden = item("class", "Warden", { evasion: 11, hitPoints: 6, features });
    const { entries, problems } = read(item("feature", "Sluice", { description: "<p>Open it.</p>" }), warden);
    expect(problems).toEqual([]);
    expect(entries).toMatchObject([{ system: { description: "<p><strong>Sluice:</strong> Open it.</p>" } }]);
    expect(read(warden).problems).toEqual([expect.stringMatching(/not among the imported files: 1/)]);
  });

  it("has a beastform's numbers from its effect", () => {
    const changes = { "traits.agility.value": 1, evasion: 2, "rules.attack.damage.diceIndex": 2 };
    const system = { beastformType: "normal", tier: 1, mainTrait: "agility", advantageOn: { a: { value: "Swim" } } };
    const { entries, problems } = read(
      item("beastform", "Otter", system, [effect("Form", changes, { type: "beastform" })]),
    );
    expect(problems).toEqual([]);
    expect(entries[0].system).toMatchObject({
      traitBonus: 1,
      evasionBonus: 2,
      damage: { sides: 8 },
      advantages: ["Swim"],
    });
  });
});

it("makes a container of a party, and names an environment's adversaries", () => {
  const uuid = `Actor.${id("Gnats")}`;
  const { entries, problems } = read(
    actor("party", "The crew", { gold: { handfuls: 2, chests: 1 }, partyMembers: [uuid] }, [item("loot", "Oar")]),
    actor("environment", "Marsh", {
      type: "traversal",
      potentialAdversaries: { a: { label: "Pests", adversaries: [uuid] } },
    }),
    actor("adversary", "Gnats", {}),
  );
  expect(problems).toEqual([]);
  expect(entries[0]).toMatchObject({ type: "daggerheartContainer", system: { money: 102 }, items: [{ name: "Oar" }] });
  expect(entries[0].system.notes).toContain(`@UUID[${uuid}]{Gnats}`);
  expect(entries[1].system).toMatchObject({ kind: "traversal", adversaries: "Pests (Gnats)" });
});
