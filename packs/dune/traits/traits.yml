- slug: duellist
  name: { en: "Duellist", fr: "Duelliste" }
  type: duneTrait
- slug: envoy
  name: { en: "Envoy", fr: "Émissaire" }
  type: duneTrait
- slug: analyst
  name: { en: "Analyst", fr: "Analyste" }
  type: duneTrait
- slug: guide
  name: { en: "Desert guide", fr: "Guide du désert" }
  type: duneTrait
- slug: spy
  name: { en: "Spy", fr: "Agent secret" }
  type: duneTrait
- slug: soldier
  name: { en: "Soldier", fr: "Soldat" }
  type: duneTrait
- slug: smuggler
  name: { en: "Smuggler", fr: "Contrebandier" }
  type: duneTrait
- slug: noble
  name: { en: "Noble", fr: "Noble" }
  type: duneTrait
- slug: loyal
  name: { en: "Loyal to a fault", fr: "Fidèle à l’excès" }
  type: duneTrait
- slug: silver
  name: { en: "Silver tongue", fr: "Langue dorée" }
  type: duneTrait
- slug: cold
  name: { en: "Cold-blooded", fr: "Sang-froid" }
  type: duneTrait
- slug: feared
  name: { en: "Feared", fr: "Redoutable" }
  type: duneTrait
- slug: school
  name: { en: "School of the Ledger", fr: "École du Registre" }
  type: duneTrait
- slug: parched
  name: { en: "Parched", fr: "Gorge sèche" }
  type: duneTrait
  system: { complication: true, temporary: true }
- slug: exposed
  name: { en: "Exposed", fr: "À découvert" }
  type: duneTrait
  system: { complication: true, temporary: true }
- slug: shamed
  name: { en: "Publicly shamed", fr: "Affront public" }
  type: duneTrait
  system: { complication: true, temporary: true }
