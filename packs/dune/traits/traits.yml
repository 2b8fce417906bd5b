- slug: duellist
  name: { en: "Duellist", fr: "Duelliste" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/sword-clash.svg
  system:
    description:
      en: "<p>You settle the House’s quarrels with a blade.</p>"
      fr: "<p>Vous réglez les querelles de la Maison par la lame.</p>"
- slug: envoy
  name: { en: "Envoy", fr: "Émissaire" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/tied-scroll.svg
  system:
    description:
      en: "<p>You speak for your House at other courts.</p>"
      fr: "<p>Vous parlez au nom de votre Maison dans les autres cours.</p>"
- slug: analyst
  name: { en: "Analyst", fr: "Analyste" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/magnifying-glass.svg
  system:
    description:
      en: "<p>You draw sound conclusions from scattered facts.</p>"
      fr: "<p>De faits épars, vous tirez des conclusions sûres.</p>"
- slug: guide
  name: { en: "Desert guide", fr: "Guide du désert" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/desert.svg
  system:
    description:
      en: "<p>You know where to find shade, water and firm ground.</p>"
      fr: "<p>Vous savez où trouver de l’ombre, de l’eau et un sol ferme.</p>"
- slug: spy
  name: { en: "Spy", fr: "Agent secret" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/domino-mask.svg
  system:
    description:
      en: "<p>You live under borrowed names.</p>"
      fr: "<p>Vous vivez sous des noms d’emprunt.</p>"
- slug: soldier
  name: { en: "Soldier", fr: "Soldat" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/rank-3.svg
  system:
    description:
      en: "<p>You are drilled to fight in ranks and to obey.</p>"
      fr: "<p>On vous a appris à combattre en rang et à obéir.</p>"
- slug: smuggler
  name: { en: "Smuggler", fr: "Contrebandier" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/swap-bag.svg
  system:
    description:
      en: "<p>You know the routes that no patrol watches.</p>"
      fr: "<p>Vous connaissez les routes qu’aucune patrouille ne surveille.</p>"
- slug: noble
  name: { en: "Noble", fr: "Noble" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/crenel-crown.svg
  system:
    description:
      en: "<p>Your birth opens doors, and draws every eye.</p>"
      fr: "<p>Votre naissance ouvre les portes et attire les regards.</p>"
- slug: loyal
  name: { en: "Loyal to a fault", fr: "Fidèle à l’excès" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/chained-heart.svg
  system:
    description:
      en: "<p>Everyone knows that you cannot be bought.</p>"
      fr: "<p>Chacun sait qu’on ne peut pas vous acheter.</p>"
- slug: silver
  name: { en: "Silver tongue", fr: "Langue dorée" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/lips.svg
  system:
    description:
      en: "<p>People agree with you before they know why.</p>"
      fr: "<p>On vous approuve avant de savoir pourquoi.</p>"
- slug: cold
  name: { en: "Cold-blooded", fr: "Sang-froid" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/cold-heart.svg
  system:
    description:
      en: "<p>Nobody has ever seen you flinch.</p>"
      fr: "<p>Personne ne vous a jamais vu ciller.</p>"
- slug: feared
  name: { en: "Feared", fr: "Redoutable" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/angry-eyes.svg
  system:
    description:
      en: "<p>Voices drop when you come in.</p>"
      fr: "<p>Les voix baissent quand vous entrez.</p>"
- slug: school
  name: { en: "School of the Ledger", fr: "École du Registre" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/quill-ink.svg
  system:
    description:
      en: "<p>You were raised by an order that records every debt.</p>"
      fr: "<p>Vous avez grandi dans un ordre qui consigne chaque dette.</p>"
- slug: parched
  name: { en: "Parched", fr: "Gorge sèche" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/desert-skull.svg
  system:
    complication: true
    description:
      en: "<p>Thirst slows your limbs and your thoughts.</p>"
      fr: "<p>La soif ralentit vos gestes et vos pensées.</p>"
  effects:
    - { name: { en: "Temporary", fr: "Temporaire" }, until: [scene], takes: item }
- slug: exposed
  name: { en: "Exposed", fr: "À découvert" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/human-target.svg
  system:
    complication: true
    description:
      en: "<p>Nothing stands between you and the enemy.</p>"
      fr: "<p>Rien ne vous sépare de l’ennemi.</p>"
  effects:
    - { name: { en: "Temporary", fr: "Temporaire" }, until: [scene], takes: item }
- slug: shamed
  name: { en: "Publicly shamed", fr: "Affront public" }
  type: duneTrait
  img: systems/quinte/assets/dune/pictures/broken-ribbon.svg
  system:
    complication: true
    description:
      en: "<p>All those present saw you lose face.</p>"
      fr: "<p>Toute l’assistance vous a vu perdre la face.</p>"
  effects:
    - { name: { en: "Temporary", fr: "Temporaire" }, until: [scene], takes: item }
