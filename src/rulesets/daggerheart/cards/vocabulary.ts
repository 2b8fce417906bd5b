import { situationOf } from "../../../core/cards/abilities/reach.ts";
import type { AbilityRules, Impact } from "../../../core/cards/abilities/rules.ts";
import { onActor, onPool } from "../../../core/cards/change.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import type { Word } from "../../../core/models/vocabulary.ts";
import { totalOf } from "../../../core/rules/abilities/play.ts";
import { endEffects } from "../../../core/rules/expiry.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { DaggerheartDomainCard } from "../models/abilities.ts";
import { ROLES } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { damageStrike } from "../models/damage-strike.ts";
import { factsOf, scoresOf } from "../models/scores.ts";
import { fearPool } from "../models/settings.ts";
import { RANGE_METRES, RANGES } from "../models/strike.ts";
import { ADJUSTMENTS, READINGS, SPELLCAST } from "../rules/abilities.ts";
import { DAMAGE_TYPES, diceNumbers } from "../rules/damage.ts";
import { MAX_FEAR } from "../rules/duality.ts";
import { TRAITS } from "../rules/equipment.ts";
import { CONDITIONS, type Recovery } from "../rules/harm.ts";
import { beastformImpacts } from "./beastform.ts";
import { call } from "./calls.ts";
import { companionImpacts } from "./companion.ts";
import { countdown } from "./countdown.ts";
import { recoveryChange } from "./healing.ts";

const ROLLS = ["action", "attack", SPELLCAST, "reaction", "duality", "damage", "weaponDamage", "spellDamage"];
const RESULTS = [
  "critical",
  "withHope",
  "withFear",
  ...DAMAGE_TYPES,
  "minor",
  "major",
  "severe",
  "defeats",
  "onCompanion",
];
const NUMBERS = ["total", "hopeFace", "fearFace", "damage", "marks", "slayerOnes", ...Object.keys(diceNumbers([]))];

function words(place: string, ids: readonly string[]): Word[] {
  return ids.map((id) => ({ id, key: `QUINTE.daggerheart.${place}.${id}` }));
}

function recovery(track: keyof Recovery): Impact {
  return {
    amount: "dice",
    options: READINGS,
    change: ({ card, value }, row) => ({
      ...recoveryChange(card.actor, row.target, row.label, { [track]: Math.max(0, value) }),
      ...row,
    }),
  };
}

function loss(amount: Impact["amount"], plan: (actor: DaggerheartCreature, count: number) => Plan | Refusal): Impact {
  return {
    amount,
    ...(amount === "dice" && { options: READINGS }),
    change: ({ value }, row) =>
      onActor(DaggerheartCreature, { ...row, plan: (actor) => plan(actor, Math.max(0, value)) }),
  };
}

/** Moves the GM's Fear, once for each receiver. */
function fear(sign: 1 | -1): Impact {
  return {
    amount: "dice",
    change: ({ value: count }, { step, label, applies, target }) =>
      onPool(fearPool, {
        ...{ step: `${step}-${target.uuid.replace(/\W/g, "")}`, label, applies },
        plan: ({ value }) => ({ set: { value: move({ value, max: MAX_FEAR }, sign * count).value } }),
      }),
  };
}

const damage: Impact = {
  amount: "dice",
  options: [...DAMAGE_TYPES, "direct", "half", "dropLowest"],
  harms: true,
  rolledLater: true,
  offer(reached, targets, step) {
    const { card } = reached;
    const strike = damageStrike(modelAt(card.actor.uuid, DaggerheartCreature), reached);
    const { roll, result } = situationOf(card).facts;
    const critical = !!roll?.includes("attack") && !!result?.includes("critical");
    return call("damageAfterHit", { strike, critical, targets, step });
  },
};

const toVault: Impact = {
  amount: "none",
  change: ({ card }, row) =>
    onActor(DaggerheartCreature, {
      ...row,
      plan(actor) {
        const played = card.abilities.find(({ landings }) =>
          landings.some(({ what }) => what === "toVault" || what === "riskVault"),
        );
        const item = actor.itemAt(played?.item ?? "");
        return item instanceof DaggerheartDomainCard ? { set: { [item.path("vault")]: true } } : refuse("nothing");
      },
    }),
};

/** Puts the card in the vault if its dice come to 1 or more. */
const riskVault: Impact = {
  amount: "dice",
  options: READINGS,
  change: (reached, row) => (reached.value > 0 ? toVault.change?.(reached, row) : undefined),
};

/** Deals the damage that the ability answers to someone else. */
const sameDamage: Impact = {
  amount: "none",
  options: ["halved", "chosen", "others", "ifCancelled", "reduced"],
  offer: ({ name, options }, targets, step) => ({
    ...call("repeatDamage", { name, targets, step, options }),
    // Those others are picked after the click, so the button names nobody.
    ...(options.includes("others") && { hint: "" }),
  }),
};

