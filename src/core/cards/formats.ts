import type { DieView, StandingView } from "./view.ts";

/** Lists the formats that a card can be copied in. */
export const COPY_FORMATS = ["text", "bbcode", "markdown"] as const;
/** Names a format that a card can be copied in. */
export type CopyFormat = (typeof COPY_FORMATS)[number];

/** Says how a format escapes text, marks it bold and joins its lines. */
export interface Markup {
  escape(text: string): string;
  strong(text: string): string;
  join(lines: string[]): string;
}

/** Writes a card as HTML, for the message's stored content. */
export const HTML: Markup = {
  // Foundry would roll a name written in double brackets.
  escape: (text) =>
    text
      .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
      .replaceAll("[", "［")
      .replaceAll("]", "］"),
  strong: (text) => `<strong>${text}</strong>`,
  join: (lines) => `<p>${lines.join("<br>")}</p>`,
};

function dieText({ face, mark, dropped }: DieView): string {
  const text = mark ? `${face} (${mark})` : String(face);
  return dropped ? `×${text}` : text;
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** Writes a card's view as lines of text in one markup. */
export function formatCard(speaker: string, view: StandingView, markup: Markup): string {
  const plain = [
    view.sentence ?? "",
    view.subtitle ?? "",
    (view.lines ?? []).map(({ label, value }) => `${label} ${value}`).join(", "),
    ...(view.dice ?? []).map(({ label, dice }) => joined(" · ", label, dice.map(dieText).join(" "))),
    ...(view.notes ?? []),
  ];
  const outcome = joined(" · ", view.outcome?.text, view.outcome?.detail);
  return markup.join([
    ...(view.standing ? [markup.strong(markup.escape(view.standing))] : []),
    markup.strong(markup.escape(joined(" · ", speaker, view.title))),
    ...plain.filter(Boolean).map((line) => markup.escape(line)),
    ...(outcome ? [view.struck ? markup.escape(`(${outcome})`) : markup.strong(markup.escape(outcome))] : []),
  ]);
}

/** Holds the markup of each format that a card can be copied in. */
export const MARKUP: Record<CopyFormat, Markup> = {
  text: { escape: (text) => text, strong: (text) => text, join: (lines) => lines.join("\n") },
  bbcode: {
    // Forums agree on no escape for a bracket; its full-width twin reads the same and opens no tag.
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    strong: (text) => `[b]${text}[/b]`,
    join: (lines) => lines.join("\n"),
  },
  markdown: {
    escape: (text) => text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&").replace(/^(\d+(?=[.)])|(?=[-+=]))/, "$1\\"),
    strong: (text) => `**${text}**`,
    join: (lines) => lines.join("  \n"),
  },
};
