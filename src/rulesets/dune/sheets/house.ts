import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import type { Click } from "../../../core/ui/events.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { typeName } from "../../../core/ui/sheet-parts.ts";
import { pickOwnActor } from "../actions/controls.ts";
import { lendersOf } from "../actions/spend.ts";
import { newSupporting } from "../actions/supporting.ts";
import { call } from "../cards/calls.ts";
import type { DuneActor, DuneHouse } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import { holderOf, membersOf, rolesIn } from "../models/house.ts";
import { house } from "../rules/character.ts";
import { itemActions, itemRows, refuseSecond } from "./items.ts";
import { addMember, chooseHolder, chooseMembers, openLinked, shareHouse } from "./members.ts";
import { partyView } from "./party.ts";

interface MemberRow extends Ref {
  img: string | null;
  opens: boolean;
  /** The member's roles in the House, then their own role and faction. */
  titles: string;
  state: string;
  numbers: string[];
  plays: boolean;
}

interface HouseContext extends ReturnType<typeof itemRows> {
  stats: { label: string; value: string | number }[];
  members: MemberRow[];
  supporting: MemberRow[];
  roles: { id: string; name: string; holder: string; link?: string }[];
  lists: { id: string; rows: { name: string; detail?: string }[] }[];
  /** Traits and assets have a Borrow button. */
  lends: boolean;
  /** A GM is told that some member's player cannot open this sheet. */
  unshared: boolean;
}

function memberRow(of: DuneHouse, member: DuneActor): MemberRow {
  const { actor, ref, role, faction, supporting, defeated, defeat } = member;
  const known = seesNumbers(ref.uuid);
  const numbers = known && member.rank !== "minor" ? partyView.numbers(member) : [];
  return {
    ...ref,
    img: actor.img,
    opens: actor.visible,
    titles: [...new Set([...rolesIn(of, member), ...(known ? [role, faction] : [])])]
      .filter((each) => each && each !== ref.name)
      .join(" · "),
    state: known && defeated ? t(`QUINTE.dune.states.${defeat.state}`) : "",
    numbers: numbers.map(({ label, value, max }) => `${label} ${value}${max === undefined ? "" : ` / ${max}`}`),
    plays: supporting && actor.isOwner,
  };
}

function isUnshared(of: DuneHouse): boolean {
  const players = game.users.filter((user) =>
    membersOf(of).some(({ actor }) => actor.testUserPermission(user, "OWNER")),
  );
  return game.user.isGM && players.some((user) => !of.actor.testUserPermission(user, "OBSERVER"));
}

/** Borrows a trait or an asset for one of the user's characters. */
async function borrow(from: DuneHouse, { data }: Click): Promise<unknown> {
  const item = from.itemAt(data.itemId ?? "");
  if (!item) return notifyRefusal(refuse("noRecord"), "dune");
  const actor = await pickOwnActor((each) => lendersOf(each).includes(from));
  return actor && runAction("dune", call("borrow", { lent: item.ref.uuid }), { actor });
}

/** The sheet of a House. */
export const houseSheet: ActorSheetDefinition<DuneHouse> = {
  header: "dune/house-header",
  subtitle: ({ actor, rank, homeworld }) => [typeName(actor), t(`QUINTE.dune.houseRanks.${rank}`), homeworld],
  tabs: { house: "dune/house", members: "dune/members" },
  showsOthers: () => true,
  context(actor, { printing }): HouseContext {
    const { rank, domains, roles, enemies } = actor;
    const usual = house(rank);
    const primary = domains.filter((domain) => domain.primary).length;
    const grade = (first: boolean): string => (first ? t("QUINTE.dune.fields.domains.primary") : "");
    const rows = (supporting: boolean): MemberRow[] =>
      membersOf(actor).flatMap((each) => (each.supporting === supporting ? memberRow(actor, each) : []));
    return {
      stats: [
        { label: t("QUINTE.dune.house.primary"), value: `${primary} / ${usual.primary}` },
        { label: t("QUINTE.dune.house.secondary"), value: `${domains.length - primary} / ${usual.secondary}` },
        { label: t("QUINTE.dune.house.threat"), value: usual.threat },
      ],
      ...itemRows(actor),
      members: rows(false),
      supporting: rows(true),
      roles: roles.map((role) => {
        const holder = holderOf(actor, role);
        const link = holder?.actor.visible ? holder.ref.uuid : undefined;
        return { id: role.id, name: role.name, holder: holder?.ref.name ?? role.holder, link };
      }),
      lists: [
        { id: "domains", rows: domains.map(({ name, primary: first }) => ({ name, detail: grade(first) })) },
        { id: "enemies", rows: enemies.map(({ name, reason }) => ({ name, detail: reason })) },
      ],
      lends: !actor.actor.pack,
      unshared: !printing && !actor.actor.pack && isUnshared(actor),
    };
  },
  actions: { ...itemActions, chooseMembers, chooseHolder, shareHouse },
  openActions: {
    openLinked,
    borrow,
    newSupporting,
    play: (_house, { data }) => runAction("dune", call("playSupporting", {}), { actor: duneActorAt(data.uuid ?? "") }),
  },
  receive: refuseSecond,
  receiveActor: addMember,
};
