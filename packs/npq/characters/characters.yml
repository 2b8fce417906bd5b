- slug: brunehaut
  name: Brunehaut Cassenclume
  type: npqCharacter
  img: systems/quinte/assets/npq/pictures/swordwoman.svg
  demo: player
  system:
    money: 25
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
  items:
    - slug: veteran
      name: { en: "Veteran of three sieges", fr: "Vétérane de trois sièges" }
      type: npqAspect
      img: systems/quinte/assets/npq/pictures/medal.svg
      system:
        score: 3
        description:
          {
            en: "<p>She knows how a wall is held, and how it falls.</p>",
            fr: "<p>Elle sait comment on tient un mur, et comment il tombe.</p>",
          }
    - from: aspects/tireless
      system: { score: 2 }
    - slug: stonework
      name: { en: "An eye for stonework", fr: "L’œil pour la pierre" }
      type: npqAspect
      img: systems/quinte/assets/npq/pictures/stone-crafting.svg
      system:
        score: 1
        description:
          {
            en: "<p>A hollow wall or a weak arch does not escape her.</p>",
            fr: "<p>Un mur creux ou une voûte fragile ne lui échappent pas.</p>",
          }
    - from: aspects/underground
      system: { score: 2 }
    - from: aspects/hot-headed
    - slug: shield-splitter
      name: { en: "Shield-splitter", fr: "Fend-l’écu" }
      type: npqCoup
      img: systems/quinte/assets/npq/pictures/broken-shield.svg
      system:
        abilities:
          - id: coup
            outcomes: [{ kind: condition, what: disarmed, to: targets, until: [scene] }]
        description:
          {
            en: "<p>The blow goes through the shield, and the foe loses its weapon.</p>",
            fr: "<p>Le coup traverse l’écu, et l’adversaire perd son arme.</p>",
          }
    - from: gear/great-axe
    - from: gear/mail-shirt
    - from: gear/rope-and-grapnel
- slug: pivoine
  name: Pivoine Passemuraille
  type: npqCharacter
  img: systems/quinte/assets/npq/pictures/cowled.svg
  demo: player
  system:
    money: 25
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
  items:
    - from: aspects/light-fingers
      system: { score: 3 }
    - from: aspects/nothing-escapes-me
      system: { score: 2 }
    - from: aspects/silver-tongue
    - from: aspects/city-streets
      name: { en: "City streets", fr: "Citadine" }
      system: { score: 2 }
    - slug: now-you-see-me
      name: { en: "Now you see me", fr: "Ni vue ni connue" }
      type: npqCoup
      img: systems/quinte/assets/npq/pictures/invisible.svg
      system:
        abilities:
          - id: coup
            outcomes: [{ what: aspect, amount: "3", until: [hit, scene] }]
        description:
          {
            en: "<p>She is out of sight before anyone can answer.</p>",
            fr: "<p>Elle disparaît avant toute riposte.</p>",
          }
    - from: gear/dagger
    - from: gear/short-bow
    - from: gear/leather-jerkin
    - from: gear/lockpicks
- slug: anselme
  name: Anselme des Brumes
  type: npqCharacter
  img: systems/quinte/assets/npq/pictures/wizard-face.svg
  system:
    money: 25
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
  items:
    - slug: mists
      name: { en: "Weaver of mists", fr: "Tisseur de brumes" }
      type: npqAspect
      img: systems/quinte/assets/npq/pictures/fog.svg
      system:
        score: 3
        description:
          {
            en: "<p>Fog comes at his call, and takes the shapes that he gives it.</p>",
            fr: "<p>La brume vient à son appel, et prend les formes qu’il lui donne.</p>",
          }
    - from: aspects/bookworm
      system: { score: 2 }
    - slug: bonesetter
      name: { en: "Bonesetter", fr: "Rebouteux" }
      type: npqAspect
      img: systems/quinte/assets/npq/pictures/broken-bone.svg
      system:
        score: 1
        description:
          {
            en: "<p>Splints, poultices and a firm grip.</p>",
            fr: "<p>Des attelles, des cataplasmes et de la poigne.</p>",
          }
    - from: aspects/rivers
    - slug: echo
      name: { en: "Echo", fr: "Écho" }
      type: npqCoup
      img: systems/quinte/assets/npq/pictures/echo-ripples.svg
      system:
        abilities:
          - id: coup
            outcomes: [{ what: magic, amount: "15" }]
        description:
          {
            en: "<p>The incantation comes back to him, laden with power.</p>",
            fr: "<p>L’incantation lui revient, chargée de pouvoir.</p>",
          }
    - from: gear/staff
    - from: gear/fickle-amulet
    - from: gear/healers-kit
    - from: spells/pocket-firefly
    - from: spells/ember-lash
    - from: spells/stairs-of-mist
