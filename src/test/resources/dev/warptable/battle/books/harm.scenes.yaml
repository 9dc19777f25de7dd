- rule: The Pythian Scales
  red: {Gunner: {rifle: [Poisoned (2+)]}}
  blue: {Primarch: {rules: The Pythian Scales}}
  play: [rolls: 4, shoot: [Gunner, Primarch], finish: attack, models: {Primarch: 1}]
  limits:
    - {when: the weapon is not Poisoned, red: {Gunner: {rifle: []}}}

- rule: The Ghost of Saiph
  red: {First: {rifle: []}, Second: {at: [24, 20], rifle: []}}
  blue: {Crohne: {rules: The Ghost of Saiph}}
  play: [rolls: 4, shoot: [First, Crohne], finish: attack, wounds: {Crohne: 1}]
  limits:
    - when: he falls again
      play: [rolls: 4, shoot: [First, Crohne], finish: attack, shoot: [Second, Crohne], finish: attack,
             models: {Crohne: 0}]
    - {when: he rolls a 3, play: [dice: [4, 4, 3], shoot: [First, Crohne], finish: attack, models: {Crohne: 0}]}

- rule: Born Survivor
  red: {First: {rifle: []}, Second: {at: [24, 20], rifle: []}}
  blue: {Loken: {rules: Born Survivor}}
  play: [rolls: 4, shoot: [First, Loken], finish: attack, shoot: [Second, Loken], finish: attack, wounds: {Loken: 1}]
  limits:
    - {when: he rolls a 3, play: [dice: [4, 4, 3], shoot: [First, Loken], finish: attack, models: {Loken: 0}]}

- rule: Sire of the Imperial Fists
  red: {Gunner: {rifle: []}}
  blue: {Fist: {at: [20, 40], traits: Imperial Fists}, Dorn: {reserves: true, rules: Sire of the Imperial Fists}}
  play: [rolls: 5, shoot: [Gunner, Fist], finish: attack, models: {Fist: 1}]
  limits:
    - {when: it is outside its zone, blue: {Fist: {at: [20, 30]}}}
    - {when: it is no Imperial Fist, blue: {Fist: {traits: null}}}
    - {when: it is no Infantry, blue: {Fist: {type: Cavalry}}}
    - {when: it is the second turn, play: [turn: [2, Red], rolls: 5, shoot: [Gunner, Fist], finish: attack]}

- rule: Forbidden Augmentations
  red: {Gunner: {rifle: []}}
  blue: {Inductii: {count: 2, rules: Forbidden Augmentations}}
  play: [rolls: 5, shoot: [Gunner, Inductii], take: [Medic!], finish: attack, models: {Inductii: 2}]
  limits:
    - when: the test shows a 4
      play: [rolls: 4, shoot: [Gunner, Inductii], take: [Medic!], finish: attack, models: {Inductii: 1}]
    - when: a model lacks the rule
      blue: {Inductii: {and: {Stranger: {}}}}
      play: [rolls: 5, shoot: [Gunner, Inductii], finish: attack]

- rule: The Gorgon's Scales
  red: {Gunner: {rifle: [], sword: []}}
  blue: {Hand: {rules: The Gorgon's Scales}}
  play: [rolls: 4, shoot: [Gunner, Hand], finish: attack, models: {Hand: 1}]
  limits:
    - {when: a model lacks the rule, blue: {Hand: {and: {Stranger: {}}}}}
    - {when: it is a vehicle, blue: {Hand: {type: vehicle, FRONT: 7, SIDE: 7, REAR: 7}}}
    - {when: it is struck in melee, blue: {Hand: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}

- rule: Karceri Battle Shield
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3}]}]}}
  blue: {Domitar: {W: 4, wargear: Karceri battle shield}}
  play: [rolls: 4, shoot: [Gunner, Domitar], finish: attack, wounds: {Domitar: 2}]

