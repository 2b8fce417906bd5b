import { expect, it } from "vitest";
import { readPower } from "../../../src/rulesets/daggerheart/import/power/index.ts";

const read = (text: string, type = "daggerheartDomainCard") => readPower(text, { name: "Trick", type });
const unread = (text: string) => read(text).stretches.flatMap(({ is, text }) => (is === "unread" ? text : []));

it.each([
  [
    "Spend two Hope to make a Spellcast Roll against a target within Far range. On a success, deal d8+1 magic damage using your Proficiency.",
    "Dépensez deux Espoirs pour faire un jet d’Incantation contre une cible à portée Lointaine. En cas de réussite, infligez d8+1 dégâts magiques avec votre Maîtrise.",
    {
      cost: { hope: 2 },
      roll: { what: ["spellcast"], difficulty: null },
      outcomes: [{ what: "damage", amount: "(proficiency)d8+1", options: ["magic"], to: "targets", on: "success" }],
    },
  ],
  [
    "Once per long rest, make a Presence Roll (13). On a failure, gain a Hope.",
    "Une fois par repos long, faites un jet de Présence (13). En cas d’échec, gagnez un point d’Espoir.",
    { uses: { max: 1, per: "longRest" }, roll: { difficulty: 13 }, outcomes: [{ what: "gainHope", on: "failure" }] },
  ],
  [
    "Mark a Stress to shake the floor. The targets must succeed on an Agility Reaction Roll (12) or take 2d6 physical damage. Targets who succeed take half damage.",
    "Cochez un Stress pour ébranler le sol. Les cibles doivent réussir un jet de réaction d’Agilité (12) ou subir 2d6 dégâts physiques. Les cibles qui réussissent subissent la moitié des dégâts.",
    {
      cost: { stress: 1 },
      resist: { what: ["agility"], difficulty: "12" },
      outcomes: [{ options: ["physical", "half"] }],
    },
  ],
  [
    "Your hide is thick. Gain a bonus to your damage thresholds equal to your Proficiency.",
    "Votre cuir est épais. Gagnez un bonus à vos seuils de dégâts égal à votre Maîtrise.",
    { when: "always", outcomes: [{ changes: [{ key: "system.thresholds.major", value: "proficiency" }, {}] }] },
  ],
  [
    "Spend a Hope to gain a +2 bonus to your Evasion until your next rest.",
    "Dépensez un Espoir pour gagner +2 en Esquive jusqu’à votre prochain repos.",
    { when: "use", outcomes: [{ until: ["rest"], changes: [{ key: "system.evasion", value: "2" }] }] },
  ],
  [
    "When you succeed on an attack, you can mark a Stress to force the target to mark a Hit Point.",
    "Quand vous réussissez une attaque, vous pouvez cocher un Stress pour forcer la cible à cocher un PV.",
    { when: "afterRoll", cost: { stress: 1 }, outcomes: [{ what: "markHitPoints", to: "targets" }] },
  ],
  [
    "When you take magic damage, you can spend a Hope to reduce the damage by 1d6.",
    "Quand vous subissez des dégâts magiques, vous pouvez dépenser un Espoir pour réduire les dégâts de 1d6.",
    { when: "damage", if: [{ on: "result", values: ["magic"] }], outcomes: [{ what: "reduction", amount: "1d6" }] },
  ],
  [
    "You have advantage on rolls to bake bread.",
    "Vous avez l’avantage sur les jets pour cuire du pain.",
    { when: "always", if: [{ on: "judged" }], outcomes: [{ what: "advantage" }] },
  ],
])("reads in both languages: %s", (english, french, ability) => {
  for (const text of [english, french]) {
    expect(read(text).abilities, text).toMatchObject([ability]);
    expect(unread(text)).toEqual([]);
  }
});

it.each([
  "You can't spend a Hope to clear a Stress.",
  "Spend a Hope to clear a Stress or a Hit Point.",
  "Spend a Hope to deal 2d6 magic damage for each ally nearby.",
  "An ally can spend a Hope to clear a Stress.",
  "If it rains, gain a +1 bonus to your Evasion.",
  "Gain a +1 bonus to your Evasion. This lasts until dawn.",
  "Choose one:\nClear a Stress.\nGain a Hope.",
  "Gain a +1 bonus to your Evasion against arrows.",
  "When an ally marks a Stress, gain a Hope.",
  "On a success, deal 2d6 magic damage.",
  "Ne gagnez pas un Espoir.",
])("makes nothing of: %s", (text) => {
  expect(read(text).abilities).toEqual([]);
  expect(unread(text)).not.toEqual([]);
});

it("stops at a rule that it does not understand, and shows which words it did", () => {
  const { abilities, stretches } = read("Mark a Stress to howl. Roll a d4 for each wolf. Clear 2 Stress.");
  expect(abilities).toMatchObject([{ cost: { stress: 1 }, outcomes: [] }]);
  expect(stretches.filter(({ text }) => text.trim()).map(({ is, text }) => [is, text.trim()])).toEqual([
    ["read", "Mark a Stress"],
    ["fiction", "to howl."],
    ["unread", "Roll a d4 for each wolf."],
    ["unread", "Clear 2 Stress."],
  ]);
});

it("gives each spell of a book its own ability, and uses up a consumable", () => {
  const book = read("**Knock:** Make a Spellcast Roll (12).\n\n**Mend:** Spend a Hope to clear an Armor Slot.");
  expect(book.abilities.map(({ name }) => name)).toEqual(["Knock", "Mend"]);
  expect(read("You can drink this bitter tea to clear 1d4 HP.", "daggerheartConsumable").abilities).toMatchObject([
    { cost: { quantity: 1 } },
  ]);
});

it("deals a weapon's damage only where no later rule may replace it", () => {
  const roll = (text: string) => read(text).abilities[0].roll.what;
  expect(roll("Spend a Hope to make an attack.")).toEqual(["weaponAttack"]);
  expect(roll("Spend a Hope to make an attack. Whoever it hits marks 3 Hit Points.")).toEqual(["attackRoll"]);
});
