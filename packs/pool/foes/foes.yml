- slug: sentry
  name: { en: "Sentry", fr: "Sentinelle" }
  type: poolFoe
  img: systems/quinte/assets/pool/pictures/brodie-helmet.svg
  demo: foe
  system:
    nature: human
    health: { value: 10, max: 10 }
  items:
    - { from: traits/body, system: { value: 2 } }
    - from: traits/senses
    - from: traits/shooting
    - from: traits/observation
    - from: gear/rifle
    - from: gear/coat
- slug: thug
  name: { en: "Dockside thug", fr: "Brute des docks" }
  type: poolFoe
  img: systems/quinte/assets/pool/pictures/strong-man.svg
  system:
    nature: human
    health: { value: 8, max: 8 }
  items:
    - { from: traits/body, system: { value: 2 } }
    - { from: traits/brawling, system: { value: 2 } }
    - from: gear/cudgel
- slug: mesmerist
  name: { en: "Mesmerist", fr: "Magnétiseur" }
  type: poolFoe
  img: systems/quinte/assets/pool/pictures/psychic-waves.svg
  system:
    nature: human
    health: { value: 8, max: 8 }
  items:
    - { from: traits/spirit, system: { value: 3 } }
    - { from: traits/occult, system: { value: 2 } }
    - from: gear/mirror
    - from: gear/amulet
- slug: golem
  name: { en: "Tomb guardian", fr: "Gardien du tombeau" }
  type: poolFoe
  img: systems/quinte/assets/pool/pictures/golem-head.svg
  system:
    nature: construct
    health: { value: 16, max: 16 }
    defence: { physical: 3, mental: 4 }
  items:
    - { from: traits/body, system: { value: 3 } }
    - { from: traits/brawling, system: { value: 2 } }
    - from: gear/cudgel
- slug: ghost
  name: { en: "Drowned sailor", fr: "Marin noyé" }
  type: poolFoe
  img: systems/quinte/assets/pool/pictures/drowning.svg
  system:
    nature: spirit
    health: { value: 6, max: 6 }
    defence: { physical: 4 }
  items:
    - { from: traits/spirit, system: { value: 3 } }
    - from: traits/nighteyes
