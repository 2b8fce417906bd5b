import { asData, asTexts } from "../../shared/data.ts";
import { configOf } from "../core/config.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { ask, field } from "./dialog.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";

function barChoice(token: TokenDocument, name: "bar1" | "bar2"): HTMLSelectElement {
  const tracked = asData(asData(Reflect.get(configOf("Actor"), "trackableAttributes"))[token.actor?.type ?? ""]);
  const chosen = token[name].attribute ?? "";
  const paths = new Set([...asTexts(tracked.bar), ...asTexts(tracked.value), chosen].filter(Boolean));
  return select([["", label("none")], ...[...paths].map((path): [string, string] => [path, path])], chosen, { name });
}

/** Edits the few fields of a token that matter to a system. */
export async function configureToken(token: TokenDocument): Promise<void> {
  const name = h("input", { type: "text", name: "name", value: token.name, required: true });
  const linked = h("input", { type: "checkbox", name: "actorLink", checked: token.actorLink });
  const size = h("input", { type: "number", name: "size", value: token.width, min: 0.5, step: 0.5, required: true });
  const [bar1, bar2] = [barChoice(token, "bar1"), barChoice(token, "bar2")];
  const fields = [
    field(label("name"), name),
    field(label("linked"), linked),
    field(label("size"), size),
    field(`${label("bar")} 1`, bar1),
    field(`${label("bar")} 2`, bar2),
  ];
  if (!(await ask(label("configure"), label("save"), ...fields))) return;
  await token.update({
    name: name.value,
    actorLink: linked.checked,
    width: size.valueAsNumber,
    height: size.valueAsNumber,
    "bar1.attribute": bar1.value || null,
    "bar2.attribute": bar2.value || null,
  });
}
