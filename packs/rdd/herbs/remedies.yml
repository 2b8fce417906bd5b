- slug: potion-de-soin
  name: { en: "Enchanted healing potion", fr: "Potion de soin enchantée" }
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/health-potion.svg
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
  img: systems/quinte/assets/rdd/pictures/round-potion.svg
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
  img: systems/quinte/assets/rdd/pictures/spiral-bottle.svg
  system:
    price: 60
    use: remede
    bonus: 8
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: antidote
  name: { en: "Viper antidote", fr: "Antidote de vipère" }
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/snake-jar.svg
  system:
    price: 150
    use: remede
    bonus: 10
    description: { en: "<p>Invented for Quinte.</p>", fr: "<p>Inventé pour Quinte.</p>" }
- slug: decoction-de-charbon
  name: { en: "Charcoal draught", fr: "Décoction de charbon" }
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/potion-ball.svg
  system:
    price: 80
    use: remede
    bonus: 10
    description: { en: "<p>Black, gritty and hard to keep down.</p>", fr: "<p>Noire, granuleuse et dure à garder.</p>" }
- slug: onguent-au-miel
  name: { en: "Honey salve", fr: "Onguent au miel" }
  type: rddRemedy
  img: systems/quinte/assets/rdd/pictures/honey-jar.svg
  system:
    price: 40
    use: remede
    bonus: 8
    description: { en: "<p>For a wound that has festered.</p>", fr: "<p>Pour une plaie qui s’est infectée.</p>" }
