// The tests that bring a signe draconique, and that read it.
import { signed, t } from "../../../../core/foundry/i18n.ts";
import { refuse } from "../../../../core/rules/refusal.ts";
import { optionsOf } from "../../../../core/ui/controls.ts";
import type { RddActor } from "../../models/actor.ts";
import { scoreName } from "../../models/names.ts";
import { here } from "../../rules/dream/land.ts";
import * as signes from "../../rules/dream/signes.ts";
import { isHautRevant } from "../../rules/dream/travel.ts";
import { VOIES } from "../../rules/dreamer.ts";
import { terrainOf, TERRAINS } from "../../rules/tmr.ts";
import { askTest, type Terms } from "../test-dialog.ts";
import { play, roundRefusal, visitContext, type Played } from "./play.ts";

/** Rolls a meditation. By default it is on a text, with Intellect / Écriture. */
export async function rollMeditation(actor: RddActor, quick: boolean): Promise<Played> {
  if (!isHautRevant(actor)) return refuse("vraiRevant");
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.story.meditating"),
    quick,
    row: "intellect",
    skill: "ecriture",
    initial: { terrain: terrainOf(here(actor)), met: [] as string[] },
    terms: ({ met }): Terms => ({
      controls: [
        {
          kind: "select",
          name: "terrain",
          label: t("QUINTE.rdd.fields.terrain"),
          options: optionsOf("QUINTE.rdd.dream.terrains", TERRAINS),
        },
        {
          kind: "checks",
          name: "met",
          label: t("QUINTE.rdd.signes.met"),
          options: optionsOf("QUINTE.rdd.signes.observances", signes.OBSERVANCES),
        },
      ],
      testOptions: { mods: [["observances", signes.meditationMalus(met)]] },
      notes: [t("QUINTE.rdd.signes.hint")],
      missing: signes.meditationRefusal(actor.current),
      refusal: actor.current.round ? refuse("noCalm") : null,
    }),
  });
  if (!made) return null;
  return play(actor, {
    ...{ title: { code: "meditating" }, made, aside: true },
    rule: (draft, visit) => signes.meditate(draft, made.values.terrain, made.rolled.quality, visit),
  });
}

/** Rolls Rêve and a voie of the dreamer's choice, to read a signe on their cell. */
export async function rollReading(actor: RddActor, id: string, quick: boolean): Promise<Played> {
  const refusal = signes.readingRefusal(actor, id, visitContext(actor)) ?? roundRefusal(actor);
  const signe = actor.signes.find((each) => each.id === id);
  if (refusal || !signe) return refusal;
  const options = VOIES.map((value) => ({ value, label: scoreName(value), hint: signed(actor.skills[value]) }));
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.story.readingSigne"),
    quick,
    initial: { voie: actor.bestDraconic },
    terms: ({ voie }): Terms => ({
      controls: [{ kind: "select", name: "voie", label: t("QUINTE.rdd.fields.voie"), options }],
      testOptions: { row: "reve", skill: voie, mods: [["signe", signe.difficulty]] },
      missing: signes.readingRefusal(actor.current, id, visitContext(actor.current)),
    }),
  });
  if (!made) return null;
  return play(actor, {
    ...{ title: { code: "readingSigne" }, made },
    rule: (draft, visit) => signes.readSigne(draft, { id, voie: made.values.voie }, made.rolled.quality, visit),
  });
}
