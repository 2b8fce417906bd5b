// The GM's own actions: ending a scene, starting an adventure, spending Threat.
import type { Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { changesOf } from "../../../core/rules/changes.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { Option } from "../../../core/ui/controls.ts";
import { ask, type DialogView } from "../../../core/ui/dialog.ts";
import { candidates, party } from "../../../core/ui/targets.ts";
import { cannotApply, planChange, type StoredChange } from "../cards/changes.ts";
import { FREE, priceText } from "../cards/costs.ts";
import { planThreat } from "../cards/momentum.ts";
import { DuneActor, DuneCharacter, DuneHouse } from "../models/actors.ts";
import { conflictPool, duneActorAt } from "../models/conflict.ts";
import { housesOf } from "../models/house.ts";
import { settings } from "../models/settings.ts";
import { MAX_ASSETS, startingThreat } from "../rules/character.ts";
import { spendCost } from "../rules/momentum.ts";
import { postAct } from "./act.ts";

/** Lists those who have something that the end of the scene would clear. */
function affectedByScene(): DuneActor[] {
  const all = [
    ...candidates({ of: DuneActor }),
    ...conflictPool.state.pieces.flatMap(({ actor }) => duneActorAt(actor) ?? []),
  ];
  return [...new Map(all.map((actor) => [actor.ref.uuid, actor])).values()].filter((actor) => {
    const plan = planChange(actor, { do: "rest", target: actor.ref, keep: [] });
    return !isRefusal(plan) && changesOf(actor.state, plan.set).length > 0;
  });
}

function hasBoard(): boolean {
  const { pieces, zones } = conflictPool.state;
  return pieces.length + zones.length > 0;
}

/** Lists the temporary assets that the players may pay to keep. */
function keepableAssets(): (Option & { value: string; owner: string; id: string })[] {
  return affectedByScene()
    .filter(({ npc }) => !npc)
    .flatMap(({ ref, keepableAssets: assets }) =>
      assets.map(({ id, name }) => ({ value: `${ref.uuid} ${id}`, label: name, hint: ref.name, owner: ref.uuid, id })),
    );
}

/** Gives the changes that end the scene as it is now. An asset that has gone since it was `kept` is not paid for. */
function sceneChanges(kept: readonly string[]): StoredChange[] {
  const keeping = keepableAssets().filter(({ value }) => kept.includes(value));
  const rests = affectedByScene().map(({ ref }): StoredChange => {
    return { do: "rest", target: ref, keep: keeping.filter(({ owner }) => owner === ref.uuid).map(({ id }) => id) };
  });
  return [{ do: "decay", kept: keeping.length }, ...rests, ...(hasBoard() ? [{ do: "clear" } as const] : [])];
}

function sceneView({ kept }: { kept: string[] }): DialogView {
  const options = keepableAssets();
  const affected = affectedByScene();
  const assetsAfter = ({ ref, permanentAssets }: DuneActor): number =>
    permanentAssets.length + options.filter(({ owner, value }) => owner === ref.uuid && kept.includes(value)).length;
  const overloaded = options.length > 0 ? affected.filter((actor) => assetsAfter(actor) > MAX_ASSETS) : [];
  const names = affected.map(({ ref }) => ref.name).join(", ");
  return {
    controls: options.length > 0 ? [{ kind: "checks", name: "kept", label: t("QUINTE.dune.scene.keep"), options }] : [],
    notes: [
      ...(hasBoard() ? [t("QUINTE.dune.scene.clearsBoard")] : []),
      ...(names ? [t("QUINTE.dune.scene.resets", { names })] : []),
      ...overloaded.map(({ ref }) => t("QUINTE.dune.scene.tooMany", { name: ref.name, max: MAX_ASSETS })),
    ],
    // Another GM may have ended the scene while this dialog was open.
    refusal: hasBoard() || names ? cannotApply(sceneChanges(kept)) : refuse("sceneEnded"),
  };
}

/**
 * Ends the scene: Momentum decays, what was temporary goes unless it is paid for, and the board is cleared. It asks
 * first, unless Momentum is all that changes.
 */
export async function finishScene(): Promise<Card | null> {
  const title = t("QUINTE.dune.acts.endScene");
  const initial: { kept: string[] } = { kept: [] };
  const wipes = hasBoard() || affectedByScene().length > 0;
  const values = wipes ? await ask({ scope: "dune", title, confirm: title, initial, view: sceneView }) : initial;
  return values && postAct(null, "endScene", { changes: sceneChanges(values.kept) });
}

/** Starts an adventure, which resets the characters' Determination and the GM's Threat. */
export async function startAdventure(): Promise<Card | null> {
  const characters = party(DuneCharacter);
  const houses = candidates({ of: DuneHouse });
  const threatOf = (uuid: string): number =>
    startingThreat({ players: characters.length, house: houses.find(({ ref }) => ref.uuid === uuid)?.rank });
  const options = [{ uuid: "", name: t("QUINTE.dune.scene.noHouse") }, ...houses.map(({ ref }) => ref)].map(
    ({ uuid, name }) => ({
      value: uuid,
      label: name,
      hint: priceText({ ...FREE, threat: threatOf(uuid) }),
    }),
  );
  const { threat } = settings.get();
  const values = await ask({
    scope: "dune",
    title: t("QUINTE.dune.acts.adventure"),
    initial: { house: [...characters.flatMap(housesOf), ...party(DuneHouse)][0]?.ref.uuid ?? "" },
    view: () => ({
      controls: threat ? [{ kind: "choice", name: "house", label: t("TYPES.Actor.duneHouse"), options }] : [],
      notes: [t("QUINTE.dune.scene.adventure")],
    }),
  });
  if (!values) return null;
  const refreshed = characters.map(({ ref }): StoredChange => ({ do: "refresh", target: ref }));
  return postAct(null, "adventure", {
    changes: threat ? [{ do: "threat", to: threatOf(values.house) }, ...refreshed] : refreshed,
  });
}

/** Spends Threat on something that the GM describes. */
export async function spendThreat(): Promise<Card | null> {
  const options = ["harder", "sceneTrait", "first", "rival"].map((value) => ({
    value,
    label: t(`QUINTE.dune.acts.${value}`),
    hint: priceText({ ...FREE, threat: spendCost(value) }),
  }));
  const values = await ask({
    scope: "dune",
    title: t("QUINTE.dune.scene.threat"),
    initial: { what: "harder", text: "" },
    view: ({ what }) => ({
      controls: [
        { kind: "choice", name: "what", label: "", options },
        { kind: "text", name: "text", label: t("QUINTE.dune.scene.why") },
      ],
      refusal: [planThreat(spendCost(what))].find(isRefusal),
    }),
  });
  return (
    values && postAct(null, values.what, { text: values.text, payment: { ...FREE, threat: spendCost(values.what) } })
  );
}
