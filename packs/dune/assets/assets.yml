- slug: knife
  name: { en: "Knife", fr: "Couteau" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/curvy-knife.svg
  system:
    quality: 0
    keywords: { en: "Blade, Concealable", fr: "Lame, Dissimulable" }
    description:
      en: "<p>Short, plain and easy to hide.</p>"
      fr: "<p>Court, sans ornement, facile à cacher.</p>"
- slug: blade
  name: { en: "Heirloom blade", fr: "Lame de famille" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/relic-blade.svg
  system:
    quality: 1
    keywords: { en: "Blade, Heirloom", fr: "Lame, Héritage" }
    description:
      en: "<p>It has passed through five generations, and lost none of its edge.</p>"
      fr: "<p>Cinq générations l’ont portée sans en émousser le fil.</p>"
- slug: sabre
  name: { en: "Master’s sabre", fr: "Sabre de maître" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/sparkling-sabre.svg
  system:
    quality: 2
    keywords: { en: "Blade, Masterwork", fr: "Lame, Chef-d’œuvre" }
    description:
      en: "<p>Balanced for one hand alone, by a smith who signs few blades.</p>"
      fr: "<p>Équilibré pour une seule main, par un forgeron qui signe peu de lames.</p>"
- slug: darts
  name: { en: "Dart pistol", fr: "Pistolet à dards" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/dart.svg
  system:
    quality: 0
    ranged: true
    keywords: { en: "Firearm, Concealable, Quiet", fr: "Arme à feu, Dissimulable, Silencieux" }
    description:
      en: "<p>Nearly silent, and slim enough for a sleeve.</p>"
      fr: "<p>Presque silencieux, et assez fin pour tenir dans une manche.</p>"
- slug: rifle
  name: { en: "Long rifle", fr: "Fusil long" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/musket.svg
  system:
    quality: 1
    ranged: true
    keywords: { en: "Firearm, Bulky", fr: "Arme à feu, Encombrant" }
    description:
      en: "<p>Made for open ground, and sealed against the sand.</p>"
      fr: "<p>Fait pour le terrain découvert, et protégé du sable.</p>"
- slug: shield
  name: { en: "Shield belt", fr: "Ceinture-bouclier" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/belt-buckles.svg
  system:
    quality: 1
    defensive: true
    keywords: { en: "Shield", fr: "Bouclier" }
    description:
      en: "<p>Its field turns a fast blow, and lets a slow one through.</p>"
      fr: "<p>Son champ dévie les coups rapides et laisse passer les coups lents.</p>"
- slug: cloak
  name: { en: "Armoured cloak", fr: "Cape blindée" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/cape-armor.svg
  system:
    quality: 0
    defensive: true
    keywords: { en: "Armour, Concealable", fr: "Armure, Dissimulable" }
    description:
      en: "<p>Fine mail is sewn between two layers of cloth.</p>"
      fr: "<p>Une maille fine est cousue entre deux épaisseurs d’étoffe.</p>"
- slug: skiff
  name: { en: "Sand skiff", fr: "Esquif des sables" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/glider.svg
  system:
    quality: 1
    keywords: { en: "Vehicle", fr: "Véhicule" }
    description:
      en: "<p>It carries four people and their water over the dunes.</p>"
      fr: "<p>Il porte quatre personnes et leur eau par-dessus les dunes.</p>"
- slug: squad
  name: { en: "Squad of guards", fr: "Escouade de gardes" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/guards.svg
  system:
    quality: 1
    keywords: { en: "Troops", fr: "Troupes" }
    description:
      en: "<p>Six soldiers who hold a door, or break one, on your word.</p>"
      fr: "<p>Six soldats qui tiennent une porte, ou l’enfoncent, sur votre ordre.</p>"
- slug: informers
  name: { en: "Informers", fr: "Informateurs" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/spy.svg
  system:
    quality: 1
    tangible: false
    keywords: { en: "Contacts", fr: "Contacts" }
    description:
      en: "<p>Servants and porters who tell you what they overhear.</p>"
      fr: "<p>Des domestiques et des porteurs vous répètent ce qu’ils entendent.</p>"
- slug: favour
  name: { en: "An old favour", fr: "Une vieille faveur" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/shaking-hands.svg
  system:
    quality: 0
    tangible: false
    keywords: { en: "Favour", fr: "Faveur" }
    description:
      en: "<p>Someone well placed owes you, and has not forgotten.</p>"
      fr: "<p>Une personne bien placée vous doit un service, et s’en souvient.</p>"
- slug: secret
  name: { en: "A ruinous secret", fr: "Un secret accablant" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/secret-book.svg
  system:
    quality: 2
    tangible: false
    keywords: { en: "Blackmail", fr: "Chantage" }
    description:
      en: "<p>You hold the proof, and its subject knows it.</p>"
      fr: "<p>Vous en détenez la preuve, et la personne visée le sait.</p>"
- slug: name
  name: { en: "A spotless name", fr: "Un nom sans tache" }
  type: duneAsset
  img: systems/quinte/assets/dune/pictures/laurels.svg
  system:
    quality: 1
    tangible: false
    defensive: true
    keywords: { en: "Reputation", fr: "Réputation" }
    description:
      en: "<p>Few will believe what is whispered against you.</p>"
      fr: "<p>Peu de gens croiront ce qui se murmure contre vous.</p>"
