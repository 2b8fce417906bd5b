- slug: fausse-suppure
  name: "Fausse suppure"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/curled-leaf.svg
  system:
    use: soin
    bonus: 1
    quantity: 11
    price: 2
    description:
      {
        en: "<p>A dose of 11 sprigs, applied with full care, gives +1 to the next healing test.</p>",
        fr: "<p>Une dose de 11 brins, posée lors des soins complets, donne +1 au prochain test de guérison.</p>",
      }
- slug: suppure
  name: "Suppure"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/solid-leaf.svg
  system:
    use: soin
    bonus: 2
    quantity: 10
    price: 3
    description:
      {
        en: "<p>A dose of 10 sprigs, applied with full care, gives +2 to the next healing test.</p>",
        fr: "<p>Une dose de 10 brins, posée lors des soins complets, donne +2 au prochain test de guérison.</p>",
      }
- slug: meritoine
  name: "Méritoine"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/daisy.svg
  system:
    use: soin
    bonus: 3
    quantity: 9
    price: 6
    description:
      {
        en: "<p>A dose of 9 sprigs, applied with full care, gives +3 to the next healing test.</p>",
        fr: "<p>Une dose de 9 brins, posée lors des soins complets, donne +3 au prochain test de guérison.</p>",
      }
- slug: ortigal
  name: "Ortigal"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/zigzag-leaf.svg
  system:
    use: soin
    bonus: 4
    quantity: 8
    price: 10
    description:
      {
        en: "<p>A dose of 8 sprigs, applied with full care, gives +4 to the next healing test.</p>",
        fr: "<p>Une dose de 8 brins, posée lors des soins complets, donne +4 au prochain test de guérison.</p>",
      }
- slug: ortigal-noir
  name: "Ortigal noir"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/thorny-vine.svg
  system:
    use: soin
    bonus: 5
    quantity: 7
    price: 20
    description:
      {
        en: "<p>A dose of 7 sprigs, applied with full care, gives +5 to the next healing test.</p>",
        fr: "<p>Une dose de 7 brins, posée lors des soins complets, donne +5 au prochain test de guérison.</p>",
      }
- slug: belidane
  name: "Bélidane"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/trefoil-lily.svg
  system:
    use: soin
    bonus: 6
    quantity: 6
    price: 30
    description:
      {
        en: "<p>A dose of 6 sprigs, applied with full care, gives +6 to the next healing test.</p>",
        fr: "<p>Une dose de 6 brins, posée lors des soins complets, donne +6 au prochain test de guérison.</p>",
      }
- slug: faux-murus
  name: "Faux murus"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/linden-leaf.svg
  system:
    use: soin
    bonus: 7
    quantity: 5
    price: 40
    description:
      {
        en: "<p>A dose of 5 sprigs, applied with full care, gives +7 to the next healing test.</p>",
        fr: "<p>Une dose de 5 brins, posée lors des soins complets, donne +7 au prochain test de guérison.</p>",
      }
- slug: murus
  name: "Murus"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/vine-leaf.svg
  system:
    use: soin
    bonus: 8
    quantity: 4
    price: 60
    description:
      {
        en: "<p>A dose of 4 sprigs, applied with full care, gives +8 to the next healing test.</p>",
        fr: "<p>Une dose de 4 brins, posée lors des soins complets, donne +8 au prochain test de guérison.</p>",
      }
- slug: tanemiel
  name: "Tanemiel"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/dandelion-flower.svg
  system:
    use: soin
    bonus: 9
    quantity: 3
    price: 90
    description:
      {
        en: "<p>A dose of 3 sprigs, applied with full care, gives +9 to the next healing test.</p>",
        fr: "<p>Une dose de 3 brins, posée lors des soins complets, donne +9 au prochain test de guérison.</p>",
      }
- slug: tanemiel-dore
  name: "Tanemiel doré"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/sunflower.svg
  system:
    use: soin
    bonus: 10
    quantity: 2
    price: 200
    description:
      {
        en: "<p>A dose of 2 sprigs, applied with full care, gives +10 to the next healing test.</p>",
        fr: "<p>Une dose de 2 brins, posée lors des soins complets, donne +10 au prochain test de guérison.</p>",
      }
- slug: endorlotte
  name: "Endorlotte"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/poppy.svg
  system:
    use: vie
    bonus: 5
    quantity: 7
    price: 25
    description:
      {
        en: "<p>A dose of 7 sprigs makes the next roll to regain life give 2 to 4 points.</p>",
        fr: "<p>Une dose de 7 brins porte à 2 à 4 points le prochain jet de récupération de vie.</p>",
      }
- slug: sajutte
  name: "Sajutte"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/reed.svg
  system:
    use: repos
    bonus: 1
    quantity: 6
    price: 2
    description:
      { en: "<p>A dose of 6 sprigs clears 1 fatigue.</p>", fr: "<p>Une dose de 6 brins efface 1 de fatigue.</p>" }
- slug: aigronce
  name: "Aigronce"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/berry-bush.svg
  system:
    use: repos
    bonus: 2
    quantity: 5
    price: 4
    description:
      { en: "<p>A dose of 5 sprigs clears 2 fatigue.</p>", fr: "<p>Une dose de 5 brins efface 2 de fatigue.</p>" }
- slug: ortigal-rose
  name: "Ortigal rose"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/shut-rose.svg
  system:
    use: repos
    bonus: 3
    quantity: 4
    price: 10
    description:
      { en: "<p>A dose of 4 sprigs clears 3 fatigue.</p>", fr: "<p>Une dose de 4 brins efface 3 de fatigue.</p>" }
- slug: endebrume
  name: "Endebrume"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/fern.svg
  system:
    use: repos
    bonus: 4
    quantity: 3
    price: 20
    description:
      { en: "<p>A dose of 3 sprigs clears 4 fatigue.</p>", fr: "<p>Une dose de 3 brins efface 4 de fatigue.</p>" }
- slug: tanemiel-d-argent
  name: "Tanemiel d’argent"
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/cotton-flower.svg
  system:
    use: repos
    bonus: 5
    quantity: 2
    price: 50
    description:
      { en: "<p>A dose of 2 sprigs clears 5 fatigue.</p>", fr: "<p>Une dose de 2 brins efface 5 de fatigue.</p>" }
