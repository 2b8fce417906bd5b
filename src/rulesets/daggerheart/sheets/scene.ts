// One window for what every player follows: the spotlight and the countdowns.
import { fieldLabel, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { formNode, type Form } from "../../../core/models/form.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { seesTakePart } from "../../../core/models/visibility.ts";
import { hash } from "../../../core/rules/hash.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import type { Click } from "../../../core/ui/events.ts";
import { newEntry, readInput, readListClick } from "../../../core/ui/form-input.ts";
import { actorOptions, candidates } from "../../../core/ui/targets.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../../core/ui/window.ts";
import { edit } from "../../../core/writes/submit.ts";
import { call } from "../cards/calls.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { countdownPool, spotlightPool } from "../models/settings.ts";
import { COUNTDOWN_BUTTONS, countdownRows, type CountdownRow } from "./countdowns.ts";

interface SpotlightRow {
  uuid: string;
  name: string;
  inSpotlight: boolean;
  turns: string;
  mine: boolean | undefined;
  foe: boolean;
}

interface SceneContext {
  isGM: boolean;
  editing: boolean;
  actors: SpotlightRow[];
  countdowns: CountdownRow[];
  form: ReturnType<typeof formNode>;
}

function isOnScene(actor: Actor.Implementation): boolean {
  const scene = game.scenes.current ?? game.scenes.active;
  return actor.isToken || actor.getDependentTokens({ linked: true }).some(({ parent }) => parent === scene);
}

function spotlightRows(): SpotlightRow[] {
  const { holder, turns } = spotlightPool.state;
  // The sidebar may hold a whole bestiary: only the adversaries on the scene are in play.
  const present = candidates({ of: DaggerheartCreature }).filter(
    ({ actor, defeated }) => !defeated && (actor.hasPlayerOwner || isOnScene(actor)) && seesTakePart(actor.uuid),
  );
  present.sort((a, b) => Number(a instanceof DaggerheartAdversary) - Number(b instanceof DaggerheartAdversary));
  return actorOptions(present).map(({ value: uuid, label: name }, index) => ({
    uuid,
    name,
    inSpotlight: uuid === holder,
    turns: t("QUINTE.daggerheart.scene.turns", { count: turns[hash(uuid)] ?? 0 }),
    mine: present[index]?.actor.isOwner,
    foe: present[index] instanceof DaggerheartAdversary && game.user.isGM,
  }));
}

function form(): Form {
  const label = (name: string): string => fieldLabel("QUINTE.daggerheart.countdowns.fields", name);
  return { shape: countdownPool.options.shape, data: countdownPool.state, label };
}

async function act(click: Click): Promise<unknown> {
  const { action, data } = click;
  if (data.countdown) return COUNTDOWN_BUTTONS[action]?.(click);
  const actor = modelAt(data.uuid, DaggerheartCreature);
  if (action === "spotlight" && actor)
    return runAction("daggerheart", call("spotlight", { fear: data.fear }), { actor });
  if (action === "rest") return runAction("daggerheart", call("restParty", {}));
  if (action === "session") return runAction("daggerheart", call("startSession", {}));
  const named = { name: t("QUINTE.daggerheart.countdowns.new") };
  const change = action === "addEntry" ? newEntry(form(), "list", named) : readListClick(form(), click);
  return change && edit(countdownPool.uuid, change.path, change.edit);
}

function scenePanel(window: QuinteWindow): Panel {
  let editing = false;
  return {
    scope: "daggerheart",
    template: "daggerheart/scene",
    follows: ["pools", "actors"],
    context(): SceneContext {
      const { isGM } = game.user;
      const countdowns = countdownRows();
      return { isGM, editing, actors: spotlightRows(), countdowns, form: formNode(form(), "list") };
    },
    click(click) {
      if (click.action !== "mode") return act(click);
      editing = !editing;
      return window.render();
    },
    async change(input) {
      const change = readInput(form(), input);
      if (isRefusal(change)) notifyRefusal(change);
      else await edit(countdownPool.uuid, change.path, change.edit);
      await window.render();
    },
  };
}

/** Opens the window of the spotlight and the countdowns. */
export function openScene(): Promise<void> {
  const options = { window: { title: t("QUINTE.daggerheart.scene.title") }, position: { width: 460 } };
  return openWindow("daggerheart-scene", options, scenePanel);
}
