import { Hooks } from "../core/hooks.ts";
import { world } from "../core/host.ts";
import { strict } from "../core/strict.ts";
import { watch } from "../documents/receive.ts";
import { dragData, h } from "./dom.ts";
import { onKeyBinding } from "./keyboard.ts";
import { label } from "./labels.ts";

const SHOWN = 10;

/** Foundry's first page of slots. A drop that the system does not take does nothing. */
export const hotbar = strict("ui.hotbar", { element: h("nav", { id: "hotbar" }) });

function slotButton(slot: number): HTMLElement {
  const { user, macros } = world();
  const macro = macros.get(user.hotbar[slot]);
  const name = macro?.name ?? `${label("hotbar")} ${slot}`;
  const contextmenu = (event: MouseEvent): void => {
    event.preventDefault();
    void user.assignHotbarMacro(null, slot);
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    // Foundry's types promise a number, but a slot read from the page may well be text.
    Hooks.call("hotbarDrop", hotbar, dragData(event), String(slot));
  };
  return h(
    "button",
    {
      type: "button",
      "data-slot": slot,
      title: name,
      "aria-label": name,
      click: () => macro?.execute(),
      contextmenu,
      drop,
    },
    macro?.img ? h("img", { src: macro.img, alt: "" }) : String(slot % SHOWN),
  );
}

export function drawHotbar(): HTMLElement {
  const draw = (): void =>
    hotbar.element.replaceChildren(...Array.from({ length: SHOWN }, (_, index) => slotButton(index + 1)));
  watch(({ documentName }) => ["User", "Macro"].includes(documentName) && draw());
  draw();
  onKeyBinding(({ code, ctrlKey, altKey, metaKey, repeat }) => {
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    if (!digit || ctrlKey || altKey || metaKey || repeat) return;
    void world()
      .macros.get(world().user.hotbar[Number(digit) || SHOWN])
      ?.execute();
  });
  hotbar.element.ariaLabel = label("hotbar");
  hotbar.element.addEventListener("dragover", (event) => event.preventDefault());
  return hotbar.element;
}
