- slug: marsh-warden
  name: { en: "Marsh warden", fr: "Garde des marais" }
  type: daggerheartSubclass
  img: systems/quinte/assets/daggerheart/pictures/swamp.svg
  system:
    spellcast: agility
    description:
      en: "<p>You never lose your footing on soft ground.</p>"
      fr: "<p>Vous ne perdez jamais pied en terrain meuble.</p>"
- slug: gatekeeper
  name: { en: "Gatekeeper", fr: "Garde-porte" }
  type: daggerheartSubclass
  img: systems/quinte/assets/daggerheart/pictures/medieval-gate.svg
  system:
    description:
      en: "<p>It takes more to move you.</p>"
      fr: "<p>Il en faut plus pour vous ébranler.</p>"
  effects:
    - changes:
        - { key: system.thresholds.major, value: 1 }
- slug: archivist
  name: { en: "Archivist", fr: "Archiviste" }
  type: daggerheartSubclass
  img: systems/quinte/assets/daggerheart/pictures/bookshelf.svg
  system:
    spellcast: knowledge
    description:
      en: "<p>You remember where you read it.</p>"
      fr: "<p>Vous vous rappelez où vous l’avez lu.</p>"
- slug: riverfolk
  name: { en: "Riverfolk", fr: "Peuple des rivières" }
  type: daggerheartAncestry
  img: systems/quinte/assets/daggerheart/pictures/canoe.svg
  system:
    abilities:
      - id: main
        uses: { max: 1, per: session }
    description:
      en: "<p>Once per session, hold your breath for a whole scene.</p>"
      fr: "<p>Une fois par séance, retenez votre souffle toute une scène.</p>"
- slug: caravan-born
  name: { en: "Caravan-born", fr: "Enfant des caravanes" }
  type: daggerheartCommunity
  img: systems/quinte/assets/daggerheart/pictures/old-wagon.svg
  system:
    abilities:
      - id: main
        uses: { max: 1, per: longRest }
        outcomes:
          - { what: gainHope, amount: "1", to: targets }
    description:
      en: "<p>A tale of the road lifts a companion’s heart.</p>"
      fr: "<p>Un récit de la route redonne du cœur à un compagnon.</p>"
