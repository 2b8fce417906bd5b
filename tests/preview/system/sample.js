/* global Actor, CONFIG, foundry, game, Hooks, Item */
// The smallest system that exercises the table. Tests add their mistakes to it.
const { ArrayField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const count = (initial) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 20, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new SchemaField({ value: count(10), max: count(10) }),
      might: count(3),
      mood: new StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      notes: new HTMLField(),
      wounds: new ArrayField(new SchemaField({ place: new StringField({ initial: "body" }), depth: count(1) })),
      marks: new TypedObjectField(count(0)),
    };
  }

  prepareDerivedData() {
    this.might += this.parent.items.size;
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { uses: count(1) };
  }
}

class HeroSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["sample"],
    position: { width: 400, height: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      hurt() {
        return this.actor.modifyTokenAttribute("health", -1, true);
      },
    },
  };
  static PARTS = { body: { template: "systems/sample/templates/hero.hbs" } };

  async _prepareContext(options) {
    const { items, system, flags } = this.actor;
    const notes = await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.notes);
    const sorted = items.contents.sort((a, b) => a.sort - b.sort);
    return {
      ...(await super._prepareContext(options)),
      items: sorted,
      notes,
      showsDerived: flags.sample?.showsDerived,
    };
  }
}

class ToolSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static PARTS = { body: { template: "systems/sample/templates/tool.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.Combat.initiative = { formula: "1d20", decimals: 0 };
  CONFIG.statusEffects.push({ id: "tired", name: "Tired", img: "icons/svg/item-bag.svg" });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "sample", HeroSheet, { makeDefault: true });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "sample", ToolSheet, { makeDefault: true });
  game.settings.register("sample", "pool", {
    name: "SAMPLE.pool",
    scope: "world",
    config: true,
    type: Number,
    default: 0,
  });
});
