- slug: corde
  name: { en: "Rope, 10 m", fr: "Corde de 10 m" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/rope-coil.svg
  system:
    price: 30
    enc: 0.5
    quantity: 1
- slug: couverture
  name: { en: "Blanket", fr: "Couverture" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/blanket.svg
  system:
    price: 40
    enc: 0.5
    quantity: 1
- slug: lanterne
  name: { en: "Lantern", fr: "Lanterne" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/old-lantern.svg
  system:
    price: 100
    enc: 0.3
    quantity: 1
- slug: outre
  name: { en: "Waterskin", fr: "Outre" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/waterskin.svg
  system:
    price: 20
    enc: 0.5
    provides: water
    portion: 6
    refills: true
    quantity: 1
- slug: vivres
  name: { en: "Day’s food", fr: "Jour de vivres" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/meal.svg
  system:
    price: 6
    enc: 0.3
    quantity: 3
    provides: food
    portion: 3
- slug: trousse
  name: { en: "Surgeon’s kit", fr: "Trousse de chirurgie" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/scalpel.svg
  system:
    price: 300
    enc: 0.2
    quantity: 1
