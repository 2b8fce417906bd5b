// Turns a sheet, as its own templates draw it, into something to write on: no control is left, and no text is parsed.

/** A track up to this long gets a box for each point. */
const MOST_BOXES = 60;
/** A list of choices up to this long is printed whole. */
const MOST_OPTIONS = 4;
const SCREEN_ONLY = "[data-print=no], [hidden], .q-search, .q-icon, .q-tool, .q-row > img, .q-hint:empty";

function make(near: Element, tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = near.ownerDocument.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function box(near: Element, filled: boolean, text = ""): HTMLElement {
  return make(near, "span", filled ? "q-box q-filled" : "q-box", text);
}

function labelledBox(near: Element, filled: boolean, label: string): HTMLElement {
  return make(near, "span", "q-tick", box(near, filled), label);
}

function each(root: Element, selector: string, change: (element: HTMLElement) => void): void {
  for (const element of root.querySelectorAll<HTMLElement>(selector)) change(element);
}

/** Writes an item's text under its name, unless its row already has it. On screen it shows on hover. */
function spellOut(link: HTMLElement): void {
  const row = link.closest(".q-row");
  const shown = [row, row?.nextElementSibling?.matches(".q-row") ? null : row?.nextElementSibling];
  if (!link.title || shown.some((part) => part?.textContent.includes(link.title))) return;
  link.parentElement?.append(make(link, "p", "q-note", link.title));
}

function barToBoxes(bar: HTMLElement): void {
  const [value = 0, max = 0] = [bar.dataset.value, bar.dataset.max].map(Number);
  const length = max <= MOST_BOXES ? max : 0;
  bar.replaceWith(make(bar, "div", "q-pips", ...Array.from({ length }, (_, index) => box(bar, index < value))));
}

/**
 * Tells whether a button's text must be printed. One that bears a figure, such as a weapon's damage, may be the only
 * place where it is written.
 */
function informs(button: HTMLElement): boolean {
  return button.matches(".q-link") || (/\d/.test(button.textContent) && !button.closest(".q-toolbar"));
}

/**
 * Turns a pip into a box, and a switch into a box with its label. Any other button is removed, unless it bears a figure
 * or has `data-print`.
 */
function flattenButton(button: HTMLElement): void {
  const { print } = button.dataset;
  const pressed = button.getAttribute("aria-pressed");
  if (button.matches(".q-pips > *")) {
    const pip = box(button, pressed === "true", button.textContent);
    pip.classList.add(...button.classList);
    if (button.style.gridArea) pip.style.gridArea = button.style.gridArea;
    button.replaceWith(pip);
  } else if (pressed !== null) {
    button.replaceWith(labelledBox(button, pressed === "true", print ?? button.textContent));
  } else if (print !== undefined || informs(button)) {
    button.replaceWith(make(button, "span", button.className, ...(print ? [print] : button.childNodes)));
  } else button.remove();
}

function flattenSelect(select: HTMLSelectElement): void {
  const options = [...select.options];
  const parts =
    options.length <= MOST_OPTIONS
      ? options.map(({ selected, text }) => labelledBox(select, selected, text))
      : [make(select, "span", "q-blank", select.selectedOptions[0]?.text ?? "")];
  select.replaceWith(make(select, "span", "q-chips", ...parts));
}

function flattenInput(input: HTMLInputElement): void {
  if (input.type !== "checkbox") input.replaceWith(make(input, "span", `q-blank ${input.className}`, input.value));
  else if (input.closest("label")) input.replaceWith(box(input, input.checked));
  else input.replaceWith(labelledBox(input, input.checked, input.getAttribute("aria-label") ?? ""));
}

/** Replaces a sheet's controls with boxes and blanks to write in. */
export function toPaper(sheet: HTMLElement): void {
  each(sheet, ".q-roll-link", (link) => link.replaceWith(link.dataset.paper ?? ""));
  each(sheet, ".q-link[title]", spellOut);
  each(sheet, SCREEN_ONLY, (element) => element.remove());
  each(sheet, ".q-meter .q-bar", barToBoxes);
  each(sheet, "button", flattenButton);
  sheet.querySelectorAll("select").forEach(flattenSelect);
  sheet.querySelectorAll<HTMLInputElement>("input, textarea").forEach(flattenInput);
  each(sheet, "details", (details) => details.toggleAttribute("open", true));
  each(sheet, ".q-empty", (empty) => empty.replaceWith(make(empty, empty.tagName, "q-ruled")));
  each(sheet, ".q-toolbar, .q-buttons", (bar) => {
    if (!bar.textContent.trim()) bar.remove();
  });
  each(sheet, ".q-heading:has(+ .q-heading)", (heading) => heading.remove());
  each(sheet, "[tabindex], [title]", (element) => {
    element.removeAttribute("tabindex");
    element.removeAttribute("title");
  });
  // The saved file is opened far from the game's address.
  each(sheet, "img[src]", (image) =>
    image.setAttribute("src", new URL(image.getAttribute("src") ?? "", location.href).href),
  );
}
