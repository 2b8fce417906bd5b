- slug: guard
  name: { en: "House guard", fr: "Garde de Maison" }
  type: duneMinor
  img: systems/quinte/assets/dune/pictures/light-helm.svg
  demo: foe
  system:
    skills: { battle: 6, communicate: 4, discipline: 5, move: 5, understand: 4 }
    drive: 5
    focuses:
      - { id: focus1, skill: battle, name: { en: "Short blades", fr: "Lames courtes" } }
  items:
    - from: traits/soldier
    - from: assets/knife
- slug: runner
  name: { en: "Smuggler’s runner", fr: "Passeur" }
  type: duneMinor
  img: systems/quinte/assets/dune/pictures/run.svg
  system:
    skills: { battle: 4, communicate: 5, discipline: 4, move: 6, understand: 5 }
    drive: 5
    focuses:
      - { id: focus1, skill: move, name: { en: "Stealth", fr: "Furtivité" } }
  items:
    - from: traits/smuggler
    - from: assets/darts
    - from: talents/tracks
- slug: captain
  name: Brannoc Teyl
  type: duneNotable
  img: systems/quinte/assets/dune/pictures/centurion-helmet.svg
  demo: foe
  system:
    skills: { battle: 7, communicate: 4, discipline: 6, move: 5, understand: 5 }
    drives:
      duty: { value: 7, statement: { en: "Orders are kept to the letter.", fr: "Un ordre s’exécute à la lettre." } }
      faith: { value: 5 }
      justice: { value: 5 }
      power: { value: 6 }
      truth: { value: 5 }
    focuses:
      - { id: focus1, skill: battle, name: { en: "Duelling", fr: "Duel" } }
      - { id: focus2, skill: battle, name: { en: "Tactics", fr: "Tactique" } }
      - { id: focus3, skill: discipline, name: { en: "Composure", fr: "Impassibilité" } }
  items:
    - from: traits/soldier
    - from: traits/feared
    - from: assets/blade
    - from: assets/cloak
    - from: talents/wall
- slug: auditor
  name: Pell Anzoury
  type: duneNotable
  img: systems/quinte/assets/dune/pictures/abacus.svg
  system:
    skills: { battle: 4, communicate: 6, discipline: 5, move: 5, understand: 7 }
    drives:
      duty: { value: 5 }
      faith: { value: 5 }
      justice: { value: 6 }
      power: { value: 5 }
      truth: { value: 7, statement: { en: "Figures confess in the end.", fr: "Les chiffres finissent par avouer." } }
    focuses:
      - { id: focus1, skill: understand, name: { en: "Accounts", fr: "Comptes" } }
      - { id: focus2, skill: communicate, name: { en: "Questioning", fr: "Interrogatoire" } }
      - { id: focus3, skill: understand, name: { en: "Poisons", fr: "Poisons" } }
  items:
    - from: traits/analyst
    - from: traits/school
    - from: assets/informers
    - from: talents/recall
    - from: talents/tell
- slug: countess
  name: Odrane Quessard
  type: duneMajor
  img: systems/quinte/assets/dune/pictures/queen-crown.svg
  system:
    skills: { battle: 4, communicate: 8, discipline: 7, move: 4, understand: 8 }
    drives:
      duty: { value: 7, statement: { en: "My line comes first.", fr: "Ma lignée avant tout." } }
      faith: { value: 4 }
      justice: { value: 6, statement: { en: "An insult is a loan.", fr: "Un affront est un prêt." } }
      power:
        { value: 8, statement: { en: "What I cannot own, I ruin.", fr: "Ce que je ne peux posséder, je le ruine." } }
      truth: { value: 5 }
    focuses:
      - { id: focus1, skill: communicate, name: { en: "Etiquette", fr: "Étiquette" } }
      - { id: focus2, skill: communicate, name: { en: "Deceit", fr: "Tromperie" } }
      - { id: focus3, skill: understand, name: { en: "Poisons", fr: "Poisons" } }
      - { id: focus4, skill: discipline, name: { en: "Composure", fr: "Impassibilité" } }
  items:
    - from: traits/noble
    - from: traits/feared
    - from: assets/secret
    - from: assets/name
    - from: assets/squad
    - from: talents/guest
    - from: talents/debts
    - from: talents/plan
- slug: assassin
  name: Sevrin Oult
  type: duneMajor
  img: systems/quinte/assets/dune/pictures/hooded-assassin.svg
  system:
    skills: { battle: 8, communicate: 4, discipline: 6, move: 8, understand: 5 }
    drives:
      duty: { value: 7, statement: { en: "A contract is never dropped.", fr: "Un contrat ne s’abandonne pas." } }
      faith: { value: 8, statement: { en: "Each death was written.", fr: "Chaque mort était écrite." } }
      justice: { value: 4 }
      power: { value: 6, statement: { en: "Fear does half the work.", fr: "La peur fait la moitié du travail." } }
      truth: { value: 5 }
    focuses:
      - { id: focus1, skill: battle, name: { en: "Duelling", fr: "Duel" } }
      - { id: focus2, skill: move, name: { en: "Stealth", fr: "Furtivité" } }
      - { id: focus3, skill: understand, name: { en: "Poisons", fr: "Poisons" } }
  items:
    - from: traits/spy
    - from: traits/cold
    - from: assets/sabre
    - from: assets/shield
    - from: assets/darts
    - from: talents/measure
    - from: talents/tracks
