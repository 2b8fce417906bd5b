import { undoEntry } from "../../cards/apply.ts";
import { historyOf, type HistoryRow } from "../../cards/history.ts";
import { t } from "../../foundry/i18n.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import type { Signal } from "../../foundry/signals.ts";
import { partialName } from "../../foundry/templates.ts";
import type { ActorModel } from "../../models/actor.ts";
import { isBlank, isGuided } from "../../models/blank.ts";
import { formNode, type FormNode } from "../../models/form.ts";
import type { ItemModel } from "../../models/item.ts";
import { newDocumentId, newItemRecord } from "../../models/records.ts";
import { forAnyone } from "../../models/visibility.ts";
import { endingName, isTimed } from "../../rules/effect.ts";
import { getAt } from "../../rules/paths.ts";
import { rulesetOf } from "../../ruleset/registry.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { putOnArmour } from "../../ui/armour.ts";
import { confirm } from "../../ui/dialog.ts";
import { commit, commitAll, saveInput } from "../../ui/editing.ts";
import { dataOf, onKey, type Click } from "../../ui/events.ts";
import { readListClick } from "../../ui/form-input.ts";
import { saved } from "../../ui/saving.ts";
import type { ActorSheetDefinition, SheetMode } from "../../ui/sheet-definition.ts";
import { gmNotes, richText, sourcesText, typeName, type RichTextContext } from "../../ui/sheet-parts.ts";
import type { Panel } from "../../ui/window.ts";
import { journalledAt } from "../../writes/journalled.ts";
import { addItem } from "../../writes/owned.ts";
import { expected } from "../../writes/submit.ts";
import { actorAbilityRows, clickOnAbilities, type AbilityRows } from "../abilities/rows.ts";
import { clickOnEffects, effectRows, type EffectRow } from "../effects/list.ts";
import { durationText } from "../effects/words.ts";
import { clickTrade, saveCoin, TRADE_ACTIONS } from "../trade/buttons.ts";
import { tradeContext, type TradeContext } from "../trade/sheet-context.ts";
import { dragRolls, rollFromSheet } from "./roll-buttons.ts";
import { explainNumbers } from "./why.ts";

interface Sheet {
  readonly model: ActorModel;
  readonly isEditable: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

interface Identity {
  name: string;
  img: string | null;
}

/** What `core/actor` reads, beside the context that the ruleset gives its own templates. */
interface FullContext extends Identity, SheetMode {
  field(path: string): FormNode;
  sources(path: string): string;
  abilitiesOf(id: string): AbilityRows | null;
  guidable: boolean;
  subtitle: string;
  panelClasses: string;
  header: string;
  menu: string | null;
  statuses: string[];
  panes: { id: string; label: string; partial: string; minor: boolean; active: boolean; drawn: boolean }[];
  trade: TradeContext;
  biography: RichTextContext;
  notes: RichTextContext;
  gmNotes: RichTextContext | null;
  effectRows: EffectRow[];
  history: HistoryRow[];
}

type ActorContext = FullContext | (Identity & { limited: true });

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Draws an actor's sheet from its ruleset's definition, and handles its buttons and inputs. */
export class ActorPanel implements Panel {
  readonly template = "core/actor";
  readonly #sheet: Sheet;
  readonly #definition: ActorSheetDefinition<ActorModel>;
  #editing: boolean;
  #guided = false;
  #tab: string;
  #search = "";
  /** The tabs whose editor stays on the page, or a change of tab would lose what it holds. */
  readonly #kept = new Set(["notes"]);

  constructor(sheet: Sheet, definition: ActorSheetDefinition<ActorModel>) {
    this.#sheet = sheet;
    this.#definition = definition;
    this.#editing = isBlank(sheet.model);
    this.#tab = Object.keys(definition.tabs)[0] ?? "notes";
  }

