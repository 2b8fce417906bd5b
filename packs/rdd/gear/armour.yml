- slug: drap-matelasse
  name: { en: "Padded cloth", fr: "Drap matelassé" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/armor-vest.svg
  system:
    price: 100
    enc: 0
    protection: 1
    malus: 0
    description: { en: "<p>Quilted layers, warm at night.</p>", fr: "<p>Des couches piquées, chaudes la nuit.</p>" }
- slug: cuir-souple
  name: { en: "Soft leather", fr: "Cuir souple" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/leather-vest.svg
  system:
    price: 600
    enc: 0
    protection: 2
    malus: 0
    description: { en: "<p>It hinders nothing.</p>", fr: "<p>Il ne gêne en rien.</p>" }
- slug: cuir-epais
  name: { en: "Thick leather", fr: "Cuir épais" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/leather-armor.svg
  system:
    price: 1000
    enc: 2
    protection: 3
    malus: -1
    description: { en: "<p>Stiff, boiled hide.</p>", fr: "<p>Une peau bouillie et raide.</p>" }
- slug: cuir-et-metal
  name: { en: "Leather and metal", fr: "Cuir et métal" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/lamellar.svg
  system:
    price: 2500
    enc: 4
    protection: 4
    malus: -2
    description: { en: "<p>Hide with iron studs.</p>", fr: "<p>Du cuir clouté de fer.</p>" }
- slug: mailles-de-fer
  name: { en: "Iron mail", fr: "Mailles de fer" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/chain-mail.svg
  system:
    price: 5000
    enc: 6
    protection: 5
    malus: -4
    description: { en: "<p>Thousands of rings, all audible.</p>", fr: "<p>Des milliers d’anneaux, tous sonores.</p>" }
- slug: plaques-de-fer
  name: { en: "Iron plate", fr: "Plaques de fer" }
  type: rddArmour
  img: systems/quinte/assets/rdd/pictures/breastplate.svg
  system:
    price: 10000
    enc: 8
    protection: 6
    malus: -6
    description: { en: "<p>Do not swim in it.</p>", fr: "<p>Ne nagez pas avec.</p>" }
