- slug: busy-street
  name: { en: "Busy street", fr: "Rue animée" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/shop.svg
  system:
    offered: [marchand, roublard]
    aspects:
      - { name: { en: "A crowd to melt into", fr: "Une foule où se fondre" }, score: 2 }
      - { name: { en: "Din", fr: "Vacarme" }, score: -1 }
- slug: common-room
  name: { en: "Common room", fr: "Salle de taverne" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/beer-stein.svg
  system:
    offered: [artiste, athlete]
    aspects:
      - { name: { en: "Loose tongues", fr: "Langues déliées" }, score: 2 }
      - { name: { en: "Stools within reach", fr: "Tabourets à portée de main" }, score: 1 }
      - { name: { en: "No room to swing", fr: "Pas de place pour frapper" }, score: -1 }
- slug: battlefield
  name: { en: "Battlefield", fr: "Champ de bataille" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/tattered-banner.svg
  system:
    offered: [guerrier]
    aspects:
      - { name: { en: "Shoulder to shoulder", fr: "Épaule contre épaule" }, score: 1 }
      - { name: { en: "Churned mud", fr: "Boue piétinée" }, score: -1 }
- slug: deep-forest
  name: { en: "Deep forest", fr: "Forêt profonde" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/circle-forest.svg
  system:
    offered: [rodeur]
    aspects:
      - { name: { en: "Thick undergrowth", fr: "Sous-bois épais" }, score: 2 }
      - { name: { en: "Roots underfoot", fr: "Racines traîtresses" }, score: -1 }
- slug: open-ground
  name: { en: "Open ground", fr: "Terrain dégagé" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/grass.svg
  system:
    offered: [tireur]
    aspects:
      - { name: { en: "A clear view", fr: "Vue dégagée" }, score: 2 }
      - { name: { en: "Nowhere to hide", fr: "Nulle part où se cacher" }, score: -2 }
- slug: dunes
  name: { en: "Dunes", fr: "Dunes de sable" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/sandstorm.svg
  system:
    offered: [rodeur, athlete]
    aspects:
      - { name: { en: "Fresh tracks", fr: "Traces fraîches" }, score: 1 }
      - { name: { en: "Blazing sun", fr: "Soleil de plomb" }, score: -2 }
- slug: caves
  name: { en: "Caves", fr: "Cavernes" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/cave-entrance.svg
  system:
    offered: [rodeur, athlete]
    aspects:
      - { name: { en: "Echoes carry", fr: "L’écho porte loin" }, score: 1 }
      - { name: { en: "Pitch dark", fr: "Noir complet" }, score: -2 }
- slug: mountain-pass
  name: { en: "Mountain pass", fr: "Col de montagne" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/mountain-road.svg
  system:
    offered: [athlete]
    aspects:
      - { name: { en: "Boulders for cover", fr: "Rochers où s’abriter" }, score: 2 }
      - { name: { en: "Loose scree", fr: "Éboulis" }, score: -1 }
- slug: ramparts
  name: { en: "Ramparts", fr: "Remparts" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/defensive-wall.svg
  system:
    offered: [guerrier, tireur]
    aspects:
      - { name: { en: "Battlements", fr: "Créneaux" }, score: 2 }
      - { name: { en: "Narrow walkway", fr: "Chemin de ronde étroit" }, score: -1 }
- slug: ships-deck
  name: { en: "Ship’s deck", fr: "Pont de navire" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/galleon.svg
  system:
    offered: [athlete, artisan]
    aspects:
      - { name: { en: "Ropes everywhere", fr: "Des cordages partout" }, score: 1 }
      - { name: { en: "Heavy swell", fr: "Forte houle" }, score: -1 }
- slug: workshop
  name: { en: "Workshop", fr: "Échoppe d’artisan" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/anvil.svg
  system:
    offered: [artisan, marchand]
    aspects:
      - { name: { en: "Tools at hand", fr: "Outils sous la main" }, score: 2 }
      - { name: { en: "Clutter", fr: "Fouillis" }, score: -1 }
- slug: library
  name: { en: "Library", fr: "Bibliothèque" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/bookshelf.svg
  system:
    offered: [erudit]
    aspects:
      - { name: { en: "A good catalogue", fr: "Un bon catalogue" }, score: 2 }
      - { name: { en: "Every sound is heard", fr: "Le moindre bruit s’entend" }, score: -1 }
- slug: temple
  name: { en: "Temple", fr: "Sanctuaire" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/greek-temple.svg
  system:
    offered: [pretre]
    aspects:
      - { name: { en: "Hallowed ground", fr: "Sol consacré" }, score: 2 }
- slug: stone-circle
  name: { en: "Stone circle", fr: "Cercle de pierres" }
  type: npqTerrain
  img: systems/quinte/assets/npq/pictures/dolmen.svg
  system:
    offered: [magicien]
    aspects:
      - { name: { en: "Steeped in magic", fr: "Imprégné de magie" }, score: 2 }
      - { name: { en: "Whispers", fr: "Murmures" }, score: -1 }
