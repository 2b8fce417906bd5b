- slug: galet-tiede
  name: { en: "Warm pebble", fr: "Galet tiède" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/stone-sphere.svg
  system:
    price: 1500
    enc: 0.1
    abilities:
      - { id: use, cost: { reve: 2 } }
    description:
      en: "<p>Squeezed in the fist, it keeps a bed or a kettle warm all night.</p><p>Invented for Quinte.</p>"
      fr: "<p>Serré dans le poing, il tient un lit ou une bouilloire au chaud toute la nuit.</p><p>Inventé pour Quinte.</p>"
- slug: amulette-du-boeuf
  name: { en: "Ox amulet", fr: "Amulette du bœuf" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/tribal-pendant.svg
  system:
    price: 4000
    abilities:
      - id: use
        cost: { reve: 2 }
        outcomes:
          - { kind: effect, span: "1", unit: 1200, changes: [{ key: system.carac.force, type: add, value: "2" }] }
    description:
      en: "<p>A disc of horn that lends a plough beast’s shoulders for an hour.</p><p>Invented for Quinte.</p>"
      fr: "<p>Un disque de corne qui prête des épaules de bête de labour pour une heure.</p><p>Inventé pour Quinte.</p>"
- slug: elixir-de-second-souffle
  name: { en: "Elixir of second wind", fr: "Élixir de second souffle" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/heart-bottle.svg
  system:
    price: 600
    enc: 0.1
    abilities:
      - id: drink
        cost: { reve: 1, quantity: 1 }
        outcomes:
          - { kind: impact, what: regainPe, amount: 2d6 }
    description:
      en: "<p>One mouthful, and the breath comes back.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une gorgée, et le souffle revient.</p><p>Inventé pour Quinte.</p>"
- slug: dague-a-venin
  name: { en: "Venomous dagger", fr: "Dague à venin" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/dripping-knife.svg
  system:
    price: 2500
    enc: 0.5
    modes:
      - { skill: dague, hands: 1, damage: 1, strength: 7, range: null }
    resistance: 8
    parry: dagues
    reach: 1
    rapide: true
    abilities:
      - id: venom
        when: always
        if: [{ on: withItem }, { on: roll, values: [attack] }]
        outcomes:
          - { kind: impact, what: poison, amount: "3", to: targets, on: wound }
    description:
      en: "<p>Its blade sweats a venom that never dries.</p><p>Invented for Quinte.</p>"
      fr: "<p>Sa lame sue un venin qui ne sèche jamais.</p><p>Inventé pour Quinte.</p>"