- rule: The Shield of the Iron Tyrant
  red:
    Circle: {type: Automata, rules: The Shield of the Iron Tyrant}
    Lord: {at: [22, 20], subTypes: Command, traits: Iron Warriors}
  blue: {Foe: {}}
  play: [offers: [join, Lord, Circle]]
  limits:
    - when: he is no Iron Warrior
      red: {Circle: {type: Infantry}, Lord: {traits: null}}
      play: [notOffers: [join, Lord, Circle]]
    - when: he is only a Specialist
      red: {Circle: {type: Infantry}, Lord: {subTypes: Specialist}}
      play: [notOffers: [join, Lord, Circle]]

- rule: The Shield of the Iron Tyrant
  red: {Sniper: {rifle: [Precision (2+)]}}
  blue:
    Circle: {W: 3, rules: The Shield of the Iron Tyrant}
    Perturabo: {at: [21.5, 30], W: 3, type: Paragon, traits: Iron Warriors, joins: Circle}
  play: [rolls: 4, shoot: [Sniper, Circle], finish: attack, wounds: {Perturabo: 3, Circle: 2}]
  limits:
    - {when: the character is no Paragon, blue: {Perturabo: {type: Infantry, subTypes: Command}}}

- rule: Drakenscale Armour
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3, traits: [Plasma]}]}]}}
  blue: {Drake: {W: 4, wargear: Drakenscale}}
  play: [rolls: 4, shoot: [Gunner, Drake], finish: attack, wounds: {Drake: 3}]
  limits:
    - when: the weapon has another trait
      red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3, traits: [Las]}]}]}}

- rule: Promethean Endurance
  red: {Gunner: {rifle: [Poisoned (2+)]}}
  blue: {Salamander: {T: 2, rules: Promethean Endurance}}
  play: [dice: [4, 2], shoot: [Gunner, Salamander], finish: attack, models: {Salamander: 1}]
  limits:
    - when: the die shows 3
      play: [dice: [4, 3], shoot: [Gunner, Salamander], finish: attack, models: {Salamander: 0}]
    - {when: a model lacks the rule, blue: {Salamander: {and: {Stranger: {T: 2}}}}}
    - {when: it is a vehicle, blue: {Salamander: {type: vehicle, T: null, FRONT: 5, SIDE: 5, REAR: 5}}}

- rule: Iron Resolve
  red: {Gunner: {weapons: [{name: Pistol, ranged: [{R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}]}]}}
  blue: {Hand: {at: [20, 28], W: 3, rules: Iron Resolve}}
  play: [rolls: 6, charge: [Gunner, Hand], finish: turn, wounds: {Hand: 2}]
  limits:
    - {when: it is no volley, play: [rolls: 6, shoot: [Gunner, Hand], finish: attack]}

- rule: Masters of Obfuscation
  red: {Raven: {rules: Masters of Obfuscation}}
  blue: {Gunner: {rifle: []}}
  play: [move: [Raven, 20, 18], rolls: 6, shoot: [Gunner, Raven], finish: attack, models: {Raven: 1}]
  limits:
    - {when: it stood still, play: [rolls: 6, shoot: [Gunner, Raven], finish: attack]}

- rule: Reinforced Structure
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 12, D: 3}]}]}}
  blue: {Engine: {type: vehicle, W: 9, rules: Reinforced Structure (4)}}
  play: [rolls: 4, shoot: [Gunner, Engine], finish: attack, wounds: {Engine: 8}]
  limits:
    - when: the weapon is Strategic
      red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 12, D: 3, traits: [Strategic]}]}]}}
    - when: the weapon is Ordnance
      red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 12, D: 3, rules: [Ordnance (D)]}]}]}}

