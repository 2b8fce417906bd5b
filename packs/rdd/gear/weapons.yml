- slug: arbalete
  name: { en: "Crossbow", fr: "Arbalète" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/crossbow.svg
  system:
    price: 1000
    enc: 3
    modes:
      - { skill: arbalete, hands: 2, damage: 3, strength: 0, range: { short: 15, medium: 30, extreme: 70 } }
    resistance: null
    parry: null
    reach: 0
    penetration: 2
    rapide: false
    description: { en: "<p>Slow to load, hard on armour.</p>", fr: "<p>Lente à armer, rude pour les armures.</p>" }
- slug: arc
  name: { en: "Bow", fr: "Arc" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/bow-arrow.svg
  system:
    price: 300
    enc: 1
    modes:
      - { skill: arc, hands: 2, damage: 2, strength: 0, range: { short: 10, medium: 20, extreme: 50 } }
    resistance: null
    parry: null
    reach: 0
    penetration: 2
    rapide: false
    description: { en: "<p>A hunter’s bow.</p>", fr: "<p>Un arc de chasseur.</p>" }
- slug: arme-d-hast
  name: { en: "Polearm", fr: "Arme d’hast" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/halberd.svg
  system:
    price: 800
    enc: 4
    modes:
      - { skill: hast, hands: 2, damage: 4, strength: 12, range: null }
    resistance: 8
    parry: hast
    reach: 16
    penetration: 0
    rapide: false
    description:
      { en: "<p>It strikes first, and parries badly.</p>", fr: "<p>Elle frappe la première et pare mal.</p>" }
- slug: bouclier-leger
  name: { en: "Light shield", fr: "Bouclier léger" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/round-shield.svg
  system:
    price: 100
    enc: 1
    modes:
      - { skill: bouclier, hands: 1, damage: 0, strength: 8, range: null }
    resistance: 13
    parry: boucliers
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>A small round of wood.</p>", fr: "<p>Un petit rond de bois.</p>" }
- slug: bouclier-lourd
  name: { en: "Heavy shield", fr: "Bouclier lourd" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/roman-shield.svg
  system:
    price: 600
    enc: 3
    modes:
      - { skill: bouclier, hands: 1, damage: 0, strength: 13, range: null }
    resistance: 20
    parry: boucliers
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>A wall to carry.</p>", fr: "<p>Un mur à porter.</p>" }
- slug: bouclier-moyen
  name: { en: "Medium shield", fr: "Bouclier moyen" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/viking-shield.svg
  system:
    price: 300
    enc: 2
    modes:
      - { skill: bouclier, hands: 1, damage: 0, strength: 11, range: null }
    resistance: 15
    parry: boucliers
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>Planks rimmed with iron.</p>", fr: "<p>Des planches cerclées de fer.</p>" }
- slug: dague
  name: { en: "Dagger", fr: "Dague" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/plain-dagger.svg
  system:
    price: 300
    enc: 0.5
    modes:
      - { skill: dague, hands: 1, damage: 1, strength: 7, range: null }
      - { skill: dagueDeJet, hands: 1, damage: 1, strength: 0, range: { short: 3, medium: 8, extreme: 15 } }
    resistance: 8
    parry: dagues
    reach: 1
    penetration: 0
    rapide: true
    description:
      { en: "<p>For the table, the fight or the throw.</p>", fr: "<p>Pour la table, le combat ou le jet.</p>" }
- slug: dague-de-jet
  name: { en: "Throwing dagger", fr: "Dague de jet" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/thrown-daggers.svg
  system:
    price: 300
    enc: 0.5
    modes:
      - { skill: dagueDeJet, hands: 1, damage: 1, strength: 0, range: { short: 3, medium: 8, extreme: 15 } }
    resistance: null
    parry: null
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>Balanced to fly.</p>", fr: "<p>Équilibrée pour voler.</p>" }
- slug: epee-demi-dragonne
  name: { en: "Demi-dragonne sword", fr: "Épée demi-dragonne" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/pointy-sword.svg
  system:
    price: 1200
    enc: 1.5
    modes:
      - { skill: epee1, hands: 1, damage: 2, strength: 10, range: null }
    resistance: 10
    parry: epeesLongues
    reach: 0
    penetration: 0
    rapide: true
    description: { en: "<p>A lighter dragonne.</p>", fr: "<p>Une dragonne allégée.</p>" }
- slug: epee-gnome
  name: { en: "Gnome sword", fr: "Épée gnome" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/gladius.svg
  system:
    price: 500
    enc: 1
    modes:
      - { skill: epee1, hands: 1, damage: 2, strength: 8, range: null }
    resistance: 12
    parry: epeesCourtes
    reach: 5
    penetration: 0
    rapide: true
    description: { en: "<p>Short, broad and sturdy.</p>", fr: "<p>Courte, large et solide.</p>" }
- slug: esparlongue
  name: { en: "Esparlongue", fr: "Esparlongue" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/stiletto.svg
  system:
    price: 2000
    enc: 1.5
    modes:
      - { skill: epee1, hands: 1, damage: 2, strength: 10, range: null }
    resistance: 9
    parry: epeesLongues
    reach: 12
    penetration: 0
    rapide: true
    description: { en: "<p>A long, slender blade.</p>", fr: "<p>Une lame longue et fine.</p>" }
- slug: epee-cyane
  name: { en: "Cyan sword", fr: "Épée cyane" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/shining-sword.svg
  system:
    price: 1500
    enc: 2
    modes:
      - { skill: epee1, hands: 1, damage: 3, strength: 11, range: null }
    resistance: 12
    parry: epeesLourdes
    reach: 9
    penetration: 0
    rapide: true
    description: { en: "<p>Heavy steel, quick in the hand.</p>", fr: "<p>Un acier lourd, vif en main.</p>" }
- slug: epee-dragonne
  name: { en: "Dragonne sword", fr: "Épée dragonne" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/broadsword.svg
  system:
    price: 2000
    enc: 2
    modes:
      - { skill: epee1, hands: 1, damage: 3, strength: 11, range: null }
    resistance: 12
    parry: epeesLongues
    reach: 11
    penetration: 0
    rapide: true
    description: { en: "<p>The traveller’s usual sword.</p>", fr: "<p>L’épée courante du voyageur.</p>" }
- slug: epee-sorde
  name: { en: "Sorde sword", fr: "Épée sorde" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/ancient-sword.svg
  system:
    price: 1000
    enc: 2
    modes:
      - { skill: epee1, hands: 1, damage: 3, strength: 12, range: null }
      - { skill: epee2, hands: 2, damage: 4, strength: 11, range: null }
    resistance: 15
    parry: epeesLourdes
    reach: 8
    penetration: 0
    rapide: false
    description:
      { en: "<p>A thick blade for one hand or two.</p>", fr: "<p>Une lame épaisse, à une ou deux mains.</p>" }
- slug: epee-batarde
  name: { en: "Bastard sword", fr: "Épée bâtarde" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/relic-blade.svg
  system:
    price: 3000
    enc: 3
    modes:
      - { skill: epee1, hands: 1, damage: 4, strength: 13, range: null }
      - { skill: epee2, hands: 2, damage: 5, strength: 12, range: null }
    resistance: 14
    parry: epeesLourdes
    reach: 10
    penetration: 0
    rapide: false
    description: { en: "<p>It asks for a strong arm, or two.</p>", fr: "<p>Elle veut un bras fort, ou deux.</p>" }
- slug: double-dragonne
  name: { en: "Double dragonne", fr: "Double dragonne" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/two-handed-sword.svg
  system:
    price: 3000
    enc: 4
    modes:
      - { skill: epee2, hands: 2, damage: 5, strength: 13, range: null }
    resistance: 13
    parry: epeesLourdes
    reach: 13
    penetration: 0
    rapide: false
    description: { en: "<p>As tall as its bearer.</p>", fr: "<p>Aussi haute que son porteur.</p>" }
- slug: fleau-leger
  name: { en: "Light flail", fr: "Fléau léger" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/flail.svg
  system:
    price: 1000
    enc: 2
    modes:
      - { skill: fleau, hands: 1, damage: 3, strength: 12, range: null }
    resistance: 10
    parry: null
    reach: 2
    penetration: 0
    rapide: false
    description: { en: "<p>Only a shield stops it.</p>", fr: "<p>Seul un bouclier l’arrête.</p>" }
- slug: fleau-lourd
  name: { en: "Heavy flail", fr: "Fléau lourd" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/spiked-ball.svg
  system:
    price: 1200
    enc: 3
    modes:
      - { skill: fleau, hands: 1, damage: 4, strength: 13, range: null }
    resistance: 10
    parry: null
    reach: 2
    penetration: 0
    rapide: false
    description: { en: "<p>An iron weight on a chain.</p>", fr: "<p>Un poids de fer au bout d’une chaîne.</p>" }
- slug: fouet
  name: { en: "Whip", fr: "Fouet" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/whip.svg
  system:
    price: 100
    enc: 0.5
    modes:
      - { skill: fouet, hands: 1, damage: 1, strength: 0, range: { short: 2, medium: 2, extreme: 3 } }
    resistance: null
    parry: null
    reach: 0
    penetration: -1
    rapide: false
    description: { en: "<p>It stings bare skin most.</p>", fr: "<p>Il cingle surtout la peau nue.</p>" }
- slug: fronde
  name: { en: "Sling", fr: "Fronde" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/sling.svg
  system:
    price: 20
    enc: 0.08
    modes:
      - { skill: fronde, hands: 1, damage: 1, strength: 0, range: { short: 8, medium: 15, extreme: 25 } }
    resistance: null
    parry: null
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>A strap, and any pebble.</p>", fr: "<p>Une lanière et le premier caillou venu.</p>" }
- slug: hachette
  name: { en: "Hatchet", fr: "Hachette" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/hatchet.svg
  system:
    price: 300
    enc: 1
    modes:
      - { skill: hache1, hands: 1, damage: 2, strength: 8, range: null }
    resistance: 6
    parry: haches
    reach: 0
    penetration: 0
    rapide: true
    description: { en: "<p>For firewood, as a rule.</p>", fr: "<p>Pour le petit bois, d’ordinaire.</p>" }
- slug: hache-de-bataille
  name: { en: "Battle axe", fr: "Hache de bataille" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/battle-axe.svg
  system:
    price: 1000
    enc: 2
    modes:
      - { skill: hache1, hands: 1, damage: 3, strength: 12, range: null }
      - { skill: hache2, hands: 2, damage: 4, strength: 11, range: null }
    resistance: 8
    parry: haches
    reach: 6
    penetration: 0
    rapide: false
    description: { en: "<p>A broad head for one hand or two.</p>", fr: "<p>Un large fer, à une ou deux mains.</p>" }
- slug: grande-hache
  name: { en: "Great axe", fr: "Grande hache" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/war-axe.svg
  system:
    price: 1500
    enc: 3
    modes:
      - { skill: hache2, hands: 2, damage: 4, strength: 13, range: null }
    resistance: 8
    parry: haches
    reach: 7
    penetration: 0
    rapide: false
    description: { en: "<p>All attack, little guard.</p>", fr: "<p>Tout pour l’attaque, peu pour la garde.</p>" }
- slug: javelot
  name: { en: "Javelin", fr: "Javelot" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/thrown-spear.svg
  system:
    price: 200
    enc: 1
    modes:
      - { skill: javelot, hands: 1, damage: 1, strength: 0, range: { short: 6, medium: 12, extreme: 20 } }
    resistance: null
    parry: null
    reach: 0
    penetration: 0
    rapide: false
    description: { en: "<p>Made only to be thrown.</p>", fr: "<p>Fait seulement pour être lancé.</p>" }
- slug: javeline
  name: { en: "Light spear", fr: "Javeline" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/spear-feather.svg
  system:
    price: 100
    enc: 1
    modes:
      - { skill: lance, hands: 1, damage: 1, strength: 7, range: null }
      - { skill: javelot, hands: 1, damage: 1, strength: 0, range: { short: 6, medium: 12, extreme: 20 } }
    resistance: 5
    parry: lances
    reach: 15
    penetration: 0
    rapide: true
    description: { en: "<p>Thrust it or throw it.</p>", fr: "<p>Pour piquer ou pour lancer.</p>" }
- slug: lance-courte
  name: { en: "Short spear", fr: "Lance courte" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/barbed-spear.svg
  system:
    price: 300
    enc: 2
    modes:
      - { skill: lance, hands: 1, damage: 2, strength: 8, range: null }
    resistance: 5
    parry: lances
    reach: 15
    penetration: 0
    rapide: true
    description: { en: "<p>It keeps a foe at a distance.</p>", fr: "<p>Elle tient l’ennemi à distance.</p>" }
- slug: gourdin
  name: { en: "Club", fr: "Gourdin" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/wood-club.svg
  system:
    price: 5
    enc: 1
    modes:
      - { skill: masse1, hands: 1, damage: 1, strength: 7, range: null }
    resistance: 8
    parry: masses
    reach: 3
    penetration: 0
    rapide: true
    description: { en: "<p>A stout length of wood.</p>", fr: "<p>Un bon bout de bois.</p>" }
- slug: massette
  name: { en: "Light mace", fr: "Massette" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/flanged-mace.svg
  system:
    price: 200
    enc: 1
    modes:
      - { skill: masse1, hands: 1, damage: 2, strength: 9, range: null }
    resistance: 8
    parry: masses
    reach: 4
    penetration: 0
    rapide: true
    description: { en: "<p>A small iron head.</p>", fr: "<p>Une petite tête de fer.</p>" }
- slug: masse-lourde
  name: { en: "Heavy mace", fr: "Masse lourde" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/spiked-mace.svg
  system:
    price: 400
    enc: 3
    modes:
      - { skill: masse1, hands: 1, damage: 3, strength: 12, range: null }
      - { skill: masse2, hands: 2, damage: 4, strength: 11, range: null }
    resistance: 10
    parry: masses
    reach: 4
    penetration: 0
    rapide: false
    description: { en: "<p>It needs no edge.</p>", fr: "<p>Elle se passe de tranchant.</p>" }
- slug: baton
  name: { en: "Staff", fr: "Bâton" }
  type: rddWeapon
  img: systems/quinte/assets/rdd/pictures/bo.svg
  system:
    price: 10
    enc: 2
    modes:
      - { skill: masse2, hands: 2, damage: 1, strength: 9, range: null }
    resistance: 8
    parry: batons
    reach: 14
    penetration: 0
    rapide: false
    description: { en: "<p>A walker’s friend.</p>", fr: "<p>L’ami du marcheur.</p>" }
