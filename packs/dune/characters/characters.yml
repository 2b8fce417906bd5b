- slug: ysolde
  name: Ysolde Varnek
  type: duneCharacter
  demo: player
  system:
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
    traits:
      - { id: duellist, name: { en: "Duellist", fr: "Duelliste" } }
      - { id: loyal, name: { en: "Loyal to a fault", fr: "Fidèle à l’excès" } }
    assets:
      - { id: blade, name: { en: "Heirloom blade", fr: "Lame de famille" }, quality: 1 }
      - { id: shield, name: { en: "Shield belt", fr: "Ceinture-bouclier" }, quality: 1, defensive: true }
      - { id: favour, name: { en: "An old favour", fr: "Une vieille faveur" }, quality: 0, tangible: false }
  items:
    - from: talents/measure
    - from: talents/wall
    - from: talents/breath
- slug: corvin
  name: Corvin Maudrel
  type: duneCharacter
  demo: player
  system:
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
    traits:
      - { id: envoy, name: { en: "Envoy", fr: "Émissaire" } }
      - { id: silver, name: { en: "Silver tongue", fr: "Langue dorée" } }
      - { id: school, name: { en: "School of the Ledger", fr: "École du Registre" } }
    assets:
      - { id: darts, name: { en: "Dart pistol", fr: "Pistolet à dards" }, quality: 0, ranged: true }
      - { id: informers, name: { en: "Informers", fr: "Informateurs" }, quality: 1, tangible: false }
      - {
          id: name,
          name: { en: "A spotless name", fr: "Un nom sans tache" },
          quality: 1,
          tangible: false,
          defensive: true,
        }
  items:
    - from: talents/guest
    - from: talents/debts
    - from: talents/tell
- slug: nahali
  name: Nahali Oshk
  type: duneCharacter
  system:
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
    traits:
      - { id: guide, name: { en: "Desert guide", fr: "Guide du désert" } }
      - { id: cold, name: { en: "Cold-blooded", fr: "Sang-froid" } }
    assets:
      - { id: rifle, name: { en: "Long rifle", fr: "Fusil long" }, quality: 1, ranged: true }
      - { id: knife, name: { en: "Knife", fr: "Couteau" }, quality: 0 }
      - { id: skiff, name: { en: "Sand skiff", fr: "Esquif des sables" }, quality: 1 }
  items:
    - from: talents/tracks
    - from: talents/breath
    - from: talents/plan
- slug: house
  name: { en: "House Varnek", fr: "Maison Varnek" }
  type: duneHouse
  system:
    rank: minor
    homeworld: Ombrelune
    traits:
      - { id: word, name: { en: "True to its word", fr: "Fidèle à sa parole" } }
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
