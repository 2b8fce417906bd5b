# For a fighter.
- slug: measure
  name: { en: "Take their measure", fr: "Prendre la mesure" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/eye-target.svg
  system:
    description:
      en: "<p>Once a scene, after you defend against a blade, gain 1 Momentum: enough for a question about its wielder.</p>"
      fr: "<p>Une fois par scène, après une défense contre une lame, gagnez 1 Impulsion : de quoi poser une question sur qui la manie.</p>"
    abilities:
      - id: measure
        when: afterRoll
        if:
          - { on: roll, values: [defend] }
          - { on: judged, values: [{ en: "the attacker wields a blade", fr: "l’attaquant manie une lame" }] }
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: impact, what: momentum, amount: "1", on: always }
- slug: wall
  name: { en: "Living wall", fr: "Rempart vivant" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/surrounded-shield.svg
  system:
    description:
      en: "<p>Once a scene, step in front of an ally in your zone: the attack on them is 2 harder.</p>"
      fr: "<p>Une fois par scène, interposez-vous devant un allié de votre zone : l’attaque qui le vise a une difficulté augmentée de 2.</p>"
    abilities:
      - id: wall
        when: targeted
        if:
          - { on: roll, values: [attack] }
          - { on: judged, values: [{ en: "they are in your zone", fr: "cet allié est dans votre zone" }] }
        whose: ally
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: adjust, what: guard, amount: "2" }
- slug: opening
  name: { en: "Patient point", fr: "Pointe patiente" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/piercing-sword.svg
  system:
    description:
      en: "<p>When a close attack of yours hits, pay 1 Momentum to add 1 to its quality.</p>"
      fr: "<p>Quand votre attaque rapprochée touche, payez 1 Impulsion pour ajouter 1 à sa qualité.</p>"
    abilities:
      - id: opening
        when: afterRoll
        if:
          - { on: roll, values: [attack] }
          - { on: range, values: [close] }
          - { on: result, values: [success] }
        cost: { momentum: 1 }
        outcomes:
          - { kind: adjust, what: quality, amount: "1" }
- slug: scars
  name: { en: "Old scars", fr: "Vieilles cicatrices" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/scar-wound.svg
  system:
    description:
      en: "<p>Once a scene, a hit on you scores 2 less.</p>"
      fr: "<p>Une fois par scène, un coup que vous subissez marque 2 points de moins.</p>"
    abilities:
      - id: scars
        when: damage
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: adjust, what: spare, amount: "2" }
- slug: drill
  name: { en: "Ten thousand drills", fr: "Dix mille passes" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/target-dummy.svg
  system:
    description:
      en: "<p>When you have bought dice for a Battle test, reroll one die.</p>"
      fr: "<p>Quand vous avez acheté des dés pour un test de Combat, relancez un dé.</p>"
    abilities:
      - id: drill
        when: afterRoll
        if:
          - { on: score, values: [battle] }
          - { on: score, values: [bought] }
        outcomes:
          - { kind: adjust, what: reroll, amount: "1" }
# For an envoy.
- slug: guest
  name: { en: "Perfect guest", fr: "Hôte modèle" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/wine-glass.svg
  system:
    description:
      en: "<p>Your first Communicate test of a scene is 1 easier.</p>"
      fr: "<p>Votre premier test de Rhétorique d’une scène a une difficulté réduite de 1.</p>"
    abilities:
      - id: guest
        when: always
        if:
          - { on: score, values: [communicate] }
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: adjust, what: easier, amount: "1" }
- slug: debts
  name: { en: "Book of debts", fr: "Livre des dettes" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/black-book.svg
  system:
    description:
      en: "<p>Once a game session, name someone who owes you: gain them as a temporary asset of quality 1.</p>"
      fr: "<p>Une fois par séance, nommez quelqu’un qui vous est redevable : c’est un Atout temporaire de qualité 1.</p>"
    abilities:
      - id: debts
        when: use
        uses: { max: 1, per: session }
        outcomes:
          - { kind: impact, what: asset, amount: "1", name: { en: "A debtor", fr: "Un débiteur" } }
- slug: tell
  name: { en: "Read the tell", fr: "Lire les tics" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/semi-closed-eye.svg
  system:
    description:
      en: "<p>When you pass an Understand test to spot a lie, you also learn what the liar fears, as a trait for the scene.</p>"
      fr: "<p>Quand un test d’Analyse vous fait déceler un mensonge, vous apprenez aussi ce que craint son auteur : c’est un Trait pour la scène.</p>"
    abilities:
      - id: tell
        when: afterRoll
        if:
          - { on: score, values: [understand] }
          - { on: result, values: [success] }
          - { on: judged, values: [{ en: "you spotted a lie", fr: "vous avez décelé un mensonge" }] }
        outcomes:
          - { kind: impact, what: trait, name: { en: "Knows their fear", fr: "Connaît sa peur" } }
- slug: barb
  name: { en: "Velvet barb", fr: "Pique de velours" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/dagger-rose.svg
  system:
    description:
      en: "<p>Pay 1 Momentum to needle someone. Unless they pass a Discipline test at difficulty 2, they are Rattled for the scene.</p>"
      fr: "<p>Payez 1 Impulsion pour piquer quelqu’un au vif. À moins de réussir un test de Discipline de difficulté 2, il perd contenance pour la scène.</p>"
    abilities:
      - id: barb
        when: use
        cost: { momentum: 1 }
        resist: { what: [discipline], difficulty: "2" }
        outcomes:
          - { kind: impact, what: complication, to: targets, name: { en: "Rattled", fr: "Contenance perdue" } }
- slug: rally
  name: { en: "The right word", fr: "Le mot juste" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/public-speaker.svg
  system:
    description:
      en: "<p>Once a scene, pass a Communicate test at difficulty 2 to take 2 points off an ally’s defeat track and put them back on their feet.</p>"
      fr: "<p>Une fois par scène, réussissez un test de Rhétorique de difficulté 2 pour retirer 2 points de défaite à un allié et le remettre sur pied.</p>"
    abilities:
      - id: rally
        when: use
        uses: { max: 1, per: scene }
        roll: { what: [communicate], difficulty: 2 }
        outcomes:
          - { kind: impact, what: heal, amount: "2", to: targets }
# For a scout.
- slug: breath
  name: { en: "Slow breath", fr: "Souffle lent" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/lungs.svg
  system:
    description:
      en: "<p>Ignore one complication of thirst, heat or fatigue in each scene.</p>"
      fr: "<p>À chaque scène, ignorez une Complication de soif, de chaleur ou de fatigue.</p>"
    abilities:
      - id: breath
        when: afterRoll
        if:
          - { on: result, values: [complication] }
          - {
              on: judged,
              values:
                [{ en: "it is thirst, heat or fatigue", fr: "la soif, la chaleur ou la fatigue en est la cause" }],
            }
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: adjust, what: ignore, amount: "1" }
- slug: tracks
  name: { en: "No tracks", fr: "Sans traces" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/footsteps.svg
  system:
    description:
      en: "<p>Moving subtly over open ground is 1 easier.</p>"
      fr: "<p>Se déplacer discrètement en terrain découvert a une difficulté réduite de 1.</p>"
    abilities:
      - id: tracks
        when: beforeRoll
        if:
          - { on: roll, values: [subtle] }
          - { on: judged, values: [{ en: "the ground is open", fr: "le terrain est découvert" }] }
        outcomes:
          - { kind: adjust, what: easier, amount: "1" }
- slug: shot
  name: { en: "Wind reader", fr: "Lire le vent" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/windy-stripes.svg
  system:
    description:
      en: "<p>Your attacks into the next zone are 1 easier.</p>"
      fr: "<p>Vos attaques vers la zone voisine ont une difficulté réduite de 1.</p>"
    abilities:
      - id: shot
        when: always
        if:
          - { on: roll, values: [attack] }
          - { on: range, values: [long] }
        outcomes:
          - { kind: adjust, what: easier, amount: "1" }
- slug: headlong
  name: { en: "Headlong", fr: "À corps perdu" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/sprint.svg
  system:
    description:
      en: "<p>On a Move test, you may take a free die and widen the complication range by 2.</p>"
      fr: "<p>Sur un test de Mobilité, vous pouvez prendre un dé gratuit et élargir de 2 la marge de Complication.</p>"
    abilities:
      - id: headlong
        when: beforeRoll
        if:
          - { on: score, values: [move] }
        outcomes:
          - { kind: adjust, what: dice, amount: "1" }
          - { kind: adjust, what: range, amount: "2" }
- slug: cache
  name: { en: "Buried cache", fr: "Cache enfouie" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/dig-hole.svg
  system:
    description:
      en: "<p>Once a game session, dig up what you left here long ago: a temporary asset of quality 1.</p>"
      fr: "<p>Une fois par séance, déterrez ce que vous aviez laissé là : un Atout temporaire de qualité 1.</p>"
    abilities:
      - id: cache
        when: use
        uses: { max: 1, per: session }
        outcomes:
          - { kind: impact, what: gear, amount: "1", name: { en: "Cached gear", fr: "Matériel caché" } }
# For an adviser.
- slug: recall
  name: { en: "Total recall of figures", fr: "Mémoire des chiffres" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/brain.svg
  system:
    description:
      en: "<p>A test to remember a document that you have read is 5 easier, which makes it difficulty 0.</p>"
      fr: "<p>Se rappeler un document déjà lu a une difficulté réduite de 5, donc de 0.</p>"
    abilities:
      - id: recall
        when: beforeRoll
        if:
          - { on: score, values: [understand] }
          - {
              on: judged,
              values:
                [{ en: "you recall a document that you have read", fr: "vous vous rappelez un document déjà lu" }],
            }
        outcomes:
          - { kind: adjust, what: easier, amount: "5" }
- slug: plan
  name: { en: "A plan in reserve", fr: "Un plan en réserve" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/chess-knight.svg
  system:
    description:
      en: "<p>Once a scene, after you create a trait or an asset, an ally’s next test is 1 easier.</p>"
      fr: "<p>Une fois par scène, après avoir créé un Trait ou un Atout, réduisez de 1 la difficulté du prochain test d’un allié.</p>"
    abilities:
      - id: plan
        when: afterRoll
        if:
          - { on: roll, values: [create] }
          - { on: result, values: [success] }
        uses: { max: 1, per: scene }
        outcomes:
          - { kind: adjust, what: easier, amount: "1", later: next, to: targets, until: [scene] }
- slug: method
  name: { en: "Method", fr: "Méthode" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/checklist.svg
  system:
    description:
      en: "<p>The dice that you buy for an Understand test cost 1 less in all.</p>"
      fr: "<p>Les dés achetés pour un test d’Analyse vous coûtent 1 de moins en tout.</p>"
    abilities:
      - id: method
        when: always
        if:
          - { on: score, values: [understand] }
        outcomes:
          - { kind: adjust, what: discount, amount: "1" }
- slug: tutor
  name: { en: "Born tutor", fr: "Pédagogue" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/teacher.svg
  system:
    description:
      en: "<p>When you assist, a focus always applies to your die.</p>"
      fr: "<p>Quand vous aidez, une Spécialisation s’applique toujours à votre dé.</p>"
    abilities:
      - id: tutor
        when: always
        if:
          - { on: roll, values: [assist] }
        outcomes:
          - { kind: adjust, what: focus }
- slug: trance
  name: { en: "Cold reckoning", fr: "Calcul à froid" }
  type: duneTalent
  img: systems/quinte/assets/dune/pictures/meditation.svg
  system:
    description:
      en: "<p>Pay 2 Momentum to shut out all but the facts: +2 Understand and −1 Communicate until the scene ends.</p>"
      fr: "<p>Payez 2 Impulsion pour ne plus voir que les faits : +2 en Analyse et −1 en Rhétorique jusqu’à la fin de la scène.</p>"
    abilities:
      - id: trance
        when: switch
        cost: { momentum: 2 }
        outcomes:
          - {
              kind: effect,
              until: [scene],
              changes: [{ key: system.skills.understand, value: "2" }, { key: system.skills.communicate, value: "-1" }],
            }
