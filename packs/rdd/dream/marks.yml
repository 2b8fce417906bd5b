- slug: compter-les-marches
  name: { en: "Counting every step", fr: "Compter les marches" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/stairs.svg
  system:
    nature: queue
    lasts: days
    days: 2
    refoulement: 1
    description:
      en: "<p>A fixed idea: no stair, rung or paving stone may go uncounted, aloud.</p><p>Invented for Quinte.</p>"
      fr: "<p>Idée fixe : pas une marche, un barreau ni un pavé sans le compter à voix haute.</p><p>Inventé pour Quinte.</p>"
- slug: envie-de-pluie
  name: { en: "A longing for rain", fr: "Envie de pluie" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/raining.svg
  system:
    nature: queue
    lasts: lasting
    refoulement: 1
    mechanics: [{ rule: desire }]
    description:
      en: "<p>A nagging desire: to stand in the rain until soaked through.</p><p>Invented for Quinte.</p>"
      fr: "<p>Désir lancinant : rester sous la pluie jusqu’à être trempé.</p><p>Inventé pour Quinte.</p>"
- slug: semelles-de-plomb
  name: { en: "Leaden soles", fr: "Semelles de plomb" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/metal-boot.svg
  system:
    nature: queue
    lasts: days
    days: 1
    refoulement: 1
    mechanics: [{ rule: climb, amount: 1 }, { rule: weary }]
    description:
      en: "<p>The demi-rêve drags its feet.</p><p>Invented for Quinte.</p>"
      fr: "<p>Le demi-rêve traîne les pieds.</p><p>Inventé pour Quinte.</p>"
- slug: paupieres-de-verre
  name: { en: "Eyelids of glass", fr: "Paupières de verre" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/tired-eye.svg
  system:
    nature: queue
    lasts: days
    days: 1
    refoulement: 2
    mechanics: [{ rule: insomnia }]
    description:
      en: "<p>Closing one’s eyes changes nothing.</p><p>Invented for Quinte.</p>"
      fr: "<p>Fermer les yeux n’y change rien.</p><p>Inventé pour Quinte.</p>"
- slug: rendez-vous-manque
  name: { en: "A missed appointment", fr: "Rendez-vous manqué" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/sundial.svg
  system:
    nature: queue
    lasts: lasting
    refoulement: 2
    mechanics: [{ rule: pilgrimage }]
    description:
      en: "<p>Someone is waiting, somewhere in the TMR.</p><p>Invented for Quinte.</p>"
      fr: "<p>Quelqu’un attend, quelque part dans les TMR.</p><p>Inventé pour Quinte.</p>"
- slug: odeur-de-proie
  name: { en: "The scent of prey", fr: "Odeur de proie" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/sniffing-dog.svg
  system:
    nature: queue
    lasts: lasting
    refoulement: 2
    mechanics: [{ rule: mauvaise }]
    description:
      en: "<p>Something in the TMR has picked up the trail.</p><p>Invented for Quinte.</p>"
      fr: "<p>Quelque chose, dans les TMR, a flairé la piste.</p><p>Inventé pour Quinte.</p>"
- slug: dette-de-nuit
  name: { en: "Night’s debt", fr: "Dette de nuit" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/night-sleep.svg
  system:
    nature: ombre
    lasts: lasting
    refoulement: 4
    mechanics: [{ rule: conquest }, { rule: exhaustion, amount: 3 }]
    description:
      en: "<p>The nightmare wants paying, in a place of its choice.</p><p>Invented for Quinte.</p>"
      fr: "<p>Le cauchemar veut son dû, au lieu de son choix.</p><p>Inventé pour Quinte.</p>"
- slug: reflet-en-retard
  name: { en: "A late reflection", fr: "Reflet en retard" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/mirror-mirror.svg
  system:
    nature: ombre
    lasts: days
    days: 3
    refoulement: 3
    mechanics: [{ rule: caracLoss, amount: 2, carac: apparence }, { rule: climb, amount: 1 }]
    description:
      en: "<p>Mirrors follow a second behind, and people notice.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les miroirs ont une seconde de retard, et cela se remarque.</p><p>Inventé pour Quinte.</p>"
- slug: grandes-eaux
  name: { en: "High water", fr: "Grandes eaux" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/flood.svg
  system:
    nature: souffle
    lasts: ddr
    refoulement: 0
    mechanics: [{ rule: bridges }, { rule: twice }]
    description:
      en: "<p>The river has burst its banks.</p><p>Invented for Quinte.</p>"
      fr: "<p>Le fleuve est sorti de son lit.</p><p>Inventé pour Quinte.</p>"
- slug: octroi-des-dragons
  name: { en: "The Dragons’ tollgate", fr: "Octroi des Dragons" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/gate.svg
  system:
    nature: souffle
    lasts: ddr
    refoulement: 0
    mechanics: [{ rule: toll, amount: 1 }, { rule: shut }]
    description:
      en: "<p>Every gate has grown a keeper.</p><p>Invented for Quinte.</p>"
      fr: "<p>À chaque porte a poussé un portier.</p><p>Inventé pour Quinte.</p>"
- slug: page-arrachee
  name: { en: "A torn-out page", fr: "Page arrachée" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/folded-paper.svg
  system:
    nature: souffle
    lasts: ddr
    refoulement: 0
    mechanics: [{ rule: spellLoss }, { rule: barren }]
    description:
      en: "<p>A spell is gone, and the nights are spent looking for it.</p><p>Invented for Quinte.</p>"
      fr: "<p>Un sort a disparu, et les nuits se passent à le chercher.</p><p>Inventé pour Quinte.</p>"
- slug: carte-mitee
  name: { en: "A moth-eaten map", fr: "Carte mitée" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/treasure-map.svg
  system:
    nature: souffle
    lasts: lasting
    refoulement: 0
    mechanics: [{ rule: hole }, { rule: flood }]
    description:
      en: "<p>There is a hole in one place, and a damp stain in another.</p><p>Invented for Quinte.</p>"
      fr: "<p>Un trou ici, une tache d’humidité là.</p><p>Inventé pour Quinte.</p>"
- slug: puits-profond
  name: { en: "A deep well", fr: "Puits profond" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/well.svg
  system:
    nature: tete
    lasts: lasting
    refoulement: 0
    mechanics: [{ rule: seuil, amount: 2 }, { rule: deepSleep }]
    description:
      en: "<p>Dream rises higher, and faster.</p><p>Invented for Quinte.</p>"
      fr: "<p>Le rêve monte plus haut, et plus vite.</p><p>Inventé pour Quinte.</p>"
- slug: pied-d-hirondelle
  name: { en: "Swallow’s foot", fr: "Pied d’hirondelle" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/sparrow.svg
  system:
    nature: tete
    lasts: lasting
    refoulement: 0
    mechanics: [{ rule: freeRapide }, { rule: home }]
    description:
      en: "<p>Quick to leave, and never far from the nest.</p><p>Invented for Quinte.</p>"
      fr: "<p>Prompt à l’envol, et jamais loin du nid.</p><p>Inventé pour Quinte.</p>"
- slug: poches-de-songe
  name: { en: "Pockets of dream", fr: "Poches de songe" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/pouch-with-beads.svg
  system:
    nature: tete
    lasts: lasting
    refoulement: 0
    mechanics: [{ rule: choice }, { rule: stack }]
    description:
      en: "<p>Spells in reserve lie quietly, side by side, until they are wanted.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les sorts en réserve attendent sagement, côte à côte, qu’on les appelle.</p><p>Inventé pour Quinte.</p>"
- slug: ami-des-loutres
  name: { en: "Friend of the otters", fr: "Ami des loutres" }
  type: rddMark
  img: systems/quinte/assets/rdd/pictures/beaver.svg
  system:
    nature: tete
    lasts: lasting
    refoulement: 0
    mechanics: [{ rule: river }, { rule: tamed }]
    description:
      en: "<p>The waters know the dreamer by name.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les eaux connaissent le rêveur par son nom.</p><p>Inventé pour Quinte.</p>"
