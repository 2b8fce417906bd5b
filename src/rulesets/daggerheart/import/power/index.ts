// Reads the rules text of a card, a feature or an item. It takes only the sentences that it fully understands.
import type { Power, PowerHolder, Stretch } from "../../../../core/import/power.ts";
import type { Ability } from "../../../../core/rules/abilities/ability.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { mechanicsOf } from "../mechanics/index.ts";
import { LONGEST, withdraws } from "../sentences.ts";
import { withAims } from "./aim.ts";
import { disarm, Section } from "./section.ts";
import { statementOf } from "./sentence.ts";
import { CONDITION, isFiction, levelled } from "./words.ts";

/** Matches the name that opens one of several spells or features: "Ice Spike:". */
const TITLE = /^(\p{Lu}[\p{L}'’-]*(?: [\p{L}'’-]+){0,3}) ?: (?=\p{Lu})/u;
const NO_TITLE = /^(when|if|while|choose|on a|success|failure|note|example|quand|si|tant|choisi|en cas|exemple)/i;
const MOST_SENTENCES = 200;

/** Reads the lines of one feature or spell. */
function readLines(lines: readonly string[]): { abilities: Ability[]; stretches: Stretch[] } {
  const section = new Section();
  const stretches: Stretch[] = [];
  let [stopped, count] = [false, 0];
  for (const line of lines) {
    for (const [at, source] of line.split(/(?<=[.!?]) /).entries()) {
      const text = levelled(source);
      const isPlain = isFiction(text);
      const statement = stopped || ++count > MOST_SENTENCES || source.length > LONGEST ? null : statementOf(source);
      const says = !!statement && (statement.deeds.length > 0 || !!statement.uses);
      const isRead = says && section.add(statement, at === 0);
      const isTold = !!statement && !says && !statement.trigger && !statement.follows;
      if (at > 0) stretches.push({ text: " ", is: "fiction" });
      if (isRead) {
        stretches.push({ text: source.slice(0, statement.end), is: "read" });
        stretches.push({ text: source.slice(statement.end), is: "fiction" });
        continue;
      }
      stretches.push({ text: source, is: isPlain || isTold ? "fiction" : "unread" });
      // A bonus that a later sentence limits does not always hold.
      const limits = withdraws(text) || (CONDITION.test(text) && /\b(this|it|ce|cet|cette|il)\b/.test(text));
      if (limits && section.abilities.at(-1)?.when === "always") {
        const unread = lines.map((each): Stretch[] => [
          { text: each, is: isFiction(levelled(each)) ? "fiction" : "unread" },
          { text: "\n", is: "fiction" },
        ]);
        return { abilities: [], stretches: unread.flat() };
      }
      // A rule that follows an attack may say what it deals.
      if (!(isPlain || isTold)) disarm(section.abilities.at(-1));
      section.doubtful ||= !isTold;
      stopped ||= !(isPlain || isTold) || text.endsWith(":");
    }
    stretches.push({ text: "\n", is: "fiction" });
  }
  return { abilities: section.abilities, stretches };
}

/** Fits an ability to what holds it. */
function fitted(ability: Ability, { type, owner }: PowerHolder): Ability {
  const { when, cost } = ability;
  const isRolled = ability.if.some(({ on, values }) => on === "roll" && /attack|damage/.test(values.join()));
  if (type === "daggerheartConsumable")
    return { ...ability, when: when === "always" ? "beforeRoll" : when, cost: { ...cost, quantity: 1 } };
  if (type === "daggerheartWeapon" && isRolled && when !== "targeted")
    return { ...ability, if: [...ability.if, { on: "withItem", values: [], not: false }] };
  // An adversary's feature deals only the damage that it states.
  if (owner === "daggerheartAdversary") disarm(ability);
  return ability;
}

/** Reads a rules text with no help from the table of mechanics. Its abilities take the name of their spell or feature. */
export function readWording(text: string, holder: PowerHolder): Power {
  const parts = [{ title: "", name: holder.name, lines: [] as string[] }];
  const lines = text.replace(/[*_]/g, "").split("\n");
  for (const line of lines.map((each) => each.replace(/\s+/g, " ").trim()).filter(Boolean)) {
    const [title, name] = TITLE.exec(line) ?? [];
    // The entries of a list of choices may have names too.
    const isListed =
      parts.at(-1)?.lines.length && !parts.at(-1)?.title && !isFiction(levelled(parts[0]?.lines.join() ?? ""));
    if (title && name && !NO_TITLE.test(name) && !isListed && !parts.at(-1)?.lines.some((each) => each.endsWith(":")))
      parts.push({ title, name, lines: [line.slice(title.length)] });
    else parts.at(-1)?.lines.push(line);
  }
  const power: Power = { abilities: [], tokens: null, stretches: [] };
  for (const { title, name, lines: own } of parts) {
    const { abilities, stretches } = readLines(own);
    // A bonus with no end cannot come from something that is used up.
    const isLost =
      holder.type === "daggerheartConsumable" &&
      abilities.some(({ when, outcomes }) => when === "always" && outcomes[0]?.kind === "effect");
    const unread = ({ text: words, is }: Stretch): Stretch => ({ text: words, is: is === "read" ? "unread" : is });
    power.stretches.push({ text: title, is: "fiction" }, ...(isLost ? stretches.map(unread) : stretches));
    for (const ability of isLost ? [] : abilities) {
      const id = hash(holder.name, name, String(power.abilities.length)).slice(8);
      power.abilities.push(fitted({ ...ability, id, name }, holder));
    }
  }
  return { ...power, stretches: power.stretches.filter((each) => each.text) };
}

/** Reads a rules text: from the table of mechanics if that knows it, else from its wording. */
export function readPower(text: string, holder: PowerHolder): Power {
  const known = mechanicsOf(holder.name, text);
  const power: Power = known ? { ...known, stretches: [{ text, is: "read" }] } : readWording(text, holder);
  return { ...power, abilities: withAims(power.abilities, text, holder.owner === "daggerheartAdversary") };
}
