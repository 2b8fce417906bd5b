- slug: cellar-goblin
  name: { en: "Cellar goblin", fr: "Gobelin des caves" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/goblin-head.svg
  system:
    dice: { valeur: 2, plus: 4, specialite: 6, extra: 8 }
    boxes: { value: 0, max: 4 }
    menace: 1
    talents:
      valeur: { en: "Rusty knife", fr: "Couteau rouillé" }
      plus: { en: "In the dark", fr: "Dans le noir" }
      specialite: { en: "Ankle trap", fr: "Piège à chevilles" }
      extra: { en: "Cornered", fr: "Acculé" }
- slug: toll-bandit
  name: { en: "Toll bandit", fr: "Brigand de péage" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/bandit.svg
  demo: foe
  system:
    dice: { valeur: 3, plus: 6, specialite: 9, extra: 12 }
    boxes: { value: 0, max: 8 }
    menace: 2
    talents:
      valeur: { en: "Cudgel", fr: "Gourdin" }
      plus: { en: "Dirty trick", fr: "Coup bas" }
      specialite: { en: "Ambush", fr: "Embuscade" }
      extra: { en: "All or nothing", fr: "Le tout pour le tout" }
- slug: starving-wolf
  name: { en: "Starving wolf", fr: "Loup affamé" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/wolf-head.svg
  system:
    dice: { valeur: 3, plus: 5, specialite: 7, extra: 10 }
    boxes: { value: 0, max: 6 }
    menace: 2
    talents:
      valeur: { en: "Bite", fr: "Morsure" }
      plus: { en: "With the pack", fr: "En meute" }
      specialite: { en: "Run to ground", fr: "Traque" }
      extra: { en: "At the throat", fr: "À la gorge" }
- slug: watch-sergeant
  name: { en: "Watch sergeant", fr: "Sergent du guet" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/pikeman.svg
  system:
    dice: { valeur: 4, plus: 6, specialite: 9, extra: 12 }
    boxes: { value: 0, max: 12 }
    menace: 2
    talents:
      valeur: { en: "Halberd", fr: "Hallebarde" }
      plus: { en: "Hold the line", fr: "Tenir la ligne" }
      specialite: { en: "Arrest", fr: "Arrestation" }
      extra: { en: "Charge", fr: "Charge" }
- slug: marsh-witch
  name: { en: "Marsh witch", fr: "Sorcière des marais" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/witch-face.svg
  system:
    dice: { valeur: 3, plus: 7, specialite: 10, extra: 13 }
    boxes: { value: 0, max: 10 }
    menace: 3
    talents:
      valeur: { en: "Claws", fr: "Griffes" }
      plus: { en: "Evil eye", fr: "Mauvais œil" }
      specialite: { en: "Grasping mud", fr: "Vase vorace" }
      extra: { en: "Blood curse", fr: "Malédiction de sang" }
- slug: bridge-ogre
  name: { en: "Bridge ogre", fr: "Ogre du pont" }
  type: npqFigurant
  img: systems/quinte/assets/npq/pictures/ogre.svg
  system:
    dice: { valeur: 6, plus: 8, specialite: 11, extra: 14 }
    boxes: { value: 0, max: 18 }
    menace: 4
    talents:
      valeur: { en: "Backhand", fr: "Revers" }
      plus: { en: "Tree trunk", fr: "Tronc d’arbre" }
      specialite: { en: "Over the parapet", fr: "Par-dessus le parapet" }
      extra: { en: "Rampage", fr: "Furie" }