- rule: Repair Automata
  red: {Servitor: {count: 5, rules: Repair Automata}, Tank: {type: vehicle, at: [20, 15], W: 6, hurt: 5}}
  blue: {Foe: {}}
  play: [take: [repair, Servitor 1], wounds: {Tank: 3}, notOffers: [repair]]
  limits:
    - {when: they are four, red: {Servitor: {count: 4}}, play: [take: [repair, Servitor 1], wounds: {Tank: 2}]}
    - {when: they are eight, red: {Servitor: {count: 8}}, play: [take: [repair, Servitor 1], wounds: {Tank: 3}]}
    - {when: they are nine, red: {Servitor: {count: 9}}, play: [take: [repair, Servitor 1], wounds: {Tank: 4}]}

- rule: Argyrum pattern boarding shield
  red: {Foe: {rifle: [], sword: []}}
  blue: {Suzerain: {at: [20, 21], A: 0, wargear: Argyrum pattern boarding shield}}
  play: [rolls: 4, finish: turn, models: {Suzerain: 1}]
  limits:
    - when: it is shot
      blue: {Suzerain: {at: [20, 30]}}
      play: [rolls: 4, shoot: [Foe, Suzerain], offers: [Shieldwall!], finish: attack, models: {Suzerain: 0},
             told: invulnerable save 5+]

- rule: Assault Shield
  red: {Gunner: {weapons: [{name: Pistol, ranged: [{R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}]}]}}
  blue: {Ogryn: {at: [20, 28], wargear: Assault Shield}}
  play: [rolls: 6, charge: [Gunner, Ogryn], finish: charge, told: invulnerable save 5+]
  limits:
    - when: it is no volley
      play: [rolls: 5, shoot: [Gunner, Ogryn], offers: [Shieldwall!], finish: attack, models: {Ogryn: 0},
             told: invulnerable save 6+]

- rule: Eclipse Shield
  red: {First: {rifle: []}, Second: {at: [24, 20], rifle: []}}
  blue: {Ares: {type: vehicle, FRONT: 8, SIDE: 8, REAR: 8, wargear: Eclipse Shield}}
  play: [rolls: 5, shoot: [First, Ares], finish: attack, shoot: [Second, Ares], finish: attack, wounds: {Ares: 2}]
  limits:
    - when: the first shot only glances
      play: [rolls: 4, shoot: [First, Ares], finish: attack, rolls: 5, shoot: [Second, Ares], finish: attack]

- rule: Ion Gauntlet Shield
  red: {Foe: {rifle: [], sword: []}}
  blue: {Knight: {type: vehicle, at: [20, 24], FRONT: 8, SIDE: 8, REAR: 8, wargear: Ion Gauntlet Shield}}
  play: [rolls: 5, charge: [Foe, Knight], finish: turn, wounds: {Knight: 3}]
  limits:
    - {when: it is shot, play: [rolls: 5, shoot: [Foe, Knight], finish: attack]}

- rule: Ion Gauntlet Shield
  red: {Foe: {sword: []}}
  blue: {Knight: {type: vehicle, at: [20, 24], FRONT: 9, SIDE: 9, REAR: 9, wargear: Ion Gauntlet Shield}}
  play: [rolls: 5, charge: [Foe, Knight], finish: turn, statuses: {Knight: []}]

- rule: Ion Shield
  red: {Gunner: {rifle: [], sword: []}}
  blue: {Knight: {type: vehicle, facing: 270, FRONT: 8, SIDE: 8, REAR: 8, wargear: Ion Shield}}
  play: [rolls: 5, shoot: [Gunner, Knight], finish: attack, wounds: {Knight: 3}]
  limits:
    - when: it is shot in the rear
      blue: {Knight: {facing: 90}}
      play: [rolls: 5, shoot: [Gunner, Knight], finish: attack, wounds: {Knight: 2}, told: invulnerable save 6+]
    - {when: it is struck, blue: {Knight: {at: [20, 24]}}, play: [rolls: 6, charge: [Gunner, Knight], finish: turn]}

- rule: Ion Shield
  red: {Gunner: {rifle: []}}
  blue: {Knight: {type: vehicle, facing: 270, FRONT: 9, SIDE: 9, REAR: 9, wargear: Ion Shield}}
  play: [rolls: 5, shoot: [Gunner, Knight], finish: attack, statuses: {Knight: []}]
  limits:
    - when: the save against the glance fails
      play: [dice: [5, 5, 4, 1], shoot: [Gunner, Knight], finish: attack, statuses: {Knight: [stunned]}]

