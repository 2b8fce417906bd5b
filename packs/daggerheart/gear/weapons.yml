- slug: broadsword
  name: { en: "Broadsword", fr: "Épée large" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: agility
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
    modifiers:
      - { id: attack, stat: attack, value: 1 }
- slug: longsword
  name: { en: "Longsword", fr: "Épée longue" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: agility
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3 }
- slug: shortbow
  name: { en: "Shortbow", fr: "Arc court" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/bow.svg
  system:
    slot: primary
    trait: agility
    range: far
    hands: 2
    damage: { sides: 6, bonus: 3 }
- slug: longbow
  name: { en: "Longbow", fr: "Arc long" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/bow.svg
  system:
    slot: primary
    trait: agility
    range: veryFar
    hands: 2
    damage: { sides: 8, bonus: 3 }
    modifiers:
      - { id: finesse, stat: finesse, value: -1 }
- slug: greatsword
  name: { en: "Greatsword", fr: "Espadon" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: strength
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3, dropLowest: true }
    modifiers:
      - { id: evasion, stat: evasion, value: -1 }
- slug: mace
  name: { en: "Mace", fr: "Masse d’armes" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: dagger
  name: { en: "Dagger", fr: "Dague" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: finesse
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: spear
  name: { en: "Spear", fr: "Lance" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: finesse
    range: veryClose
    hands: 2
    damage: { sides: 8, bonus: 3 }
- slug: crossbow
  name: { en: "Crossbow", fr: "Arbalète" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/bow.svg
  system:
    slot: primary
    trait: finesse
    range: far
    hands: 1
    damage: { sides: 6, bonus: 1 }
- slug: shortstaff
  name: { en: "Shortstaff", fr: "Bâton court" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/staff.svg
  system:
    slot: primary
    trait: instinct
    range: close
    hands: 1
    damage: { sides: 8, bonus: 1, types: [magic] }
- slug: cutlass
  name: { en: "Cutlass", fr: "Coutelas" }
  type: daggerheartWeapon
  system:
    slot: primary
    trait: presence
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: wand
  name: { en: "Wand", fr: "Baguette" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/staff.svg
  system:
    slot: primary
    trait: knowledge
    range: far
    hands: 1
    damage: { sides: 6, bonus: 1, types: [magic] }
- slug: round-shield
  name: { en: "Round shield", fr: "Bouclier rond" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/shield.svg
  system:
    slot: secondary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 4, bonus: 0 }
    modifiers:
      - { id: score, stat: score, value: 1 }
- slug: tower-shield
  name: { en: "Tower shield", fr: "Pavois" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/shield.svg
  system:
    slot: secondary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 6, bonus: 0 }
    modifiers:
      - { id: score, stat: score, value: 2 }
      - { id: evasion, stat: evasion, value: -1 }
- slug: small-dagger
  name: { en: "Small dagger", fr: "Petite dague" }
  type: daggerheartWeapon
  system:
    slot: secondary
    trait: finesse
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
    modifiers:
      - { id: paired, stat: paired, value: 2 }
