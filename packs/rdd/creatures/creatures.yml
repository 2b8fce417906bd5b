- slug: detrousseur
  name: { en: "Ford robber", fr: "Détrousseur des gués" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/bandit.svg
  demo: foe
  system:
    carac:
      {
        taille: 11,
        apparence: 8,
        constitution: 11,
        force: 12,
        agilite: 11,
        dexterite: 10,
        vue: 11,
        ouie: 10,
        odoratGout: 9,
        volonte: 9,
        intellect: 8,
        empathie: 8,
        reve: 10,
        chance: 9,
      }
    skills: { masse1: 3, bouclier: 2, esquive: 2, corpsACorps: 2, vigilance: 1, discretion: 2 }
    protection: 0
    notes:
      { en: "<p>He charges a toll for other people’s rivers.</p>", fr: "<p>Il fait payer les rivières des autres.</p>" }
  items:
    - { from: gear/massette, system: { equipped: true } }
    - { from: gear/bouclier-leger, system: { equipped: true } }
    - { from: gear/cuir-souple }
- slug: braconniere
  name: { en: "Moon poacher", fr: "Braconnière de lune" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/archer.svg
  system:
    carac:
      {
        taille: 9,
        apparence: 10,
        constitution: 10,
        force: 10,
        agilite: 13,
        dexterite: 13,
        vue: 14,
        ouie: 13,
        odoratGout: 11,
        volonte: 10,
        intellect: 10,
        empathie: 9,
        reve: 11,
        chance: 10,
      }
    skills: { arc: 4, dague: 2, esquive: 3, corpsACorps: 0, vigilance: 4, discretion: 5 }
    protection: 0
    notes:
      {
        en: "<p>She shoots once, then is somewhere else.</p>",
        fr: "<p>Elle tire une fois, puis elle est ailleurs.</p>",
      }
  items:
    - { from: gear/arc, system: { equipped: true } }
    - { from: gear/dague }
    - { from: gear/drap-matelasse }
- slug: loup-de-brume
  name: { en: "Mist wolf", fr: "Loup de brume" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/wolf-howl.svg
  demo: foe
  system:
    carac:
      {
        taille: 8,
        apparence: 10,
        constitution: 12,
        force: 12,
        agilite: 14,
        dexterite: 4,
        vue: 11,
        ouie: 15,
        odoratGout: 16,
        volonte: 11,
        intellect: 3,
        empathie: 11,
        reve: 11,
        chance: 10,
      }
    skills: { corpsACorps: 4, esquive: 3, vigilance: 5, discretion: 4, course: 5 }
    protection: 1
    notes:
      { en: "<p>The pack comes with the morning fog.</p>", fr: "<p>La meute arrive avec le brouillard du matin.</p>" }
  items:
    - {
        slug: morsure,
        name: { en: "Bite", fr: "Morsure" },
        type: rddWeapon,
        img: systems/quinte/assets/rdd/pictures/fangs.svg,
        system:
          {
            equipped: true,
            modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }],
            resistance: null,
            parry: null,
            rapide: true,
          },
      }
- slug: hure-de-mousse
  name: { en: "Moss boar", fr: "Hure-de-mousse" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/boar.svg
  system:
    carac:
      {
        taille: 14,
        apparence: 6,
        constitution: 16,
        force: 16,
        agilite: 9,
        dexterite: 3,
        vue: 7,
        ouie: 12,
        odoratGout: 15,
        volonte: 13,
        intellect: 2,
        empathie: 8,
        reve: 10,
        chance: 10,
      }
    skills: { corpsACorps: 4, esquive: -2, vigilance: 2, course: 3 }
    protection: 3
    notes: { en: "<p>A boulder, until it charges.</p>", fr: "<p>Un rocher, jusqu’à ce qu’il charge.</p>" }
  items:
    - {
        slug: defenses,
        name: { en: "Tusks", fr: "Défenses" },
        type: rddWeapon,
        img: systems/quinte/assets/rdd/pictures/boar-tusks.svg,
        system:
          {
            equipped: true,
            modes: [{ skill: corpsACorps, hands: 0, damage: 2, strength: 0, range: null }],
            resistance: null,
            parry: null,
            rapide: false,
          },
      }
- slug: vipere-sonneuse
  name: { en: "Bell viper", fr: "Vipère sonneuse" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/rattlesnake.svg
  system:
    carac:
      {
        taille: 2,
        apparence: 9,
        constitution: 8,
        force: 4,
        agilite: 15,
        dexterite: 3,
        vue: 9,
        ouie: 6,
        odoratGout: 14,
        volonte: 9,
        intellect: 2,
        empathie: 9,
        reve: 10,
        chance: 10,
      }
    skills: { corpsACorps: 5, esquive: 2, vigilance: 3, discretion: 6 }
    protection: 0
    notes:
      {
        en: "<p>If its bite wounds, drag Viper venom onto the victim’s sheet.</p>",
        fr: "<p>Si sa morsure blesse, faites glisser le Venin de vipère sur la fiche de la victime.</p>",
      }
  items:
    - {
        slug: crochets,
        name: { en: "Fangs", fr: "Crochets" },
        type: rddWeapon,
        img: systems/quinte/assets/rdd/pictures/snake-bite.svg,
        system:
          {
            equipped: true,
            modes: [{ skill: corpsACorps, hands: 0, damage: 3, strength: 0, range: null }],
            resistance: null,
            parry: null,
            rapide: true,
          },
      }
- slug: ogre-meunier
  name: { en: "Miller ogre", fr: "Ogre meunier" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/ogre.svg
  system:
    carac:
      {
        taille: 20,
        apparence: 5,
        constitution: 18,
        force: 20,
        agilite: 7,
        dexterite: 7,
        vue: 9,
        ouie: 8,
        odoratGout: 13,
        volonte: 10,
        intellect: 6,
        empathie: 6,
        reve: 9,
        chance: 8,
      }
    skills: { masse2: 3, corpsACorps: 3, esquive: -3, vigilance: 0 }
    protection: 2
    notes: { en: "<p>Nobody asks what he grinds.</p>", fr: "<p>Personne ne demande ce qu’il moud.</p>" }
  items:
    - { from: gear/masse-lourde, system: { equipped: true } }