  get follows(): Signal[] {
    return ["settings", "pools", ...(this.#definition.showsOthers?.(this.#sheet.model) ? (["actors"] as const) : [])];
  }

  get scope(): string {
    return this.#sheet.model.scope;
  }

  /** Says who the actor is, in its ruleset's words. Empty if the ruleset has none, or this user may not know. */
  get subtitle(): string {
    const { model } = this.#sheet;
    return model.actor.limited ? "" : (this.#definition.subtitle?.(model) ?? []).filter(Boolean).join(" · ");
  }

  /** Builds the sheet's context for its present mode. */
  context(): Promise<ActorContext> {
    const { model, isEditable: editable } = this.#sheet;
    // Once guided creation has filled it in, the sheet is ready to roll.
    if (isGuided(model) && !this.#guided) this.#editing = false;
    this.#guided = isGuided(model);
    return this.#contextFor({ editable, editing: editable && this.#editing, search: this.#search });
  }

  async #print(): Promise<void> {
    const { ref, scope } = this.#sheet.model;
    const context = await this.#contextFor({ editable: false, editing: false, search: "", printing: true });
    await (await import("../print/print.ts")).openPrint({ name: ref.name, scope, context });
  }

  async #copy(): Promise<void> {
    const context = await this.#contextFor({ editable: false, editing: false, search: "", printing: true }, forAnyone);
    await (await import("../print/print.ts")).copySheet({ ...context, scope: this.scope });
  }

  /** `reading` says whose rights apply, this user's by default. */
  async #contextFor(mode: SheetMode, reading: typeof forAnyone = (read) => read()): Promise<ActorContext> {
    const { model } = this.#sheet;
    const { actor, form, scope } = model;
    const identity = { name: actor.name, img: actor.img };
    if (actor.limited) return { ...identity, limited: true };
    const { tabs, words = scope } = this.#definition;
    const own = Object.entries(tabs).map(([id, template]) => ({ id, template, words, minor: false }));
    const effects = mode.printing || this.#tab === "effects" ? reading(() => effectRows(model)) : [];
    const listsEffects = mode.printing ? effects.length > 0 : model.tableRole !== "container";
    const hasBiography = !!model.biography || (!mode.printing && model.tableRole === "character");
    if (this.#tab === "biography") this.#kept.add(this.#tab);
    const shared = [
      ...(listsEffects ? [{ id: "effects", template: "core/effects/list" }] : []),
      ...(hasBiography || this.#tab === "biography" ? [{ id: "biography", template: "core/biography" }] : []),
      { id: "notes", template: "core/notes" },
      ...(mode.printing ? [] : [{ id: "history", template: "core/history" }]),
    ].map((pane) => ({ ...pane, words: "core", minor: true }));
    const trade = tradeContext(model, mode);
    const journalled = this.#tab === "history" ? journalledAt(actor.uuid) : null;
    return {
      ...reading(() => this.#definition.context(model, mode)),
      ...identity,
      ...mode,
      field: (path: string) => formNode(form, path),
      sources: (path: string) => sourcesText(model.sourcesOf(path)),
      abilitiesOf: await actorAbilityRows(model),
      guidable: mode.editable && !actor.pack && isBlank(model) && rulesetOf(actor.type)?.creates === actor.type,
      subtitle: reading(() => this.subtitle) || typeName(actor),
      panelClasses: `q-actor q-role-${model.tableRole} q-type-${actor.type} ${mode.editing ? "q-editing" : "q-playing"}`,
      header: partialName(this.#definition.header),
      menu: this.#definition.menu ? partialName(this.#definition.menu) : null,
      statuses: (rulesetOf(actor.type)?.statuses ?? [])
        .filter(({ id, manual }) => (manual ? actor.statuses.has(id) : model.statuses().includes(id)))
        .map(({ name }) => t(name))
        .concat(
          model.effects.working
            .filter(({ effect, item }) => isTimed(effect) && !reading(() => model.itemAt(item)?.isHidden))
            .map(({ effect, name }) => `${endingName(effect, name)} · ${durationText(effect, scope)}`),
        ),
      panes: [...own, ...shared].map(({ id, template, words, minor }) => ({
        id,
        minor,
        label: t(`QUINTE.${words}.tabs.${id}`),
        partial: partialName(template),
        active: id === this.#tab,
        drawn: id === this.#tab || this.#kept.has(id),
      })),
      trade: { ...trade, plainItems: () => reading(() => trade.plainItems()) },
      biography: await richText(actor, "system.biography", mode.editable),
      notes: await richText(actor, "system.notes", mode.editable),
      effectRows: effects,
      gmNotes: mode.printing ? null : await gmNotes(actor, mode.editable),
      history: journalled ? historyOf(journalled) : [],
    };
  }

  #item(id: string | null | undefined): ItemModel | null {
    return this.#sheet.model.itemAt(id ?? "");
  }

  /**
   * Sets a row of pips. It sends the difference from what the user sees, so that another user's change at the same
   * moment is kept too.
   */
  async #setPips(path: string, to: (current: number) => number): Promise<void> {
    const { model } = this.#sheet;
    const current = model.actor.pack ? Number(getAt(model.state, path)) : expected(model.ref.uuid, path);
    if (to(current) !== current) await commit(model, { path, edit: { by: to(current) - current } });
  }

  async #createItem(type: string): Promise<void> {
    const record = newItemRecord({ id: newDocumentId(), type, name: t(`TYPES.Item.${type}`) });
    await this.#openItem(await addItem(this.#sheet.model, record));
  }

  async #openItem(model: ItemModel | null): Promise<void> {
    const sheet = model?.item.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  }

  async #deleteItem(model: ItemModel | null): Promise<void> {
    if (!model) return;
    const text = t("QUINTE.core.sheet.deleteAsk", { name: model.ref.name });
    if (!(await confirm(this.scope, t("QUINTE.core.sheet.delete"), text))) return;
    const actor = this.#sheet.model.current;
    if (!actor.itemAt(model.id)) return;
    await commitAll(actor, { [model.path()]: null, ...this.#definition.without?.(actor, model) });
  }

  /** Handles the buttons that every sheet has, and passes the others to the ruleset. */
  async click(click: Click): Promise<unknown> {
    const { action, data } = click;
    const { model, isEditable } = this.#sheet;
    if (action === "showTab" || action === "mode") {
      if (action === "showTab") this.#tab = data.pane ?? this.#tab;
      else this.#editing = !this.#editing;
      return this.#sheet.render();
    }
    if (action === "openItem") return this.#openItem(this.#item(data.itemId));
    if (TRADE_ACTIONS.includes(action)) return clickTrade(model, click, isEditable);
    if (action === "printable") return this.#print();
    const open = this.#definition.openActions?.[action];
    if (open) return open(model, click);
    if (action === "copySheet") return this.#copy();
    if (!isEditable) return undefined;
    if (action === "effect") return clickOnEffects(model, click);
    const item = action === "ability" ? this.#item(data.itemId) : null;
    if (item) return clickOnAbilities(item, click);
    const pip = Number(data.pip);
    if (action === "pip") return this.#setPips(data.path ?? "", (current) => (current === pip ? pip - 1 : pip));
    if (action === "guide") return (await import("../creation/start.ts")).openWizard(model.actor.type, model.actor);
    if (action === "createItem") return this.#createItem(data.type ?? "");
    if (action === "deleteItem") return this.#deleteItem(this.#item(data.itemId));
    if (action === "undo") return undoEntry(model.ref.uuid, data.entry ?? "", Number(data.revision));
    await saved(model.actor.uuid);
    return this.#editing ? this.#focusingWhatItAdds(() => this.#act(click)) : this.#act(click);
  }

  #act(click: Click): unknown {
    const { model } = this.#sheet;
    const listEdit = readListClick(model.form, click);
    if (listEdit) return commit(model, listEdit);
    const { action, data: args, quick } = click;
    if (action === "roll") return rollFromSheet(model, click);
    const own = this.#definition.actions?.[action];
    return own ? own(model, click) : runAction(model.scope, { action, args }, { actor: model, quick });
  }

  async #focusingWhatItAdds(act: () => unknown): Promise<void> {
    const { element } = this.#sheet;
    const inputs = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("[data-field]")];
    const keyOf = (input: HTMLElement): string => [dataOf(input, element).itemId, input.dataset.field].join();
    const known = new Set(inputs().map(keyOf));
    await act();
    await this.#sheet.render();
    if (element.querySelector("button:focus"))
      inputs()
        .find((input) => !known.has(keyOf(input)))
        ?.focus();
  }

