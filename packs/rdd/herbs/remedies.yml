- slug: potion-de-soin
  name: { en: "Enchanted healing potion", fr: "Potion de soin enchantée" }
  type: rddRemedy
  system:
    price: 500
    use: soin
    bonus: 4
    potion: true
    reve: 3
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: potion-de-repos
  name: { en: "Enchanted rest potion", fr: "Potion de repos enchantée" }
  type: rddRemedy
  system:
    price: 400
    use: repos
    bonus: 3
    potion: true
    reve: 4
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: sirop-de-saule
  name: { en: "Willow syrup", fr: "Sirop de saule" }
  type: rddRemedy
  system:
    price: 60
    use: remede
    bonus: 8
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: antidote
  name: { en: "Viper antidote", fr: "Antidote de vipère" }
  type: rddRemedy
  system:
    price: 150
    use: remede
    bonus: 10
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
