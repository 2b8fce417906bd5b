- slug: dagger
  name: { en: "Dagger", fr: "Dague" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/plain-dagger.svg
  system:
    price: 5
    weapon: { attribut: guerrier, menace: 1 }
    description: { en: "<p>It fits in a boot.</p>", fr: "<p>Elle tient dans une botte.</p>" }
- slug: sword
  name: { en: "Sword", fr: "Épée" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/broadsword.svg
  system:
    price: 30
    weapon: { attribut: guerrier, menace: 2 }
    description: { en: "<p>It leaves a hand free.</p>", fr: "<p>Elle laisse une main libre.</p>" }
- slug: great-axe
  name: { en: "Great axe", fr: "Grande hache" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/battle-axe.svg
  system:
    price: 45
    weapon: { attribut: guerrier, menace: 3 }
    description: { en: "<p>Two hands, and room to swing.</p>", fr: "<p>Deux mains, et de la place autour.</p>" }
- slug: staff
  name: { en: "Staff", fr: "Bâton" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/bo.svg
  system:
    price: 1
    weapon: { attribut: guerrier, menace: 1 }
    description:
      { en: "<p>No guard takes it from you at the gate.</p>", fr: "<p>Aucun garde ne le confisque à l’entrée.</p>" }
- slug: cestus
  name: { en: "Cestus", fr: "Ceste" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/brass-knuckles.svg
  system:
    price: 6
    weapon: { attribut: athlete, menace: 1 }
    description: { en: "<p>Studded straps round the fist.</p>", fr: "<p>Des lanières cloutées autour du poing.</p>" }
- slug: short-bow
  name: { en: "Short bow", fr: "Arc court" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/pocket-bow.svg
  system:
    price: 20
    weapon: { attribut: tireur, menace: 2 }
    description: { en: "<p>Quick and quiet.</p>", fr: "<p>Rapide et silencieux.</p>" }
- slug: crossbow
  name: { en: "Crossbow", fr: "Arbalète" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/crossbow.svg
  system:
    price: 50
    weapon: { attribut: tireur, menace: 3 }
    description: { en: "<p>Slow to wind.</p>", fr: "<p>Longue à réarmer.</p>" }
- slug: leather-jerkin
  name: { en: "Leather jerkin", fr: "Justaucorps de cuir" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/leather-vest.svg
  system:
    price: 15
    protection: 1
    description: { en: "<p>It turns a glancing blow.</p>", fr: "<p>Il dévie les coups mal ajustés.</p>" }
- slug: mail-shirt
  name: { en: "Mail shirt", fr: "Cotte de mailles" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/mail-shirt.svg
  system:
    price: 90
    protection: 2
    description: { en: "<p>You are heard before you are seen.</p>", fr: "<p>On vous entend avant de vous voir.</p>" }
- slug: shield
  name: { en: "Shield", fr: "Bouclier" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/viking-shield.svg
  system:
    price: 12
    protection: 1
    description: { en: "<p>Limewood with an iron rim.</p>", fr: "<p>Du tilleul cerclé de fer.</p>" }
- slug: fickle-amulet
  name: { en: "Fickle amulet", fr: "Amulette capricieuse" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/gem-pendant.svg
  system:
    price: 120
    ward: { count: 1, sides: 4 }
    description:
      { en: "<p>It guards its wearer as the mood takes it.</p>", fr: "<p>Elle protège selon son humeur.</p>" }
- slug: lockpicks
  name: { en: "Lockpicks", fr: "Crochets" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/lockpicks.svg
  system:
    price: 10
    score: 1
    description: { en: "<p>Six hooks in a cloth roll.</p>", fr: "<p>Six crochets dans un rouleau de toile.</p>" }
- slug: healers-kit
  name: { en: "Healer’s kit", fr: "Trousse de soins" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/bandage-roll.svg
  system:
    price: 15
    score: 1
    description: { en: "<p>Needle, linen and strong spirits.</p>", fr: "<p>Aiguille, charpie et eau-de-vie.</p>" }
- slug: rope-and-grapnel
  name: { en: "Rope and grapnel", fr: "Corde et grappin" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/grapple.svg
  system:
    price: 4
    score: 1
    description: { en: "<p>Twenty paces of hemp.</p>", fr: "<p>Vingt pas de chanvre.</p>" }
- slug: archers-ring
  name: { en: "Archer’s ring", fr: "Anneau d’archer" }
  type: npqGear
  img: systems/quinte/assets/npq/pictures/ring.svg
  system:
    price: 150
    description:
      { en: "<p>The hand that wears it never shakes.</p>", fr: "<p>La main qui le porte ne tremble jamais.</p>" }
  effects:
    - changes: [{ key: system.attributs.tireur, value: 1 }]
- slug: torch
  name: { en: "Torch", fr: "Torche" }
  type: npqItem
  img: systems/quinte/assets/npq/pictures/torch.svg
  system:
    price: 1
    description: { en: "<p>An hour of light and smoke.</p>", fr: "<p>Une heure de lumière et de fumée.</p>" }
