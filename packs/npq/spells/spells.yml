- slug: pocket-firefly
  name: { en: "Pocket firefly", fr: "Luciole de poche" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/spark-spirit.svg
  system:
    level: 1
    attribut: magicien
    abilities:
      - id: cast
        outcomes: [{ kind: effect, until: [scene] }]
    description:
      {
        en: "<p>A small light follows you for a scene.</p>",
        fr: "<p>Une petite lumière vous suit le temps d’une scène.</p>",
      }
- slug: borrowed-voice
  name: { en: "Borrowed voice", fr: "Voix d’emprunt" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/talk.svg
  system:
    level: 1
    attribut: magicien
    description:
      {
        en: "<p>You speak with a voice that you have heard today.</p>",
        fr: "<p>Vous parlez avec une voix entendue dans la journée.</p>",
      }
- slug: soothing-hands
  name: { en: "Soothing hands", fr: "Mains apaisantes" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/healing.svg
  system:
    level: 1
    attribut: pretre
    abilities:
      - id: cast
        outcomes: [{ what: treat, to: targets }]
    description: { en: "<p>One wound counts as treated.</p>", fr: "<p>Une blessure compte comme traitée.</p>" }
- slug: lions-heart
  name: { en: "Lion’s heart", fr: "Cœur de lion" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/lion.svg
  system:
    level: 1
    attribut: pretre
    abilities:
      - id: cast
        outcomes: [{ what: aspect, amount: "2", to: targets, until: [scene] }]
    description:
      { en: "<p>An ally knows no fear for a scene.</p>", fr: "<p>Un allié ignore la peur le temps d’une scène.</p>" }
- slug: leaden-limbs
  name: { en: "Leaden limbs", fr: "Membres de plomb" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/weight.svg
  system:
    level: 2
    attribut: magicien
    abilities:
      - id: cast
        outcomes: [{ what: faille, amount: "2", to: targets, until: [scene] }]
    description:
      {
        en: "<p>A foe can barely lift its arms for a scene.</p>",
        fr: "<p>Un adversaire peine à lever les bras le temps d’une scène.</p>",
      }
- slug: ember-lash
  name: { en: "Ember lash", fr: "Fouet de braises" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/flame-spin.svg
  system:
    level: 2
    attribut: magicien
    abilities:
      - id: cast
        outcomes: [{ what: aspect, amount: "2", until: [scene] }]
    description:
      {
        en: "<p>For a scene, you may attack at ten paces with Mage, and the lash is a 2D aspect.</p>",
        fr: "<p>Pendant une scène, vous attaquez à dix pas avec Magicien, et le fouet est un aspect à 2D.</p>",
      }
- slug: hallowed-doorstep
  name: { en: "Hallowed doorstep", fr: "Seuil consacré" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/holy-symbol.svg
  system:
    level: 2
    attribut: pretre
    abilities:
      - id: cast
        outcomes: [{ kind: effect, until: [day] }]
    description:
      {
        en: "<p>The dead cannot cross one doorway until dawn.</p>",
        fr: "<p>Les morts ne franchissent pas une porte jusqu’à l’aube.</p>",
      }
- slug: stairs-of-mist
  name: { en: "Stairs of mist", fr: "Escalier de brume" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/stairs.svg
  system:
    level: 3
    attribut: magicien
    description:
      {
        en: "<p>Fog bears your party’s weight for a few minutes.</p>",
        fr: "<p>Le brouillard porte votre groupe quelques minutes.</p>",
      }
- slug: made-whole
  name: { en: "Made whole", fr: "Chair rendue" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/heart-plus.svg
  system:
    level: 4
    attribut: pretre
    abilities:
      - id: cast
        outcomes: [{ what: heal, options: [evenPermanent], to: targets }]
    description: { en: "<p>One permanent wound is healed.</p>", fr: "<p>Une blessure permanente est guérie.</p>" }
- slug: yesterdays-door
  name: { en: "Yesterday’s door", fr: "La porte d’hier" }
  type: npqSpell
  img: systems/quinte/assets/npq/pictures/magic-portal.svg
  system:
    level: 5
    attribut: magicien
    description:
      {
        en: "<p>A door opens on any place where you slept this year.</p>",
        fr: "<p>Une porte s’ouvre sur un lieu où vous avez dormi dans l’année.</p>",
      }
