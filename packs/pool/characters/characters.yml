- slug: nadia
  name: Nadia Verlaine
  type: poolCharacter
  img: systems/quinte/assets/pool/pictures/spy.svg
  demo: player
  system:
    money: 40
    health: { value: 10, max: 10 }
    xp: 12
  items:
    - { from: traits/body, system: { value: 2 } }
    - { from: traits/senses, system: { value: 2 } }
    - from: traits/learning
    - from: traits/debt
    - { from: traits/shooting, system: { value: 2 } }
    - from: traits/stealth
    - from: traits/observation
    - from: traits/longshot
    - from: traits/nighteyes
    - from: traits/limp
    - from: gear/rifle
    - from: gear/knife
    - from: gear/coat
    - from: gear/binoculars
- slug: octave
  name: Octave Marchal
  type: poolCharacter
  img: systems/quinte/assets/pool/pictures/sherlock-holmes.svg
  demo: player
  system:
    money: 40
    health: { value: 10, max: 10 }
    xp: 12
  items:
    - from: traits/body
    - { from: traits/learning, system: { value: 3 } }
    - from: traits/spirit
    - from: traits/oath
    - { from: traits/medicine, system: { value: 2 } }
    - from: traits/archaeology
    - from: traits/shooting
    - from: traits/steady
    - from: traits/vertigo
    - from: gear/revolver
    - from: gear/bag
- slug: ysolde
  name: Ysolde Kerbrat
  type: poolCharacter
  img: systems/quinte/assets/pool/pictures/cowled.svg
  system:
    money: 40
    health: { value: 10, max: 10 }
    xp: 12
  items:
    - from: traits/body
    - { from: traits/learning, system: { value: 2 } }
    - { from: traits/spirit, system: { value: 2 } }
    - { from: traits/occult, system: { value: 2 } }
    - { from: traits/archaeology, system: { value: 2 } }
    - from: traits/ciphers
    - from: traits/hunch
    - from: gear/mirror
    - from: gear/amulet
    - from: gear/knife
