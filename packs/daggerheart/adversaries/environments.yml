- slug: sinking-belfry
  name: { en: "Sinking belfry", fr: "Beffroi englouti" }
  type: daggerheartEnvironment
  img: systems/quinte/assets/daggerheart/pictures/clock-tower.svg
  system:
    tier: 1
    kind: traversal
    difficulty: 12
    summary:
      en: "A tower that leans a little further into the marsh with each step on its stairs."
      fr: "Une tour qui s’enfonce un peu plus dans le marais à chaque pas dans son escalier."
    impulses:
      { en: "Hurry them upwards, and take the floor away.", fr: "Les presser vers le haut, et leur ôter le plancher." }
    adversaries:
      {
        en: "Bramble imps, a rust crab, a lantern wraith.",
        fr: "Lutins des ronces, un crabe de rouille, un spectre à la lanterne.",
      }
  items:
    - slug: long-climb
      name: { en: "The long climb", fr: "La longue montée" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/ladder.svg
      system:
        kind: passive
        abilities:
          - id: main
            outcomes:
              - { what: countdown, amount: "6", options: [progress] }
        description:
          en: "<p>Start it as the party takes the stairs. At 0 they stand under the bell.</p>"
          fr: "<p>À lancer quand le groupe prend l’escalier. À 0, il se tient sous la cloche.</p>"
    - slug: rising-water
      name: { en: "Rising water", fr: "Montée des eaux" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/flood.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { fear: 1 }
            outcomes:
              - { what: countdown, amount: "1d4+2", options: [consequence] }
          - id: flood
            name: { en: "Flood", fr: "Déferlante" }
            resist: { what: [strength] }
            outcomes:
              - { what: damage, amount: "1d8+2", options: [physical, half], to: targets }
        description:
          en: "<p>When the countdown triggers, the marsh bursts in on everyone below the bell.</p>"
          fr: "<p>Quand le compte à rebours se déclenche, le marais s’abat sur tous ceux qui sont sous la cloche.</p>"
    - slug: squatters
      name: { en: "Squatters", fr: "Occupants" }
      type: daggerheartFeature
      img: systems/quinte/assets/daggerheart/pictures/bat.svg
      system:
        kind: action
        abilities:
          - id: main
            cost: { fear: 1 }
            outcomes:
              - kind: summon
                what: Compendium.quinte.daggerheart-adversaries.Actor.NOdOMELF34HFEaQH
                name: { en: "Bramble imp", fr: "Lutin des ronces" }
                amount: "1d4"
        description:
          en: "<p>Whatever nests in the walls flees the water, straight through the party.</p>"
          fr: "<p>Ce qui niche dans les murs fuit l’eau, droit à travers le groupe.</p>"