  /** Saves a changed input to the actor, or to the item whose row holds it. */
  async change(input: HTMLInputElement): Promise<void> {
    const { itemId } = dataOf(input, this.#sheet.element);
    const item = this.#item(itemId);
    const model = itemId ? item : this.#sheet.model;
    const putOn = item && input.dataset.field === "equipped" && input.checked;
    const rivals = (putOn && this.#definition.rivals?.(this.#sheet.model, item)) || [];
    if (item && rivals.length > 0) await putOnArmour(this.#sheet.model, item, rivals);
    else if (model && this.#sheet.isEditable)
      await (input.dataset.coin ? saveCoin(this.#sheet.model, input) : saveInput(model, input));
    // Puts back a value that was refused, or that clamping left as it was.
    await this.#sheet.render();
  }

  /** Adds the listeners for dragging, explaining, searching and the pips' keys. */
  opened(frame: HTMLElement): void {
    dragRolls(frame, this.#sheet.model);
    explainNumbers(frame);
    frame.querySelector<HTMLElement>(".q-title")?.focus({ preventScroll: true });
    frame.addEventListener("input", ({ target }) => {
      if (!(target as HTMLElement).matches(".q-search")) return;
      this.#search = (target as HTMLInputElement).value;
      runReportingErrors(() => this.#sheet.render());
    });
    onKey(frame, ".q-pips", (key, group) => {
      const ends: Record<string, number> = { Home: 0, End: group.children.length };
      const to = /^\d$/.test(key) ? Number(key) : ends[key];
      const by = STEPS[key];
      if ((to ?? by) === undefined || !this.#sheet.isEditable) return false;
      runReportingErrors(() => this.#setPips(dataOf(group, frame).path ?? "", (current) => to ?? current + (by ?? 0)));
      return true;
    });
  }
}
