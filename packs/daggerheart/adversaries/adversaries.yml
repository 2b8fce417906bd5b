- slug: toll-reaver
  name: { en: "Toll reaver", fr: "Écumeur de péage" }
  type: daggerheartAdversary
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
- slug: rust-crab
  name: { en: "Rust crab", fr: "Crabe de rouille" }
  type: daggerheartAdversary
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
- slug: lantern-wraith
  name: { en: "Lantern wraith", fr: "Spectre à la lanterne" }
  type: daggerheartAdversary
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
- slug: bramble-imp
  name: { en: "Bramble imp", fr: "Lutin des ronces" }
  type: daggerheartAdversary
  system:
    role: minion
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
