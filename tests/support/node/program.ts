// The code that every tab runs. It is compiled once per worker, and each tab calls it with its own window.
import fs from "node:fs";
import { SourceMap } from "node:module";
import vm from "node:vm";
import Handlebars from "handlebars";
import { bundleHost, bundleSystem } from "./bundle.ts";

export interface Program {
  host(window: object): Promise<void>;
  system(window: object): Promise<void>;
  /** The selectors that the styles hide. */
  hidden: string[];
}

const programs = new Map<string, Promise<Program>>();
/** Reading a source map is slow, and only a failure needs one. */
const maps = new Map<string, () => SourceMap>();
const templates = new Map<string, object>();

function compile(file: string) {
  const { script, hidden, map } = JSON.parse(fs.readFileSync(file, "utf8"));
  const filename = `bundle-${maps.size}`;
  let read: SourceMap;
  maps.set(filename, () => (read ??= new SourceMap(map)));
  return { run: vm.compileFunction(script, ["window"], { filename }), hidden };
}

async function load(systemDir: string) {
  const [host, system] = [compile(await bundleHost()), compile(await bundleSystem(systemDir))];
  return { host: host.run, system: system.run, hidden: [...host.hidden, ...system.hidden] };
}

export function programOf(systemDir: string) {
  if (!programs.has(systemDir)) programs.set(systemDir, load(systemDir));
  return programs.get(systemDir);
}

/** Rewrites the places in a stack trace so that they name source files. */
export function inSources(stack: string) {
  return stack.replace(/(bundle-\d+):(\d+):(\d+)/g, (place, name, line, column) => {
    const { originalSource, originalLine } = maps
      .get(name)()
      .findEntry(line - 1, column - 1);
    return originalSource ? `${originalSource.replace(/^.*?\b(src|tools)\//, "$1/")}:${originalLine + 1}` : place;
  });
}

/** A Handlebars with its own helpers and partials. Parsing is slow, so tabs share each parsed template. */
export function newHandlebars() {
  const own = Handlebars.create();
  own.compile = (source, options) => {
    let template;
    return (...args) => {
      const key = JSON.stringify(options) + source;
      if (!template && !templates.has(key)) {
        templates.set(key, vm.runInThisContext(`(${Handlebars.precompile(source, { ...options })})`));
      }
      return (template ??= own.template({ ...templates.get(key) }))(...args);
    };
  };
  return own;
}