/** Clears Hit Points on as many allies as the card's dice for the table come to. */
const healAllies: Impact = {
  amount: "number",
  offer({ card, name, value }, _targets, step) {
    const rolled = card.abilities.flatMap(({ landings }) => landings).find(({ what }) => what === "roll");
    const count = rolled ? totalOf(rolled) : 1;
    const hint = t("QUINTE.daggerheart.abilities.mostAllies", { count });
    return { ...call("healAllies", { name, count, amount: value, step }), hint };
  },
};

/** Leaves a number of Hit Points unmarked, whether that clears some or marks some. */
const leaveHitPoints = loss("dice", (actor, left) => {
  const { value, max } = actor.hitPoints;
  return actor.planRecovery({ hitPoints: value - Math.max(0, max - left) });
});

/** Puts in the vault the card that its owner picked as they used the ability. The outcome bears that card's name. */
const stowCard: Impact = {
  amount: "none",
  change: ({ name }, row) =>
    onActor(DaggerheartCharacter, {
      ...row,
      plan({ loadout }) {
        const card = loadout.find(({ ref }) => ref.name === name);
        return card ? { set: { [card.path("vault")]: true } } : refuse("noItem");
      },
    }),
};

/** Ends the effects that bear the outcome's name. */
const endEffect: Impact = {
  amount: "none",
  lasts: true,
  change: ({ name }, row) =>
    onActor(DaggerheartCreature, {
      ...row,
      plan({ effects, state }) {
        const named = effects.working.filter(({ effect }) => effect.name === name);
        const paths = named.map(({ effect, item }) => `${item && `items#${item}.`}effects#${effect.id}`);
        return { set: endEffects(state, paths) };
      },
    }),
};

/** The words in which this game's abilities are written. */
export const vocabulary: AbilityRules<DaggerheartCreature> = {
  model: DaggerheartCreature,
  scores: scoresOf,
  facts: factsOf,
  ranges: RANGE_METRES,
  numbers: words("abilities.numbers", NUMBERS),
  choices: () => ({
    roll: words("abilities.rolls", ROLLS),
    score: [...words("stats", TRAITS), ...words("abilities.scores", ["experience"])],
    range: words("ranges", RANGES),
    result: words("abilities.results", RESULTS),
    equipped: words("abilities.gear", ["armor", "primary", "secondary"]),
    foe: words("roles", ROLES),
  }),
  conditions: Object.fromEntries(
    CONDITIONS.map((id) => [id, { path: `conditions.${id}`, key: `QUINTE.daggerheart.fields.conditions.${id}` }]),
  ),
  adjustments: ADJUSTMENTS,
  tracks: {
    hope: { pay: (actor, hope) => actor.planPayment({ hope }) },
    stress: { pay: (actor, stress) => actor.planPayment({ stress }) },
    armor: { pay: (actor, armor) => actor.planPayment({ armor }) },
    hitPoints: {
      pay(actor, count) {
        if (actor.hitPoints.max - actor.hitPoints.value < count) return refuse("lacks.hitPoints", { count });
        const { set } = actor.planBlow({ hits: [], wounds: count });
        // The other tracks are left to the rest of the cost.
        const own = Object.entries(set).filter(
          ([path, to]) => path === "hitPoints.value" || path === "fate" || to === null,
        );
        return { set: Object.fromEntries(own) };
      },
    },
    fear: {
      shared: (_payer, count, row) =>
        onPool(fearPool, {
          ...row,
          plan: ({ value }) => (value < count ? refuse("lacks.fear", { count }) : { set: { value: value - count } }),
        }),
    },
  },
  impacts: {
    damage,
    clearHitPoints: recovery("hitPoints"),
    clearStress: recovery("stress"),
    clearArmor: recovery("armor"),
    gainHope: recovery("hope"),
    markHitPoints: loss("dice", (actor, wounds) => actor.planBlow({ hits: [], wounds })),
    markStress: loss("dice", (actor, stress) => actor.planBlow({ hits: [], stress })),
    markArmor: loss("number", (actor, forcedSlots) => actor.planBlow({ hits: [], forcedSlots })),
    loseHope: loss("dice", (actor, count) => actor.planRecovery({ hope: -count })),
    gainFear: fear(1),
    loseFear: fear(-1),
    toVault,
    ...beastformImpacts,
    ...companionImpacts,
    countdown,
    riskVault,
    stowCard,
    sameDamage,
    healAllies,
    leaveHitPoints,
    endEffect,
    // Its dice are shown on the card, for the table to read.
    roll: { amount: "dice", options: READINGS },
  },
};
