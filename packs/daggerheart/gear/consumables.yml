- slug: healing-draught
  name: { en: "Healing draught", fr: "Potion de soins" }
  type: daggerheartConsumable
  system:
    price: 1
    healing: { track: hitPoints, count: 1, sides: 4 }
    description:
      en: "<p>Bitter, and quick to close a cut.</p>"
      fr: "<p>Amère, et prompte à refermer une plaie.</p>"
- slug: calming-tea
  name: { en: "Calming tea", fr: "Tisane apaisante" }
  type: daggerheartConsumable
  system:
    price: 1
    healing: { track: stress, count: 1, sides: 4 }
    description:
      en: "<p>Still warm, somehow.</p>"
      fr: "<p>Encore tiède, allez savoir comment.</p>"