- rule: Ionic Flare Shield
  red: {Gunner: {rifle: [Armourbane]}}
  blue: {Knight: {type: vehicle, facing: 270, FRONT: 8, SIDE: 8, REAR: 8, wargear: Ionic Flare Shield}}
  play: [rolls: 4, shoot: [Gunner, Knight], finish: attack, wounds: {Knight: 3}, statuses: {Knight: [pinned]}]
  limits:
    - when: a hit penetrates, and is saved
      play: [rolls: 5, shoot: [Gunner, Knight], finish: attack, wounds: {Knight: 3}]

- rule: Tarsus Buckler
  red: {Venatari: {wargear: Tarsus Buckler, and: {Mate: {}}}}
  blue: {Gunner: {at: [20, 28], rifle: []}}
  play: [rolls: 4, charge: [Venatari, Gunner], take: [Overwatch], finish: charge, models: {Venatari: 2}]
  limits:
    - {when: it is an ordinary attack, play: [rolls: 4, shoot: [Gunner, Venatari], finish: attack]}

- rule: Bypass
  red: {Assassin: {rifle: [Bypass (5+)]}}
  blue: {Foe: {SAV: 2, INV: 2, rules: Feel No Pain (2+)}}
  terrain: [[medium cover, 18, 29, 22, 32]]
  play: [rolls: 5, shoot: [Assassin, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: the die shows 4, play: [rolls: 4, shoot: [Assassin, Foe], finish: attack]}
    - {when: it is a vehicle, blue: {Foe: {type: vehicle, SAV: null, FRONT: 8, SIDE: 8, REAR: 8}}}

- rule: Etherium
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 8, D: 3}]}], sword: [Shred (2+)]}}
  blue: {Culexus: {W: 4, rules: Etherium}}
  play: [rolls: 4, shoot: [Gunner, Culexus], finish: attack, wounds: {Culexus: 2}]
  limits:
    - {when: it is struck in melee, blue: {Culexus: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}

- rule: Murderous
  red: {Assassin: {weapons: [{name: Exitus, ranged: [{R: 24, FP: 2, RS: 4, D: 3, rules: [Murderous (5+)]}]}]}}
  blue: {Lord: {W: 9, rules: Eternal Warrior (2)}}
  play: [dice: [4, 4, 5, 4], shoot: [Assassin, Lord], finish: attack, wounds: {Lord: 5}]
  limits:
    - {when: the dice show 4, play: [rolls: 4, shoot: [Assassin, Lord], finish: attack]}

- rule: Unnatural Conditioning
  red: {Gunner: {rifle: [Poisoned (2+)]}}
  blue: {Venenum: {rules: Unnatural Conditioning}}
  play: [dice: [4, 3], shoot: [Gunner, Venenum], finish: attack, models: {Venenum: 1}]

- rule: Unnatural Conditioning
  red: {Gunner: {rifle: [Phage (T)]}, Second: {at: [24, 20], rifle: []}}
  blue: {Venenum: {W: 2, rules: Unnatural Conditioning}}
  play: [rolls: 4, shoot: [Gunner, Venenum], finish: attack, dice: [4, 3], shoot: [Second, Venenum],
         finish: attack, wounds: {Venenum: 1}]

- rule: Wall Breaker
  red: {Gunner: {rifle: [], and: {Magos: {rules: Wall Breaker}}}}
  blue: {Tank: {type: vehicle, FRONT: 9, SIDE: 9, REAR: 9}}
  play: [rolls: 5, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 2}]
  limits:
    - {when: the vehicle moved, play: [move: [Tank, 20, 32], rolls: 5, shoot: [Gunner, Tank], finish: attack]}
    - {when: it is no vehicle, blue: {Tank: {type: null, T: 6, FRONT: null, SIDE: null, REAR: null}}}
    - when: it is a Fortification, which counts only once
      blue: {Tank: {traits: Fortification, FRONT: 10, SIDE: 10, REAR: 10}}
      play: [rolls: 5, shoot: [Gunner, Tank], finish: attack, told: "0 penetrating, 1 glancing"]

