- slug: body
  name: { en: "Body", fr: "Corps" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/biceps.svg
  system:
    kind: axe
    value: 1
    description: { en: "<p>Strength, speed and stamina.</p>", fr: "<p>La force, la vitesse et le souffle.</p>" }
- slug: learning
  name: { en: "Learning", fr: "Érudition" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/book-pile.svg
  system:
    kind: axe
    value: 1
    description:
      { en: "<p>What books and teachers gave you.</p>", fr: "<p>Ce que les livres et les maîtres vous ont appris.</p>" }
- slug: senses
  name: { en: "Awareness", fr: "Maîtrise de l’environnement" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/awareness.svg
  system:
    kind: axe
    value: 1
    description:
      { en: "<p>Reading a place, and finding your way in it.</p>", fr: "<p>Lire un lieu, et s’y orienter.</p>" }
- slug: spirit
  name: { en: "Spirit", fr: "Esprit" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/inner-self.svg
  system:
    kind: axe
    value: 1
    description: { en: "<p>Will, nerve and presence.</p>", fr: "<p>La volonté, le sang-froid et la présence.</p>" }
- slug: shooting
  name: { en: "Shooting", fr: "Tir" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/crosshair.svg
  system:
    kind: voie
    value: 1
    parentSlug: body
    description:
      { en: "<p>Hitting from afar, with a gun or a bow.</p>", fr: "<p>Toucher de loin, à l’arme à feu ou à l’arc.</p>" }
- slug: brawling
  name: { en: "Brawling", fr: "Bagarre" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/punch.svg
  system:
    kind: voie
    value: 1
    parentSlug: body
    description: { en: "<p>Fighting at arm’s length.</p>", fr: "<p>Se battre au corps à corps.</p>" }
- slug: stealth
  name: { en: "Stealth", fr: "Furtivité" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/hidden.svg
  system:
    kind: voie
    value: 1
    parentSlug: body
    description: { en: "<p>Going unseen and unheard.</p>", fr: "<p>Passer sans se faire voir ni entendre.</p>" }
- slug: observation
  name: { en: "Observation", fr: "Observation" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/magnifying-glass.svg
  system:
    kind: voie
    value: 1
    parentSlug: senses
    description: { en: "<p>Noticing what is out of place.</p>", fr: "<p>Remarquer ce qui cloche.</p>" }
- slug: archaeology
  name: { en: "Archaeology", fr: "Archéologie" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/ancient-ruins.svg
  system:
    kind: voie
    value: 1
    parentSlug: learning
    description:
      {
        en: "<p>Dating ruins, and digging without breaking.</p>",
        fr: "<p>Dater des ruines, et fouiller sans rien casser.</p>",
      }
- slug: medicine
  name: { en: "Medicine", fr: "Médecine" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/stethoscope.svg
  system:
    kind: voie
    value: 1
    parentSlug: learning
    description:
      { en: "<p>Telling what ails someone, and treating it.</p>", fr: "<p>Reconnaître un mal, et le soigner.</p>" }
- slug: occult
  name: { en: "Occultism", fr: "Occultisme" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/pentacle.svg
  system:
    kind: voie
    value: 1
    parentSlug: spirit
    description:
      {
        en: "<p>Rites, omens and those who trade in them.</p>",
        fr: "<p>Les rites, les présages et ceux qui en font commerce.</p>",
      }
- slug: debt
  name: { en: "An old debt", fr: "Une vieille dette" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/wax-seal.svg
  system:
    kind: fil
    value: 1
    description:
      {
        en: "<p>It counts when you act to pay it off.</p>",
        fr: "<p>Elle compte quand vous agissez pour la rembourser.</p>",
      }
- slug: oath
  name: { en: "A promise to keep", fr: "Une promesse à tenir" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/shaking-hands.svg
  system:
    kind: fil
    value: 1
    description:
      { en: "<p>It counts when your word is at stake.</p>", fr: "<p>Elle compte quand votre parole est en jeu.</p>" }
- slug: longshot
  name: { en: "Long shots", fr: "Tir lointain" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/target-shot.svg
  system:
    kind: specialisation
    value: 1
    parentSlug: shooting
    description:
      {
        en: "<p>For a distant target, with time to aim.</p>",
        fr: "<p>Pour une cible lointaine, avec le temps de viser.</p>",
      }
- slug: ciphers
  name: { en: "Lost scripts", fr: "Écritures oubliées" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/stone-tablet.svg
  system:
    kind: specialisation
    value: 1
    parentSlug: archaeology
    description:
      {
        en: "<p>For inscriptions that nobody reads any more.</p>",
        fr: "<p>Pour les inscriptions que plus personne ne lit.</p>",
      }
- slug: nighteyes
  name: { en: "Night eyes", fr: "Nyctalopie" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/night-vision.svg
  system:
    kind: don
    value: 1
    description: { en: "<p>Starlight is enough for you.</p>", fr: "<p>La lueur des étoiles vous suffit.</p>" }
- slug: hunch
  name: { en: "Second sight", fr: "Double vue" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/third-eye.svg
  system:
    kind: don
    value: 1
    description:
      en: "<p>You sometimes see what is about to happen, even a blow.</p>"
      fr: "<p>Vous voyez parfois ce qui va arriver, même un coup.</p>"
    abilities:
      - id: foresee
        when: targeted
        uses: { max: 1, per: scene }
        outcomes: [{ kind: adjust, what: defence, amount: hunch + 1 }]
- slug: hunter
  name: { en: "Ghost hunter", fr: "Chasseur de fantômes" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/ghost.svg
  system:
    kind: don
    value: 1
    description:
      en: "<p>You know the signs of a haunting, and where the dead are weak.</p>"
      fr: "<p>Vous connaissez les signes d’une hantise, et le point faible des morts.</p>"
    abilities:
      - id: quarry
        when: always
        if: [{ on: foe, values: [spirit, undead] }]
        outcomes: [{ kind: adjust, what: dice, amount: "1" }]
- slug: warding
  name: { en: "Rite of warding", fr: "Rite de protection" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/candles.svg
  system:
    kind: don
    value: 1
    description:
      en: "<p>A circle of salt, and a drop of your blood, shield the minds of your friends.</p>"
      fr: "<p>Un cercle de sel et une goutte de votre sang protègent l’esprit de vos amis.</p>"
    abilities:
      - id: circle
        cost: { health: 1 }
        roll: { what: [], difficulty: 4 }
        outcomes:
          - { kind: effect, to: party, until: [scene], changes: [{ key: system.defence.mental, value: "2" }] }
- slug: hands
  name: { en: "Healing touch", fr: "Don de guérisseur" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/healing.svg
  system:
    kind: don
    value: 1
    description:
      en: "<p>Pain ebbs under your hands.</p>"
      fr: "<p>La douleur reflue sous vos mains.</p>"
    abilities:
      - id: touch
        uses: { max: 1, per: day }
        outcomes: [{ kind: impact, what: heal, amount: hands + 1, to: targets }]
- slug: steady
  name: { en: "Steady hands", fr: "Mains sûres" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/hand.svg
  system:
    kind: benediction
    value: 1
    description:
      {
        en: "<p>It counts for delicate work under pressure.</p>",
        fr: "<p>Elles comptent pour un geste délicat sous pression.</p>",
      }
- slug: luck
  name: { en: "Lucky star", fr: "Bonne étoile" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/falling-star.svg
  system:
    kind: benediction
    value: 1
    description:
      en: "<p>It counts when chance has the last word, and may undo a failure.</p>"
      fr: "<p>Elle compte quand le hasard a le dernier mot, et peut rattraper un échec.</p>"
    abilities:
      - id: again
        when: afterRoll
        if: [{ on: result, values: [failure] }]
        uses: { max: 1, per: day }
        outcomes: [{ kind: adjust, what: reroll, amount: "2" }]
- slug: leader
  name: { en: "Born leader", fr: "Meneur né" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/public-speaker.svg
  system:
    kind: benediction
    value: 1
    description:
      en: "<p>It counts when you take the lead. A word from you steadies a friend.</p>"
      fr: "<p>Il compte quand vous prenez les devants. Un mot de vous raffermit un ami.</p>"
    abilities:
      - id: rally
        when: afterRoll
        whose: ally
        uses: { max: 1, per: scene }
        outcomes: [{ kind: adjust, what: dice, amount: "1" }]
- slug: vertigo
  name: { en: "Fear of heights", fr: "Vertige" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/falling.svg
  system:
    kind: malediction
    value: -1
    description:
      { en: "<p>It counts whenever the ground is far below.</p>", fr: "<p>Il compte dès que le sol est loin.</p>" }
- slug: limp
  name: { en: "Bad knee", fr: "Genou fragile" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/knee-bandage.svg
  system:
    kind: malediction
    value: -1
    description:
      { en: "<p>It counts when you run, jump or climb.</p>", fr: "<p>Il compte pour courir, sauter ou grimper.</p>" }
- slug: haunted
  name: { en: "Haunted", fr: "Hanté" }
  type: poolTrait
  img: systems/quinte/assets/pool/pictures/haunting.svg
  system:
    kind: malediction
    value: -1
    description:
      en: "<p>It counts where the dead linger, and they find their way into your mind.</p>"
      fr: "<p>Il compte là où les morts s’attardent, et ils savent entrer dans votre esprit.</p>"
    abilities:
      - id: open
        when: always
        if: [{ on: foe, values: [spirit, undead] }, { on: roll, values: [mental] }]
        outcomes: [{ kind: adjust, what: defence, amount: "-1" }]
