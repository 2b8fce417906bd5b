- slug: ysolde
  name: Ysolde Varnek
  type: duneCharacter
  img: systems/quinte/assets/dune/pictures/cleopatra.svg
  demo: player
  system:
    role: { en: "Duellist", fr: "Duelliste" }
    ambition:
      {
        en: "See the Varnek banner raised among the great Houses.",
        fr: "Voir la bannière des Varnek parmi celles des grandes Maisons.",
      }
    skills: { battle: 8, communicate: 4, discipline: 6, move: 6, understand: 4 }
    drives:
      duty:
        { value: 8, statement: { en: "I stand where the blow will fall.", fr: "Je me tiens là où le coup tombera." } }
      faith: { value: 4 }
      justice:
        { value: 7, statement: { en: "No debt of blood goes unpaid.", fr: "Nulle dette de sang ne reste impayée." } }
      power: { value: 6, statement: { en: "A drawn blade ends the talking.", fr: "Une lame tirée clôt le débat." } }
      truth: { value: 5 }
    focuses:
      - { id: focus1, skill: battle, name: { en: "Duelling", fr: "Duel" } }
      - { id: focus2, skill: battle, name: { en: "Tactics", fr: "Tactique" } }
      - { id: focus3, skill: discipline, name: { en: "Composure", fr: "Impassibilité" } }
      - { id: focus4, skill: move, name: { en: "Acrobatics", fr: "Acrobaties" } }
  items:
    - from: traits/duellist
    - from: traits/loyal
    - from: assets/blade
    - from: assets/shield
    - from: assets/favour
    - from: talents/measure
    - from: talents/wall
    - from: talents/breath
- slug: corvin
  name: Corvin Maudrel
  type: duneCharacter
  img: systems/quinte/assets/dune/pictures/fencer.svg
  demo: player
  system:
    role: { en: "Envoy", fr: "Émissaire" }
    ambition:
      { en: "Become the one whom every ruler must consult.", fr: "Devenir celui que tout souverain doit consulter." }
    skills: { battle: 4, communicate: 8, discipline: 5, move: 4, understand: 7 }
    drives:
      duty: { value: 6, statement: { en: "The House outlives us all.", fr: "La Maison nous survivra tous." } }
      faith: { value: 4 }
      justice: { value: 5 }
      power: { value: 8, statement: { en: "Every door has a price.", fr: "Toute porte a son prix." } }
      truth:
        {
          value: 7,
          statement: { en: "I lie to others, never to myself.", fr: "Je mens aux autres, jamais à moi-même." },
        }
    focuses:
      - { id: focus1, skill: communicate, name: { en: "Etiquette", fr: "Étiquette" } }
      - { id: focus2, skill: communicate, name: { en: "Bargaining", fr: "Marchandage" } }
      - { id: focus3, skill: understand, name: { en: "Poisons", fr: "Poisons" } }
      - { id: focus4, skill: understand, name: { en: "Accounts", fr: "Comptes" } }
  items:
    - from: traits/envoy
    - from: traits/silver
    - from: traits/school
    - from: assets/darts
    - from: assets/informers
    - from: assets/name
    - from: talents/guest
    - from: talents/debts
    - from: talents/tell
- slug: nahali
  name: Nahali Oshk
  type: duneCharacter
  img: systems/quinte/assets/dune/pictures/cowled.svg
  system:
    role: { en: "Guide", fr: "Guide" }
    faction: { en: "The sand clans", fr: "Les clans du sable" }
    ambition: { en: "Find the well that her people lost.", fr: "Retrouver le puits que son peuple a perdu." }
    skills: { battle: 5, communicate: 4, discipline: 7, move: 7, understand: 5 }
    drives:
      duty: { value: 5 }
      faith:
        { value: 8, statement: { en: "The sand provides for the patient.", fr: "Le sable pourvoit aux patients." } }
      justice:
        { value: 6, statement: { en: "Water is shared, or it is stolen.", fr: "L’eau se partage, ou elle est volée." } }
      power: { value: 4 }
      truth: { value: 7, statement: { en: "Tracks do not flatter.", fr: "Les traces ne flattent personne." } }
    focuses:
      - { id: focus1, skill: move, name: { en: "Stealth", fr: "Furtivité" } }
      - { id: focus2, skill: discipline, name: { en: "Survival", fr: "Survie" } }
      - { id: focus3, skill: move, name: { en: "Piloting", fr: "Pilotage" } }
      - { id: focus4, skill: battle, name: { en: "Rifles", fr: "Fusils" } }
  items:
    - from: traits/guide
    - from: traits/cold
    - from: assets/rifle
    - from: assets/knife
    - from: assets/skiff
    - from: talents/tracks
    - from: talents/breath
    - from: talents/plan
- slug: house
  name: { en: "House Varnek", fr: "Maison Varnek" }
  type: duneHouse
  img: systems/quinte/assets/dune/pictures/vertical-banner.svg
  system:
    rank: minor
    homeworld: Ombrelune
    domains:
      - { id: glass, name: { en: "Lens-making", fr: "Optique" }, primary: true }
      - { id: salt, name: { en: "Salt mines", fr: "Mines de sel" } }
    roles:
      - { id: sword, name: { en: "Champion", fr: "Championne" }, holder: Ysolde Varnek }
      - { id: envoy, name: { en: "Envoy", fr: "Émissaire" }, holder: Corvin Maudrel }
    enemies:
      - {
          id: rival,
          name: { en: "House Quessard", fr: "Maison Quessard" },
          reason: { en: "A broken betrothal", fr: "Des fiançailles rompues" },
        }
  items:
    - slug: word
      name: { en: "True to its word", fr: "Fidèle à sa parole" }
      type: duneTrait
      img: systems/quinte/assets/dune/pictures/wax-seal.svg
      system:
        description:
          en: "<p>No Varnek has ever broken a sealed promise.</p>"
          fr: "<p>Jamais un Varnek n’a trahi une promesse scellée.</p>"
    - from: assets/skiff
    - from: assets/squad
