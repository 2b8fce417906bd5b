- slug: body
  name: { en: "Body", fr: "Corps" }
  type: poolTrait
  system: { kind: axe, value: 1 }
- slug: learning
  name: { en: "Learning", fr: "Érudition" }
  type: poolTrait
  system: { kind: axe, value: 1 }
- slug: senses
  name: { en: "Awareness", fr: "Maîtrise de l’environnement" }
  type: poolTrait
  system: { kind: axe, value: 1 }
- slug: spirit
  name: { en: "Spirit", fr: "Esprit" }
  type: poolTrait
  system: { kind: axe, value: 1 }
- slug: shooting
  name: { en: "Shooting", fr: "Tir" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: body }
- slug: brawling
  name: { en: "Brawling", fr: "Bagarre" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: body }
- slug: stealth
  name: { en: "Stealth", fr: "Furtivité" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: body }
- slug: observation
  name: { en: "Observation", fr: "Observation" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: senses }
- slug: archaeology
  name: { en: "Archaeology", fr: "Archéologie" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: learning }
- slug: medicine
  name: { en: "Medicine", fr: "Médecine" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: learning }
- slug: occult
  name: { en: "Occultism", fr: "Occultisme" }
  type: poolTrait
  system: { kind: voie, value: 1, parentSlug: spirit }
- slug: debt
  name: { en: "An old debt", fr: "Une vieille dette" }
  type: poolTrait
  system: { kind: fil, value: 1 }
- slug: oath
  name: { en: "A promise to keep", fr: "Une promesse à tenir" }
  type: poolTrait
  system: { kind: fil, value: 1 }
- slug: longshot
  name: { en: "Long shots", fr: "Tir lointain" }
  type: poolTrait
  system: { kind: specialisation, value: 1, parentSlug: shooting }
- slug: ciphers
  name: { en: "Lost scripts", fr: "Écritures oubliées" }
  type: poolTrait
  system: { kind: specialisation, value: 1, parentSlug: archaeology }
- slug: nighteyes
  name: { en: "Night eyes", fr: "Nyctalopie" }
  type: poolTrait
  system: { kind: don, value: 1 }
- slug: hunch
  name: { en: "Second sight", fr: "Double vue" }
  type: poolTrait
  system: { kind: don, value: 1 }
- slug: steady
  name: { en: "Steady hands", fr: "Mains sûres" }
  type: poolTrait
  system: { kind: benediction, value: 1 }
- slug: luck
  name: { en: "Lucky star", fr: "Bonne étoile" }
  type: poolTrait
  system: { kind: benediction, value: 1 }
- slug: vertigo
  name: { en: "Fear of heights", fr: "Vertige" }
  type: poolTrait
  system: { kind: malediction, value: -1 }
- slug: limp
  name: { en: "Bad knee", fr: "Genou fragile" }
  type: poolTrait
  system: { kind: malediction, value: -1 }
