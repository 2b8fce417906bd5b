- slug: fievre-des-roseaux
  name: { en: "Reed fever", fr: "Fièvre des roseaux" }
  type: rddIll
  img: systems/quinte/assets/rdd/pictures/thermometer-hot.svg
  system:
    kind: maladie
    malignite: 4
    period: 1
    unit: day
    damage: 1
    harms: pv
    cure: { en: "Willow syrup", fr: "Sirop de saule" }
    description:
      { en: "<p>Shivers by night, and sweats by day.</p>", fr: "<p>Des frissons la nuit, des suées le jour.</p>" }
- slug: venin
  name: { en: "Viper venom", fr: "Venin de vipère" }
  type: rddIll
  img: systems/quinte/assets/rdd/pictures/snake-bite.svg
  system:
    kind: poison
    malignite: 3
    period: 10
    unit: minute
    damage: 1
    harms: pv
    cure: { en: "Viper antidote", fr: "Antidote de vipère" }
    description:
      { en: "<p>A swollen limb and a racing heart.</p>", fr: "<p>Un membre qui enfle, le cœur qui s’emballe.</p>" }
- slug: baies-grises
  name: { en: "Greyberry poison", fr: "Poison de baies grises" }
  type: rddIll
  img: systems/quinte/assets/rdd/pictures/elderberry.svg
  system:
    kind: poison
    malignite: 4
    period: 1
    unit: day
    damage: 2
    harms: pv
    cure: { en: "Charcoal draught", fr: "Décoction de charbon" }
    description:
      { en: "<p>Cramps, and lips the colour of ash.</p>", fr: "<p>Des crampes, et les lèvres couleur de cendre.</p>" }
