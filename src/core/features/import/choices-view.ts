// What the import window shows of the GM's choices.
import { t } from "../../foundry/i18n.ts";
import { ENCODINGS } from "../../import/formats/encodings.ts";
import { EVERY, NEW_PACK, type ImportChoices } from "./choices.ts";
import { PLACES } from "./compendia.ts";
import { worldPacks } from "./destination.ts";
import { columnsView, filesView, type ColumnView } from "./preview.ts";

/** Holds the lists that the GM chooses from. */
export interface ChoicesContext {
  rulesets: { label: string; kinds: { type: string; label: string; selected: boolean }[] }[];
  places: { id: string; title: string; selected: boolean }[];
  sheets: { name: string; selected: boolean }[] | false | null;
  encodings: { name: string; selected: boolean }[] | null;
  file: string;
  columns: ColumnView[] | null;
  /** Null unless entries of every kind are being read. */
  files: ReturnType<typeof filesView> | null;
  /** What the ruleset says of where to find its content. */
  guide: string;
  /** A compendium that would be written to is locked. */
  locked: boolean;
}

function rulesetsView({ kinds, bundle, session }: ImportChoices): ChoicesContext["rulesets"] {
  return [...new Set(kinds.map(({ ruleset }) => ruleset))].map((id) => {
    const name = t(`QUINTE.${id}.name`);
    const own = kinds
      .filter(({ ruleset }) => ruleset === id)
      .map((kind) => ({ type: kind.type, label: kind.label, selected: !bundle && kind === session.kind }));
    const every = { type: EVERY + id, label: t("QUINTE.core.import.bundle.every", { name }) };
    return { label: name, kinds: [...own, { ...every, selected: bundle?.ruleset === id }] };
  });
}

function placesView({ bundle, session, pack, place }: ImportChoices): ChoicesContext["places"] {
  const world = t("QUINTE.core.import.world");
  if (bundle) {
    const titles = { auto: t("QUINTE.core.import.bundle.auto"), world, each: t("QUINTE.core.import.bundle.place") };
    return PLACES.map((id) => ({ id, title: titles[id], selected: id === place }));
  }
  const places = [
    { id: "", title: world },
    ...worldPacks(session.kind),
    { id: NEW_PACK, title: t("QUINTE.core.import.newPack") },
  ];
  return places.map(({ id, title }) => ({ id, title, selected: id === pack }));
}

/** Describes the choices. `limit` says how many files are listed. */
export function choicesView(choices: ImportChoices, limit: number): ChoicesContext {
  const { bundle, session, inputs } = choices;
  const { layout = null, encoding = null } = bundle ? {} : session;
  const guide = `QUINTE.${bundle?.ruleset ?? ""}.import.guide`;
  const packs = bundle ? choices.requests().map(({ destination }) => destination.pack) : [choices.pack];
  return {
    rulesets: rulesetsView(choices),
    places: placesView(choices),
    sheets:
      layout && layout.sheets.length > 1 && layout.sheets.map((name) => ({ name, selected: name === layout.sheet })),
    encodings: encoding && ENCODINGS.map((name) => ({ name, selected: name === encoding })),
    file: choices.fileNames,
    columns: layout && columnsView(session.kind, layout.table, session.mapping),
    files: bundle && filesView(bundle, limit),
    guide: bundle && inputs.length === 0 && game.i18n.has(guide) ? t(guide) : "",
    locked: packs.some((pack) => pack && game.packs.get(pack)?.locked),
  };
}
