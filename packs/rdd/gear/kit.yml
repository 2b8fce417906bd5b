- slug: sac-a-dos
  name: { en: "Backpack", fr: "Sac à dos" }
  type: rddGear
  system:
    price: 80
    enc: 0.3
    capacity: 8
- slug: besace
  name: { en: "Satchel", fr: "Besace" }
  type: rddGear
  system:
    price: 30
    enc: 0.1
    capacity: 3
- slug: carquois
  name: { en: "Quiver", fr: "Carquois" }
  type: rddGear
  system:
    price: 40
    enc: 0.1
    capacity: 1.5
- slug: coffret
  name: { en: "Small chest", fr: "Coffret" }
  type: rddGear
  system:
    price: 120
    enc: 1
    capacity: 4
- slug: pain
  name: { en: "Loaf of bread", fr: "Miche de pain" }
  type: rddGear
  system:
    price: 2
    enc: 0.2
    provides: food
    portion: 2
- slug: fromage
  name: { en: "Hard cheese", fr: "Fromage sec" }
  type: rddGear
  system:
    price: 5
    enc: 0.1
    provides: food
    portion: 2
- slug: viande-sechee
  name: { en: "Dried meat", fr: "Viande séchée" }
  type: rddGear
  system:
    price: 12
    enc: 0.1
    provides: food
    portion: 3
- slug: fruits-secs
  name: { en: "Dried fruit", fr: "Fruits secs" }
  type: rddGear
  system:
    price: 3
    enc: 0.05
    provides: food
    portion: 1
- slug: gourde
  name: { en: "Flask", fr: "Gourde" }
  type: rddGear
  system:
    price: 12
    enc: 0.25
    provides: water
    portion: 3
    refills: true
- slug: tonnelet
  name: { en: "Water keg", fr: "Tonnelet d’eau" }
  type: rddGear
  system:
    price: 60
    enc: 4
    provides: water
    portion: 48
    refills: true
- slug: cidre
  name: { en: "Jug of cider", fr: "Cruchon de cidre" }
  type: rddGear
  system:
    price: 4
    enc: 0.3
    provides: water
    portion: 2
- slug: fleches
  name: { en: "Arrows", fr: "Flèches" }
  type: rddGear
  system:
    price: 5
    enc: 0.05
    quantity: 20
- slug: carreaux
  name: { en: "Bolts", fr: "Carreaux" }
  type: rddGear
  system:
    price: 8
    enc: 0.05
    quantity: 20
- slug: billes
  name: { en: "Sling bullets", fr: "Billes de fronde" }
  type: rddGear
  system:
    price: 1
    enc: 0.02
    quantity: 20
- slug: briquet
  name: { en: "Tinderbox", fr: "Briquet à amadou" }
  type: rddGear
  system:
    price: 15
    enc: 0.05
- slug: torche
  name: { en: "Torch", fr: "Torche" }
  type: rddGear
  system:
    price: 2
    enc: 0.2
    quantity: 3
- slug: huile
  name: { en: "Lamp oil", fr: "Fiole d’huile" }
  type: rddGear
  system:
    price: 5
    enc: 0.1
- slug: chandelle
  name: { en: "Candle", fr: "Chandelle" }
  type: rddGear
  system:
    price: 1
    enc: 0.02
    quantity: 5
- slug: tente
  name: { en: "Tent for two", fr: "Tente pour deux" }
  type: rddGear
  system:
    price: 200
    enc: 2
- slug: manteau
  name: { en: "Travelling cloak", fr: "Manteau de voyage" }
  type: rddGear
  system:
    price: 90
    enc: 0.4
- slug: bottes
  name: { en: "Walking boots", fr: "Bottes de marche" }
  type: rddGear
  system:
    price: 120
    enc: 0.3
- slug: marmite
  name: { en: "Cooking pot", fr: "Marmite" }
  type: rddGear
  system:
    price: 50
    enc: 0.6
