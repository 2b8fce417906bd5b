- slug: bard
  name: { en: "Bard", fr: "Barde" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/lyre.svg
  system:
    evasion: 10
    hitPoints: 5
    domains: [codex, grace]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Wins with a word what others win with steel. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Obtient d’un mot ce que d’autres gagnent par l’acier. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: druid
  name: { en: "Druid", fr: "Druide" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/oak-leaf.svg
  system:
    evasion: 10
    hitPoints: 6
    domains: [arcana, sage]
    abilities:
      - id: main
        cost: { hope: 3 }
      - id: beastform
        name: { en: "Beastform", fr: "Forme bestiale" }
        cost: { stress: 1 }
        outcomes:
          - { what: takeBeastform }
    description:
      en: "<p>Speaks for the wild, and borrows its strength. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Parle au nom du monde sauvage et lui emprunte sa force. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: guardian
  name: { en: "Guardian", fr: "Gardien" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/checked-shield.svg
  system:
    evasion: 9
    hitPoints: 7
    domains: [blade, valor]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Stands where the blow will fall. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Se tient là où le coup va tomber. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: ranger
  name: { en: "Ranger", fr: "Rôdeur" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/bowman.svg
  system:
    evasion: 12
    hitPoints: 6
    domains: [bone, sage]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Reads the trail and picks the ground. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Lit la piste et choisit son terrain. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: rogue
  name: { en: "Rogue", fr: "Roublard" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/cloak-dagger.svg
  system:
    evasion: 12
    hitPoints: 6
    domains: [grace, midnight]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Is gone before anyone thinks to look. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Disparaît avant qu’on pense à regarder. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: seraph
  name: { en: "Seraph", fr: "Séraphin" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/angel-wings.svg
  system:
    evasion: 9
    hitPoints: 7
    domains: [splendor, valor]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Fights and heals for a higher cause. Use pays for the class’s Hope feature.</p>"
      fr: "<p>Combat et soigne pour une cause plus haute. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: sorcerer
  name: { en: "Sorcerer", fr: "Ensorceleur" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/fire-spell-cast.svg
  system:
    evasion: 10
    hitPoints: 6
    domains: [arcana, midnight]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Was born with magic, and holds it on a short rein. Use pays for the class’s Hope feature.</p>"
      fr: "<p>A la magie dans le sang et lui tient la bride. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: warrior
  name: { en: "Warrior", fr: "Guerrier" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/axe-sword.svg
  system:
    evasion: 11
    hitPoints: 6
    domains: [blade, bone]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Has made a craft of every weapon. Use pays for the class’s Hope feature.</p>"
      fr: "<p>A fait de chaque arme un métier. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
- slug: wizard
  name: { en: "Wizard", fr: "Magicien" }
  type: daggerheartClass
  img: systems/quinte/assets/daggerheart/pictures/pointy-hat.svg
  system:
    evasion: 11
    hitPoints: 5
    domains: [codex, splendor]
    abilities:
      - id: main
        cost: { hope: 3 }
    description:
      en: "<p>Learned every spell the hard way. Use pays for the class’s Hope feature.</p>"
      fr: "<p>A appris chaque sort à force de veilles. Utiliser paie l’aptitude d’Espoir de la classe.</p>"
