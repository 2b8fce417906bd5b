- slug: galet-tiede
  name: { en: "Warm pebble", fr: "Galet tiède" }
  type: rddGear
  system:
    price: 1500
    enc: 0.1
    activation: 2
    description:
      en: "<p>Squeezed in the fist, it keeps a bed or a kettle warm all night.</p><p>Invented for Quinte.</p>"
      fr: "<p>Serré dans le poing, il tient un lit ou une bouilloire au chaud toute la nuit.</p><p>Inventé pour Quinte.</p>"
