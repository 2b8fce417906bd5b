- slug: healing-draught
  name: { en: "Healing draught", fr: "Potion de soins" }
  type: daggerheartConsumable
  img: systems/quinte/assets/daggerheart/pictures/health-potion.svg
  system:
    price: 1
    abilities:
      - id: main
        cost: { quantity: 1 }
        outcomes:
          - { what: clearHitPoints, amount: "1d4", to: targets }
    description:
      en: "<p>Bitter, and quick to close a cut.</p>"
      fr: "<p>Amère, et prompte à refermer une plaie.</p>"
- slug: calming-tea
  name: { en: "Calming tea", fr: "Tisane apaisante" }
  type: daggerheartConsumable
  img: systems/quinte/assets/daggerheart/pictures/teapot-leaves.svg
  system:
    price: 1
    abilities:
      - id: main
        cost: { quantity: 1 }
        outcomes:
          - { what: clearStress, amount: "1d4", to: targets }
    description:
      en: "<p>Still warm, somehow.</p>"
      fr: "<p>Encore tiède, allez savoir comment.</p>"
