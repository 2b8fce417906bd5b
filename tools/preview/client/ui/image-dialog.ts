import { ask, field } from "./dialog.ts";
import { h } from "./dom.ts";
import { label } from "./labels.ts";
import { notifications } from "./notifications.ts";

/** Asks for an image, as a path or as a file to upload. Gives its path, or null. */
export async function chooseImage(current: string): Promise<string | null> {
  const path = h("input", { type: "text", name: "path", required: true, value: current });
  const file = h("input", { type: "file", name: "file", accept: "image/png,image/jpeg,image/webp,image/gif" });
  if (!(await ask(label("image"), label("save"), field(label("imageFile"), file), field(label("imagePath"), path))))
    return null;
  const body = file.files?.[0];
  if (!body) return path.value;
  const response = await fetch("/upload", { method: "POST", body });
  const stored = await response.text();
  if (!stored) notifications.plain("error", label("badImage"));
  return stored || null;
}
