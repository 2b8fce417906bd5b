/** The skills of each category, with the level that they start at. */
// prettier-ignore
export const CATEGORIES = {
  generale: { base: -4, skills: ["bricolage", "chant", "course", "cuisine", "danse", "dessin", "discretion", "escalade", "saut", "seduction", "vigilance"] },
  particuliere: { base: -8, skills: ["charpenterie", "comedie", "commerce", "equitation", "maconnerie", "musique", "pickpocket", "survieCite", "survieDesert", "survieExterieur", "survieForet", "survieGlaces", "survieMarais", "survieMontagne", "survieSousSol", "travestissement"] },
  specialisee: { base: -11, skills: ["acrobatie", "chirurgie", "jeu", "jonglerie", "maroquinerie", "metallurgie", "natation", "navigation", "orfevrerie", "serrurerie"] },
  connaissance: { base: -11, skills: ["alchimie", "astrologie", "botanique", "ecriture", "legendes", "medecine", "zoologie"] },
  draconic: { base: -11, skills: ["oniros", "hypnos", "narcos", "thanatos"] },
  melee: { base: -6, skills: ["hast", "bouclier", "corpsACorps", "dague", "epee1", "epee2", "esquive", "fleau", "hache1", "hache2", "lance", "masse1", "masse2"] },
  tir: { base: -8, skills: ["arbalete", "arc", "fronde"] },
  lancer: { base: -8, skills: ["dagueDeJet", "fouet", "javelot"] },
} as const;

/** One of the groups that the book sorts its skills into. */
export type Category = keyof typeof CATEGORIES;
/** One of the book's skills. */
export type Skill = (typeof CATEGORIES)[Category]["skills"][number];

const categories = new Map(
  (Object.keys(CATEGORIES) as Category[]).flatMap((id) => CATEGORIES[id].skills.map((skill) => [skill, id] as const)),
);

/** Every skill of the book. */
export const SKILLS = [...categories.keys()] as [Skill, ...Skill[]];

/** The groups of skills that rise together up to level 0. */
export const TRONCS: readonly (readonly Skill[])[] = [
  ["corpsACorps", "dague", "esquive"],
  ["epee1", "epee2", "hache1", "hache2", "lance", "masse1", "masse2"],
];

/** Gives a skill's category. */
export function categoryOf(skill: Skill): Category {
  return categories.get(skill) ?? "generale";
}

/** Gives the level that a skill starts at. */
export function baseLevel(skill: Skill): number {
  return CATEGORIES[categoryOf(skill)].base;
}
