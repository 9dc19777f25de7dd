- rule: Dark Angels
  red: {Chief: {traits: Dark Angels, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Sword of the Order]

- rule: Ancient of War
  red:
    Knight: {traits: Dark Angels, sword: []}
    Marduk: {traits: Dark Angels, rules: Ancient of War, joins: Knight, at: [20, 18.5], A: 0}
  blue: {Foe: {traits: Traitor, at: [20, 21], T: 5, A: 0}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]
  limits:
    - {when: the unit is not wholly Dark Angels, red: {Knight: {traits: null}}}
    - {when: the enemy is no Traitor, blue: {Foe: {traits: null}}}

- rule: Armour of the Forest
  red: {Hero: {subTypes: Command, W: 3, sword: [], wargear: Armour of the Forest}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, weapons: [{name: Axe, melee: {D: 2}}]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6], take: Test the Foe,
    wounds: {Hero: 2}]
  limits:
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: Artificia Type
  red: {Foe: {rifle: [Poisoned (2+)]}}
  blue: {Excindio: {rules: Artificia Type, T: 7}}
  play: [rolls: 5, shoot: [Foe, Excindio], finish: attack, wounds: {Excindio: 1}]

- rule: Marked for Death
  markers: [[20, 32, 1], [30, 32, 1]]
  red: {Hunter: {rules: [Marked for Death (3), Vanguard (2)], rifle: []}}
  blue: {Prey: {}, Other: {at: [30, 30]}}
  play: [take: [pick, Prey], rolls: 4, shoot: [Hunter, Prey], finish: attack, score: [5, 0]]
  limits:
    - when: it clears another unit
      play: [take: [pick, Prey], rolls: 4, shoot: [Hunter, Other], finish: attack, score: [2, 0]]
    - when: the marked unit held no marker
      markers: [[30, 32, 1]]
      play: [take: [pick, Prey], rolls: 4, shoot: [Hunter, Prey], finish: attack, score: [0, 0]]

- rule: Order of the Broken Claws
  red: {Knight: {rules: Order of the Broken Claws}}
  blue: {Foe: {at: [20, 22], type: walker, sword: []}}
  play: [rolls: 4, charge: [Knight, Foe], until: The combat of, models: {Knight: 1}]
  limits:
    - {when: the enemy is Infantry, blue: {Foe: {type: null}}}

- rule: Order of the Broken Claws
  red: {Knight: {rules: Order of the Broken Claws, count: 3, LD: 10, A: 0}}
  blue: {Foe: {at: [20, 22], type: automata, sword: [], A: 2, rules: Fear (1)}}
  play: [rolls: 5, charge: [Knight, Foe], to: resolution.AFTERMATH, statuses: {Knight: []}]

- rule: Sire of the Dark Angels
  dice: [2]
  red: {Lion: {rules: Sire of the Dark Angels}, Outrider Squadron: {traits: Dark Angels, reserves: true}}
  blue: {Foe: {}}
  play: [offers: [arrive, Outrider Squadron]]
  limits:
    - {when: they are not Dark Angels, red: {Outrider Squadron: {traits: null}}}
    - {when: it is another unit, red: {Outrider Squadron: null, Squad: {traits: Dark Angels, reserves: true}}, play: []}

- rule: Stasis grenades
  red: {Foe: {sword: []}}
  blue: {Angel: {at: [20, 22], wargear: Stasis grenades, sword: []}}
  play: [rolls: 4, charge: [Foe, Angel], until: The combat of, models: {Foe: 0, Angel: 1}]
  limits:
    - when: they were used on an earlier charge
      red: {Scout: {at: [22, 22], A: 0}}
      play: [rolls: 4, charge: [Scout, Angel], charge: [Foe, Angel], until: The combat of, models: {Angel: 0}]
    - when: the charger fights a challenge
      red: {Foe: {subTypes: Command, I: 5}}
      blue: {Angel: {subTypes: Command}}
      play: [rolls: 4, charge: [Foe, Angel], take: challenge, until: The combat of, models: {Angel: 0, Foe: 1}]

