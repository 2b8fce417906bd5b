- slug: sac-a-dos
  name: { en: "Backpack", fr: "Sac à dos" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/backpack.svg
  system:
    price: 80
    enc: 0.3
    capacity: 8
- slug: besace
  name: { en: "Satchel", fr: "Besace" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/shoulder-bag.svg
  system:
    price: 30
    enc: 0.1
    capacity: 3
- slug: carquois
  name: { en: "Quiver", fr: "Carquois" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/quiver.svg
  system:
    price: 40
    enc: 0.1
    capacity: 1.5
- slug: coffret
  name: { en: "Small chest", fr: "Coffret" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/chest.svg
  system:
    price: 120
    enc: 1
    capacity: 4
- slug: pain
  name: { en: "Loaf of bread", fr: "Miche de pain" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/bread.svg
  system:
    price: 2
    enc: 0.2
    provides: food
    portion: 2
- slug: fromage
  name: { en: "Hard cheese", fr: "Fromage sec" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/cheese-wedge.svg
  system:
    price: 5
    enc: 0.1
    provides: food
    portion: 2
- slug: viande-sechee
  name: { en: "Dried meat", fr: "Viande séchée" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/ham-shank.svg
  system:
    price: 12
    enc: 0.1
    provides: food
    portion: 3
- slug: fruits-secs
  name: { en: "Dried fruit", fr: "Fruits secs" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/almond.svg
  system:
    price: 3
    enc: 0.05
    provides: food
    portion: 1
- slug: gourde
  name: { en: "Flask", fr: "Gourde" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/water-flask.svg
  system:
    price: 12
    enc: 0.25
    provides: water
    portion: 3
    refills: true
- slug: tonnelet
  name: { en: "Water keg", fr: "Tonnelet d’eau" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/barrel.svg
  system:
    price: 60
    enc: 4
    provides: water
    portion: 48
    refills: true
- slug: cidre
  name: { en: "Jug of cider", fr: "Cruchon de cidre" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/jug.svg
  system:
    price: 4
    enc: 0.3
    provides: water
    portion: 2
- slug: fleches
  name: { en: "Arrows", fr: "Flèches" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/arrow-cluster.svg
  system:
    price: 5
    enc: 0.05
    quantity: 20
- slug: carreaux
  name: { en: "Bolts", fr: "Carreaux" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/arrow-flights.svg
  system:
    price: 8
    enc: 0.05
    quantity: 20
- slug: billes
  name: { en: "Sling bullets", fr: "Billes de fronde" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/marbles.svg
  system:
    price: 1
    enc: 0.02
    quantity: 20
- slug: briquet
  name: { en: "Tinderbox", fr: "Briquet à amadou" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/flint-spark.svg
  system:
    price: 15
    enc: 0.05
- slug: torche
  name: { en: "Torch", fr: "Torche" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/torch.svg
  system:
    price: 2
    enc: 0.2
    quantity: 3
- slug: huile
  name: { en: "Lamp oil", fr: "Fiole d’huile" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/oil-can.svg
  system:
    price: 5
    enc: 0.1
- slug: chandelle
  name: { en: "Candle", fr: "Chandelle" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/candle-holder.svg
  system:
    price: 1
    enc: 0.02
    quantity: 5
- slug: tente
  name: { en: "Tent for two", fr: "Tente pour deux" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/camping-tent.svg
  system:
    price: 200
    enc: 2
- slug: manteau
  name: { en: "Travelling cloak", fr: "Manteau de voyage" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/cloak.svg
  system:
    price: 90
    enc: 0.4
- slug: bottes
  name: { en: "Walking boots", fr: "Bottes de marche" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/leather-boot.svg
  system:
    price: 120
    enc: 0.3
- slug: marmite
  name: { en: "Cooking pot", fr: "Marmite" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/cooking-pot.svg
  system:
    price: 50
    enc: 0.6
- slug: ecuelle
  name: { en: "Bowl and spoon", fr: "Écuelle et cuiller" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/spoon.svg
  system:
    price: 4
    enc: 0.1
- slug: grappin
  name: { en: "Grappling hook", fr: "Grappin" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/grapple.svg
  system:
    price: 70
    enc: 0.4
- slug: pelle
  name: { en: "Spade", fr: "Pelle" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/spade.svg
  system:
    price: 45
    enc: 0.8
- slug: ligne
  name: { en: "Fishing line", fr: "Ligne et hameçons" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/fishing-pole.svg
  system:
    price: 8
    enc: 0.02
- slug: couture
  name: { en: "Needle and thread", fr: "Fil et aiguilles" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/sewing-needle.svg
  system:
    price: 6
    enc: 0.01
- slug: savon
  name: { en: "Soap", fr: "Pain de savon" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/soap.svg
  system:
    price: 3
    enc: 0.05
- slug: ecritoire
  name: { en: "Writing case", fr: "Écritoire" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/quill-ink.svg
  system:
    price: 150
    enc: 0.3
- slug: mortier
  name: { en: "Mortar and pestle", fr: "Mortier et pilon" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/pestle-mortar.svg
  system:
    price: 40
    enc: 0.4
- slug: crochets
  name: { en: "Lockpicks", fr: "Crochets de serrurier" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/lockpicks.svg
  system:
    price: 180
    enc: 0.05
- slug: flute
  name: { en: "Flute", fr: "Flûte" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/flute.svg
  system:
    price: 60
    enc: 0.1
- slug: luth
  name: { en: "Lute", fr: "Luth" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/banjo.svg
  system:
    price: 700
    enc: 0.8
- slug: cheval
  name: { en: "Saddle horse", fr: "Cheval de selle" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/horse-head.svg
  system:
    price: 4000
    enc: 0
    capacity: 10
    transport: { kind: mount, seats: 1, speed: 16 }
- slug: mule
  name: { en: "Mule", fr: "Mule" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/donkey.svg
  system:
    price: 1500
    enc: 0
    capacity: 25
    transport: { kind: mount, seats: 1, speed: 8 }
- slug: charrette
  name: { en: "Cart and draught horse", fr: "Charrette attelée" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/old-wagon.svg
  system:
    price: 4500
    enc: 0
    capacity: 100
    transport: { kind: vehicle, seats: 4, speed: 8 }
- slug: barque
  name: { en: "Rowing boat", fr: "Barque" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/wood-canoe.svg
  system:
    price: 1200
    enc: 0
    capacity: 60
    transport: { kind: boat, seats: 6, speed: 8 }
- slug: herbier
  name: { en: "A ditch-side herbal", fr: "L’Herbier des fossés" }
  type: rddGear
  img: systems/quinte/assets/rdd/pictures/book-cover.svg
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
  img: systems/quinte/assets/rdd/pictures/black-book.svg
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
  img: systems/quinte/assets/rdd/pictures/open-book.svg
  system:
    price: 200
    enc: 0.2
    book: { difficulty: 2, needed: 3, minutes: 60, threshold: null, teaches: legendes, lesson: 5 }
    description:
      {
        en: "<p>What a ferrywoman heard between two banks.</p>",
        fr: "<p>Ce qu’une passeuse a entendu entre deux rives.</p>",
      }
