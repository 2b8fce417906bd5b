- slug: entertainer
  name: { en: "Entertainer", fr: "Amuseur" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: storyteller
  name: { en: "Storyteller", fr: "Conteur" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: trader
  name: { en: "Trader", fr: "Commerçant" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: skirmisher
  name: { en: "Skirmisher", fr: "Guerrier léger" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: heavy-infantry
  name: { en: "Heavy infantry", fr: "Guerrier lourd" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: cavalry
  name: { en: "Cavalry", fr: "Cavalier" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: archer
  name: { en: "Archer", fr: "Archer" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: sorcerer
  name: { en: "Sorcerer", fr: "Sorcier" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: person-of-faith
  name: { en: "Person of faith", fr: "Personnage de foi" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: holy-warrior
  name: { en: "Holy warrior", fr: "Guerrier de la foi" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: scout
  name: { en: "Scout", fr: "Éclaireur" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: thief
  name: { en: "Thief", fr: "Voleur" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: spy
  name: { en: "Spy", fr: "Espion" }
  type: npqAspect
  system: { kind: standard, score: 2, description: { en: "<p>A besogne.</p>", fr: "<p>Une besogne.</p>" } }
- slug: city-streets
  name: { en: "City streets", fr: "Citadin" }
  type: npqAspect
  system:
    kind: situation
    score: 1
    description: { en: "<p>Alleys, markets and rooftops.</p>", fr: "<p>Ruelles, marchés et toits.</p>" }
- slug: tavern
  name: { en: "Tavern", fr: "Taverne" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: army-camp
  name: { en: "Army camp", fr: "Milieu militaire" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: forest
  name: { en: "Forest", fr: "Forêt" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: hills
  name: { en: "Hills", fr: "Colline" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: plains
  name: { en: "Plains", fr: "Plaine" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: desert
  name: { en: "Desert", fr: "Désert" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: underground
  name: { en: "Underground", fr: "Sous-sol" }
  type: npqAspect
  system:
    kind: situation
    score: 1
    description: { en: "<p>Mines, cellars and caves.</p>", fr: "<p>Mines, caves et cavernes.</p>" }
- slug: mountains
  name: { en: "Mountains", fr: "Montagne" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: strongholds
  name: { en: "Strongholds", fr: "Places fortes" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: the-skies
  name: { en: "The skies", fr: "Les airs" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: aboard-ship
  name: { en: "Aboard ship", fr: "Bateau" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: open-sea
  name: { en: "Open sea", fr: "Océan" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: rivers
  name: { en: "Rivers", fr: "Rivière" }
  type: npqAspect
  system:
    kind: situation
    score: 1
    description: { en: "<p>Fords, currents and barges.</p>", fr: "<p>Gués, courants et barges.</p>" }
- slug: caravan
  name: { en: "Caravan", fr: "Caravane" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: countryside
  name: { en: "Countryside", fr: "Campagne" }
  type: npqAspect
  system: { kind: situation, score: 1 }
- slug: tireless
  name: { en: "Tireless", fr: "Increvable" }
  type: npqAspect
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
  system: { kind: standard, score: 1 }
- slug: nothing-escapes-me
  name: { en: "Nothing escapes me", fr: "Rien ne m’échappe" }
  type: npqAspect
  system:
    kind: standard
    score: 1
    description:
      { en: "<p>One glance takes in the whole room.</p>", fr: "<p>Un coup d’œil suffit pour toute la pièce.</p>" }
- slug: light-fingers
  name: { en: "Light fingers", fr: "Doigts de fée" }
  type: npqAspect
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
  system:
    kind: standard
    score: 1
    description: { en: "<p>There is always something to say.</p>", fr: "<p>Il y a toujours quelque chose à dire.</p>" }
- slug: bookworm
  name: { en: "Bookworm", fr: "Rat de bibliothèque" }
  type: npqAspect
  system:
    kind: standard
    score: 1
    description: { en: "<p>It must be written down somewhere.</p>", fr: "<p>C’est sûrement écrit quelque part.</p>" }
- slug: high-ground
  name: { en: "High ground", fr: "Position dominante" }
  type: npqAspect
  system: { kind: temporaire, score: 1 }
- slug: blessed
  name: { en: "Blessed", fr: "Béni" }
  type: npqAspect
  system: { kind: temporaire, score: 1 }
- slug: lucky-charm
  name: { en: "Lucky charm", fr: "Porte-bonheur" }
  type: npqAspect
  system: { kind: objet, score: 1 }
- slug: fear-of-heights
  name: { en: "Fear of heights", fr: "Vertige" }
  type: npqAspect
  system: { kind: faille, score: 1 }
- slug: hot-headed
  name: { en: "Hot-headed", fr: "Soupe au lait" }
  type: npqAspect
  system:
    kind: faille
    score: 1
    description: { en: "<p>An insult never goes unanswered.</p>", fr: "<p>Aucune insulte ne reste sans réponse.</p>" }
- slug: sprained-ankle
  name: { en: "Sprained ankle", fr: "Cheville foulée" }
  type: npqAspect
  system: { kind: blessure, score: 1 }
- slug: deep-gash
  name: { en: "Deep gash", fr: "Entaille profonde" }
  type: npqAspect
  system: { kind: blessure, score: 1 }
- slug: shaken
  name: { en: "Shaken", fr: "Sous le choc" }
  type: npqAspect
  system: { kind: blessure, score: 1 }
