- slug: gambeson
  name: { en: "Gambeson", fr: "Gambison" }
  type: daggerheartArmor
  img: systems/quinte/assets/daggerheart/pictures/armor-vest.svg
  system:
    price: 2
    thresholds: { major: 5, severe: 11 }
    score: 3
  effects:
    - changes:
        - { key: system.evasion, value: 1 }
- slug: leather
  name: { en: "Leather armour", fr: "Armure de cuir" }
  type: daggerheartArmor
  img: systems/quinte/assets/daggerheart/pictures/leather-armor.svg
  system:
    price: 2
    thresholds: { major: 6, severe: 13 }
    score: 3
- slug: chainmail
  name: { en: "Chainmail", fr: "Cotte de mailles" }
  type: daggerheartArmor
  img: systems/quinte/assets/daggerheart/pictures/chain-mail.svg
  system:
    price: 4
    thresholds: { major: 7, severe: 15 }
    score: 4
  effects:
    - changes:
        - { key: system.evasion, value: -1 }
- slug: full-plate
  name: { en: "Full plate", fr: "Harnois" }
  type: daggerheartArmor
  img: systems/quinte/assets/daggerheart/pictures/breastplate.svg
  system:
    price: 5
    thresholds: { major: 8, severe: 17 }
    score: 4
  effects:
    - changes:
        - { key: system.evasion, value: -2 }
        - { key: system.traits.agility, value: -1 }
