- slug: cinder-dart
  name: { en: "Cinder dart", fr: "Dard de braise" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/ember-shot.svg
  system:
    domain: arcana
    level: 1
    recall: 1
    kind: spell
    abilities:
      - id: main
        roll: { what: [spellcast] }
        aim: { range: far }
        outcomes:
          - { what: damage, amount: "(proficiency)d8+1", options: [magic], to: targets }
    description:
      en: "<p>Flick a live coal at a target within Far range.</p>"
      fr: "<p>Lancez un charbon ardent sur une cible à portée Lointaine.</p>"
- slug: reckless-edge
  name: { en: "Reckless edge", fr: "Fil téméraire" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/saber-slash.svg
  system:
    domain: blade
    level: 1
    recall: 1
    kind: ability
    abilities:
      - id: main
        when: switch
        outcomes:
          - {
              kind: effect,
              on: always,
              changes: [{ key: system.bonuses.damage, value: "3" }, { key: system.evasion, value: "-1" }],
            }
    description:
      en: "<p>While you fight this way, you hit harder and guard less.</p>"
      fr: "<p>Tant que vous combattez ainsi, vous frappez plus fort et parez moins.</p>"
- slug: wide-sweep
  name: { en: "Wide sweep", fr: "Grand moulinet" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/sword-spin.svg
  system:
    domain: blade
    level: 2
    recall: 1
    kind: ability
    abilities:
      - id: main
        cost: { stress: 1 }
        roll: { what: [strength] }
        aim: { range: melee, area: foes }
        outcomes:
          - { what: damage, amount: "(proficiency)d6+2", options: [physical], to: targets }
    description:
      en: "<p>Attack every foe next to you with one roll.</p>"
      fr: "<p>Attaquez d’un seul jet tous les ennemis à votre contact.</p>"
- slug: light-on-the-feet
  name: { en: "Light on the feet", fr: "Pied léger" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/wingfoot.svg
  system:
    domain: bone
    level: 1
    recall: 1
    kind: ability
    description:
      en: "<p>You are never quite where they aim.</p>"
      fr: "<p>Vous n’êtes jamais tout à fait là où l’on vise.</p>"
  effects:
    - changes:
        - { key: system.evasion, value: 1 }
- slug: find-the-gap
  name: { en: "Find the gap", fr: "Trouver la faille" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/cracked-shield.svg
  system:
    domain: bone
    level: 2
    recall: 1
    kind: ability
    abilities:
      - id: main
        cost: { hope: 1 }
        roll: { what: [instinct] }
        outcomes:
          - { kind: condition, what: vulnerable, to: targets, until: [roll, turnStart] }
    description:
      en: "<p>Study a foe and call out its weak spot, until it next acts.</p>"
      fr: "<p>Étudiez un ennemi et signalez son point faible, jusqu’à sa prochaine action.</p>"
- slug: book-of-sparks
  name: { en: "Book of sparks", fr: "Livre des étincelles" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/spell-book.svg
  system:
    domain: codex
    level: 1
    recall: 2
    kind: grimoire
    abilities:
      - id: main
        cost: { hope: 1 }
        resist: { what: [agility], difficulty: "12" }
        aim: { range: far, area: all, radius: veryClose }
        outcomes:
          - { what: damage, amount: "2d6", options: [magic, half], to: targets }
    description:
      en: "<p>A torn page bursts over everyone Very Close to where it lands.</p>"
      fr: "<p>Une page arrachée éclate sur tous ceux qui sont Très proches de son point de chute.</p>"
- slug: kind-word
  name: { en: "Kind word", fr: "Mot juste" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/conversation.svg
  system:
    domain: grace
    level: 1
    recall: 0
    kind: ability
    abilities:
      - id: main
        uses: { max: 2, per: rest }
        outcomes:
          - { what: clearStress, amount: "1", to: targets }
    description:
      en: "<p>Say what an ally needed to hear.</p>"
      fr: "<p>Dites à un allié ce qu’il avait besoin d’entendre.</p>"
- slug: borrowed-shadow
  name: { en: "Borrowed shadow", fr: "Ombre empruntée" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/two-shadows.svg
  system:
    domain: midnight
    level: 1
    recall: 1
    kind: spell
    abilities:
      - id: main
        cost: { stress: 1 }
        outcomes:
          - { kind: condition, what: hidden, to: targets }
    description:
      en: "<p>Drape an ally in your own shadow.</p>"
      fr: "<p>Drapez un allié de votre propre ombre.</p>"
- slug: grasping-roots
  name: { en: "Grasping roots", fr: "Racines avides" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/tree-roots.svg
  system:
    domain: sage
    level: 1
    recall: 1
    kind: spell
    abilities:
      - id: main
        roll: { what: [spellcast] }
        aim: { range: close }
        outcomes:
          - { what: damage, amount: "(spellcast)d4", options: [physical], to: targets }
          - { kind: condition, what: restrained, to: targets }
    description:
      en: "<p>Roots seize a target within Close range until it tears free.</p>"
      fr: "<p>Des racines saisissent une cible Proche jusqu’à ce qu’elle s’en arrache.</p>"
- slug: warm-hands
  name: { en: "Warm hands", fr: "Mains chaudes" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/glowing-hands.svg
  system:
    domain: splendor
    level: 1
    recall: 1
    kind: spell
    abilities:
      - id: main
        cost: { hope: 2 }
        aim: { range: melee }
        outcomes:
          - { what: clearHitPoints, amount: "1", to: targets }
    description:
      en: "<p>Close a wound with a touch.</p>"
      fr: "<p>Refermez une plaie d’un geste.</p>"
- slug: braced
  name: { en: "Braced", fr: "Bien campé" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/shield-impact.svg
  system:
    domain: valor
    level: 1
    recall: 1
    kind: ability
    description:
      en: "<p>You know how to take a heavy blow.</p>"
      fr: "<p>Vous savez encaisser un coup violent.</p>"
  effects:
    - changes:
        - { key: system.thresholds.severe, value: 2 }
- slug: second-wind
  name: { en: "Second wind", fr: "Second souffle" }
  type: daggerheartDomainCard
  img: systems/quinte/assets/daggerheart/pictures/heart-plus.svg
  system:
    domain: valor
    level: 2
    recall: 1
    kind: ability
    abilities:
      - id: main
        uses: { max: 1, per: longRest }
        outcomes:
          - { what: clearHitPoints, amount: "1d4" }
    description:
      en: "<p>Grit your teeth and get back into it.</p>"
      fr: "<p>Serrez les dents et retournez au combat.</p>"
