import { numeral, signed } from "./i18n.ts";

let loading: Promise<unknown> = Promise.resolve();

/** Gives a template's address. `name` is a path under templates/, with no extension. */
export function templatePath(name: string): string {
  return `systems/quinte/templates/${name}.hbs`;
}

/** Gives the name under which a template is registered as a partial. */
export function partialName(name: string): string {
  return `quinte/${name}`;
}

/** Registers the Handlebars helpers, and starts loading every template as a partial. */
export function registerTemplates(): void {
  Handlebars.registerHelper({
    quinteSigned: signed,
    quinteNumber: numeral,
    // A line must not break in the middle of "3 → 4".
    quinteChanges: (text: string) =>
      new Handlebars.SafeString(
        Handlebars.escapeExpression(text).replace(/[−+]?\d[\d.,]* → [−+]?\d+/g, '<span class="q-whole">$&</span>'),
      ),
    // A partial indents its lines, which would reach into a textarea's text.
    quinteLines: (text: string) =>
      new Handlebars.SafeString(Handlebars.escapeExpression(text).replaceAll("\n", "&#10;")),
  });
  // Only the keys are read, so Vite lists the files without bundling them.
  const paths = Object.keys(import.meta.glob("/templates/**/*.hbs"));
  const names = paths.map((path) => path.slice("/templates/".length, -".hbs".length));
  const partials = Object.fromEntries(names.map((name) => [partialName(name), templatePath(name)]));
  loading = foundry.applications.handlebars.loadTemplates(partials);
}

/** Waits until every template has loaded. */
export async function templatesLoaded(): Promise<void> {
  await loading;
}

/** Loads a template, and gives a function that renders it at once, for code that cannot wait. */
export async function rendererOf(name: string): Promise<(context: object) => string> {
  await loading;
  const template = await foundry.applications.handlebars.getTemplate(templatePath(name));
  return (context) => template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** Renders a template to HTML. */
export async function renderHtml(name: string, context: object): Promise<string> {
  await loading;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
