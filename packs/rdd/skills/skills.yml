- slug: bricolage
  name: { en: "Tinkering", fr: "Bricolage" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/hammer-nails.svg
  system:
    skill: bricolage
    level: -4
    description:
      { en: "<p>Make and mend with what is at hand.</p>", fr: "<p>Fabriquer et réparer avec les moyens du bord.</p>" }
- slug: chant
  name: { en: "Singing", fr: "Chant" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/sing.svg
  system:
    skill: chant
    level: -4
    description: { en: "<p>Hold a tune, and a room.</p>", fr: "<p>Tenir un air, et son auditoire.</p>" }
- slug: course
  name: { en: "Running", fr: "Course" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/run.svg
  system:
    skill: course
    level: -4
    description: { en: "<p>Sprint, or keep up a pace.</p>", fr: "<p>Piquer un sprint ou tenir l’allure.</p>" }
- slug: cuisine
  name: { en: "Cooking", fr: "Cuisine" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/cooking-pot.svg
  system:
    skill: cuisine
    level: -4
    description: { en: "<p>Turn supplies into a good meal.</p>", fr: "<p>Faire d’une besace un bon repas.</p>" }
- slug: danse
  name: { en: "Dancing", fr: "Danse" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/ballerina-shoes.svg
  system:
    skill: danse
    level: -4
    description: { en: "<p>Follow a step or invent one.</p>", fr: "<p>Suivre un pas ou en inventer un.</p>" }
- slug: dessin
  name: { en: "Drawing", fr: "Dessin" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/pencil-brush.svg
  system:
    skill: dessin
    level: -4
    description: { en: "<p>Sketch a face or a map.</p>", fr: "<p>Croquer un visage ou une carte.</p>" }
- slug: discretion
  name: { en: "Stealth", fr: "Discrétion" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/hidden.svg
  system:
    skill: discretion
    level: -4
    description: { en: "<p>Go unseen and unheard.</p>", fr: "<p>Passer sans être vu ni entendu.</p>" }
- slug: escalade
  name: { en: "Climbing", fr: "Escalade" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/mountain-climbing.svg
  system:
    skill: escalade
    level: -4
    description: { en: "<p>Get up walls, trees and cliffs.</p>", fr: "<p>Gravir murs, arbres et falaises.</p>" }
- slug: saut
  name: { en: "Jumping", fr: "Saut" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/jump-across.svg
  system:
    skill: saut
    level: -4
    description: { en: "<p>Clear a gap and land well.</p>", fr: "<p>Franchir un vide et bien se recevoir.</p>" }
- slug: seduction
  name: { en: "Seduction", fr: "Séduction" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/charm.svg
  system:
    skill: seduction
    level: -4
    description: { en: "<p>Please, and win hearts.</p>", fr: "<p>Plaire et gagner les cœurs.</p>" }
- slug: vigilance
  name: { en: "Vigilance", fr: "Vigilance" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/awareness.svg
  system:
    skill: vigilance
    level: -4
    description: { en: "<p>Notice things in time.</p>", fr: "<p>Remarquer les choses à temps.</p>" }
- slug: charpenterie
  name: { en: "Carpentry", fr: "Charpenterie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/hand-saw.svg
  system:
    skill: charpenterie
    level: -8
    description: { en: "<p>Build in wood.</p>", fr: "<p>Bâtir en bois.</p>" }
- slug: comedie
  name: { en: "Acting", fr: "Comédie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/drama-masks.svg
  system:
    skill: comedie
    level: -8
    description: { en: "<p>Play a part or tell a lie.</p>", fr: "<p>Jouer un rôle ou mentir.</p>" }
- slug: commerce
  name: { en: "Trade", fr: "Commerce" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/scales.svg
  system:
    skill: commerce
    level: -8
    description: { en: "<p>Value goods and haggle.</p>", fr: "<p>Estimer et marchander.</p>" }
- slug: equitation
  name: { en: "Riding", fr: "Équitation" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/horse-head.svg
  system:
    skill: equitation
    level: -8
    description: { en: "<p>Ride and care for a mount.</p>", fr: "<p>Monter et soigner une monture.</p>" }
- slug: maconnerie
  name: { en: "Masonry", fr: "Maçonnerie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/trowel.svg
  system:
    skill: maconnerie
    level: -8
    description: { en: "<p>Build in stone, and read a wall.</p>", fr: "<p>Bâtir en pierre et juger d’un mur.</p>" }
- slug: musique
  name: { en: "Music", fr: "Musique" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/harp.svg
  system:
    skill: musique
    level: -8
    description: { en: "<p>Play an instrument.</p>", fr: "<p>Jouer d’un instrument.</p>" }
- slug: pickpocket
  name: { en: "Pickpocket", fr: "Pickpocket" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/snatch.svg
  system:
    skill: pickpocket
    level: -8
    description: { en: "<p>Lighten a purse unnoticed.</p>", fr: "<p>Alléger une bourse en douce.</p>" }
- slug: survie-en-cite
  name: { en: "City survival", fr: "Survie en cité" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/village.svg
  system:
    skill: survieCite
    level: -8
    description: { en: "<p>Find a bed and news in town.</p>", fr: "<p>Trouver un gîte et des nouvelles en ville.</p>" }
- slug: survie-en-desert
  name: { en: "Desert survival", fr: "Survie en désert" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/desert.svg
  system:
    skill: survieDesert
    level: -8
    description: { en: "<p>Find water and shade.</p>", fr: "<p>Trouver l’eau et l’ombre.</p>" }
- slug: survie-en-exterieur
  name: { en: "Outdoor survival", fr: "Survie en extérieur" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/campfire.svg
  system:
    skill: survieExterieur
    level: -8
    description: { en: "<p>Camp and keep to a heading.</p>", fr: "<p>Camper et garder son cap.</p>" }
- slug: survie-en-foret
  name: { en: "Forest survival", fr: "Survie en forêt" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/forest.svg
  system:
    skill: survieForet
    level: -8
    description: { en: "<p>Forage and track under trees.</p>", fr: "<p>Cueillir et pister sous les arbres.</p>" }
- slug: survie-en-glaces
  name: { en: "Ice survival", fr: "Survie en glaces" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/iceberg.svg
  system:
    skill: survieGlaces
    level: -8
    description: { en: "<p>Keep warm on snow and ice.</p>", fr: "<p>Rester au chaud sur neige et glace.</p>" }
- slug: survie-en-marais
  name: { en: "Marsh survival", fr: "Survie en marais" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/swamp.svg
  system:
    skill: survieMarais
    level: -8
    description: { en: "<p>Tell firm ground from mire.</p>", fr: "<p>Distinguer le sol ferme de la vase.</p>" }
- slug: survie-en-montagne
  name: { en: "Mountain survival", fr: "Survie en montagne" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/mountains.svg
  system:
    skill: survieMontagne
    level: -8
    description: { en: "<p>Find the pass before the storm.</p>", fr: "<p>Trouver le col avant l’orage.</p>" }
- slug: survie-en-sous-sol
  name: { en: "Underground survival", fr: "Survie en sous-sol" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/underground-cave.svg
  system:
    skill: survieSousSol
    level: -8
    description: { en: "<p>Find the way in caves.</p>", fr: "<p>S’orienter dans les grottes.</p>" }
- slug: travestissement
  name: { en: "Disguise", fr: "Travestissement" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/carnival-mask.svg
  system:
    skill: travestissement
    level: -8
    description: { en: "<p>Look like someone else.</p>", fr: "<p>Prendre l’apparence d’un autre.</p>" }
- slug: acrobatie
  name: { en: "Acrobatics", fr: "Acrobatie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/acrobatic.svg
  system:
    skill: acrobatie
    level: -11
    description: { en: "<p>Tumble and keep balance.</p>", fr: "<p>Cabrioler et garder l’équilibre.</p>" }
- slug: chirurgie
  name: { en: "Surgery", fr: "Chirurgie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/scalpel.svg
  system:
    skill: chirurgie
    level: -11
    description: { en: "<p>Staunch, stitch and dress wounds.</p>", fr: "<p>Étancher, recoudre et panser.</p>" }
- slug: jeu
  name: { en: "Gaming", fr: "Jeu" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/rolling-dices.svg
  system:
    skill: jeu
    level: -11
    description: { en: "<p>Win at dice, cards and boards.</p>", fr: "<p>Gagner aux dés, aux cartes, aux pions.</p>" }
- slug: jonglerie
  name: { en: "Juggling", fr: "Jonglerie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/juggler.svg
  system:
    skill: jonglerie
    level: -11
    description: { en: "<p>Keep things in the air.</p>", fr: "<p>Tenir des objets en l’air.</p>" }
- slug: maroquinerie
  name: { en: "Leatherwork", fr: "Maroquinerie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/animal-hide.svg
  system:
    skill: maroquinerie
    level: -11
    description: { en: "<p>Cut and sew hides.</p>", fr: "<p>Tailler et coudre les peaux.</p>" }
- slug: metallurgie
  name: { en: "Metalwork", fr: "Métallurgie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/anvil.svg
  system:
    skill: metallurgie
    level: -11
    description: { en: "<p>Forge and mend metal.</p>", fr: "<p>Forger et réparer le métal.</p>" }
- slug: natation
  name: { en: "Swimming", fr: "Natation" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/waves.svg
  system:
    skill: natation
    level: -11
    description: { en: "<p>Swim and dive.</p>", fr: "<p>Nager et plonger.</p>" }
- slug: navigation
  name: { en: "Sailing", fr: "Navigation" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/sailboat.svg
  system:
    skill: navigation
    level: -11
    description: { en: "<p>Handle a boat.</p>", fr: "<p>Mener une embarcation.</p>" }
- slug: orfevrerie
  name: { en: "Jewellery", fr: "Orfèvrerie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/diamond-ring.svg
  system:
    skill: orfevrerie
    level: -11
    description: { en: "<p>Work gems and fine metals.</p>", fr: "<p>Travailler gemmes et métaux fins.</p>" }
- slug: serrurerie
  name: { en: "Locks", fr: "Serrurerie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/lockpicks.svg
  system:
    skill: serrurerie
    level: -11
    description: { en: "<p>Make and pick locks.</p>", fr: "<p>Faire et crocheter des serrures.</p>" }
- slug: alchimie
  name: { en: "Alchemy", fr: "Alchimie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/round-bottom-flask.svg
  system:
    skill: alchimie
    level: -11
    description: { en: "<p>Follow a recipe to its end.</p>", fr: "<p>Mener une recette à son terme.</p>" }
- slug: astrologie
  name: { en: "Astrology", fr: "Astrologie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/astrolabe.svg
  system:
    skill: astrologie
    level: -11
    description: { en: "<p>Read the day’s nombre astral.</p>", fr: "<p>Lire le nombre astral du jour.</p>" }
- slug: botanique
  name: { en: "Botany", fr: "Botanique" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/herbs-bundle.svg
  system:
    skill: botanique
    level: -11
    description: { en: "<p>Know plants and their uses.</p>", fr: "<p>Connaître les plantes et leurs usages.</p>" }
- slug: ecriture
  name: { en: "Writing", fr: "Écriture" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/quill-ink.svg
  system:
    skill: ecriture
    level: -11
    description: { en: "<p>Read and write.</p>", fr: "<p>Lire et écrire.</p>" }
- slug: legendes
  name: { en: "Legends", fr: "Légendes" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/scroll-unfurled.svg
  system:
    skill: legendes
    level: -11
    description: { en: "<p>Recall tales of older ages.</p>", fr: "<p>Se rappeler les récits des autres âges.</p>" }
- slug: medecine
  name: { en: "Medicine", fr: "Médecine" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/caduceus.svg
  system:
    skill: medecine
    level: -11
    description: { en: "<p>Name an illness and its remedy.</p>", fr: "<p>Reconnaître un mal et son remède.</p>" }
- slug: zoologie
  name: { en: "Zoology", fr: "Zoologie" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/paw-print.svg
  system:
    skill: zoologie
    level: -11
    description: { en: "<p>Know beasts and their ways.</p>", fr: "<p>Connaître les bêtes et leurs mœurs.</p>" }
- slug: voie-d-oniros
  name: { en: "Way of Oniros", fr: "Voie d’Oniros" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/dragon-spiral.svg
  system:
    skill: oniros
    level: -11
    description: { en: "<p>Magic that changes what is real.</p>", fr: "<p>La magie qui change le réel.</p>" }
- slug: voie-d-hypnos
  name: { en: "Way of Hypnos", fr: "Voie d’Hypnos" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/spiral-bloom.svg
  system:
    skill: hypnos
    level: -11
    description: { en: "<p>Illusion, suggestion and summoning.</p>", fr: "<p>Illusion, suggestion et invocation.</p>" }
- slug: voie-de-narcos
  name: { en: "Way of Narcos", fr: "Voie de Narcos" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/magic-potion.svg
  system:
    skill: narcos
    level: -11
    description: { en: "<p>Enchant objects and potions.</p>", fr: "<p>Enchanter objets et potions.</p>" }
- slug: voie-de-thanatos
  name: { en: "Way of Thanatos", fr: "Voie de Thanatos" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/death-skull.svg
  system:
    skill: thanatos
    level: -11
    description:
      {
        en: "<p>Nightmare magic, with the GM’s consent.</p>",
        fr: "<p>La magie du cauchemar, avec l’accord du gardien.</p>",
      }
- slug: armes-d-hast
  name: { en: "Polearms", fr: "Armes d’hast" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/halberd.svg
  system:
    skill: hast
    level: -6
    description: { en: "<p>Fight with a blade on a long shaft.</p>", fr: "<p>Manier un fer au bout d’une hampe.</p>" }
- slug: bouclier
  name: { en: "Shield", fr: "Bouclier" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/viking-shield.svg
  system:
    skill: bouclier
    level: -6
    description: { en: "<p>Parry any blow or missile.</p>", fr: "<p>Parer tout coup et tout projectile.</p>" }
- slug: corps-a-corps
  name: { en: "Brawling", fr: "Corps à corps" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/fist.svg
  system:
    skill: corpsACorps
    level: -6
    description: { en: "<p>Punch, kick and grapple.</p>", fr: "<p>Frapper et empoigner à mains nues.</p>" }
- slug: dague
  name: { en: "Dagger", fr: "Dague" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/plain-dagger.svg
  system:
    skill: dague
    level: -6
    description: { en: "<p>Fight with a short blade.</p>", fr: "<p>Se battre à la lame courte.</p>" }
- slug: epee-a-1-main
  name: { en: "One-handed sword", fr: "Épée à 1 main" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/broadsword.svg
  system:
    skill: epee1
    level: -6
    description: { en: "<p>Fence with a hand to spare.</p>", fr: "<p>Ferrailler en gardant une main libre.</p>" }
- slug: epee-a-2-mains
  name: { en: "Two-handed sword", fr: "Épée à 2 mains" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/two-handed-sword.svg
  system:
    skill: epee2
    level: -6
    description: { en: "<p>Swing a great blade.</p>", fr: "<p>Manier une grande lame.</p>" }
- slug: esquive
  name: { en: "Dodge", fr: "Esquive" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/dodging.svg
  system:
    skill: esquive
    level: -6
    description: { en: "<p>Be elsewhere when the blow comes.</p>", fr: "<p>Être ailleurs quand le coup arrive.</p>" }
- slug: fleau
  name: { en: "Flail", fr: "Fléau" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/flail.svg
  system:
    skill: fleau
    level: -6
    description: { en: "<p>Strike round a guard.</p>", fr: "<p>Frapper par-dessus la garde.</p>" }
- slug: hache-a-1-main
  name: { en: "One-handed axe", fr: "Hache à 1 main" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/hatchet.svg
  system:
    skill: hache1
    level: -6
    description: { en: "<p>Chop with a hand to spare.</p>", fr: "<p>Cogner en gardant une main libre.</p>" }
- slug: hache-a-2-mains
  name: { en: "Two-handed axe", fr: "Hache à 2 mains" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/war-axe.svg
  system:
    skill: hache2
    level: -6
    description: { en: "<p>Cleave with full weight.</p>", fr: "<p>Fendre de tout son poids.</p>" }
- slug: lance
  name: { en: "Spear", fr: "Lance" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/barbed-spear.svg
  system:
    skill: lance
    level: -6
    description: { en: "<p>Keep a foe at the point.</p>", fr: "<p>Tenir l’ennemi à la pointe.</p>" }
- slug: masse-a-1-main
  name: { en: "One-handed mace", fr: "Masse à 1 main" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/flanged-mace.svg
  system:
    skill: masse1
    level: -6
    description: { en: "<p>Fight with a club or hammer.</p>", fr: "<p>Manier gourdin ou marteau.</p>" }
- slug: masse-a-2-mains
  name: { en: "Two-handed mace", fr: "Masse à 2 mains" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/spiked-mace.svg
  system:
    skill: masse2
    level: -6
    description: { en: "<p>Fight with a staff or maul.</p>", fr: "<p>Manier bâton ou maillet.</p>" }
- slug: arbalete
  name: { en: "Crossbow", fr: "Arbalète" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/crossbow.svg
  system:
    skill: arbalete
    level: -8
    description: { en: "<p>Shoot bolts.</p>", fr: "<p>Tirer des carreaux.</p>" }
- slug: arc
  name: { en: "Bow", fr: "Arc" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/bow-arrow.svg
  system:
    skill: arc
    level: -8
    description: { en: "<p>Shoot arrows.</p>", fr: "<p>Décocher des flèches.</p>" }
- slug: fronde
  name: { en: "Sling", fr: "Fronde" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/sling.svg
  system:
    skill: fronde
    level: -8
    description: { en: "<p>Sling stones.</p>", fr: "<p>Lancer des billes à la fronde.</p>" }
- slug: dague-de-jet
  name: { en: "Throwing dagger", fr: "Dague de jet" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/thrown-daggers.svg
  system:
    skill: dagueDeJet
    level: -8
    description: { en: "<p>Throw a knife point first.</p>", fr: "<p>Lancer un couteau pointe en avant.</p>" }
- slug: fouet
  name: { en: "Whip", fr: "Fouet" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/whip.svg
  system:
    skill: fouet
    level: -8
    description: { en: "<p>Lash from a few paces.</p>", fr: "<p>Cingler à quelques pas.</p>" }
- slug: javelot
  name: { en: "Javelin", fr: "Javelot" }
  type: rddSkill
  img: systems/quinte/assets/rdd/pictures/thrown-spear.svg
  system:
    skill: javelot
    level: -8
    description: { en: "<p>Throw a light spear.</p>", fr: "<p>Lancer une pique légère.</p>" }
