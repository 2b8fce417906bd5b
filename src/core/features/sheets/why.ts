const GAP = 6;

/**
 * Shows what a number is made of while it has the focus, which a key, a click or a tap gives it. The number has the
 * class `q-why`, and the text in its `title`, which the browser shows on hover and a screen reader reads.
 */
export function explainNumbers(frame: HTMLElement): void {
  const bubble = frame.ownerDocument.createElement("div");
  bubble.className = "q-why-bubble";
  bubble.ariaHidden = "true";
  frame.addEventListener("focusin", (event) => {
    const number = event.target as HTMLElement;
    // A click on a button rolls, and asks for no explanation.
    if (!number.matches(".q-why[title]:is(:not(button), :focus-visible)") || !number.title) return;
    bubble.textContent = number.title;
    frame.append(bubble);
    const [box, room] = [number.getBoundingClientRect(), frame.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const left = Math.min(box.left + (box.width - width) / 2, room.right - width - GAP);
    const top = box.bottom + height + 2 * GAP < room.bottom ? box.bottom + GAP : box.top - height - GAP;
    bubble.style.left = `${Math.max(GAP, left - room.left)}px`;
    bubble.style.top = `${top - room.top}px`;
  });
  for (const type of ["focusout", "scroll"]) frame.addEventListener(type, () => bubble.remove(), { capture: true });
}
