/** Each input saves itself as it changes, so submitting the form has nothing left to do. */
export const SHEET_OPTIONS = {
  classes: ["quinte", "q-sheet-frame"],
  window: { resizable: true },
  form: { handler: (): Promise<void> => Promise.resolve(), submitOnChange: false, closeOnSubmit: false },
};
