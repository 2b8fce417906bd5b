- slug: nadia
  name: Nadia Verlaine
  type: poolCharacter
  demo: player
  system:
    health: { value: 10, max: 10 }
    xp: 12
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 2 }
      - { id: senses, kind: axe, name: { en: "Awareness", fr: "Maîtrise de l’environnement" }, value: 2 }
      - { id: learning, kind: axe, name: { en: "Learning", fr: "Érudition" }, value: 1 }
      - { id: debt, kind: fil, name: { en: "An old debt", fr: "Une vieille dette" }, value: 1 }
      - { id: shooting, kind: voie, name: { en: "Shooting", fr: "Tir" }, value: 2, parent: body }
      - { id: stealth, kind: voie, name: { en: "Stealth", fr: "Furtivité" }, value: 1, parent: body }
      - { id: observation, kind: voie, name: { en: "Observation", fr: "Observation" }, value: 1, parent: senses }
      - {
          id: longshot,
          kind: specialisation,
          name: { en: "Long shots", fr: "Tir lointain" },
          value: 1,
          parent: shooting,
        }
      - { id: nighteyes, kind: don, name: { en: "Night eyes", fr: "Nyctalopie" }, value: 1 }
      - { id: limp, kind: malediction, name: { en: "Bad knee", fr: "Genou fragile" }, value: -1 }
  items:
    - from: gear/rifle
    - from: gear/knife
    - from: gear/coat
    - from: gear/binoculars
- slug: octave
  name: Octave Marchal
  type: poolCharacter
  demo: player
  system:
    health: { value: 10, max: 10 }
    xp: 12
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 1 }
      - { id: learning, kind: axe, name: { en: "Learning", fr: "Érudition" }, value: 3 }
      - { id: spirit, kind: axe, name: { en: "Spirit", fr: "Esprit" }, value: 1 }
      - { id: oath, kind: fil, name: { en: "A promise to keep", fr: "Une promesse à tenir" }, value: 1 }
      - { id: medicine, kind: voie, name: { en: "Medicine", fr: "Médecine" }, value: 2, parent: learning }
      - { id: archaeology, kind: voie, name: { en: "Archaeology", fr: "Archéologie" }, value: 1, parent: learning }
      - { id: shooting, kind: voie, name: { en: "Shooting", fr: "Tir" }, value: 1, parent: body }
      - { id: steady, kind: benediction, name: { en: "Steady hands", fr: "Mains sûres" }, value: 1 }
      - { id: vertigo, kind: malediction, name: { en: "Fear of heights", fr: "Vertige" }, value: -1 }
  items:
    - from: gear/revolver
    - from: gear/bag
- slug: ysolde
  name: Ysolde Kerbrat
  type: poolCharacter
  system:
    health: { value: 10, max: 10 }
    xp: 12
    traits:
      - { id: body, kind: axe, name: { en: "Body", fr: "Corps" }, value: 1 }
      - { id: learning, kind: axe, name: { en: "Learning", fr: "Érudition" }, value: 2 }
      - { id: spirit, kind: axe, name: { en: "Spirit", fr: "Esprit" }, value: 2 }
      - { id: occult, kind: voie, name: { en: "Occultism", fr: "Occultisme" }, value: 2, parent: spirit }
      - { id: archaeology, kind: voie, name: { en: "Archaeology", fr: "Archéologie" }, value: 2, parent: learning }
      - {
          id: ciphers,
          kind: specialisation,
          name: { en: "Lost scripts", fr: "Écritures oubliées" },
          value: 1,
          parent: archaeology,
        }
      - { id: hunch, kind: don, name: { en: "Second sight", fr: "Double vue" }, value: 1 }
  items:
    - from: gear/mirror
    - from: gear/amulet
    - from: gear/knife
