// The buttons that link a House to its members. Each click is one edit in the House's history.
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { actorAt, modelAt } from "../../../core/models/lookup.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { picked, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { commitAll } from "../../../core/ui/editing.ts";
import type { Click } from "../../../core/ui/events.ts";
import { actorOptions } from "../../../core/ui/targets.ts";
import { DuneActor, type DuneHouse } from "../models/actors.ts";
import { holderOf, membersOf, possibleMembers } from "../models/house.ts";

function joining(actors: readonly DuneActor[]): Patch {
  return Object.fromEntries(actors.map(({ actor: { id, name } }) => [`members#${id ?? ""}`, { id, name }]));
}

/** Gives what takes members out of a House, and leaves their roles vacant. */
function leaving(house: DuneHouse, actors: readonly DuneActor[]): Patch {
  const ids = actors.map(({ actor }) => actor.id ?? "");
  const vacant = house.roles.filter((role) => ids.includes(holderOf(house, role)?.actor.id ?? "-"));
  return Object.fromEntries([
    ...ids.map((id): [string, unknown] => [`members#${id}`, null]),
    ...vacant.map((role): [string, unknown] => [`roles#${role.id}`, { ...role, member: "", holder: "" }]),
  ]);
}

/** Asks who belongs to the House. While it has no member, the players' characters are ticked. */
export async function chooseMembers(house: DuneHouse): Promise<void> {
  if (house.actor.pack) return void notifyRefusal(refuse("inCompendium"));
  const before = membersOf(house);
  const among = [...new Set([...before, ...possibleMembers()])];
  const likely = before.length > 0 ? before : among.filter(({ npc, actor }) => !npc && actor.hasPlayerOwner);
  const values = await ask({
    scope: "dune",
    title: t("QUINTE.dune.house.choose"),
    needs: [house.ref],
    initial: { who: uuidsOf(likely) },
    view: () => ({ controls: [whoControl(among, "")], refusal: among.length > 0 ? null : refuse("nobody") }),
  });
  if (!values) return;
  const chosen = picked(among, values.who);
  const [gone, come] = [
    before.filter((each) => !chosen.includes(each)),
    chosen.filter((each) => !before.includes(each)),
  ];
  await commitAll(house.current, { ...joining(come), ...leaving(house.current, gone) });
}

/** Adds an actor that was dropped on the House. */
export async function addMember(house: DuneHouse, { uuid, name }: Actor.Implementation): Promise<void> {
  const actor = modelAt(uuid, DuneActor);
  if (!actor || house.actor.pack) notifyRefusal(refuse("notAMember", { name }), "dune");
  else if (membersOf(house).includes(actor)) notifyRefusal(refuse("onSheet", { name }));
  else await commitAll(house, joining([actor]));
}

/** Asks who holds a role: a member, or someone who has no sheet. */
export async function chooseHolder(house: DuneHouse, { data }: Click): Promise<void> {
  const role = house.roles.find(({ id }) => id === data.role);
  if (!role) return;
  const members = membersOf(house);
  const options = [...actorOptions(members), { value: "", label: t("QUINTE.dune.house.someoneElse") }];
  const holder = holderOf(house, role);
  const values = await ask({
    scope: "dune",
    title: role.name || t("QUINTE.dune.fields.roles.name"),
    needs: [house.ref],
    initial: { who: holder?.ref.uuid ?? "", name: holder ? "" : role.holder },
    view: ({ who }) => ({
      controls: [
        { kind: "choice", name: "who", label: t("QUINTE.dune.fields.roles.holder"), options },
        ...(who ? [] : [{ kind: "text", name: "name", label: t("QUINTE.dune.fields.name") } as const]),
      ],
    }),
  });
  const now = house.current.roles.find(({ id }) => id === role.id);
  if (!values || !now) return;
  const { id = "", name = values.name.trim() } = actorAt(values.who) ?? {};
  await commitAll(house.current, { [`roles#${role.id}`]: { ...now, member: id ?? "", holder: name } });
}

/** Lets every player read the House's sheet. */
export async function shareHouse({ actor }: DuneHouse): Promise<void> {
  const update: object = { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  if (game.user.isGM) await actor.update(update);
}

/** Opens the sheet of the member or the House that a link names. */
export async function openLinked(_model: unknown, { data }: Click): Promise<void> {
  const actor = actorAt(data.uuid ?? "");
  if (actor?.visible && actor.sheet instanceof foundry.applications.api.ApplicationV2)
    await actor.sheet.render({ force: true });
}
