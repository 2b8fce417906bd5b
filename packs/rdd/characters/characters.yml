- slug: aubeline
  name: "Aubeline Ferrant"
  type: rddCharacter
  img: systems/quinte/assets/rdd/pictures/swordwoman.svg
  demo: player
  system:
    carac:
      {
        taille: 12,
        apparence: 10,
        constitution: 13,
        force: 14,
        agilite: 14,
        dexterite: 11,
        vue: 12,
        ouie: 10,
        odoratGout: 9,
        volonte: 12,
        intellect: 10,
        empathie: 10,
        reve: 11,
        chance: 12,
      }
    skills:
      {
        epee1: 6,
        epee2: 0,
        hache1: 0,
        hache2: 0,
        lance: 3,
        masse1: 0,
        masse2: 0,
        bouclier: 5,
        esquive: 4,
        corpsACorps: 3,
        dague: 2,
        vigilance: 4,
        course: 3,
        escalade: 3,
        saut: 2,
        equitation: 3,
        survieExterieur: 3,
        metallurgie: 2,
        natation: 0,
        charpenterie: 1,
        bricolage: 2,
        javelot: 2,
        chirurgie: -2,
        discretion: 0,
        cuisine: 0,
        chant: 0,
        danse: 0,
        seduction: 0,
        dessin: 0,
        survieCite: 0,
        survieForet: 0,
        commerce: 0,
      }
    birthHour: epees
    money: 1240
    freeXp: 95
    notes:
      {
        en: "<p>A smith’s daughter who left to try her own blades.</p>",
        fr: "<p>Fille de forgeron, partie essayer ses propres lames.</p>",
      }
  items:
    - { from: gear/epee-dragonne, system: { equipped: true } }
    - { from: gear/bouclier-moyen, system: { equipped: true } }
    - { from: gear/dague }
    - { from: gear/cuir-epais }
    - { from: gear/couverture }
    - { from: gear/vivres }
- slug: tiercelin
  name: "Tiercelin le Furet"
  type: rddCharacter
  img: systems/quinte/assets/rdd/pictures/robin-hood-hat.svg
  demo: player
  system:
    carac:
      {
        taille: 8,
        apparence: 12,
        constitution: 10,
        force: 10,
        agilite: 14,
        dexterite: 15,
        vue: 14,
        ouie: 12,
        odoratGout: 9,
        volonte: 9,
        intellect: 11,
        empathie: 12,
        reve: 10,
        chance: 14,
      }
    skills:
      {
        pickpocket: 5,
        discretion: 6,
        esquive: 6,
        dague: 4,
        corpsACorps: 0,
        arc: 4,
        dagueDeJet: 3,
        vigilance: 4,
        escalade: 4,
        serrurerie: 3,
        comedie: 3,
        survieCite: 3,
        survieForet: 1,
        jeu: 0,
        course: 2,
        bricolage: 1,
        commerce: 1,
        saut: 0,
        cuisine: 0,
        chant: 0,
        danse: 0,
        seduction: 0,
        dessin: 0,
        survieExterieur: 0,
        equitation: 0,
      }
    birthHour: faucon
    money: 1240
    freeXp: 80
    notes:
      {
        en: "<p>He has never found a purse that was not lost.</p>",
        fr: "<p>Il n’a jamais trouvé que des bourses égarées.</p>",
      }
  items:
    - { from: gear/dague }
    - { from: gear/arc, system: { equipped: true } }
    - { from: gear/cuir-souple }
    - { from: gear/corde }
    - { from: gear/lanterne }
- slug: mahaut
  name: "Mahaut des Saules"
  type: rddCharacter
  img: systems/quinte/assets/rdd/pictures/cowled.svg
  demo: player
  system:
    carac:
      {
        taille: 9,
        apparence: 11,
        constitution: 11,
        force: 9,
        agilite: 10,
        dexterite: 14,
        vue: 12,
        ouie: 11,
        odoratGout: 13,
        volonte: 12,
        intellect: 14,
        empathie: 13,
        reve: 12,
        chance: 9,
      }
    skills:
      {
        epee1: 0,
        epee2: 0,
        hache1: 0,
        hache2: 0,
        lance: 0,
        masse1: 0,
        masse2: 3,
        esquive: 3,
        dague: 0,
        corpsACorps: 0,
        chirurgie: 6,
        medecine: 5,
        botanique: 5,
        astrologie: 3,
        ecriture: 3,
        legendes: 2,
        cuisine: 3,
        chant: 2,
        vigilance: 2,
        survieForet: 3,
        survieExterieur: 2,
        zoologie: 0,
        discretion: 0,
        course: 0,
        saut: 0,
        escalade: 0,
        bricolage: 0,
        danse: 0,
        seduction: 0,
        dessin: 0,
        survieCite: 0,
        commerce: 0,
      }
    birthHour: lyre
    money: 1240
    freeXp: 95
    notes:
      {
        en: "<p>A herbalist who follows trouble, since it needs her.</p>",
        fr: "<p>Une herboriste qui suit les ennuis, puisqu’ils ont besoin d’elle.</p>",
      }
  items:
    - { from: gear/baton, system: { equipped: true } }
    - { from: gear/drap-matelasse }
    - { from: gear/trousse }
    - { from: gear/outre }
    - { from: gear/vivres }
    - { from: herbs/ortigal, system: { quantity: 24 } }
    - { from: herbs/murus, system: { quantity: 8 } }
- slug: ysoline
  name: "Ysoline Brumaille"
  type: rddCharacter
  img: systems/quinte/assets/rdd/pictures/witch-face.svg
  demo: player
  system:
    carac:
      {
        taille: 9,
        apparence: 11,
        constitution: 11,
        force: 9,
        agilite: 11,
        dexterite: 12,
        vue: 11,
        ouie: 11,
        odoratGout: 10,
        volonte: 13,
        intellect: 14,
        empathie: 12,
        reve: 15,
        chance: 11,
      }
    skills:
      {
        oniros: 6,
        hypnos: 5,
        narcos: 4,
        ecriture: 4,
        legendes: 4,
        astrologie: 3,
        alchimie: 2,
        botanique: 2,
        medecine: 0,
        esquive: 3,
        dague: 2,
        corpsACorps: 0,
        vigilance: 3,
        discretion: 3,
        comedie: 3,
        survieExterieur: 1,
        survieCite: 1,
        chant: 2,
        dessin: 2,
        cuisine: 0,
        course: 0,
        escalade: 0,
        saut: 0,
        danse: 0,
      }
    birthHour: dragon
    freeXp: 15
    money: 1240
    notes:
      en: "<p>A high dreamer, who tells innkeepers that she is a cartographer.</p>"
      fr: "<p>Une haut-rêvante, qui se dit cartographe devant les aubergistes.</p>"
  items:
    - { from: gear/dague, system: { equipped: true } }
    - { from: gear/couverture }
    - { from: herbs/murus, system: { quantity: 8 } }
    - { from: dream/galet-tiede }
    - { from: dream/lanterne-de-brume }
    - { from: dream/pierre-en-laine }
    - { from: dream/pas-d-un-autre }
    - { from: dream/visage-de-cousin }
    - { from: dream/infusion-de-songe }
