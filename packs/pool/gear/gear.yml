- slug: rifle
  name: { en: "Service rifle", fr: "Fusil militaire" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/lee-enfield.svg
  system:
    price: 120
    weapon: { damage: 6, against: physical, voie: { en: "Shooting", fr: "Tir" }, voieSlug: shooting }
    description: { en: "<p>Long, heavy and loud.</p>", fr: "<p>Long, lourd et bruyant.</p>" }
- slug: revolver
  name: { en: "Revolver", fr: "Revolver" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/revolver.svg
  system:
    price: 60
    weapon: { damage: 3, against: physical, voie: { en: "Shooting", fr: "Tir" }, voieSlug: shooting }
    description:
      { en: "<p>Six shots, and it fits in a coat.</p>", fr: "<p>Six coups, et il tient sous un manteau.</p>" }
- slug: knife
  name: { en: "Knife", fr: "Couteau" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/bowie-knife.svg
  system:
    price: 5
    weapon: { damage: 1, against: physical, voie: { en: "Brawling", fr: "Bagarre" }, voieSlug: brawling }
    description:
      { en: "<p>As useful at supper as in an alley.</p>", fr: "<p>Aussi utile à table que dans une ruelle.</p>" }
- slug: cudgel
  name: { en: "Cudgel", fr: "Matraque" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/wood-club.svg
  system:
    price: 3
    weapon: { damage: 2, against: physical, voie: { en: "Brawling", fr: "Bagarre" }, voieSlug: brawling }
    description: { en: "<p>Ends most arguments.</p>", fr: "<p>Met fin à la plupart des discussions.</p>" }
- slug: mirror
  name: { en: "Black mirror", fr: "Miroir noir" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/mirror-mirror.svg
  system:
    price: 200
    weapon: { damage: 2, against: mental, voie: { en: "Occultism", fr: "Occultisme" }, voieSlug: occult }
    description:
      {
        en: "<p>Shows people what they would rather forget.</p>",
        fr: "<p>Montre à chacun ce qu’il préférerait oublier.</p>",
      }
- slug: coat
  name: { en: "Leather coat", fr: "Manteau de cuir" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/pirate-coat.svg
  system:
    price: 25
    defence: { physical: 1 }
    description:
      { en: "<p>Turns the rain, and sometimes a blade.</p>", fr: "<p>Arrête la pluie, et parfois une lame.</p>" }
- slug: plate
  name: { en: "Steel breastplate", fr: "Plastron d’acier" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/breastplate.svg
  system:
    price: 90
    bonus: -1
    defence: { physical: 2 }
    description:
      {
        en: "<p>Its penalty counts when you run, climb or sneak.</p>",
        fr: "<p>Son malus compte pour courir, grimper ou se cacher.</p>",
      }
- slug: amulet
  name: { en: "Warding amulet", fr: "Amulette de garde" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/gem-pendant.svg
  system:
    price: 150
    defence: { mental: 2 }
    description:
      { en: "<p>Grows cold when a mind leans on yours.</p>", fr: "<p>Refroidit quand un esprit pèse sur le vôtre.</p>" }
- slug: bag
  name: { en: "Doctor’s bag", fr: "Trousse de médecin" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/first-aid-kit.svg
  system:
    price: 40
    bonus: 1
    description:
      {
        en: "<p>Its bonus counts for first aid and medicine.</p>",
        fr: "<p>Son bonus compte pour les premiers soins et la médecine.</p>",
      }
- slug: binoculars
  name: { en: "Field glasses", fr: "Jumelles" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/binoculars.svg
  system:
    price: 30
    bonus: 1
    description:
      {
        en: "<p>Their bonus counts when watching from afar.</p>",
        fr: "<p>Leur bonus compte pour observer de loin.</p>",
      }
- slug: coin
  name: { en: "Lucky coin", fr: "Pièce porte-bonheur" }
  type: poolGear
  img: systems/quinte/assets/pool/pictures/coinflip.svg
  system:
    price: 80
    description:
      { en: "<p>It has two heads, and nobody checks.</p>", fr: "<p>Elle a deux faces, et personne ne vérifie.</p>" }
  effects:
    - changes: [{ key: system.bonuses.confrontation, value: 1 }]
- slug: lantern
  name: { en: "Storm lantern", fr: "Lampe-tempête" }
  type: poolItem
  img: systems/quinte/assets/pool/pictures/old-lantern.svg
  system:
    price: 6
    description: { en: "<p>Burns for a night, in any wind.</p>", fr: "<p>Brûle une nuit, par tous les vents.</p>" }
