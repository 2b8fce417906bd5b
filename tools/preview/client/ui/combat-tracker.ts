import { config } from "../core/config.ts";
import { world } from "../core/host.ts";
import { Combat, type Combatant } from "../documents/combat.ts";
import { watch } from "../documents/receive.ts";
import { controlled, viewing } from "./canvas.ts";
import { h, iconButton, textButton, type Child } from "./dom.ts";
import { label } from "./labels.ts";
import { notifications } from "./notifications.ts";
import { Panel } from "./panel.ts";

export async function addSelected(): Promise<void> {
  const { combats, scenes } = world();
  if (controlled().length === 0) {
    notifications.plain("warning", label("selectFirst"));
    return;
  }
  const tokens = controlled().map(({ document }) => document);
  const combat = combats.active ?? (await Combat.create({ scene: scenes.current?.id, active: true }));
  const joining = tokens.filter(({ combatant }) => !combatant);
  const data = joining.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

function initiative(combat: Combat, combatant: Combatant): Child {
  const { id, initiative: value, isOwner } = combatant;
  if (value === null)
    return isOwner && iconButton("dice-d20", "rollInitiative", () => combat.rollInitiative([String(id)]));
  const change = (): unknown => combatant.update({ initiative: input.value === "" ? null : input.valueAsNumber });
  const input = h("input", {
    type: "number",
    step: "any",
    class: "initiative-input",
    value,
    "aria-label": label("initiative"),
    readonly: !world().user.isGM,
    change,
  });
  return input;
}

/** Foundry also toggles its own status for the defeated, which must exist (the types, `CombatTracker`). */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(config.specialStatusEffects.DEFEATED, { active });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated } = combatant;
  const classes = [
    "combatant",
    combat.started && combat.combatant === combatant && "active",
    hidden && "hide",
    isDefeated && "defeated",
  ];
  const controls = world().user.isGM
    ? [
        iconButton("eye-slash", "hide", () => combatant.update({ hidden: !hidden })),
        iconButton("skull", "defeated", () => toggleDefeated(combatant)),
        iconButton("trash", "delete", () => combatant.delete()),
      ]
    : [];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, ...controls),
    ),
    h("div", { class: "token-initiative" }, initiative(combat, combatant)),
  );
}

function turnControls(combat: Combat): Child[] {
  const next = textButton("arrow-right", "nextTurn", () => combat.nextTurn());
  if (!world().user.isGM) return [combat.started && combat.combatant?.isOwner && next];
  const end = iconButton("xmark", "endCombat", () => combat.delete());
  if (!combat.started) return [textButton("play", "startCombat", () => combat.startCombat()), end];
  const previous = iconButton("arrow-left", "previousTurn", () => combat.previousTurn());
  return [previous, next, iconButton("forward-step", "nextRound", () => combat.nextRound()), end];
}

function draw(): Child[] {
  const { combats, user } = world();
  const combat = combats.active;
  const title = combat?.started ? `${label("round")} ${combat.round}` : label(combat ? "notStarted" : "noCombat");
  const rows = combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? [];
  return [
    h(
      "header",
      { class: "combat-tracker-header" },
      h(
        "div",
        { class: "encounter-controls" },
        h("strong", { class: "encounter-title" }, title),
        user.isGM && combat && iconButton("dice", "rollAll", () => combat.rollAll()),
      ),
      (user.isGM || combat) && textButton("plus", "addTokens", addSelected),
    ),
    h("ol", { class: "combat-tracker plain" }, ...rows),
    h("nav", { class: "combat-controls" }, ...(combat ? turnControls(combat) : [])),
  ];
}

export function combatTracker(): Panel {
  const panel = new Panel("combat", "renderCombatTracker", draw);
  Object.defineProperty(panel, "viewed", { get: () => world().combats.active ?? null });
  // A change to an actor's own data does not redraw the tracker: a system that shows some there must ask.
  watch(({ documentName }) => {
    const concerned = world().combats.active && ["Combatant", "Token", "ActiveEffect"].includes(documentName);
    if (documentName === "Combat" || concerned) void panel.render();
  });
  viewing.addEventListener("change", () => void panel.render());
  return panel;
}
