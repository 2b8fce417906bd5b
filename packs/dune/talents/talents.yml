- slug: measure
  name: { en: "Take their measure", fr: "Prendre la mesure" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>After you defend against a blade, ask the GM one free question about its wielder.</p>",
        fr: "<p>Après une défense contre une lame, posez gratuitement au MJ une question sur qui la manie.</p>",
      }
- slug: wall
  name: { en: "Living wall", fr: "Rempart vivant" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Once a scene, defend in place of an ally in your zone.</p>",
        fr: "<p>Une fois par scène, défendez-vous à la place d’un allié de votre zone.</p>",
      }
- slug: breath
  name: { en: "Slow breath", fr: "Souffle lent" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Ignore one complication of thirst, heat or fatigue in each scene.</p>",
        fr: "<p>À chaque scène, ignorez une Complication de soif, de chaleur ou de fatigue.</p>",
      }
- slug: guest
  name: { en: "Perfect guest", fr: "Hôte modèle" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Your first Communicate test in a household is 1 easier.</p>",
        fr: "<p>Votre premier test de Rhétorique dans une demeure a une difficulté réduite de 1.</p>",
      }
- slug: debts
  name: { en: "Book of debts", fr: "Livre des dettes" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Once an adventure, name someone who owes you: gain them as a temporary asset.</p>",
        fr: "<p>Une fois par aventure, nommez quelqu’un qui vous est redevable : c’est un Atout temporaire.</p>",
      }
- slug: tell
  name: { en: "Read the tell", fr: "Lire les tics" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>When you pass a test to spot a lie, you also learn what the liar fears.</p>",
        fr: "<p>Quand vous réussissez à déceler un mensonge, vous apprenez aussi ce que craint son auteur.</p>",
      }
- slug: recall
  name: { en: "Total recall of figures", fr: "Mémoire des chiffres" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Tests to remember a document that you have read are difficulty 0.</p>",
        fr: "<p>Se rappeler un document déjà lu est un test de difficulté 0.</p>",
      }
- slug: tracks
  name: { en: "No tracks", fr: "Sans traces" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Moving subtly over open ground is 1 easier.</p>",
        fr: "<p>Se déplacer discrètement en terrain découvert a une difficulté réduite de 1.</p>",
      }
- slug: plan
  name: { en: "A plan in reserve", fr: "Un plan en réserve" }
  type: duneTalent
  system:
    description:
      {
        en: "<p>Once a scene, a trait that you create also helps the next ally to act.</p>",
        fr: "<p>Une fois par scène, un Trait que vous créez aide aussi le prochain allié à agir.</p>",
      }
