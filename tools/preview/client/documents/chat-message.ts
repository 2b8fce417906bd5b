import { asData, asText, asTexts, isList, type Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { Roll } from "../core/roll.ts";
import { readSetting } from "../core/settings.ts";
import { guarded, unsupported } from "../core/strict.ts";
import { ArrayField, HTMLField, SchemaField, StringField } from "../data/fields.ts";
import { controlled, type Token } from "../ui/canvas.ts";
import { drawMessage } from "../ui/message.ts";
import type { Actor } from "./actor.ts";
import {
  baseFields,
  flag,
  optionalNumber,
  optionalText,
  text,
  typedFields,
  whole,
  type Fields,
} from "./common-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export type Mode = "public" | "gm" | "blind" | "self";

/** Each generation's name for the setting, for the option of `create`, and for the modes. */
export function modeNames(): { key: string; modes: Record<string, Mode | undefined> } {
  return host.generation === 13
    ? { key: "rollMode", modes: { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" } }
    : { key: "messageMode", modes: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" } };
}

export function applyMode(data: Data, name?: string): Data {
  const { key, modes } = modeNames();
  const chosen = name === undefined || name === "roll" ? asText(readSetting(`core.${key}`)) : name;
  const mode = modes[chosen] ?? unsupported(`The mode "${chosen}"`);
  const given = asTexts(data.whisper);
  const masters =
    given.length > 0
      ? given
      : world()
          .users.filter(({ isGM }) => isGM)
          .map(({ id }) => id);
  data.whisper = { public: [], self: [host.userId], gm: masters, blind: masters }[mode];
  data.blind = mode === "blind";
  return data;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;
  declare speaker: { scene: string | null; token: string | null; actor: string | null; alias?: string };

  static override defineSchema(): Fields {
    const speaker = { scene: optionalText(), token: optionalText(), actor: optionalText(), alias: new StringField() };
    return {
      ...baseFields(),
      ...typedFields("base"),
      author: optionalText(),
      style: whole(),
      timestamp: optionalNumber(),
      speaker: new SchemaField(speaker),
      content: new HTMLField(),
      flavor: new HTMLField(),
      whisper: new ArrayField(text()),
      blind: flag(),
      rolls: new ArrayField(text()),
      sound: optionalText(),
    };
  }

  static getSpeaker(given: { actor?: Actor | null; token?: TokenDocument | Token | null; alias?: string } = {}): Data {
    const { user, scenes } = world();
    const placed =
      given.token ?? (given.actor ? (given.actor.token ?? given.actor.getActiveTokens()[0]) : controlled()[0]);
    const token = placed && !(placed instanceof Document) ? placed.document : placed;
    const actor = token?.actor ?? given.actor ?? user.character;
    return {
      scene: (token?.parent ?? scenes.current)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? user.name,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    return world().users.filter((user) => (/^[gd]m$/i.test(name) ? user.isGM : user.name === name));
  }

  get author(): User | null {
    return world().users.get(asText(this._source.author)) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this._source.author === host.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with dice still shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(host.userId);
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(host.userId)) return true;
    // Only a blind roll is known to be hidden from its author: with no dice, the harsher reading shows it.
    return this.isAuthor && !(this.blind && this.rolls.length > 0);
  }

  override getUserLevel(user: User): number {
    return user.id === this._source.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  override load(data: Data, written?: boolean): void {
    const rolls = (isList(data.rolls) ? data.rolls : []).map((roll) =>
      typeof roll === "string" ? roll : JSON.stringify(roll),
    );
    if (written && rolls.some((roll) => asData(JSON.parse(roll)).evaluated !== true)) {
      throw new Error("A roll must be evaluated before it goes into a ChatMessage.");
    }
    const author = data.author instanceof Document ? data.author.id : (data.author ?? host.userId);
    super.load({ ...data, rolls, author, timestamp: data.timestamp ?? Date.now() }, written);
  }

  protected override _initialize(): void {
    super._initialize();
    this.rolls = asTexts(this._source.rolls).flatMap(
      (json) => guarded(() => Roll.fromData(asData(JSON.parse(json)))) ?? [],
    );
  }

  /** The user's mode applies only when the option asks for it. */
  override _preCreate(data: Data, options: Data, user: Document): Promise<unknown> {
    const { key } = modeNames();
    const other = key === "rollMode" ? "messageMode" : "rollMode";
    if (other in options) unsupported(`The option "${other}"`);
    if (options[key]) this.updateSource(applyMode({ whisper: this.whisper }, asText(options[key])));
    return super._preCreate(data, options, user);
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = await this.system.renderHTML?.(options);
    const html = own ?? drawMessage(this);
    Hooks.callAll("renderChatMessageHTML", this, html, ...(own ? [] : [{ message: this.toObject() }]));
    return html;
  }
}
