import type { Data } from "../../shared/data.ts";

function valueOf(control: Element): unknown {
  const value: unknown = Reflect.get(control, "value");
  const type = control.getAttribute("type");
  if (type === "checkbox") {
    const checked = control.matches(":checked");
    if (!control.hasAttribute("value")) return checked;
    return checked ? value : null;
  }
  const cast = control.getAttribute("data-dtype") ?? (type === "number" || type === "range" ? "Number" : "");
  if (cast === "Number") return value === "" ? null : Number(value);
  return cast === "Boolean" ? value === "true" : value;
}

/** Every enabled named control of a form, read-only ones included, whether or not it changed. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    const values = new Map<string, unknown[]>();
    for (const control of form.querySelectorAll(":is(input, select, textarea, prose-mirror)[name]")) {
      const name = control.getAttribute("name");
      if (!name || control.matches(":disabled, [disabled], [type=radio]:not(:checked)")) continue;
      values.set(name, [...(values.get(name) ?? []), valueOf(control)]);
    }
    for (const [name, list] of values) this.object[name] = list.length > 1 ? list : list[0];
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
