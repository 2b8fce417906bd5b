- slug: knife
  name: { en: "Knife", fr: "Couteau" }
  type: duneAsset
  system: { quality: 0 }
- slug: blade
  name: { en: "Heirloom blade", fr: "Lame de famille" }
  type: duneAsset
  system: { quality: 1 }
- slug: sabre
  name: { en: "Master’s sabre", fr: "Sabre de maître" }
  type: duneAsset
  system: { quality: 2 }
- slug: darts
  name: { en: "Dart pistol", fr: "Pistolet à dards" }
  type: duneAsset
  system: { quality: 0, ranged: true }
- slug: rifle
  name: { en: "Long rifle", fr: "Fusil long" }
  type: duneAsset
  system: { quality: 1, ranged: true }
- slug: shield
  name: { en: "Shield belt", fr: "Ceinture-bouclier" }
  type: duneAsset
  system: { quality: 1, defensive: true }
- slug: cloak
  name: { en: "Armoured cloak", fr: "Cape blindée" }
  type: duneAsset
  system: { quality: 0, defensive: true }
- slug: skiff
  name: { en: "Sand skiff", fr: "Esquif des sables" }
  type: duneAsset
  system: { quality: 1 }
- slug: squad
  name: { en: "Squad of guards", fr: "Escouade de gardes" }
  type: duneAsset
  system: { quality: 1 }
- slug: informers
  name: { en: "Informers", fr: "Informateurs" }
  type: duneAsset
  system: { quality: 1, tangible: false }
- slug: favour
  name: { en: "An old favour", fr: "Une vieille faveur" }
  type: duneAsset
  system: { quality: 0, tangible: false }
- slug: secret
  name: { en: "A ruinous secret", fr: "Un secret accablant" }
  type: duneAsset
  system: { quality: 2, tangible: false }
- slug: name
  name: { en: "A spotless name", fr: "Un nom sans tache" }
  type: duneAsset
  system: { quality: 1, tangible: false, defensive: true }
