- slug: reed-otter
  name: { en: "Reed otter", fr: "Loutre des roseaux" }
  type: daggerheartBeastform
  img: systems/quinte/assets/daggerheart/pictures/beaver.svg
  system:
    examples: { en: "Otter, mink, water vole", fr: "Loutre, vison, campagnol" }
    trait: finesse
    traitBonus: 1
    evasionBonus: 2
    damage: { sides: 6, bonus: 0, types: [physical] }
    advantages:
      - { en: "dive", fr: "plonger" }
      - { en: "pilfer", fr: "chaparder" }
    fragile: true
    features:
      - name: { en: "Small", fr: "Menue" }
        text: { en: "Major damage ends this form.", fr: "Des dégâts majeurs mettent fin à cette forme." }
    description:
      en: "<p>Quick in the water, and quicker with whatever was left on the bank.</p>"
      fr: "<p>Vive dans l’eau, et plus vive encore avec ce qui traîne sur la berge.</p>"