- slug: ecuelle
  name: { en: "Bowl and spoon", fr: "Écuelle et cuiller" }
  type: rddGear
  system:
    price: 4
    enc: 0.1
- slug: grappin
  name: { en: "Grappling hook", fr: "Grappin" }
  type: rddGear
  system:
    price: 70
    enc: 0.4
- slug: pelle
  name: { en: "Spade", fr: "Pelle" }
  type: rddGear
  system:
    price: 45
    enc: 0.8
- slug: ligne
  name: { en: "Fishing line", fr: "Ligne et hameçons" }
  type: rddGear
  system:
    price: 8
    enc: 0.02
- slug: couture
  name: { en: "Needle and thread", fr: "Fil et aiguilles" }
  type: rddGear
  system:
    price: 6
    enc: 0.01
- slug: savon
  name: { en: "Soap", fr: "Pain de savon" }
  type: rddGear
  system:
    price: 3
    enc: 0.05
- slug: ecritoire
  name: { en: "Writing case", fr: "Écritoire" }
  type: rddGear
  system:
    price: 150
    enc: 0.3
- slug: mortier
  name: { en: "Mortar and pestle", fr: "Mortier et pilon" }
  type: rddGear
  system:
    price: 40
    enc: 0.4
- slug: crochets
  name: { en: "Lockpicks", fr: "Crochets de serrurier" }
  type: rddGear
  system:
    price: 180
    enc: 0.05
- slug: flute
  name: { en: "Flute", fr: "Flûte" }
  type: rddGear
  system:
    price: 60
    enc: 0.1
- slug: luth
  name: { en: "Lute", fr: "Luth" }
  type: rddGear
  system:
    price: 700
    enc: 0.8
- slug: cheval
  name: { en: "Saddle horse", fr: "Cheval de selle" }
  type: rddGear
  system:
    price: 4000
    enc: 0
    capacity: 10
    transport: { kind: mount, seats: 1, speed: 16 }
- slug: mule
  name: { en: "Mule", fr: "Mule" }
  type: rddGear
  system:
    price: 1500
    enc: 0
    capacity: 25
    transport: { kind: mount, seats: 1, speed: 8 }
- slug: charrette
  name: { en: "Cart and draught horse", fr: "Charrette attelée" }
  type: rddGear
  system:
    price: 4500
    enc: 0
    capacity: 100
    transport: { kind: vehicle, seats: 4, speed: 8 }
- slug: barque
  name: { en: "Rowing boat", fr: "Barque" }
  type: rddGear
  system:
    price: 1200
    enc: 0
    capacity: 60
    transport: { kind: boat, seats: 6, speed: 8 }
- slug: herbier
  name: { en: "A ditch-side herbal", fr: "L’Herbier des fossés" }
  type: rddGear
  system:
    price: 400
    enc: 0.3
    book: { difficulty: 0, needed: 4, minutes: 60, threshold: null, teaches: botanique, lesson: 10 }
    description:
      {
        en: "<p>Pressed plants, with notes by someone who tasted every one.</p>",
        fr: "<p>Des plantes séchées, annotées par quelqu’un qui les a toutes goûtées.</p>",
      }
- slug: traite-des-fievres
  name: { en: "A treatise on fevers", fr: "Traité des fièvres" }
  type: rddGear
  system:
    price: 900
    enc: 0.5
    book: { difficulty: -3, needed: 8, minutes: 60, threshold: -6, teaches: medecine, lesson: 20 }
    description:
      {
        en: "<p>Cramped writing and alarming plates.</p>",
        fr: "<p>Une écriture serrée et des planches inquiétantes.</p>",
      }
- slug: contes
  name: { en: "Tales of the ferry", fr: "Contes du bac" }
  type: rddGear
  system:
    price: 200
    enc: 0.2
    book: { difficulty: 2, needed: 3, minutes: 60, threshold: null, teaches: legendes, lesson: 5 }
    description:
      {
        en: "<p>What a ferrywoman heard between two banks.</p>",
        fr: "<p>Ce qu’une passeuse a entendu entre deux rives.</p>",
      }
