import type { Card } from "../../../core/cards/card.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { reasonFor, t } from "../../../core/foundry/i18n.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { hidesDifficulty, seesNumbers } from "../../../core/models/visibility.ts";
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { RollSituation, Using } from "../../../core/ui/ability-choices.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import type { AtOnce, RollView } from "../../../core/ui/roll-dialog.ts";
import type { TargetUuids } from "../../../core/ui/targets.ts";
import { castingCost, effortCosts } from "../cards/changes.ts";
import { helpersOf, type HelpCall } from "../cards/help.ts";
import { effectLines, makeupLines, rollFacts } from "../cards/rolled.ts";
import type { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { buildPoignee, type Picks, type Poignee } from "../models/makeup.ts";
import { settings } from "../models/settings.ts";
import { adjusted } from "../rules/adjusted.ts";
import type { Attribut } from "../rules/character.ts";
import type { Rating } from "../rules/harm.ts";
import { pariChart } from "../rules/odds.ts";
import { isFight, shifted, type Purpose } from "../rules/roll.ts";
import { pariChartView } from "./chart.ts";
import { natureControl, pickControls } from "./controls.ts";

/** What a roll starts from. */
export interface RollSetup {
  quick?: boolean;
  atOnce?: AtOnce;
  purpose?: Purpose;
  attribut?: Attribut;
  /** The attribut is not the dialog's to change. */
  locked?: boolean;
  /** The roll answers the GM's request, which has set the GM's dice and takes a plain test. */
  requested?: boolean;
  /** The id of an aspect, and of a weapon or spell, to start from. */
  aspect?: string;
  item?: string;
  difficulty?: number;
  /** The difficulté is not the dialog's to change, and `hidden` keeps it from players. */
  imposed?: boolean;
  hidden?: boolean;
  modifier?: number;
  /** The figurant whose attack this answers. */
  foe?: Ref & { rating: Rating };
  /** The call for help that this roll ends. */
  helpCall?: Card<HelpCall>;
  link?: CardLink;
  using?: Using;
  /** The level of the spell that the roll casts. */
  level?: number;
  /** What the character's abilities did about the attack that this answers. */
  guards?: Adjustment[];
}

/** Holds what the roller chooses in the dialog. */
export interface RollChoices extends Picks {
  /** Null follows the best. */
  pari: number | null;
  difficulty: number;
  later: boolean;
  magic: boolean;
  /** Others are asked for help before the roll. */
  help: boolean;
  targets: TargetUuids;
  /** What a helped roll is for, and with which weapon. */
  purpose: Purpose;
  weapon: string;
}

/** What the dialog's values come to, in the world as it is now. */
export interface RollInput extends Poignee {
  self: NpqCharacter;
  foe: NpqFigurant | null;
  rating: Rating;
  difficulty: number;
  /** The difficulté is not this user's to see: the chart uses their guess. */
  hidden: boolean;
  chart: ReturnType<typeof pariChart>;
  pari: number;
  seuil: number;
  /** What effects and abilities add to the seuil, the difficulté and the damage dealt. */
  seuilShares: Modifier[];
  shifts: Modifier[];
  damage: Modifier[];
}

const CHOSEN_PURPOSES = ["test", "attack", "defence"] as const;

function purposeControls(actor: NpqCharacter, setup: RollSetup, { purpose }: RollChoices): Control[] {
  const purposes = optionsOf("QUINTE.npq.purposes", CHOSEN_PURPOSES);
  const weapons = [
    { value: "", label: t("QUINTE.npq.roll.unarmed") },
    ...actor.equipped.filter(({ weapon }) => weapon).map(({ id, ref }) => ({ value: id, label: ref.name })),
  ];
  const controls: Control[] =
    setup.helpCall && !setup.requested ? [{ kind: "choice", name: "purpose", label: "", options: purposes }] : [];
  if (purpose === "attack" && !setup.item && weapons.length > 1) {
    controls.push({ kind: "select", name: "weapon", label: t("QUINTE.npq.fields.weapon._"), options: weapons });
  }
  return controls;
}

function difficultyControls({ later }: RollChoices, given: boolean, hidden: boolean): Control[] {
  if (given && !hidden) return [];
  const label = t(given || later ? "QUINTE.npq.roll.guess" : "QUINTE.npq.roll.difficulty");
  const number: Control = { kind: "number", name: "difficulty", label, min: 0, max: 100 };
  return given ? [number] : [number, { kind: "toggle", name: "later", label: t("QUINTE.npq.roll.later") }];
}

function foeOf(setup: RollSetup, { purpose, targets }: RollChoices): NpqFigurant | null {
  return isFight(purpose) ? modelAt(setup.foe?.uuid ?? [targets].flat()[0], NpqFigurant) : null;
}

/** Describes the roll to abilities. None takes part in a call for help, since the roll comes later. */
export function poigneeSituation(setup: RollSetup, values: RollChoices): RollSituation | null {
  const foe = foeOf(setup, values);
  const facts = rollFacts(values, [setup.item, values.weapon, ...values.aspects]);
  return values.help ? null : { facts, ...(foe && { targets: [foe] }) };
}

/** Works out the poignée and its odds. Against a hidden difficulté, the odds use the user's guess. */
export function poigneeInput(
  self: NpqCharacter,
  setup: RollSetup,
  values: RollChoices,
  adjustments: readonly Adjustment[] = [],
): RollInput {
  const foe = foeOf(setup, values);
  const rating = setup.foe?.rating ?? foe?.rating ?? "valeur";
  const difficulty =
    foe?.difficulty(rating, totalFor(adjustments, "guard")) ??
    (setup.imposed ? setup.difficulty : null) ??
    values.difficulty;
  const hidden = foe ? !seesNumbers(foe.ref.uuid) : hidesDifficulty({ veiled: setup.hidden });
  const helpers = setup.helpCall ? helpersOf(setup.helpCall) : [];
  const kinds = [...(values.purpose === "test" ? [] : [values.purpose]), ...(values.magic ? ["magic"] : [])];
  const added = [...modifiersOf(adjustments, "dice"), ...modifiersOf(setup.guards ?? [], "guard")];
  const { makeup, built } = buildPoignee(self, values, { helpers, edge: self.edge, kinds, added });
  const own = {
    seuil: self.seuil,
    seuilShares: self.sharesOf("seuil"),
    shifts: self.bonusesTo("difficulty"),
    damage: values.purpose === "attack" ? self.bonusesTo("damage") : [],
  };
  const { seuil, seuilShares, shifts, damage } = adjusted(own, adjustments);
  const stakes = { seuil, difficulty: shifted(hidden ? values.difficulty : difficulty, shifts) };
  const chart = isRefusal(built) ? built : pariChart({ ...stakes, poignee: built.dice }, settings.get());
  const pari = isRefusal(chart) ? 0 : Math.min(values.pari ?? chart.best, chart.paris.length - 1);
  return {
    self,
    foe,
    rating,
    difficulty,
    hidden,
    makeup,
    built,
    chart,
    pari,
    seuil,
    seuilShares,
    shifts,
    damage,
  };
}

/** Tells why the character cannot roll at all, or not against the opponent chosen. */
function cannotRoll({ self, foe }: RollInput, { purpose, targets }: RollChoices): Refusal | null {
  const chosen = isFight(purpose) && targets.length > 0;
  return (
    self.cannotAct() ?? (chosen && !foe ? refuse("noTarget") : purpose === "attack" ? (foe?.cannotAct() ?? null) : null)
  );
}

/** Tells whether an empty poignée is posted as a Non. It is when another card waits for the result. */
export function failsUnrolled(built: Poignee["built"], { link }: RollSetup): boolean {
  return !!link && isRefusal(built) && built.refused === "emptyPoignee";
}

/** Gives the controls, the chart and the dice of the dialog. */
export function poigneeView(input: RollInput, setup: RollSetup, values: RollChoices, foeControl: Control): RollView {
  const { self, foe, difficulty, hidden, makeup, built, chart, pari } = input;
  const given = !!foe || !!setup.imposed;
  const help: Control = { kind: "toggle", name: "help", label: t("QUINTE.npq.help.first") };
  const base = {
    controls: [
      ...purposeControls(self, setup, values),
      ...(isFight(values.purpose) && !setup.foe ? [foeControl] : []),
      ...pickControls(self, values, { attribut: setup.locked, modifier: setup.requested }),
      ...difficultyControls(values, given, hidden),
      ...(setup.requested && !setup.helpCall ? [help] : []),
    ],
    more: [natureControl(values), { kind: "toggle", name: "magic", label: t("QUINTE.npq.roll.magic") } as const],
    lines: [...makeupLines(makeup), ...effectLines(input)],
  };
  const unable = cannotRoll(input, values);
  if (unable) return { ...base, dice: [], refusal: unable };
  if (values.help) return { ...base, dice: [], confirm: t("QUINTE.npq.help.call") };
  if (isRefusal(built) && failsUnrolled(built, setup)) {
    return { ...base, dice: [], confirm: t("QUINTE.npq.roll.takeNon"), notes: [reasonFor(built, "npq")] };
  }
  if (isRefusal(built)) return { ...base, dice: [], refusal: built };
  if (isRefusal(chart)) return { ...base, dice: [], refusal: chart };
  const costs = [...effortCosts(self.ref, built.cost), ...(setup.level ? [castingCost(self.ref, setup.level)] : [])];
  const stakes = [
    t("QUINTE.npq.roll.price", { cost: built.cost, effort: self.effort }),
    t("QUINTE.npq.roll.seuil", { seuil: input.seuil }),
    given && !hidden ? t("QUINTE.npq.roll.atDifficulty", { difficulty: shifted(difficulty, input.shifts) }) : "",
  ];
  return {
    ...base,
    dice: [{ count: built.dice - pari, sides: 6 }],
    costs,
    refusal: cannotPay(costs),
    extra: pariChartView(chart.paris, chart.best, pari),
    total: { label: t("QUINTE.npq.roll.poignee"), value: `${built.dice}D` },
    odds: [{ label: t("QUINTE.npq.pari.success"), chance: chart.paris[pari]?.success ?? 0 }],
    notes: [stakes.filter(Boolean).join(" · "), ...(hidden ? [t("QUINTE.npq.roll.hidden")] : [])],
  };
}