- rule: Wall Breaker
  red: {Gunner: {rifle: [], and: {Magos: {rules: Wall Breaker}}}}
  blue: {Breacher: {at: [20, 28], wargear: Boarding shield, rifle: []}}
  play: [shoot: [Gunner, Breacher], offers: [Return Fire], notOffers: [Shieldwall!]]
  limits:
    - {when: it charges, play: [charge: [Gunner, Breacher], offers: [Shieldwall!]]}

- rule: Flare Launchers
  red: {Fighter: {reserves: true, wargear: Flare Launchers}, Anchor: {at: [40, 5]}}
  blue: {Gunner: {at: [20, 16], rifle: []}}
  play: [rolls: 6, take: [arrive, Fighter], take: [Intercept], finish: attack, models: {Fighter: 1}]
  limits:
    - when: it is an ordinary attack
      red: {Fighter: {reserves: false, at: [20, 10]}}
      play: [rolls: 6, shoot: [Gunner, Fighter], finish: attack]

- rule: Hold the Line
  red:
    Veletaris: {traits: Veletaris Tercio, rules: Vanguard (1), rifle: []}
    Prime: {at: [5, 20], rules: Hold the Line}
  blue: {Gunner: {W: 3, rifle: []}}
  play: [rolls: 5, shoot: [Veletaris, Gunner], take: [Return Fire], finish: phase, models: {Veletaris: 1}]
  limits:
    - {when: he is too far away, red: {Prime: {at: [0.6, 20]}}}
    - {when: it lacks Vanguard, red: {Veletaris: {rules: null}}}
    - {when: it lacks the trait, red: {Veletaris: {traits: null}}}
    - {when: it is an ordinary attack, play: [rolls: 5, shoot: [Gunner, Veletaris], finish: attack]}

- rule: Rapier Section
  red: {Foe: {rifle: [], sword: []}}
  blue: {Carrier: {T: 5, W: 2, rules: Rapier Section, and: {Gunner: {count: 2, T: 3, rules: Rapier Section}}}}
  play: [dice: [4, 5], shoot: [Foe, Carrier], finish: attack, told: needing 5+, wounds: {Carrier: 1}]

- rule: Rapier Section
  red: {Foe: {sword: []}}
  blue:
    Gunner: {at: [20, 21], A: 0, T: 3, rules: Rapier Section,
             and: {Carrier: {count: 2, A: 0, T: 5, rules: Rapier Section}}}
  dice: [4, 3]
  play: [finish: turn, wounds: {Gunner: 0}]
  limits:
    - {when: the models are as tough as each other, blue: {Gunner: {T: 5, and: null}}}

- rule: Surgical Suite
  red: {Gunner: {rifle: [Pinning (2)]}}
  blue: {Jovan: {W: 3, rules: Medic (4+), and: {Gurney: {W: 3, rules: Surgical Suite}}}}
  play: [dice: [4, 4, 4, 3, 3], shoot: [Gunner, Jovan], finish: phase, statuses: {Jovan: []}]

- rule: Surgical Suite
  red: {Gunner: {rifle: []}}
  blue: {Gurney: {rules: Surgical Suite, and: {Jovan: {}}}}
  play: [rolls: 4, shoot: [Gunner, Gurney], finish: attack, models: {Gurney: 0}]
  limits:
    - {when: a squad-mate is left, blue: {Gurney: {and: {Jovan: {count: 2}}}}}

