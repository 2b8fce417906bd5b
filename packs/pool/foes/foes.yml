- slug: sentry
  name: { en: "Sentry", fr: "Sentinelle" }
  type: poolFoe
  demo: foe
  system:
    health: { value: 10, max: 10 }
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 2 }
      - { id: senses, kind: axe, name: { en: "Awareness", fr: "Maîtrise de l’environnement" }, value: 1 }
      - { id: shooting, kind: voie, name: { en: "Shooting", fr: "Tir" }, value: 1, parent: body }
      - { id: observation, kind: voie, name: { en: "Observation", fr: "Observation" }, value: 1, parent: senses }
  items:
    - from: gear/rifle
    - from: gear/coat
- slug: thug
  name: { en: "Dockside thug", fr: "Brute des docks" }
  type: poolFoe
  system:
    health: { value: 8, max: 8 }
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 2 }
      - { id: brawling, kind: voie, name: { en: "Brawling", fr: "Bagarre" }, value: 2, parent: body }
  items:
    - from: gear/cudgel
- slug: mesmerist
  name: { en: "Mesmerist", fr: "Magnétiseur" }
  type: poolFoe
  system:
    health: { value: 8, max: 8 }
    traits:
      - { id: spirit, kind: axe, name: { en: "Spirit", fr: "Esprit" }, value: 3 }
      - { id: occult, kind: voie, name: { en: "Occultism", fr: "Occultisme" }, value: 2, parent: spirit }
  items:
    - from: gear/mirror
    - from: gear/amulet
- slug: golem
  name: { en: "Tomb guardian", fr: "Gardien du tombeau" }
  type: poolFoe
  system:
    health: { value: 16, max: 16 }
    defence: { physical: 3, mental: 4 }
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 3 }
      - { id: brawling, kind: voie, name: { en: "Brawling", fr: "Bagarre" }, value: 2, parent: body }
  items:
    - from: gear/cudgel
