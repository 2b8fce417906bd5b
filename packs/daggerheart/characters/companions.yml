- slug: bittern
  name: { en: "Old Bittern", fr: "Vieux Butor" }
  type: daggerheartCompanion
  img: systems/quinte/assets/daggerheart/pictures/heron.svg
  system:
    attack:
      name: { en: "Beak", fr: "Bec" }
    experiences:
      - id: still
        name: { en: "Still as a reed", fr: "Immobile comme un roseau" }
        value: 2
      - id: fords
        name: { en: "Knows the fords", fr: "Connaît les gués" }
        value: 2
    notes:
      en: "<p>A marsh bird that follows whoever feeds it, and pretends not to.</p>"
      fr: "<p>Un oiseau des marais qui suit qui le nourrit, l’air de rien.</p>"