- rule: The Blood is Forever
  red: {Foe: {count: 2, A: 0, and: {Killer: {sword: []}}}}
  blue: {Paladin: {count: 2, at: [21.5, 21], A: 0, rules: [The Blood is Forever, Bulky (2)]}}
  play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]
  limits:
    - {when: the numbers are even, red: {Foe: {count: 1}}, play: [rolls: 5, finish: turn]}
    - when: the enemy is just twice as many
      red: {Foe: {count: 3}}
      play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]
    - when: the enemy is more than twice as many
      red: {Foe: {count: 4}}
      play: [rolls: 4, until: "Feel No Pain 4+", models: {Paladin: 2}]
    - when: a character has joined, who does not count
      blue: {Lord: {at: [20, 21], A: 0, subTypes: Specialist, joins: Paladin, traits: Psyker}}
      play: [rolls: 5, until: "Feel No Pain 5+", models: {Paladin: 2}]

- rule: The Blood is Forever
  red: {Foe: {count: 2, A: 0, W: 9}, Gunner: {at: [30, 20], rifle: []}}
  blue:
    Paladin: {at: [20, 21], A: 0, rules: The Blood is Forever}
    Tank: {type: vehicle, at: [22, 27], W: 1, FRONT: 8, SIDE: 8, REAR: 8, rules: Explodes (2+)}
  play: [rolls: 5, shoot: [Gunner, Tank], finish: phase, models: {Paladin: 1, Tank: 0}]
  limits:
    - {when: it is in no combat, blue: {Paladin: {at: [17, 24]}}}

- rule: Armatus Necrotechnika
  red: {Tank: {type: vehicle, under: pinned, wargear: Armatus Necrotechnika}, Gunner: {at: [28, 20], rifle: []}}
  blue: {Foe: {count: 5, at: [20, 26]}}
  play: [dice: [4, 4], shoot: [Gunner, Foe], finish: attack, rolls: 4, finish: turn, statuses: {Tank: []}]
  limits:
    - {when: nobody has fallen, play: [rolls: 4, finish: turn, statuses: {Tank: [pinned]}]}
    - {when: "nobody has fallen, and the die shows 5", play: [rolls: 5, finish: turn, statuses: {Tank: []}]}
    - when: the fallen were further off
      blue: {Foe: {at: [20, 34]}}
      play: [dice: [4, 4], shoot: [Gunner, Foe], finish: attack, rolls: 4, finish: turn, statuses: {Tank: [pinned]}]

- rule: Gorgon Pattern Terminator Armour
  red: {Gunner: {weapons: [{name: Pistol, ranged: [{R: 12, FP: 2, RS: 4, D: 1, traits: [Assault]}]}]}}
  blue: {Gorgon: {at: [20, 28], SAV: 2, W: 3, wargear: Gorgon pattern terminator armour}}
  play: [dice: [6, 6, 6, 6, 6, 6, 6, 6], charge: [Gunner, Gorgon], finish: turn,
         told: "Gunner is Suppressed"]
  limits:
    - {when: it fails its saves, play: [dice: [6, 6, 6, 6, 1, 1, 6, 6], charge: [Gunner, Gorgon], finish: turn]}
    - {when: it is shot outside a charge, play: [rolls: 6, shoot: [Gunner, Gorgon], finish: turn]}

- rule: Dark Dreams
  red: {Sevatar: {subTypes: Command, rules: Dark Dreams}}
  blue: {Gunner: {rifle: []}}
  play: [rolls: 5, take: [Dark Dreams], shoot: [Gunner, Sevatar], finish: attack, models: {Sevatar: 1}]
  limits:
    - when: he rolls a 4
      play: [rolls: 4, take: [Dark Dreams], rolls: 5, shoot: [Gunner, Sevatar], finish: attack, models: {Sevatar: 0}]
    - when: he rolls a 1, and so fights no challenge
      blue: {Gunner: {at: [20, 21], subTypes: Command}}
      play: [dice: [1], take: [Dark Dreams], notOffers: [challenge, Sevatar]]
    - when: he rolls a 2, and so fights one
      blue: {Gunner: {at: [20, 21], subTypes: Command}}
      play: [dice: [2], take: [Dark Dreams], offers: [challenge, Sevatar]]

