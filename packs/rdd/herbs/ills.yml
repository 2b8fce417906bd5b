- slug: fievre-des-roseaux
  name: { en: "Reed fever", fr: "Fièvre des roseaux" }
  type: rddIll
  system:
    kind: maladie
    malignite: 4
    period: 1
    unit: day
    damage: 1
    harms: pv
    cure: { en: "Willow syrup", fr: "Sirop de saule" }
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: venin
  name: { en: "Viper venom", fr: "Venin de vipère" }
  type: rddIll
  system:
    kind: poison
    malignite: 3
    period: 10
    unit: minute
    damage: 1
    harms: pv
    cure: { en: "Viper antidote", fr: "Antidote de vipère" }
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
