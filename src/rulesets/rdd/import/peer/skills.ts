// Converts skills, which are items in the peer and numbers on the actor in Quinte.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { baseLevel } from "../../rules/skills.ts";
import { skillItemOf } from "./items.ts";
import { isPlaceholder, prose, skillCalled } from "./reading.ts";
import { isAttack } from "./weapons.ts";

type Numbers = Record<string, number>;

/** Reads a voyageur's skills. `texts` are the items that keep the descriptions of those that were learnt. */
export function voyageurSkills(actor: PeerDocument): {
  skills: Numbers;
  ownSkills: Data[];
  xp: Numbers;
  archetype: Numbers;
  texts: Converted[];
} {
  const [skills, xp, archetype]: [Numbers, Numbers, Numbers] = [{}, {}, {}];
  const [ownSkills, texts]: [Data[], Converted[]] = [[], []];
  for (const item of actor.itemsOf("competence")) {
    item.absorb();
    item.ignore("base", "categorie", "defaut_carac");
    const skill = skillCalled(item.name);
    const [level, points = 0, cap] = [item.int("niveau"), item.int("xp"), item.int("niveau_archetype")];
    const isOwn = !skill || skill in skills;
    if (cap) archetype[isOwn ? item.id : skill] = cap;
    if (isOwn) {
      ownSkills.push({ id: item.id, name: item.name, level, xp: points });
      continue;
    }
    skills[skill] = level ?? baseLevel(skill);
    if (points) xp[skill] = points;
    const isLearnt = prose(item, "description") !== "" && skills[skill] > baseLevel(skill);
    const text = isLearnt && skillItemOf(item);
    if (text) texts.push(text);
  }
  return { skills, ownSkills, xp, archetype, texts };
}

/** Reads a creature's skills, each with its own characteristic. Its attacks become items. */
export function creatureSkills(actor: PeerDocument): Data {
  const skills: Numbers = {};
  const [skillCaracs, ownSkills]: [Data[], Data[]] = [[], []];
  const all = actor.itemsOf("competencecreature").filter((item) => !isAttack(item));
  // A creature that has only "Esquive (sol)" and "Esquive (vol)" must still be able to dodge.
  const dodges = all.filter(({ name }) => /^esquive\b/i.test(name));
  const dodge = dodges.some(({ name }) => skillCalled(name)) ? undefined : dodges[0];
  if (dodge) actor.warn("dodge", { name: dodge.name });
  for (const item of all) {
    item.absorb();
    item.ignore("categorie", "iscombat", "isnaturelle", "ispossession");
    if (isPlaceholder(item.peek("description"))) item.ignore("description");
    const [level = 0, carac = 0] = [item.int("niveau"), item.int("carac_value")];
    const skill = item === dodge ? "esquive" : skillCalled(item.name);
    const isOwn = !skill || skill in skills;
    if (isOwn || item === dodge) ownSkills.push({ id: item.id, name: item.name, level, carac });
    if (isOwn) continue;
    skills[skill] = level;
    skillCaracs.push({ skill, carac });
  }
  return { skills, skillCaracs, ownSkills };
}
