- slug: broadsword
  name: { en: "Broadsword", fr: "Épée large" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/broadsword.svg
  system:
    price: 2
    slot: primary
    trait: agility
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
  effects:
    - changes:
        - { key: system.bonuses.attack, value: 1 }
- slug: longsword
  name: { en: "Longsword", fr: "Épée longue" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/pointy-sword.svg
  system:
    price: 3
    slot: primary
    trait: agility
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3 }
- slug: shortbow
  name: { en: "Shortbow", fr: "Arc court" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/pocket-bow.svg
  system:
    price: 3
    slot: primary
    trait: agility
    range: far
    hands: 2
    damage: { sides: 6, bonus: 3 }
- slug: longbow
  name: { en: "Longbow", fr: "Arc long" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/bow-arrow.svg
  system:
    price: 3
    slot: primary
    trait: agility
    range: veryFar
    hands: 2
    damage: { sides: 8, bonus: 3 }
  effects:
    - changes:
        - { key: system.traits.finesse, value: -1 }
- slug: greatsword
  name: { en: "Greatsword", fr: "Espadon" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/two-handed-sword.svg
  system:
    price: 3
    slot: primary
    trait: strength
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3, dropLowest: true }
  effects:
    - changes:
        - { key: system.evasion, value: -1 }
- slug: mace
  name: { en: "Mace", fr: "Masse d’armes" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/flanged-mace.svg
  system:
    price: 2
    slot: primary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: dagger
  name: { en: "Dagger", fr: "Dague" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/plain-dagger.svg
  system:
    price: 2
    slot: primary
    trait: finesse
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: spear
  name: { en: "Spear", fr: "Lance" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/barbed-spear.svg
  system:
    price: 3
    slot: primary
    trait: finesse
    range: veryClose
    hands: 2
    damage: { sides: 8, bonus: 3 }
- slug: crossbow
  name: { en: "Crossbow", fr: "Arbalète" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/crossbow.svg
  system:
    price: 2
    slot: primary
    trait: finesse
    range: far
    hands: 1
    damage: { sides: 6, bonus: 1 }
- slug: shortstaff
  name: { en: "Shortstaff", fr: "Bâton court" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/crescent-staff.svg
  system:
    price: 3
    slot: primary
    trait: instinct
    range: close
    hands: 1
    damage: { sides: 8, bonus: 1, types: [magic] }
- slug: cutlass
  name: { en: "Cutlass", fr: "Coutelas" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/crossed-sabres.svg
  system:
    price: 2
    slot: primary
    trait: presence
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1 }
- slug: wand
  name: { en: "Wand", fr: "Baguette" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/crystal-wand.svg
  system:
    price: 3
    slot: primary
    trait: knowledge
    range: far
    hands: 1
    damage: { sides: 6, bonus: 1, types: [magic] }
- slug: round-shield
  name: { en: "Round shield", fr: "Bouclier rond" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/round-shield.svg
  system:
    price: 1
    slot: secondary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 4, bonus: 0 }
  effects:
    - changes:
        - { key: system.armorScore, value: 1 }
- slug: tower-shield
  name: { en: "Tower shield", fr: "Pavois" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/roman-shield.svg
  system:
    price: 1
    slot: secondary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 6, bonus: 0 }
  effects:
    - changes:
        - { key: system.armorScore, value: 2 }
        - { key: system.evasion, value: -1 }
- slug: small-dagger
  name: { en: "Small dagger", fr: "Petite dague" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/stiletto.svg
  system:
    price: 1
    slot: secondary
    trait: finesse
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
  effects:
    - changes:
        - { key: system.bonuses.paired, value: 2 }
- slug: glowing-rings
  name: { en: "Glowing rings", fr: "Anneaux luisants" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/linked-rings.svg
  system:
    price: 4
    slot: primary
    trait: agility
    range: veryClose
    hands: 2
    damage: { sides: 10, bonus: 2, types: [magic] }
- slug: shortsword
  name: { en: "Shortsword", fr: "Épée courte" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/gladius.svg
  system:
    price: 1
    slot: secondary
    trait: agility
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
  effects:
    - changes:
        - { key: system.bonuses.paired, value: 2 }
- slug: battleaxe
  name: { en: "Battleaxe", fr: "Hache de bataille" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/battle-axe.svg
  system:
    price: 3
    slot: primary
    trait: strength
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3 }
- slug: warhammer
  name: { en: "Warhammer", fr: "Marteau de guerre" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/warhammer.svg
  system:
    price: 3
    slot: primary
    trait: strength
    range: melee
    hands: 2
    damage: { sides: 12, bonus: 3 }
  effects:
    - changes:
        - { key: system.evasion, value: -1 }
- slug: halberd
  name: { en: "Halberd", fr: "Hallebarde" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/halberd.svg
  system:
    price: 3
    slot: primary
    trait: strength
    range: veryClose
    hands: 2
    damage: { sides: 10, bonus: 2 }
  effects:
    - changes:
        - { key: system.traits.finesse, value: -1 }
- slug: arcane-gauntlets
  name: { en: "Arcane gauntlets", fr: "Gantelets arcaniques" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/gauntlet.svg
  system:
    price: 4
    slot: primary
    trait: strength
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3, types: [magic] }
- slug: hallowed-axe
  name: { en: "Hallowed axe", fr: "Hache consacrée" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/magic-axe.svg
  system:
    price: 3
    slot: primary
    trait: strength
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 1, types: [magic] }
- slug: returning-blade
  name: { en: "Returning blade", fr: "Lame qui revient" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/boomerang.svg
  system:
    price: 3
    slot: primary
    trait: finesse
    range: close
    hands: 1
    damage: { sides: 8, bonus: 0, types: [magic] }
    description:
      en: "<p>Thrown, it finds its way back to your hand.</p>"
      fr: "<p>Lancée, elle retrouve le chemin de votre main.</p>"
- slug: grappler
  name: { en: "Grappler", fr: "Grappin" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/grapple.svg
  system:
    price: 1
    slot: secondary
    trait: finesse
    range: close
    hands: 1
    damage: { sides: 6, bonus: 0 }
    description:
      en: "<p>A hit may haul the target next to you.</p>"
      fr: "<p>Un coup réussi peut ramener la cible près de vous.</p>"
- slug: hand-crossbow
  name: { en: "Hand crossbow", fr: "Arbalète de poing" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/arrow-flights.svg
  system:
    price: 1
    slot: secondary
    trait: finesse
    range: far
    hands: 1
    damage: { sides: 6, bonus: 1 }
- slug: quarterstaff
  name: { en: "Quarterstaff", fr: "Bâton de combat" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/bo.svg
  system:
    price: 3
    slot: primary
    trait: instinct
    range: melee
    hands: 2
    damage: { sides: 10, bonus: 3 }
- slug: hand-runes
  name: { en: "Hand runes", fr: "Runes de main" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/rune-stone.svg
  system:
    price: 3
    slot: primary
    trait: instinct
    range: veryClose
    hands: 1
    damage: { sides: 10, bonus: 0, types: [magic] }
- slug: dualstaff
  name: { en: "Dualstaff", fr: "Bâton double" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/orb-wand.svg
  system:
    price: 4
    slot: primary
    trait: instinct
    range: far
    hands: 2
    damage: { sides: 6, bonus: 3, types: [magic] }
- slug: rapier
  name: { en: "Rapier", fr: "Rapière" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/fencer.svg
  system:
    price: 2
    slot: primary
    trait: presence
    range: melee
    hands: 1
    damage: { sides: 8, bonus: 0 }
    abilities:
      - id: main
        when: beforeRoll
        if: [{ on: withItem }, { on: roll, values: [attack] }]
        cost: { stress: 1 }
    description:
      en: "<p>For 1 Stress, one attack aims at a second target.</p>"
      fr: "<p>Pour 1 Stress, une attaque vise une seconde cible.</p>"
- slug: scepter
  name: { en: "Scepter", fr: "Sceptre" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/winged-scepter.svg
  system:
    price: 4
    slot: primary
    trait: presence
    range: far
    hands: 2
    damage: { sides: 6, bonus: 0, types: [magic] }
    description:
      en: "<p>In Melee, roll d8s instead: change the sides in the damage dialog.</p>"
      fr: "<p>En mêlée, lancez plutôt des d8 : changez les faces dans la fenêtre des dégâts.</p>"
- slug: whip
  name: { en: "Whip", fr: "Fouet" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/whip.svg
  system:
    price: 1
    slot: secondary
    trait: presence
    range: veryClose
    hands: 1
    damage: { sides: 6, bonus: 0 }
    abilities:
      - id: main
        cost: { stress: 1 }
    description:
      en: "<p>For 1 Stress, a crack of it drives back the foes next to you.</p>"
      fr: "<p>Pour 1 Stress, son claquement fait reculer les ennemis à votre contact.</p>"
- slug: greatstaff
  name: { en: "Greatstaff", fr: "Grand bâton" }
  type: daggerheartWeapon
  img: systems/quinte/assets/daggerheart/pictures/wizard-staff.svg
  system:
    price: 4
    slot: primary
    trait: knowledge
    range: veryFar
    hands: 2
    damage: { sides: 6, bonus: 0, types: [magic], dropLowest: true }
