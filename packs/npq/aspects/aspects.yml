- slug: entertainer
  name: { en: "Entertainer", fr: "Amuseur" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/juggler.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: storyteller
  name: { en: "Storyteller", fr: "Conteur" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/open-book.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: trader
  name: { en: "Trader", fr: "Commerçant" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/scales.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: skirmisher
  name: { en: "Skirmisher", fr: "Guerrier léger" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/thrown-spear.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: heavy-infantry
  name: { en: "Heavy infantry", fr: "Guerrier lourd" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/heavy-helm.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: cavalry
  name: { en: "Cavalry", fr: "Cavalier" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/cavalry.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: archer
  name: { en: "Archer", fr: "Archer" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/archer.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: sorcerer
  name: { en: "Sorcerer", fr: "Sorcier" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/wizard-face.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: person-of-faith
  name: { en: "Person of faith", fr: "Personnage de foi" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/prayer.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: holy-warrior
  name: { en: "Holy warrior", fr: "Guerrier de la foi" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/templar-shield.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: scout
  name: { en: "Scout", fr: "Éclaireur" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/spyglass.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: thief
  name: { en: "Thief", fr: "Voleur" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/robber.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: spy
  name: { en: "Spy", fr: "Espion" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/spy.svg
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: city-streets
  name: { en: "City streets", fr: "Citadin" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/village.svg
  system:
    kind: situation
    score: 1
    description: { en: "<p>Alleys, markets and rooftops.</p>", fr: "<p>Ruelles, marchés et toits.</p>" }
- slug: tavern
  name: { en: "Tavern", fr: "Taverne" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/tavern-sign.svg
  system: { kind: situation, score: 1 }
- slug: army-camp
  name: { en: "Army camp", fr: "Milieu militaire" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/barracks-tent.svg
  system: { kind: situation, score: 1 }
- slug: forest
  name: { en: "Forest", fr: "Forêt" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/forest.svg
  system: { kind: situation, score: 1 }
- slug: hills
  name: { en: "Hills", fr: "Colline" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/hills.svg
  system: { kind: situation, score: 1 }
- slug: plains
  name: { en: "Plains", fr: "Plaine" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/high-grass.svg
  system: { kind: situation, score: 1 }
- slug: desert
  name: { en: "Desert", fr: "Désert" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/desert.svg
  system: { kind: situation, score: 1 }
- slug: underground
  name: { en: "Underground", fr: "Sous-sol" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/underground-cave.svg
  system:
    kind: situation
    score: 1
    description: { en: "<p>Mines, cellars and caves.</p>", fr: "<p>Mines, caves et cavernes.</p>" }
- slug: mountains
  name: { en: "Mountains", fr: "Montagne" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/mountains.svg
  system: { kind: situation, score: 1 }
- slug: strongholds
  name: { en: "Strongholds", fr: "Places fortes" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/castle.svg
  system: { kind: situation, score: 1 }
- slug: the-skies
  name: { en: "The skies", fr: "Les airs" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/fluffy-cloud.svg
  system: { kind: situation, score: 1 }
- slug: aboard-ship
  name: { en: "Aboard ship", fr: "Bateau" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/ship-wheel.svg
  system: { kind: situation, score: 1 }
- slug: open-sea
  name: { en: "Open sea", fr: "Océan" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/waves.svg
  system: { kind: situation, score: 1 }
- slug: rivers
  name: { en: "Rivers", fr: "Rivière" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/river.svg
  system:
    kind: situation
    score: 1
    description: { en: "<p>Fords, currents and barges.</p>", fr: "<p>Gués, courants et barges.</p>" }
- slug: caravan
  name: { en: "Caravan", fr: "Caravane" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/old-wagon.svg
  system: { kind: situation, score: 1 }
- slug: countryside
  name: { en: "Countryside", fr: "Campagne" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/windmill.svg
  system: { kind: situation, score: 1 }
- slug: tireless
  name: { en: "Tireless", fr: "Increvable" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/run.svg
  system:
    kind: standard
    score: 1
    description:
      {
        en: "<p>The last one standing after a long march.</p>",
        fr: "<p>Tient encore debout après une longue marche.</p>",
      }
- slug: one-handed-sword
  name: { en: "One-handed sword", fr: "Épée à une main" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/broadsword.svg
  system: { kind: standard, score: 1 }
- slug: nothing-escapes-me
  name: { en: "Nothing escapes me", fr: "Rien ne m’échappe" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/all-seeing-eye.svg
  system:
    kind: standard
    score: 1
    description:
      { en: "<p>One glance takes in the whole room.</p>", fr: "<p>Un coup d’œil suffit pour toute la pièce.</p>" }
- slug: light-fingers
  name: { en: "Light fingers", fr: "Doigts de fée" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/snatch.svg
  system:
    kind: standard
    score: 1
    description:
      {
        en: "<p>For locks, knots and other people’s pockets.</p>",
        fr: "<p>Pour les serrures, les nœuds et les poches d’autrui.</p>",
      }
- slug: silver-tongue
  name: { en: "Silver tongue", fr: "Langue bien pendue" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/lips.svg
  system:
    kind: standard
    score: 1
    description: { en: "<p>There is always something to say.</p>", fr: "<p>Il y a toujours quelque chose à dire.</p>" }
- slug: bookworm
  name: { en: "Bookworm", fr: "Rat de bibliothèque" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/book-pile.svg
  system:
    kind: standard
    score: 1
    description: { en: "<p>It must be written down somewhere.</p>", fr: "<p>C’est sûrement écrit quelque part.</p>" }
- slug: high-ground
  name: { en: "High ground", fr: "Position dominante" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/hill-conquest.svg
  system: { kind: temporaire, score: 1 }
- slug: blessed
  name: { en: "Blessed", fr: "Béni" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/sunbeams.svg
  system: { kind: temporaire, score: 1 }
- slug: lucky-charm
  name: { en: "Lucky charm", fr: "Porte-bonheur" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/clover.svg
  system: { kind: objet, score: 1 }
- slug: fear-of-heights
  name: { en: "Fear of heights", fr: "Vertige" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/falling.svg
  system: { kind: faille, score: 1 }
- slug: hot-headed
  name: { en: "Hot-headed", fr: "Soupe au lait" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/enrage.svg
  system:
    kind: faille
    score: 1
    description: { en: "<p>An insult never goes unanswered.</p>", fr: "<p>Aucune insulte ne reste sans réponse.</p>" }
- slug: sprained-ankle
  name: { en: "Sprained ankle", fr: "Cheville foulée" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/foot-plaster.svg
  system: { kind: blessure, score: 1 }
- slug: deep-gash
  name: { en: "Deep gash", fr: "Entaille profonde" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/open-wound.svg
  system: { kind: blessure, score: 1 }
- slug: shaken
  name: { en: "Shaken", fr: "Sous le choc" }
  type: npqAspect
  img: systems/quinte/assets/npq/pictures/knocked-out-stars.svg
  system: { kind: blessure, score: 1 }
