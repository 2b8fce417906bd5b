- slug: lanterne-de-brume
  name: { en: "Mist lantern", fr: "Lanterne de brume" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/lantern-flame.svg
  system:
    voie: oniros
    terrain: collines
    difficulty: -3
    cost: 2
    variable: true
    range: empathie
    targets: points
    zone: points
    abilities:
      - id: cast
        outcomes:
          - { kind: effect, to: targets, span: "1", unit: 1200, changes: [{ key: system.carac.vue, value: "3" }] }
    description:
      en: "<p>The air glows for an hour in a fixed zone, one metre across for each point. Those who stand in it, one for each point, have +3 Sight.</p><p>Invented for Quinte.</p>"
      fr: "<p>L’air luit pendant une heure dans une zone fixe, d’un mètre de diamètre par point. Ceux qui s’y tiennent, un par point, ont +3 en Vue.</p><p>Inventé pour Quinte.</p>"
- slug: sol-de-miel
  name: { en: "Honey ground", fr: "Sol de miel" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/dripping-honey.svg
  system:
    voie: oniros
    terrain: marais
    difficulty: -5
    cost: 4
    range: empathie
    abilities:
      - id: cast
        outcomes:
          - { kind: grant, options: [mire], span: "1", unit: 1200 }
      - id: mire
        name: { en: "Mire", fr: "Engluer" }
        granted: true
        outcomes:
          - { kind: condition, what: restrained, to: targets, span: "1", unit: 1, until: [scene] }
    description:
      en: "<p>Three metres of ground turn sticky for an hour. Whoever crosses them is restrained for a round: the dreamer picks them with Mire, on the Effects tab.</p><p>Invented for Quinte.</p>"
      fr: "<p>Trois mètres de sol deviennent poisseux pendant une heure. Qui les traverse est entravé pour un round : le rêveur le désigne par Engluer, dans son onglet Effets.</p><p>Inventé pour Quinte.</p>"
- slug: pierre-en-laine
  name: { en: "Stone to wool", fr: "Pierre en laine" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/wool.svg
  system:
    voie: oniros
    cell: "E5"
    difficulty: -8
    cost: 6
    range: "0"
    description:
      en: "<p>A door’s worth of stone becomes raw wool, for good.</p><p>Invented for Quinte.</p>"
      fr: "<p>Un pan de pierre grand comme une porte devient laine brute, pour de bon.</p><p>Inventé pour Quinte.</p>"
- slug: air-de-braise
  name: { en: "Ember air", fr: "Air de braise" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/burning-embers.svg
  system:
    voie: oniros
    terrain: desert
    difficulty: -7
    cost: 4
    variable: true
    range: empathie
    targets: "2"
    abilities:
      - id: cast
        outcomes:
          - { kind: impact, what: blow, amount: "floor(points / 2)", to: targets, options: [noArmour] }
    description:
      en: "<p>The air flares for an instant around two neighbouring targets. Each takes a blow at +1 for every two points, with no armour.</p><p>Invented for Quinte.</p>"
      fr: "<p>L’air s’embrase un instant autour de deux cibles voisines. Chacune encaisse un coup à +1 par tranche de deux points, sans son armure.</p><p>Inventé pour Quinte.</p>"
- slug: air-en-duvet
  name: { en: "Air to down", fr: "Air en duvet" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/feather.svg
  system:
    voie: oniros
    terrain: plaines
    difficulty: -4
    cost: 2
    variable: true
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: "2",
              unit: 10,
              until: [scene],
              changes: [{ key: system.protection, value: "floor(points / 2)" }],
            }
    description:
      en: "<p>The air thickens around the target and softens blows: +1 protection for every two points, for two minutes.</p><p>Invented for Quinte.</p>"
      fr: "<p>L’air s’épaissit autour de la cible et amortit les coups : +1 en protection par tranche de deux points, pendant deux minutes.</p><p>Inventé pour Quinte.</p>"
- slug: giboulee
  name: { en: "Hail squall", fr: "Giboulée" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/snowing.svg
  system:
    voie: oniros
    terrain: monts
    difficulty: -5
    cost: 3
    range: "2 * empathie"
    targets: "3"
    zone: "10"
    abilities:
      - id: cast
        outcomes:
          - { kind: impact, what: losePe, amount: "2d6", to: targets }
    description:
      en: "<p>Hailstones beat down on up to three targets in a zone ten metres across, who lose 2d6 Endurance.</p><p>Invented for Quinte.</p>"
      fr: "<p>Des grêlons s’abattent sur une zone de dix mètres de diamètre et y frappent trois cibles au plus, qui perdent 2d6 points d’endurance.</p><p>Inventé pour Quinte.</p>"
- slug: terre-en-savon
  name: { en: "Earth to soap", fr: "Terre en savon" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/slime.svg
  system:
    voie: oniros
    terrain: pont
    difficulty: -4
    cost: 2
    variable: true
    range: empathie
    targets: points
    abilities:
      - id: cast
        resist: { what: [agilite], difficulty: "-4" }
        outcomes:
          - { kind: condition, what: prone, to: targets }
    description:
      en: "<p>The ground slides from under one target for each point. Whoever fails Agility at −4 falls prone.</p><p>Invented for Quinte.</p>"
      fr: "<p>Le sol se dérobe sous une cible par point. Qui manque un jet d’Agilité à −4 se retrouve à terre.</p><p>Inventé pour Quinte.</p>"
- slug: marches-de-mousse
  name: { en: "Moss steps", fr: "Marches de mousse" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/stone-path.svg
  system:
    voie: oniros
    terrain: foret
    difficulty: -3
    cost: 2
    range: empathie
    targets: "6"
    abilities:
      - id: cast
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: hourLeft,
              unit: 10,
              changes: [{ key: system.skills.escalade, value: "4" }],
            }
    description:
      en: "<p>A wall grows soft handholds until the hour ends. Up to six climbers have +4 Climbing.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une paroi se couvre de prises moelleuses jusqu’à la fin de l’heure. Six grimpeurs au plus ont +4 en Escalade.</p><p>Inventé pour Quinte.</p>"
- slug: pas-d-un-autre
  name: { en: "Another’s footsteps", fr: "Pas d’un autre" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/footsteps.svg
  system:
    voie: hypnos
    terrain: foret
    difficulty: -3
    cost: 2
    range: "2 * empathie"
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: "1",
              unit: 10,
              until: [scene],
              changes:
                [
                  { key: system.bonuses.parry, value: "-2" },
                  { key: system.bonuses.dodge, value: "-2" },
                  { key: system.skills.vigilance, value: "-4" },
                ],
            }
    description:
      en: "<p>For a minute, the target hears someone walking just behind them and keeps turning round: −2 to parries and dodges, and −4 Vigilance.</p><p>Invented for Quinte.</p>"
      fr: "<p>Pendant une minute, la cible entend marcher juste derrière elle et ne cesse de se retourner : −2 à ses parades et à ses esquives, −4 en Vigilance.</p><p>Inventé pour Quinte.</p>"
- slug: visage-de-cousin
  name: { en: "A cousin’s face", fr: "Visage de cousin" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/double-face-mask.svg
  system:
    voie: hypnos
    terrain: cite
    difficulty: -5
    cost: 3
    variable: true
    range: empathie
    targets: "floor(points / 3)"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: "1",
              unit: 1200,
              changes:
                [
                  { key: system.skills.vigilance, value: "-4" },
                  { key: system.skills.commerce, value: "-4" },
                  { key: system.bonuses.attack, value: "-2" },
                ],
            }
    description:
      en: "<p>For an hour, one person for every three points takes the dreamer for a distant relative. They drop their guard and their prices: −4 Vigilance and Trade, and −2 to attacks.</p><p>Invented for Quinte.</p>"
      fr: "<p>Pendant une heure, une personne par tranche de trois points prend le rêveur pour un parent éloigné. Elle baisse sa garde et ses prix : −4 en Vigilance et en Commerce, −2 à ses attaques.</p><p>Inventé pour Quinte.</p>"
- slug: heron-portefaix
  name: { en: "The porter heron", fr: "Héron portefaix" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/heron.svg
  system:
    voie: hypnos
    cell: "H1"
    difficulty: -7
    cost: 5
    ritual: true
    abilities:
      - id: cast
        outcomes:
          - {
              kind: summon,
              what: "Compendium.quinte.rdd-creatures.Actor.760maOHOQ5w1ElFA",
              name: { en: "Porter heron", fr: "Héron portefaix" },
              span: "12",
              unit: 1200,
              until: [day],
            }
    description:
      en: "<p>Summons a grave heron, which carries one bag until the day ends and answers no questions. Take the bag back before it flies off.</p><p>Invented for Quinte.</p>"
      fr: "<p>Invoque un héron solennel, qui porte un sac jusqu’à la fin du jour et ne répond à aucune question. Reprenez le sac avant qu’il s’envole.</p><p>Inventé pour Quinte.</p>"
- slug: molosse-de-paille
  name: { en: "Straw mastiff", fr: "Molosse de paille" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/hound.svg
  system:
    voie: hypnos
    cell: "C4, K7"
    difficulty: -6
    cost: 4
    variable: true
    abilities:
      - id: cast
        outcomes:
          - {
              kind: summon,
              what: "Compendium.quinte.rdd-creatures.Actor.I1Pz48vWINkxIpFg",
              name: { en: "Straw mastiff", fr: "Molosse de paille" },
              span: points,
              unit: 10,
              until: [scene],
            }
    description:
      en: "<p>Summons a dog of thatch that fights for the dreamer, one minute for each point.</p><p>Invented for Quinte.</p>"
      fr: "<p>Invoque un chien de chaume qui se bat pour le rêveur, une minute par point.</p><p>Inventé pour Quinte.</p>"
- slug: berceuse-du-gue
  name: { en: "Ford lullaby", fr: "Berceuse du gué" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/sleepy.svg
  system:
    voie: hypnos
    terrain: plaines
    difficulty: -6
    cost: 3
    variable: true
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: condition, what: asleep, to: targets, span: points, unit: 10, until: [hit, scene] }
    description:
      en: "<p>The target falls asleep where they stand, one minute for each point. The first blow that hits wakes them.</p><p>Invented for Quinte.</p>"
      fr: "<p>La cible s’endort debout, une minute par point. Le premier coup qui la touche la réveille.</p><p>Inventé pour Quinte.</p>"
- slug: bandeau-de-suie
  name: { en: "Soot blindfold", fr: "Bandeau de suie" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/blindfold.svg
  system:
    voie: hypnos
    terrain: gouffre
    difficulty: -7
    cost: 4
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: condition, what: blind, to: targets, span: "3", unit: 1, until: [scene] }
    description:
      en: "<p>The target sees only black for three rounds.</p><p>Invented for Quinte.</p>"
      fr: "<p>La cible ne voit plus que du noir pendant trois rounds.</p><p>Inventé pour Quinte.</p>"
- slug: manteau-de-personne
  name: { en: "Nobody’s cloak", fr: "Manteau de personne" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/invisible.svg
  system:
    voie: hypnos
    anyCell: true
    difficulty: -2
    cost: 3
    variableDifficulty: true
    abilities:
      - id: cast
        outcomes:
          - {
              kind: effect,
              to: self,
              span: birthHourLeft,
              unit: 10,
              changes: [{ key: system.skills.discretion, value: "floor(difficulty / 2)" }],
            }
    description:
      en: "<p>Eyes slide off the dreamer until their birth hour ends. They gain half the difficulty that they chose in Stealth.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les regards glissent sur le rêveur jusqu’à la fin de son heure de naissance. Il gagne en Discrétion la moitié de la difficulté qu’il s’impose.</p><p>Inventé pour Quinte.</p>"
- slug: fanfare-lointaine
  name: { en: "Distant fanfare", fr: "Fanfare lointaine" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/trumpet-flag.svg
  system:
    voie: hypnos
    terrain: collines
    difficulty: -4
    cost: 3
    range: "2 * empathie"
    targets: "4"
    abilities:
      - id: cast
        outcomes:
          - { kind: impact, what: moral, amount: "1", to: targets }
          - {
              kind: effect,
              to: targets,
              span: "1",
              unit: 10,
              until: [scene],
              changes: [{ key: system.bonuses.attack, value: "1" }],
            }
    description:
      en: "<p>Up to four companions hear reinforcements that will never come: +1 morale, and +1 to attacks for a minute.</p><p>Invented for Quinte.</p>"
      fr: "<p>Quatre compagnons au plus entendent des renforts qui n’arriveront pas : +1 au moral, et +1 à leurs attaques pendant une minute.</p><p>Inventé pour Quinte.</p>"
- slug: infusion-de-songe
  name: { en: "Steeped dream", fr: "Infusion de songe" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/teapot-leaves.svg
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
  img: systems/quinte/assets/rdd/pictures/corked-tube.svg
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
  img: systems/quinte/assets/rdd/pictures/compass.svg
  system:
    voie: narcos
    terrain: plaines
    difficulty: -3
    cost: 2
    abilities:
      - id: cast
        outcomes:
          - {
              kind: effect,
              to: self,
              until: [day],
              changes:
                [
                  { key: system.skills.navigation, value: "3" },
                  { key: system.skills.survieExterieur, value: "3" },
                  { key: system.skills.survieForet, value: "3" },
                  { key: system.skills.survieSousSol, value: "3" },
                ],
            }
    description:
      en: "<p>Until dawn, a needle points to the place where it was enchanted. The dreamer keeps their bearings: +3 Sailing, and +3 Outdoor, Forest and Underground survival.</p><p>Invented for Quinte.</p>"
      fr: "<p>Jusqu’à l’aube, une aiguille indique le lieu où elle a été enchantée. Le rêveur ne perd plus le nord : +3 en Navigation et en Survie en extérieur, en forêt et en sous-sol.</p><p>Inventé pour Quinte.</p>"
- slug: fil-de-lune
  name: { en: "Moon edge", fr: "Fil de lune" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/crescent-blade.svg
  system:
    voie: narcos
    terrain: lac
    difficulty: -7
    cost: 5
    variable: true
    ritual: true
    enchants: item
    abilities:
      - id: edge
        when: always
        if: [{ on: withItem }, { on: roll, values: [attack] }]
        outcomes:
          - { kind: adjust, what: damage, amount: "floor(points / 5)" }
    description:
      en: "<p>Enchants a weapon for good: +1 damage for every five points. The dreamer’s threshold drops by 1.</p><p>Invented for Quinte.</p>"
      fr: "<p>Enchante une arme pour de bon : +1 aux dommages par tranche de cinq points. Le seuil de rêve du rêveur baisse de 1.</p><p>Inventé pour Quinte.</p>"
- slug: doublure-d-ecailles
  name: { en: "Scale lining", fr: "Doublure d’écailles" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/scale-mail.svg
  system:
    voie: narcos
    terrain: monts
    difficulty: -8
    cost: 6
    ritual: true
    enchants: item
    abilities:
      - id: lining
        when: always
        outcomes:
          - { kind: effect, to: self, changes: [{ key: system.protection, value: "1" }] }
    description:
      en: "<p>Enchants a garment or an armour for good: +1 protection to its wearer. The dreamer’s threshold drops by 1.</p><p>Invented for Quinte.</p>"
      fr: "<p>Enchante un vêtement ou une armure pour de bon : +1 en protection à qui le porte. Le seuil de rêve du rêveur baisse de 1.</p><p>Inventé pour Quinte.</p>"
- slug: oeil-du-guetteur
  name: { en: "Watchman’s eye", fr: "Œil du guetteur" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/all-seeing-eye.svg
  system:
    voie: narcos
    terrain: cite
    difficulty: -5
    cost: 3
    variable: true
    ritual: true
    enchants: item
    abilities:
      - id: watch
        cost: { reve: 1 }
        outcomes:
          - {
              kind: effect,
              to: self,
              span: "1",
              unit: 1200,
              changes: [{ key: system.skills.vigilance, value: points }],
            }
    description:
      en: "<p>Enchants an item for good. For 1 dream point, it gives as many levels of Vigilance as points were spent, for an hour. The dreamer’s threshold drops by 1.</p><p>Invented for Quinte.</p>"
      fr: "<p>Enchante un objet pour de bon. Pour 1 point de rêve, il donne pendant une heure autant de niveaux de Vigilance que de points dépensés. Le seuil de rêve du rêveur baisse de 1.</p><p>Inventé pour Quinte.</p>"
- slug: souffle-en-bocal
  name: { en: "Bottled breath", fr: "Souffle en bocal" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/bottle-vapors.svg
  system:
    voie: narcos
    terrain: foret
    difficulty: -5
    cost: 4
    ritual: true
    enchants: item
    abilities:
      - id: breath
        cost: { reve: 1 }
        uses: { max: 1, per: day }
        outcomes:
          - { kind: impact, what: regainPe, amount: "2d6", to: self }
    description:
      en: "<p>Enchants an item for good. Once a day, for 1 dream point, it gives back 2d6 Endurance. The dreamer’s threshold drops by 1.</p><p>Invented for Quinte.</p>"
      fr: "<p>Enchante un objet pour de bon. Une fois par jour et pour 1 point de rêve, il rend 2d6 points d’endurance. Le seuil de rêve du rêveur baisse de 1.</p><p>Inventé pour Quinte.</p>"
- slug: gout-de-cendre
  name: { en: "Taste of ash", fr: "Goût de cendre" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/thrown-charcoal.svg
  system:
    voie: thanatos
    terrain: desolation
    difficulty: -4
    cost: 2
    variable: true
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: "floor(points / 2)",
              unit: 14400,
              changes: [{ key: system.carac.odoratGout, value: "-8" }],
            }
          - { kind: impact, what: moral, amount: "-1", to: targets }
    description:
      en: "<p>All that the target eats tastes of ash, for one day every two points: −8 Smell and taste. They also lose 1 morale.</p><p>Invented for Quinte.</p>"
      fr: "<p>Tout ce que mange la cible a goût de cendre, un jour par tranche de deux points : −8 en Odorat-Goût. Elle y perd aussi 1 point de moral.</p><p>Inventé pour Quinte.</p>"
- slug: main-de-givre
  name: { en: "Hand of frost", fr: "Main de givre" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/ice-spell-cast.svg
  system:
    voie: thanatos
    terrain: gouffre
    difficulty: -6
    cost: 4
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: disarm, to: targets }
          - {
              kind: effect,
              to: targets,
              span: "1",
              unit: 10,
              until: [scene],
              changes:
                [
                  { key: system.carac.dexterite, value: "-4" },
                  { key: system.bonuses.attack, value: "-2" },
                  { key: system.bonuses.parry, value: "-2" },
                ],
            }
    description:
      en: "<p>One of the target’s hands drops what it holds and stays numb for a minute: −4 Dexterity, and −2 to attacks and parries.</p><p>Invented for Quinte.</p>"
      fr: "<p>Une main de la cible lâche ce qu’elle tient et reste gourde une minute : −4 en Dextérité, −2 aux attaques et aux parades.</p><p>Inventé pour Quinte.</p>"
- slug: hote-du-chevet
  name: { en: "The bedside guest", fr: "Hôte du chevet" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/haunting.svg
  system:
    voie: thanatos
    cell: "I6"
    difficulty: -8
    cost: 7
    ritual: true
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: sleepless, to: targets }
    description:
      en: "<p>Something sits by the target’s bed tonight. They get no rest from that sleep.</p><p>Invented for Quinte.</p>"
      fr: "<p>Quelque chose s’assied cette nuit au chevet de la cible, qui ne tire aucun repos de son sommeil.</p><p>Inventé pour Quinte.</p>"
- slug: sang-de-plomb
  name: { en: "Leaden blood", fr: "Sang de plomb" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/bleeding-heart.svg
  system:
    voie: thanatos
    terrain: marais
    difficulty: -5
    cost: 3
    variable: true
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - {
              kind: effect,
              to: targets,
              span: "2",
              unit: 10,
              until: [scene],
              changes: [{ key: system.carac.agilite, value: "0 - points" }],
            }
    description:
      en: "<p>The target’s limbs weigh double for two minutes: they lose as much Agility as points were spent.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les membres de la cible pèsent le double pendant deux minutes : elle perd autant d’Agilité que de points dépensés.</p><p>Inventé pour Quinte.</p>"
- slug: toux-des-caveaux
  name: { en: "Vault cough", fr: "Toux des caveaux" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/lungs.svg
  system:
    voie: thanatos
    terrain: necropole
    difficulty: -3
    cost: 5
    variableDifficulty: true
    range: "0"
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: disease, amount: difficulty, to: targets }
    description:
      en: "<p>The target who is touched catches a disease, whose malignity is the difficulty that the dreamer chose.</p><p>Invented for Quinte.</p>"
      fr: "<p>La cible touchée contracte une maladie, dont la malignité vaut la difficulté que le rêveur s’impose.</p><p>Inventé pour Quinte.</p>"
- slug: sangsue-de-songe
  name: { en: "Dream leech", fr: "Sangsue de songe" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/leeching-worm.svg
  system:
    voie: thanatos
    terrain: lac
    difficulty: -6
    cost: 3
    range: empathie
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: loseReve, amount: "2d6", to: targets }
    description:
      en: "<p>The target loses 2d6 dream points, and falls asleep if none are left.</p><p>Invented for Quinte.</p>"
      fr: "<p>La cible perd 2d6 points de rêve, et s’endort s’il ne lui en reste aucun.</p><p>Inventé pour Quinte.</p>"
- slug: automne-des-os
  name: { en: "Autumn of the bones", fr: "Automne des os" }
  type: rddSpell
  img: systems/quinte/assets/rdd/pictures/ribcage.svg
  system:
    voie: thanatos
    terrain: desolation
    difficulty: -8
    cost: 4
    variable: true
    range: "0"
    targets: "1"
    abilities:
      - id: cast
        resist: { what: [reveActuel] }
        outcomes:
          - { kind: impact, what: losePv, amount: "floor(points / 2)", to: targets }
    description:
      en: "<p>The target who is touched withers: they lose 1 Life for every two points.</p><p>Invented for Quinte.</p>"
      fr: "<p>La cible touchée se flétrit : elle perd 1 point de vie par tranche de deux points.</p><p>Inventé pour Quinte.</p>"
