// How forums write. It loads with the first copy.
import type { CopyFormat, Markup } from "./formats.ts";

export const MARKUP: Record<CopyFormat, Markup> = {
  text: { escape: (text) => text, strong: (text) => text, join: (lines) => lines.join("\n") },
  bbcode: {
    // Forums agree on no escape for a bracket; its full-width twin reads the same and opens no tag.
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    strong: (text) => `[b]${text}[/b]`,
    join: (lines) => lines.join("\n"),
  },
  markdown: {
    escape: (text) =>
      text
        .replace(/[\\`*_[\]<>#|~&]/g, "\\$&")
        .replace(/^([-+])|^(\d+)\./, (_, sign?: string, digits?: string) =>
          sign ? `\\${sign}` : `${digits ?? ""}\\.`,
        ),
    strong: (text) => `**${text}**`,
    join: (lines) => lines.join("  \n"),
  },
};