- rule: [Warpfire Mantle, Kindled Warpfire]
  red: {Gunner: {W: 4, SAV: 2, rifle: []}}
  blue: {Anointed: {at: [20, 28], SAV: 2, wargear: Warpfire Mantle}, Friend: {at: [24, 28], W: 4}}
  play: [rolls: 4, shoot: [Gunner, Anointed], finish: phase, wounds: {Gunner: 1, Friend: 1, Anointed: 1}]
  limits:
    - when: they are further off, or have mantles
      red: {Gunner: {at: [20, 18]}}
      blue: {Friend: {wargear: Warpfire Mantle}}
    - when: they pass the check
      play: [dice: [4, 4, 4], shoot: [Gunner, Anointed], finish: phase, wounds: {Gunner: 4, Friend: 4}]
    - {when: it has no save to pass, blue: {Anointed: {SAV: null, W: 2}}}

- rule: Repair Crew
  red: {Foe: {}}
  blue: {Engine: {type: vehicle, W: 9, hurt: 5, rules: Repair Crew (D3+1)}}
  play: [rolls: 2, turn: [1, Blue], wounds: {Engine: 7}]

- rule: Titan Void Shield Array
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 4, RS: 9, D: 2}]}], sword: []}}
  blue: {Titan: {type: vehicle, W: 20, traits: Majoris, rules: Titan Void Shield Array (2)}}
  play: [dice: [6, 6, 6, 6, 3, 4, 6, 6], shoot: [Gunner, Titan], finish: attack, wounds: {Titan: 18}]
  limits:
    - when: they come back in its End phase
      play: [rolls: 4, shoot: [Gunner, Titan], turn: [2, Red], shoot: [Gunner, Titan], finish: attack,
             wounds: {Titan: 12}]
    - when: a critical hit needs no die
      red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 7, D: 2, rules: [Critical Hit (6+)]}]}]}}
      play: [dice: [6], shoot: [Gunner, Titan], finish: attack, told: "counts as a 6: it collapses"]
    - when: a lesser crew fails to raise them
      blue: {Titan: {traits: Senioris}}
      play: [rolls: 4, shoot: [Gunner, Titan], turn: [2, Red], shoot: [Gunner, Titan], finish: attack,
             wounds: {Titan: 8}]
    - {when: it is struck, blue: {Titan: {at: [20, 24]}}, play: [rolls: 6, charge: [Gunner, Titan], finish: turn]}

- rule: Atomantic Pavise
  red: {Gunner: {rifle: []}}
  blue: {Foe: {}, Platform: {at: [23, 30], wargear: Atomantic Pavise}}
  play: [rolls: 5, shoot: [Gunner, Foe], finish: attack, models: {Foe: 1}]
  limits:
    - {when: only a part of its base is within 3 inches, blue: {Platform: {at: [23.5, 30]}}}

- rule: Breacher charges
  red: {Breacher: {A: 3, wargear: Breacher charges}}
  blue: {Bunker: {type: vehicle, at: [20, 24], W: 9, traits: Fortification}}
  play: [rolls: 5, charge: [Breacher, Bunker], finish: turn, wounds: {Bunker: 4}, told: Initiative 0]
  limits:
    - when: the enemy is no Fortification
      blue: {Bunker: {traits: null}}
      play: [rolls: 5, charge: [Breacher, Bunker], finish: turn, wounds: {Bunker: 9}]

- rule: The Venum
  red: {Venenum: {rifle: [The Venum]}}
  blue: {Lord: {W: 4, SAV: 6, INV: 6, rules: Feel No Pain (6+)}}
  play: [rolls: 5, shoot: [Venenum, Lord], finish: turn, wounds: {Lord: 3}, rolls: 6, turn: [2, Red],
         wounds: {Lord: 2}, turn: [3, Red], wounds: {Lord: 1}]
  limits:
    - {when: he passes the test, play: [rolls: 4, shoot: [Venenum, Lord], turn: [2, Red], wounds: {Lord: 3}]}
    - {when: he saves the wound, play: [rolls: 6, shoot: [Venenum, Lord], turn: [2, Red]]}

