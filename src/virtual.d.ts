declare module "virtual:quinte/templates" {
  /** Every template's path relative to templates/, sorted: `"core/card.hbs"`. */
  const templates: string[];
  export default templates;
}
