interface Pictured {
  document: { img: string | null; update(data: { img: unknown }): Promise<unknown> };
}

/** Saves a new picture. Only Foundry's picture chooser goes through the form: each input saves itself as it changes. */
async function savePicture(this: unknown, event: Event, _form: unknown, { object }: { object: object }): Promise<void> {
  const { document } = this as Pictured;
  if (event.type === "submit" && "img" in object && object.img !== document.img)
    await document.update({ img: object.img });
}

/** Holds the window options that actor and item sheets share. */
export const SHEET_OPTIONS = {
  classes: ["quinte", "q-sheet-frame"],
  window: { resizable: true },
  form: { handler: savePicture, submitOnChange: true, closeOnSubmit: false },
};

/** Turns the `data-always` controls back on. Foundry disables them all for an observer, who must still get around. */
export function enableAlways(frame: HTMLElement): void {
  for (const control of frame.querySelectorAll<HTMLButtonElement>("[data-always]")) control.disabled = false;
}
