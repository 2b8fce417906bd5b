- slug: toll-reaver
  name: { en: "Toll reaver", fr: "Écumeur de péage" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/bandit.svg
  demo: foe
  system:
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 11 }
    hitPoints: { value: 0, max: 4 }
    stress: { value: 0, max: 3 }
    attack:
      name: { en: "Notched axe", fr: "Hache ébréchée" }
      range: melee
      modifier: 1
      damage: { count: 1, sides: 8, bonus: 2 }
    motives:
      en: "Blocks the road, names a price, and runs once the odds turn."
      fr: "Barre la route, fixe son prix et détale dès que le vent tourne."
  items:
    - slug: low-blow
      name: { en: "Low blow", fr: "Coup bas" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/boot-kick.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { stress: 1 }
            roll: { what: [attackRoll] }
            outcomes:
              - { what: damage, amount: "1d6+1", options: [physical], to: targets }
              - { kind: condition, what: vulnerable, to: targets, until: [roll, turnStart] }
        description:
          en: "<p>A kick at the knee. The target is Vulnerable until it next acts.</p>"
          fr: "<p>Un coup de pied au genou. La cible est Vulnérable jusqu’à sa prochaine action.</p>"
- slug: rust-crab
  name: { en: "Rust crab", fr: "Crabe de rouille" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/crab.svg
  demo: foe
  system:
    role: bruiser
    difficulty: 13
    thresholds: { major: 8, severe: 15 }
    hitPoints: { value: 0, max: 6 }
    stress: { value: 0, max: 3 }
    attack:
      name: { en: "Corroding claw", fr: "Pince corrosive" }
      range: veryClose
      modifier: 2
      damage: { count: 1, sides: 10, bonus: 3 }
      forcedSlots: 1
    motives:
      en: "Smells iron from afar and goes for whoever wears the most."
      fr: "Flaire le fer de loin et fonce sur qui en porte le plus."
  items:
    - slug: rust-cloud
      name: { en: "Rust cloud", fr: "Nuage de rouille" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/dust-cloud.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { fear: 1 }
            resist: { what: [agility] }
            aim: { range: veryClose, area: foes }
            outcomes:
              - { what: damage, amount: "2d6+2", options: [physical, half], to: targets }
        description:
          en: "<p>It shakes its shell over everyone within Very Close range.</p>"
          fr: "<p>Il secoue sa carapace sur tous ceux qui sont Très proches.</p>"
- slug: lantern-wraith
  name: { en: "Lantern wraith", fr: "Spectre à la lanterne" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/spectre.svg
  system:
    role: skulk
    difficulty: 13
    thresholds: { major: 5, severe: null }
    hitPoints: { value: 0, max: 3 }
    stress: { value: 0, max: 4 }
    resistances: [physical]
    attack:
      name: { en: "Cold flame", fr: "Flamme froide" }
      range: close
      modifier: 0
      modifierDice: { count: 1, sides: 4 }
      damage: { count: 1, sides: 6, bonus: 1, types: [physical, magic] }
      stress: 1
    motives:
      en: "Lures stragglers off the path, one at a time."
      fr: "Attire les traînards hors du sentier, un par un."
  items:
    - slug: mournful-light
      name: { en: "Mournful light", fr: "Lueur funèbre" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/lantern-flame.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { stress: 1 }
            resist: { what: [presence] }
            outcomes:
              - { what: markStress, amount: "2", to: targets }
        description:
          en: "<p>Whoever looks into the lantern sees someone they lost.</p>"
          fr: "<p>Qui regarde la lanterne y voit un être perdu.</p>"
- slug: bramble-imp
  name: { en: "Bramble imp", fr: "Lutin des ronces" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/imp.svg
  system:
    role: minion
    minion: 3
    difficulty: 10
    thresholds: { major: null, severe: null }
    hitPoints: { value: 0, max: 1 }
    stress: { value: 0, max: 1 }
    attack:
      name: { en: "Thorn", fr: "Épine" }
      range: melee
      modifier: -2
      damage: { count: 0, bonus: 2 }
    motives:
      en: "Trips, pricks, and steals whatever shines."
      fr: "Fait trébucher, pique et chaparde tout ce qui brille."
  items:
    - slug: all-at-once
      name: { en: "All at once", fr: "Tous ensemble" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/minions.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { fear: 1 }
            roll: { what: [attackRoll] }
            outcomes:
              - { what: damage, amount: "2", options: [physical], to: targets }
        description:
          en: "<p>Every imp nearby joins one attack. Give their number with the damage.</p>"
          fr: "<p>Tous les lutins proches se joignent à une attaque. Indiquez leur nombre avec les dégâts.</p>"
- slug: cloud-of-moths
  name: { en: "Cloud of moths", fr: "Nuée de phalènes" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/butterfly.svg
  system:
    tier: 1
    role: horde
    difficulty: 10
    thresholds: { major: 5, severe: 10 }
    hitPoints: { value: 0, max: 6 }
    stress: { value: 0, max: 2 }
    attack:
      name: { en: "Smothering wings", fr: "Ailes étouffantes" }
      range: melee
      modifier: -1
      damage: { count: 1, sides: 8, bonus: 2 }
    motives: { en: "Puts out every light, then eats the wool.", fr: "Éteint toutes les lumières, puis mange la laine." }
    horde: { count: 1, sides: 4, bonus: 1 }
  items:
    - slug: wing-dust
      name: { en: "Wing dust", fr: "Poussière d’ailes" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/pollen-dust.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { stress: 1 }
            resist: { what: [instinct] }
            outcomes:
              - { what: markStress, amount: "1", to: targets }
        description:
          en: "<p>It fills the eyes of everyone in the cloud.</p>"
          fr: "<p>Elle aveugle tous ceux qui sont dans la nuée.</p>"
- slug: rooftop-slinger
  name: { en: "Rooftop slinger", fr: "Frondeur des toits" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/sling.svg
  system:
    tier: 1
    role: ranged
    difficulty: 11
    thresholds: { major: 4, severe: 8 }
    hitPoints: { value: 0, max: 3 }
    stress: { value: 0, max: 2 }
    attack:
      name: { en: "Sling", fr: "Fronde" }
      range: far
      modifier: 2
      damage: { count: 1, sides: 8, bonus: 1 }
    motives: { en: "Keeps a chimney between himself and trouble.", fr: "Garde une cheminée entre lui et les ennuis." }
    experiences:
      - id: roofs
        name: { en: "Knows the roofs", fr: "Connaît les toits" }
        value: 2
  items:
    - slug: behind-cover
      name: { en: "Behind cover", fr: "À couvert" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/brick-wall.svg
      system:
        kind: passive
        abilities:
          - id: main
            when: switch
            outcomes:
              - { kind: effect, on: always, changes: [{ key: system.difficulty, value: "2" }] }
        description:
          en: "<p>Switch it on while he has a wall to duck behind.</p>"
          fr: "<p>À activer tant qu’il a un mur derrière lequel plonger.</p>"
- slug: smuggler-queen
  name: { en: "Smuggler queen", fr: "Reine des contrebandiers" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/queen-crown.svg
  system:
    tier: 2
    role: leader
    difficulty: 15
    thresholds: { major: 11, severe: 22 }
    hitPoints: { value: 0, max: 7 }
    stress: { value: 0, max: 4 }
    attack:
      name: { en: "Boathook", fr: "Gaffe" }
      range: veryClose
      modifier: 2
      damage: { count: 2, sides: 8, bonus: 3 }
    motives: { en: "Buys whom she can and sinks the rest.", fr: "Achète qui elle peut et coule les autres." }
  items:
    - slug: weighted-net
      name: { en: "Weighted net", fr: "Filet plombé" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/fishing-net.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { fear: 1 }
            resist: { what: [finesse] }
            outcomes:
              - { kind: condition, what: restrained, to: targets }
        description:
          en: "<p>The net holds until the target breaks out with a Strength roll.</p>"
          fr: "<p>Le filet tient jusqu’à ce que la cible s’en libère par un jet de Force.</p>"
    - slug: gloat
      name: { en: "Gloat", fr: "Triomphe" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/imp-laugh.svg
      system:
        kind: reaction
        abilities:
          - id: main
            when: afterRoll
            if: [{ on: roll, values: [damage] }]
            outcomes:
              - { what: gainFear, amount: "1" }
        description:
          en: "<p>Use it when she makes a character mark Hit Points.</p>"
          fr: "<p>À utiliser quand elle fait cocher des PB à un personnage.</p>"
- slug: bell-golem
  name: { en: "Bell golem", fr: "Golem de cloche" }
  type: daggerheartAdversary
  img: systems/quinte/assets/daggerheart/pictures/metal-golem-head.svg
  system:
    tier: 2
    role: solo
    difficulty: 14
    thresholds: { major: 13, severe: 26 }
    hitPoints: { value: 0, max: 9 }
    stress: { value: 0, max: 4 }
    attack:
      name: { en: "Clapper", fr: "Battant" }
      range: veryClose
      modifier: 3
      damage: { count: 2, sides: 10, bonus: 4 }
    motives: { en: "Guards a belfry that fell long ago.", fr: "Garde un beffroi écroulé depuis longtemps." }
  items:
    - slug: bronze-hide
      name: { en: "Bronze hide", fr: "Peau de bronze" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/metal-scales.svg
      system:
        kind: passive
        description:
          en: "<p>Light blows only make it ring.</p>"
          fr: "<p>Les coups légers ne font que le faire sonner.</p>"
      effects:
        - changes:
            - { key: system.bonuses.reduction, value: 2 }
    - slug: great-toll
      name: { en: "Great toll", fr: "Glas" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/ringing-bell.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { stress: 1, fear: 1 }
            resist: { what: [strength] }
            aim: { range: close, area: foes }
            outcomes:
              - { what: damage, amount: "2d8+2", options: [magic, direct, half], to: targets }
        description:
          en: "<p>One stroke shakes everyone within Close range to the bone.</p>"
          fr: "<p>Un seul coup ébranle jusqu’aux os tous ceux qui sont Proches.</p>"
