- slug: lynx-des-eboulis
  name: { en: "Scree lynx", fr: "Lynx des éboulis" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/lynx-head.svg
  system:
    carac: { taille: 7, constitution: 11, force: 11, volonte: 11, reve: 10 }
    perception: 14
    vie: 9
    endurance: 20
    speed: "14/40"
    dom: 0
    protection: 0
    skills: { esquive: 3, vigilance: 4, discretion: 5, saut: 4 }
    skillCaracs:
      [
        { skill: esquive, carac: 13 },
        { skill: vigilance, carac: 14 },
        { skill: discretion, carac: 13 },
        { skill: saut, carac: 13 },
      ]
    notes:
      en: "<p>It waits for the last in line to stop and lace a boot.</p><p>Invented for Quinte.</p>"
      fr: "<p>Il attend que le dernier de la file s’arrête pour relacer sa botte.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: griffes
      name: { en: "Claws", fr: "Griffes" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/claws.svg
      system:
        equipped: true
        rating: { carac: 13, level: 4 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
        rapide: true
- slug: ours-a-ruches
  name: { en: "Hive bear", fr: "Ours à ruches" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/bear-head.svg
  system:
    carac: { taille: 19, constitution: 16, force: 19, volonte: 12, reve: 10 }
    perception: 11
    vie: 18
    endurance: 34
    speed: "12/36"
    dom: 4
    protection: 2
    skills: { esquive: 0, vigilance: 2, escalade: 2 }
    skillCaracs: [{ skill: esquive, carac: 8 }, { skill: vigilance, carac: 11 }, { skill: escalade, carac: 11 }]
    notes:
      en: "<p>Bees nest in its fur. It quarrels only with those who smell of honey.</p><p>Invented for Quinte.</p>"
      fr: "<p>Des abeilles nichent dans sa fourrure. Il ne cherche querelle qu’à ceux qui sentent le miel.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: patte
      name: { en: "Swipe", fr: "Coup de patte" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/paw.svg
      system:
        equipped: true
        rating: { carac: 13, level: 4 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
- slug: rat-des-relais
  name: { en: "Inn rat", fr: "Rat des relais" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/rat.svg
  system:
    carac: { taille: 2, constitution: 8, force: 3, volonte: 8, reve: 9 }
    perception: 13
    vie: 4
    endurance: 10
    speed: "8/20"
    dom: -3
    protection: 0
    skills: { esquive: 3, vigilance: 3, discretion: 5 }
    skillCaracs: [{ skill: esquive, carac: 14 }, { skill: vigilance, carac: 13 }, { skill: discretion, carac: 15 }]
    notes:
      en: "<p>Never alone. A bite that wounds brings a fever.</p><p>Invented for Quinte.</p>"
      fr: "<p>Jamais seul. Une morsure qui blesse donne la fièvre.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: dents
      name: { en: "Teeth", fr: "Dents" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/front-teeth.svg
      system:
        equipped: true
        rating: { carac: 11, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
        rapide: true
        abilities:
          - id: fever
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - {
                  kind: impact,
                  what: disease,
                  amount: "2",
                  to: targets,
                  on: wound,
                  name: { en: "Pallet fever", fr: "Fièvre de paillasse" },
                }
- slug: araignee-dentelliere
  name: { en: "Lacemaker spider", fr: "Araignée dentellière" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/hanging-spider.svg
  system:
    carac: { taille: 6, constitution: 9, force: 8, volonte: 10, reve: 11 }
    perception: 12
    vie: 8
    endurance: 17
    speed: "10/24"
    dom: -1
    protection: 1
    skills: { esquive: 2, vigilance: 3, escalade: 6 }
    skillCaracs: [{ skill: esquive, carac: 12 }, { skill: vigilance, carac: 12 }, { skill: escalade, carac: 15 }]
    notes:
      en: "<p>Its webs fetch a good price. Its thread restrains for two rounds, and its bite poisons if it wounds.</p><p>Invented for Quinte.</p>"
      fr: "<p>Ses toiles se vendent cher. Son fil entrave deux rounds, et sa morsure empoisonne si elle blesse.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: cheliceres
      name: { en: "Fangs", fr: "Chélicères" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/insect-jaws.svg
      system:
        equipped: true
        rating: { carac: 12, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 2, strength: 0, range: null }]
        resistance: null
        parry: null
        abilities:
          - id: venom
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - {
                  kind: impact,
                  what: poison,
                  amount: "4",
                  to: targets,
                  on: wound,
                  name: { en: "Lacemaker venom", fr: "Venin de dentellière" },
                }
    - slug: fil
      name: { en: "Thread", fr: "Fil" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/spider-web.svg
      system:
        equipped: true
        rating: { carac: 13, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 0, strength: 0, range: null }]
        resistance: null
        parry: null
        lethal: false
        abilities:
          - id: web
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - { kind: condition, what: restrained, to: targets, span: "2", unit: 1, until: [scene] }
- slug: silure-a-barbe
  name: { en: "Bearded catfish", fr: "Silure à barbe" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/flatfish.svg
  system:
    carac: { taille: 16, constitution: 14, force: 15, volonte: 9, reve: 10 }
    perception: 9
    vie: 15
    endurance: 28
    speed: "12/30"
    dom: 2
    protection: 1
    skills: { esquive: 1, vigilance: 2, natation: 6 }
    skillCaracs: [{ skill: esquive, carac: 9 }, { skill: vigilance, carac: 9 }, { skill: natation, carac: 15 }]
    notes:
      en: "<p>Ferrymen throw it bread so that it leaves the oars alone.</p><p>Invented for Quinte.</p>"
      fr: "<p>Les passeurs lui jettent du pain pour qu’il laisse les rames tranquilles.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: gueule
      name: { en: "Maw", fr: "Gueule" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/carnivore-mouth.svg
      system:
        equipped: true
        rating: { carac: 12, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
- slug: corbeau-notaire
  name: { en: "Notary crow", fr: "Corbeau notaire" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/raven.svg
  system:
    carac: { taille: 2, constitution: 7, force: 3, volonte: 12, reve: 13 }
    perception: 15
    vie: 4
    endurance: 12
    speed: "4/60"
    dom: -3
    protection: 0
    skills: { esquive: 4, vigilance: 5 }
    skillCaracs: [{ skill: esquive, carac: 15 }, { skill: vigilance, carac: 15 }]
    ownSkills: [{ id: vol, name: { en: "Flight", fr: "Vol" }, carac: 14, level: 5 }]
    notes:
      en: "<p>It repeats the last wills that it has heard, and demands its fee.</p><p>Invented for Quinte.</p>"
      fr: "<p>Il répète les dernières volontés qu’il a entendues, et réclame ses honoraires.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: bec
      name: { en: "Beak", fr: "Bec" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/bird-claw.svg
      system:
        equipped: true
        rating: { carac: 12, level: 2 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
        rapide: true
- slug: belier-d-orage
  name: { en: "Storm ram", fr: "Bélier d’orage" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/ram-profile.svg
  system:
    carac: { taille: 12, constitution: 14, force: 14, volonte: 14, reve: 10 }
    perception: 11
    vie: 13
    endurance: 27
    speed: "12/34"
    dom: 1
    protection: 2
    skills: { esquive: 1, vigilance: 2, saut: 4 }
    skillCaracs: [{ skill: esquive, carac: 10 }, { skill: vigilance, carac: 11 }, { skill: saut, carac: 14 }]
    notes:
      en: "<p>Its fleece crackles before rain. A butt that wounds knocks its victim down.</p><p>Invented for Quinte.</p>"
      fr: "<p>Sa toison crépite avant la pluie. Un coup de cornes qui blesse jette à terre.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: cornes
      name: { en: "Horns", fr: "Cornes" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/bull-horns.svg
      system:
        equipped: true
        rating: { carac: 13, level: 4 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 2, strength: 0, range: null }]
        resistance: null
        parry: null
        abilities:
          - id: butt
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - { kind: condition, what: prone, to: targets, on: wound }
- slug: tortue-borne
  name: { en: "Milestone tortoise", fr: "Tortue-borne" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/tortoise.svg
  system:
    carac: { taille: 13, constitution: 18, force: 13, volonte: 15, reve: 12 }
    perception: 7
    vie: 16
    endurance: 32
    speed: "2/4"
    dom: 1
    protection: 8
    skills: { vigilance: 0 }
    skillCaracs: [{ skill: vigilance, carac: 7 }]
    notes:
      en: "<p>Distances are carved on its shell. They were right at the time.</p><p>Invented for Quinte.</p>"
      fr: "<p>On a gravé des distances sur sa carapace. Elles étaient justes, à l’époque.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: bec
      name: { en: "Beak", fr: "Bec" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/fangs.svg
      system:
        equipped: true
        rating: { carac: 9, level: 2 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 3, strength: 0, range: null }]
        resistance: null
        parry: null
- slug: vouivre-des-lavoirs
  name: { en: "Wash-house wyrm", fr: "Vouivre des lavoirs" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/sea-serpent.svg
  system:
    carac: { taille: 24, constitution: 19, force: 22, volonte: 14, reve: 14 }
    perception: 12
    vie: 22
    endurance: 42
    speed: "10/28"
    dom: 6
    protection: 5
    skills: { esquive: 0, vigilance: 4, natation: 5 }
    skillCaracs: [{ skill: esquive, carac: 7 }, { skill: vigilance, carac: 12 }, { skill: natation, carac: 14 }]
    notes:
      en: "<p>It sleeps under the suds. Its tail floors whoever it hits; better to do the washing elsewhere.</p><p>Invented for Quinte.</p>"
      fr: "<p>Elle dort sous la mousse du savon. Sa queue fauche ceux qu’elle touche ; mieux vaut laver ailleurs.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: machoires
      name: { en: "Jaws", fr: "Mâchoires" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/croc-jaws.svg
      system:
        equipped: true
        rating: { carac: 14, level: 5 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 2, strength: 0, range: null }]
        resistance: null
        parry: null
    - slug: queue
      name: { en: "Tail", fr: "Queue" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/reptile-tail.svg
      system:
        equipped: true
        rating: { carac: 12, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 0, strength: 0, range: null }]
        resistance: null
        parry: null
        lethal: false
        abilities:
          - id: sweep
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - { kind: condition, what: prone, to: targets }
- slug: heron-portefaix
  name: { en: "Porter heron", fr: "Héron portefaix" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/heron.svg
  prototypeToken: { disposition: 1 }
  system:
    carac: { taille: 9, constitution: 10, force: 11, volonte: 13, reve: 12 }
    perception: 13
    vie: 10
    endurance: 22
    speed: "8/50"
    dom: 0
    protection: 0
    skills: { esquive: 2, vigilance: 3 }
    skillCaracs: [{ skill: esquive, carac: 12 }, { skill: vigilance, carac: 13 }]
    ownSkills: [{ id: vol, name: { en: "Flight", fr: "Vol" }, carac: 12, level: 4 }]
    notes:
      en: "<p>Once summoned, it carries a bag and does not fight.</p><p>Invented for Quinte.</p>"
      fr: "<p>Invoqué, il porte un sac et ne se bat pas.</p><p>Inventé pour Quinte.</p>"
- slug: molosse-de-paille
  name: { en: "Straw mastiff", fr: "Molosse de paille" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/hound.svg
  prototypeToken: { disposition: 1 }
  system:
    carac: { taille: 9, constitution: 10, force: 12, volonte: 12, reve: 10 }
    perception: 12
    vie: 10
    endurance: 20
    speed: "12/36"
    dom: 0
    protection: 1
    skills: { esquive: 2, vigilance: 3 }
    skillCaracs: [{ skill: esquive, carac: 11 }, { skill: vigilance, carac: 12 }]
    notes:
      en: "<p>Once summoned, it obeys the dreamer and fears candles.</p><p>Invented for Quinte.</p>"
      fr: "<p>Invoqué, il obéit au rêveur et craint les chandelles.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: crocs
      name: { en: "Fangs", fr: "Crocs" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/fangs.svg
      system:
        equipped: true
        rating: { carac: 12, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 1, strength: 0, range: null }]
        resistance: null
        parry: null
        rapide: true
- slug: epouvantail-rancunier
  name: { en: "Spiteful scarecrow", fr: "Épouvantail rancunier" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/scarecrow.svg
  system:
    carac: { taille: 12, constitution: 12, force: 13, volonte: 13, reve: 13 }
    perception: 10
    endurance: 25
    speed: "10/20"
    dom: 1
    protection: 1
    entity: incarnee
    level: 2
    skills: { esquive: 1, vigilance: 2 }
    skillCaracs: [{ skill: esquive, carac: 9 }, { skill: vigilance, carac: 10 }]
    notes:
      en: "<p>An incarnate entity, born of a stolen harvest. Nobody can strike it without attuning to it.</p><p>Invented for Quinte.</p>"
      fr: "<p>Entité incarnée, née d’une moisson volée. Il faut s’accorder à lui pour le frapper.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: faucille
      name: { en: "Sickle", fr: "Faucille" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/sickle.svg
      system:
        equipped: true
        rating: { carac: 13, level: 3 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 2, strength: 0, range: null }]
        resistance: null
        parry: null
- slug: noye-sonneur
  name: { en: "Drowned bell-ringer", fr: "Noyé sonneur" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/drowning.svg
  system:
    carac: { taille: 14, constitution: 15, force: 16, volonte: 15, reve: 16 }
    perception: 9
    endurance: 30
    speed: "8/16"
    dom: 2
    protection: 3
    entity: incarnee
    level: 4
    skills: { esquive: 0, vigilance: 3 }
    skillCaracs: [{ skill: esquive, carac: 8 }, { skill: vigilance, carac: 9 }]
    notes:
      en: "<p>An incarnate entity from a sunken village. Each of its blows takes 1d4 dream points.</p><p>Invented for Quinte.</p>"
      fr: "<p>Entité incarnée d’un village englouti. Chacun de ses coups ôte 1d4 points de rêve.</p><p>Inventé pour Quinte.</p>"
  items:
    - slug: battant
      name: { en: "Bell clapper", fr: "Battant de cloche" }
      type: rddWeapon
      img: systems/quinte/assets/rdd/pictures/ringing-bell.svg
      system:
        equipped: true
        rating: { carac: 14, level: 5 }
        modes: [{ skill: corpsACorps, hands: 0, damage: 3, strength: 0, range: null }]
        resistance: null
        parry: null
        abilities:
          - id: knell
            when: always
            if: [{ on: withItem }, { on: roll, values: [attack] }]
            outcomes:
              - { kind: impact, what: loseReve, amount: "1d4", to: targets }
- slug: regret-d-auberge
  name: { en: "Wayside regret", fr: "Regret d’auberge" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/floating-ghost.svg
  system:
    carac: { taille: 10, constitution: 10, force: 10, volonte: 12, reve: 12 }
    perception: 10
    speed: "12/12"
    protection: 0
    entity: nonIncarnee
    level: 1
    notes:
      en: "<p>A disembodied entity. Whoever it possesses will not take to the road again.</p><p>Invented for Quinte.</p>"
      fr: "<p>Entité non incarnée. Qui en est possédé ne veut plus reprendre la route.</p><p>Inventé pour Quinte.</p>"
- slug: envie-aux-yeux-secs
  name: { en: "Dry-eyed envy", fr: "Envie aux yeux secs" }
  type: rddCreature
  img: systems/quinte/assets/rdd/pictures/evil-eyes.svg
  system:
    carac: { taille: 10, constitution: 10, force: 10, volonte: 15, reve: 15 }
    perception: 13
    speed: "12/24"
    protection: 0
    entity: nonIncarnee
    level: 4
    notes:
      en: "<p>A disembodied entity. Whoever it possesses counts their companions’ goods at night.</p><p>Invented for Quinte.</p>"
      fr: "<p>Entité non incarnée. Qui en est possédé compte les biens de ses compagnons, la nuit.</p><p>Inventé pour Quinte.</p>"