- rule: [Sword of the Order, Stroke of the Order]
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, A: 2,
    weapons: [{name: Power sword, melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1, 6, 5, 1], take: Test the Foe,
    told: "2 attacks", wounds: {Foe: 1}]
  limits:
    - {when: it has an axe, red: {Hero: {weapons: [{name: Power axe, melee: {D: 1}}]}}, play: [take: challenge,
      take: accept, take: Sword of the Order, dice: [6, 1, 6, 1, 1, 1], take: Test the Foe, told: "3 attacks",
      wounds: {Foe: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Sword of the Order]}

- rule: Sword of the Order
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, weapons: [{name: Blade,
    melee: {D: 1, rules: [Critical Hit (6+)], traits: [Sword of the Order]}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1, 5], take: Test the Foe, wounds: {Foe: 1}]

- rule: Sword of the Order
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, A: 3,
    weapons: [{name: Power sword, melee: {D: 1, traits: [Sword of the Order]}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1], take: Test the Foe, told: "3 attacks"]

- rule: The Angels of Death
  red: {Angel: {traits: Dark Angels, rules: The Angels of Death, under: pinned}}
  blue: {Foe: {rules: Fear (3)}}
  play: [stat: [Angel, WP, 6], dice: [4, 2], finish: turn, statuses: {Angel: []}]
  limits:
    - {when: it is of another Legion, red: {Angel: {traits: null}}}

- rule: The Lion's Choler
  red: {Hero: {subTypes: Command, W: 5, sword: [], rules: The Lion's Choler, hurt: 3}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Lion's Choler, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it has 3 wounds left, red: {Hero: {hurt: 2}}, play: [take: challenge, take: accept,
      notOffers: The Lion's Choler]}

- rule: Vengeance of the First Legion
  red: {Foe: {count: 3, W: 2, A: 0}, Reserve: {at: [4, 4]}}
  blue:
    Knight:
      at: [20, 21]
      traits: Dark Angels
      powers: Vengeance of the First Legion
      weapons: [{name: Blade, melee: {D: 1, traits: [Sword of the Order]}}]
  play: [rolls: 6, take: Vengeance of the First Legion, finish: phase, told: Shred]
  limits:
    - when: the first round's dead do not score
      red: {Foe: {W: 1, count: 4}}
      play: [rolls: 4, take: Vengeance of the First Legion, finish: phase, models: {Foe: 2}, told: enemies slain +1]
    - when: it lacks the trait
      blue: {Knight: {traits: null}}
      play: [rolls: 6, finish: turn]

- rule: Vengeful Rage
  red:
    Beast:
      rules: Vengeful Rage
      W: 8
      hurt: 4
      weapons: [{name: Left, ranged: {R: 24, FP: 1, RS: 4, D: 1}}, {name: Right, ranged: {R: 24, FP: 1, RS: 4, D: 1}}]
    Friend: {at: [25, 20], W: 3, rifle: []}
  blue: {Foe: {}}
  play:
    - {to: shooting.SELECT, offers: [shoot, Beast, Friend], notOffers: [shoot, Beast, Foe]}
    - {rolls: 4, finish: phase, wounds: {Friend: 1}}
  limits:
    - {when: it has 5 wounds left, red: {Beast: {hurt: 3}}, play: [rolls: 4, finish: turn]}
    - when: an enemy is nearest
      red: {Friend: {at: [35, 20]}}
      play: [to: shooting.SELECT, rolls: 4, finish: phase, wounds: {Friend: 3}, models: {Foe: 0}]
    - when: its owner would hold a weapon back
      red: {Beast: {weapons: null, rifle: Limited (1)}}
      play: [shoot: [Beast, Friend], offers: [fire, Beast, Rifle], notOffers: [fire, Beast, Hold fire]]
    - when: the nearest unit cannot see it
      terrain: [[solid, 22, 18, 23, 22]]
      play: [to: shooting.SELECT, offers: [shoot, Beast, Foe], notOffers: [shoot, Beast, Friend]]
