- slug: brunehaut
  name: Brunehaut Cassenclume
  type: npqCharacter
  demo: player
  system:
    archetype: { en: "The wall", fr: "Le rempart" }
    ethnie: { en: "Dwarf", fr: "Naine" }
    besogne: { en: "Heavy infantry", fr: "Guerrière lourde" }
    initiative: 2
    attributs:
      artisan: 3
      artiste: 1
      athlete: 3
      erudit: 1
      guerrier: 4
      magicien: 1
      marchand: 2
      pretre: 2
      rodeur: 1
      roublard: 1
      tireur: 2
    aspects:
      - id: veteranoft
        name: { en: "Veteran of three sieges", fr: "Vétérane de trois sièges" }
        kind: standard
        score: 3
      - id: tireless
        name: { en: "Tireless", fr: "Increvable" }
        kind: standard
        score: 2
      - id: aneyeforst
        name: { en: "An eye for stonework", fr: "L’œil pour la pierre" }
        kind: standard
        score: 1
      - id: undergroun
        name: { en: "Underground", fr: "Sous-sol" }
        kind: situation
        score: 2
      - id: hotheaded
        name: { en: "Hot-headed", fr: "Soupe au lait" }
        kind: faille
        score: 1
    coups:
      - id: coup
        name: { en: "Shield-splitter", fr: "Fend-l’écu" }
        text: { en: "The foe loses its shield or its weapon.", fr: "L’adversaire perd son bouclier ou son arme." }
  items:
    - from: gear/great-axe
    - from: gear/mail-shirt
    - from: gear/rope-and-grapnel
- slug: pivoine
  name: Pivoine Passemuraille
  type: npqCharacter
  demo: player
  system:
    archetype: { en: "The shadow", fr: "L’ombre" }
    ethnie: { en: "Halfling", fr: "Halfeline" }
    besogne: { en: "Thief", fr: "Voleuse" }
    initiative: 4
    attributs:
      artisan: 1
      artiste: 2
      athlete: 2
      erudit: 1
      guerrier: 1
      magicien: 1
      marchand: 2
      pretre: 1
      rodeur: 3
      roublard: 4
      tireur: 3
    aspects:
      - id: lightfinge
        name: { en: "Light fingers", fr: "Doigts de fée" }
        kind: standard
        score: 3
      - id: nothingesc
        name: { en: "Nothing escapes me", fr: "Rien ne m’échappe" }
        kind: standard
        score: 2
      - id: silvertong
        name: { en: "Silver tongue", fr: "Langue bien pendue" }
        kind: standard
        score: 1
      - id: citystreet
        name: { en: "City streets", fr: "Citadine" }
        kind: situation
        score: 2
    coups:
      - id: coup
        name: { en: "Now you see me", fr: "Ni vue ni connue" }
        text: { en: "She is out of sight before anyone can answer.", fr: "Elle disparaît avant toute riposte." }
  items:
    - from: gear/dagger
    - from: gear/short-bow
    - from: gear/leather-jerkin
    - from: gear/lockpicks
- slug: anselme
  name: Anselme des Brumes
  type: npqCharacter
  system:
    archetype: { en: "The scholar", fr: "Le savant" }
    ethnie: { en: "Human", fr: "Humain" }
    besogne: { en: "Sorcerer", fr: "Sorcier" }
    initiative: 3
    attributs:
      artisan: 2
      artiste: 2
      athlete: 2
      erudit: 3
      guerrier: 1
      magicien: 4
      marchand: 2
      pretre: 2
      rodeur: 1
      roublard: 1
      tireur: 1
    aspects:
      - id: weaverofmi
        name: { en: "Weaver of mists", fr: "Tisseur de brumes" }
        kind: standard
        score: 3
      - id: bookworm
        name: { en: "Bookworm", fr: "Rat de bibliothèque" }
        kind: standard
        score: 2
      - id: bonesetter
        name: { en: "Bonesetter", fr: "Rebouteux" }
        kind: standard
        score: 1
      - id: rivers
        name: { en: "Rivers", fr: "Rivière" }
        kind: situation
        score: 1
    coups:
      - id: coup
        name: { en: "Echo", fr: "Écho" }
        text: { en: "The spell also reaches a second target.", fr: "Le sort atteint aussi une seconde cible." }
  items:
    - from: gear/staff
    - from: gear/fickle-amulet
    - from: gear/healers-kit
    - from: spells/pocket-firefly
    - from: spells/ember-lash
    - from: spells/stairs-of-mist