- rule: Hardened Systems
  red: {Foe: {}}
  blue: {Tank: {type: vehicle, under: pinned, rules: Hardened Systems}, Escort: {at: [30, 30]}}
  play: [rolls: 6, turn: [1, Blue], statuses: {Tank: []}]

- rule: An Endless Servitude
  red: {Magos: {rules: [Battlesmith (2), An Endless Servitude]}, Soldier: {at: [24, 20], W: 4, hurt: 3}}
  blue: {Foe: {}}
  play: [take: [repair, Magos], wounds: {Soldier: 3}]
  limits:
    - {when: the Infantry has only a status, red: {Soldier: {hurt: 0, under: pinned}}, play: [finish: phase]}
    - {when: it is Cavalry, red: {Soldier: {type: Cavalry}}, play: [finish: phase]}

- rule: An Endless Servitude
  red: {Gunner: {count: 3, rifle: []}}
  blue:
    Tech-Thrall Covenant: {count: 5, LD: 10}
    Magos: {at: [20, 31.5], subTypes: Command, joins: Tech-Thrall Covenant,
            rules: [Battlesmith (2), An Endless Servitude, Machinator Array]}
  play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Tech-Thrall Covenant], take: [rebuild, Magos],
         models: {Tech-Thrall Covenant: 4}, notOffers: [rebuild]]

- rule: Tech-thralls
  red: {Gunner: {count: 3, rifle: []}}
  blue:
    Thrall: {count: 5, LD: 10, rules: Tech-thralls}
    Magos: {at: [20, 31.5], subTypes: Command, joins: Thrall, rules: [Battlesmith (2), An Endless Servitude]}
  play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Thrall], take: [rebuild, Magos], models: {Thrall: 4}]
  limits:
    - when: the Battlesmith lacks An Endless Servitude
      blue: {Magos: {rules: Battlesmith (2)}}
      play: [dice: [4, 4, 4, 4, 4, 4], shoot: [Gunner, Thrall], turn: [1, Blue], notOffers: [rebuild]]

- rule: Anbaric Claw
  red: {Tank: {type: vehicle, facing: 90, rules: Anbaric Claw}}
  blue: {Foe: {at: [20, 24], W: 9}}
  play: [dice: [3, 6, 6, 6, 6, 6, 4, 3], move: [Tank, 20, 29], finish: phase, wounds: {Foe: 4},
         statuses: {Foe: [stunned]}]
  limits:
    - when: it meets Death or Glory
      blue: {Foe: {S: 10, sword: []}}
      play: [rolls: 6, move: [Tank, 20, 29], take: [Death or Glory], finish: phase, wounds: {Tank: 3}]

- rule: Protector of Iron
  red: {Gunner: {rifle: []}}
  blue:
    Tank: {type: vehicle, FRONT: 8, SIDE: 8, REAR: 8}
    Magos: {at: [24, 30], rules: Protector of Iron}
  play: [rolls: 6, shoot: [Gunner, Tank], finish: attack, wounds: {Tank: 3}]
  limits:
    - {when: he is further off, blue: {Magos: {at: [28, 30]}}}
    - {when: it is Super-heavy, blue: {Tank: {subTypes: Super-heavy}}}
    - when: he looks after another vehicle
      blue: {Other: {type: vehicle, at: [28, 30]}}
      play: [take: [pick, Other], take: [pick, Other], take: [pick, Other], rolls: 6, shoot: [Gunner, Tank],
             finish: attack, wounds: {Tank: 2}]

- rule: Medicae Support
  deploy: true
  red: {Orderly: {count: 2, rules: Medicae Support}}
  blue: {Foe: {}}
  play: [take: [reserve, Orderly 2], location: {Orderly 1: undeployed, Orderly 2: reserves}]
