- slug: lanterne-de-brume
  name: { en: "Mist lantern", fr: "Lanterne de brume" }
  type: rddSpell
  system:
    voie: oniros
    terrain: collines
    difficulty: -3
    cost: 2
    variable: true
    abilities:
      - id: cast
        outcomes:
          - { kind: effect, span: "1" }
    description:
      en: "<p>The air glows in a fixed zone, one metre across for each point, until the hour ends.</p><p>Invented for Quinte.</p>"
      fr: "<p>L’air luit dans une zone fixe, d’un mètre de diamètre par point, jusqu’à la fin de l’heure.</p><p>Inventé pour Quinte.</p>"
- slug: sol-de-miel
  name: { en: "Honey ground", fr: "Sol de miel" }
  type: rddSpell
  system:
    voie: oniros
    terrain: marais
    difficulty: -5
    cost: 4
    abilities:
      - id: cast
        outcomes:
          - { kind: effect, span: "1" }
    description:
      en: "<p>Three metres of ground turn sticky until the hour ends. Crossing them takes a round.</p><p>Invented for Quinte.</p>"
      fr: "<p>Trois mètres de sol deviennent poisseux jusqu’à la fin de l’heure. Les traverser prend un round.</p><p>Inventé pour Quinte.</p>"
- slug: pierre-en-laine
  name: { en: "Stone to wool", fr: "Pierre en laine" }
  type: rddSpell
  system:
    voie: oniros
    cell: E5
    difficulty: -8
    cost: 6
    description:
      en: "<p>A door’s worth of stone becomes raw wool, for good.</p><p>Invented for Quinte.</p>"
      fr: "<p>Un pan de pierre grand comme une porte devient laine brute, pour de bon.</p><p>Inventé pour Quinte.</p>"
- slug: pas-d-un-autre
  name: { en: "Another’s footsteps", fr: "Pas d’un autre" }
  type: rddSpell
  system:
    voie: hypnos
    terrain: foret
    difficulty: -3
    cost: 2
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: effect, to: targets, until: [scene] }
    description:
      en: "<p>For a minute, the target hears someone walking just behind them.</p><p>Invented for Quinte.</p>"
      fr: "<p>Pendant une minute, la cible entend marcher juste derrière elle.</p><p>Inventé pour Quinte.</p>"
- slug: visage-de-cousin
  name: { en: "A cousin’s face", fr: "Visage de cousin" }
  type: rddSpell
  system:
    voie: hypnos
    terrain: cite
    difficulty: -5
    cost: 3
    variable: true
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: effect, to: targets, span: "1" }
    description:
      en: "<p>One person for every three points takes the dreamer for a distant relative, until the hour ends.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une personne par tranche de trois points prend le rêveur pour un parent éloigné, jusqu’à la fin de l’heure.</p><p>Inventé pour Quinte.</p>"
- slug: heron-portefaix
  name: { en: "The porter heron", fr: "Héron portefaix" }
  type: rddSpell
  system:
    voie: hypnos
    cell: H1
    difficulty: -7
    cost: 5
    ritual: true
    abilities:
      - id: cast
        outcomes:
          - { kind: effect, until: [day] }
    description:
      en: "<p>Summons a grave heron, which carries one bag until dusk and answers no questions.</p><p>Invented for Quinte.</p>"
      fr: "<p>Invoque un héron solennel, qui porte un sac jusqu’au soir et ne répond à aucune question.</p><p>Inventé pour Quinte.</p>"
- slug: infusion-de-songe
  name: { en: "Steeped dream", fr: "Infusion de songe" }
  type: rddSpell
  system:
    voie: narcos
    terrain: sanctuaire
    difficulty: -4
    cost: 1
    variable: true
    ritual: true
    enchants: potion
    description:
      en: "<p>Turns one dose of a healing or rest herb into a potion that holds the points spent, or adds them to a potion.</p><p>Invented for Quinte.</p>"
      fr: "<p>Fait d’une dose d’herbe de soin ou de repos une potion qui garde les points dépensés, ou les ajoute à une potion.</p><p>Inventé pour Quinte.</p>"
- slug: bouchon-d-ambre
  name: { en: "Amber stopper", fr: "Bouchon d’ambre" }
  type: rddSpell
  system:
    voie: narcos
    terrain: monts
    difficulty: -6
    cost: 4
    ritual: true
    enchants: permanence
    description:
      en: "<p>An enchanted potion no longer fades. The dreamer’s threshold drops by 1.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une potion enchantée ne s’évente plus. Le seuil de rêve du rêveur baisse de 1.</p><p>Inventé pour Quinte.</p>"
- slug: aiguille-fidele
  name: { en: "Faithful needle", fr: "Aiguille fidèle" }
  type: rddSpell
  system:
    voie: narcos
    terrain: plaines
    difficulty: -3
    cost: 2
    abilities:
      - id: cast
        outcomes:
          - { kind: effect, until: [day] }
    description:
      en: "<p>Until dawn, a needle points to the place where it was enchanted.</p><p>Invented for Quinte.</p>"
      fr: "<p>Jusqu’à l’aube, une aiguille indique le lieu où elle a été enchantée.</p><p>Inventé pour Quinte.</p>"
- slug: gout-de-cendre
  name: { en: "Taste of ash", fr: "Goût de cendre" }
  type: rddSpell
  system:
    voie: thanatos
    terrain: desolation
    difficulty: -4
    cost: 2
    variable: true
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: effect, to: targets, span: "floor(points / 2)", unit: 12 }
    description:
      en: "<p>All that the target eats tastes of ash, for one day every two points.</p><p>Invented for Quinte.</p>"
      fr: "<p>Tout ce que mange la cible a goût de cendre, un jour par tranche de deux points.</p><p>Inventé pour Quinte.</p>"
- slug: main-de-givre
  name: { en: "Hand of frost", fr: "Main de givre" }
  type: rddSpell
  system:
    voie: thanatos
    terrain: gouffre
    difficulty: -6
    cost: 4
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: disarm, to: targets }
          - { kind: effect, to: targets, until: [scene] }
    description:
      en: "<p>One of the target’s hands goes numb for a minute, and drops what it holds.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une main de la cible s’engourdit pour une minute, et lâche ce qu’elle tient.</p><p>Inventé pour Quinte.</p>"
- slug: hote-du-chevet
  name: { en: "The bedside guest", fr: "Hôte du chevet" }
  type: rddSpell
  system:
    voie: thanatos
    cell: I6
    difficulty: -8
    cost: 7
    ritual: true
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: sleepless, to: targets }
    description:
      en: "<p>Something sits by the target’s bed tonight. They get no rest from that sleep.</p><p>Invented for Quinte.</p>"
      fr: "<p>Quelque chose s’assied cette nuit au chevet de la cible, qui ne tire aucun repos de son sommeil.</p><p>Inventé pour Quinte.</p>"
