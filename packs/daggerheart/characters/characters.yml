- slug: maelis
  name: Maëlis Roncevent
  type: daggerheartCharacter
  img: systems/quinte/assets/daggerheart/pictures/woman-elf-face.svg
  demo: player
  system:
    evasion: 12
    money: 1
    hitPoints: { value: 0, max: 6 }
    traits: { agility: 2, strength: 0, finesse: 1, instinct: 1, presence: -1, knowledge: 0 }
    experiences:
      - id: mapmaker
        name: { en: "Mapmaker", fr: "Cartographe" }
        value: 2
      - id: marshguide
        name: { en: "Marsh guide", fr: "Guide des marais" }
        value: 2
    notes:
      en: "<p>A ranger who maps the marshes that swallowed her village.</p>"
      fr: "<p>Une rôdeuse qui cartographie les marais où son village a sombré.</p>"
  items:
    - { from: gear/shortbow, system: { equipped: true } }
    - { from: gear/leather, system: { equipped: true } }
    - from: gear/dagger
    - from: cards/ranger
    - from: cards/marsh-warden
    - from: cards/light-on-the-feet
    - from: cards/grasping-roots
    - from: cards/riverfolk
    - from: cards/caravan-born
    - from: gear/healing-draught
- slug: torvald
  name: Torvald Brasfer
  type: daggerheartCharacter
  img: systems/quinte/assets/daggerheart/pictures/dwarf-face.svg
  demo: player
  system:
    evasion: 9
    money: 1
    hitPoints: { value: 0, max: 7 }
    traits: { agility: 0, strength: 2, finesse: -1, instinct: 1, presence: 1, knowledge: 0 }
    experiences:
      - id: tollkeeper
        name: { en: "Toll keeper", fr: "Péager" }
        value: 2
      - id: stubborn
        name: { en: "Stubborn", fr: "Têtu" }
        value: 2
    notes:
      en: "<p>A guardian, once a bridge keeper, who still lets nobody past.</p>"
      fr: "<p>Un gardien, jadis péager d’un pont, qui ne laisse toujours passer personne.</p>"
  items:
    - { from: gear/mace, system: { equipped: true } }
    - { from: gear/round-shield, system: { equipped: true } }
    - { from: gear/chainmail, system: { equipped: true } }
    - from: cards/guardian
    - from: cards/gatekeeper
    - from: cards/reckless-edge
    - from: cards/braced
    - from: cards/riverfolk
    - from: cards/caravan-born
    - from: gear/healing-draught
- slug: isaure
  name: Isaure Valcendre
  type: daggerheartCharacter
  img: systems/quinte/assets/daggerheart/pictures/witch-face.svg
  system:
    evasion: 11
    money: 1
    hitPoints: { value: 0, max: 5 }
    traits: { agility: 0, strength: -1, finesse: 1, instinct: 1, presence: 0, knowledge: 2 }
    experiences:
      - id: librarian
        name: { en: "Librarian", fr: "Bibliothécaire" }
        value: 2
      - id: deadlanguages
        name: { en: "Dead languages", fr: "Langues mortes" }
        value: 2
    notes:
      en: "<p>A wizard who left her library with one overdue book.</p>"
      fr: "<p>Une magicienne partie de sa bibliothèque avec un livre jamais rendu.</p>"
  items:
    - { from: gear/wand, system: { equipped: true } }
    - { from: gear/gambeson, system: { equipped: true } }
    - from: cards/wizard
    - from: cards/archivist
    - from: cards/book-of-sparks
    - from: cards/warm-hands
    - from: cards/riverfolk
    - from: cards/caravan-born
    - from: gear/healing-draught
