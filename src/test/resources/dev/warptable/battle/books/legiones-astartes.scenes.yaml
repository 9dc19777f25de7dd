- rule: Alone and Forgotten
  red: {Centurion: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  redArmy: Alone and Forgotten
  play: [finish: turn, told: "goes to Red, 4 to 0"]
  limits:
    - {when: it is no Centurion, red: {Centurion: null, Hero: {}}}
    - {when: its armour is Saturnine, red: {Centurion: null, Saturnine Centurion: {subTypes: Command, W: 3, sword: []}}}

- rule: Alone and Forgotten
  red: {Tartaros Centurion: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  redArmy: Alone and Forgotten
  play: [finish: turn, told: "goes to Red, 4 to 0"]

- rule: An Eternity of War
  red: {Shield: {rules: An Eternity of War, traits: Blackshields, under: routed}}
  blue: {Foe: {at: [20, 25]}}
  play: [rolls: 2, take: [run-at, Shield], locked: {Shield: true}, statuses: {Shield: []}]
  limits:
    - {when: it runs another way, play: [rolls: 2, take: [run, Shield, {heading: 0}], stands: {Shield: [26, 20]}]}
    - {when: a model is no Blackshield, red: {Shield: {and: {Stranger: {}}}}, play: [finish: turn]}

- rule: An Eternity of War
  red: {Shield: {rules: An Eternity of War, traits: Blackshields}}
  blue: {Foe: {}}
  play: [rolls: 4, turn: [2, Red], statuses: {Shield: []}, finish: turn, statuses: {Shield: routed}]
  limits:
    - when: it is locked in combat
      blue: {Foe: {at: [20, 22]}}
      play: [rolls: 4, charge: [Shield, Foe], turn: [3, Red]]

- rule: Augmetic Transport Bay
  deploy: true
  red:
    Tank: {type: vehicle, rules: Augmetic Transport Bay}
    Nine: {type: automata, traits: Blackshields, count: 9}
    Squad: {traits: Blackshields}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, offers: [embark, Nine], notOffers: [embark, Squad]]
  limits:
    - {when: there are ten, red: {Nine: {count: 10}}, play: [to: deployment.DECLARE, notOffers: [embark, Nine]]}
    - when: the Automata are not Blackshields
      red: {Nine: {traits: null, count: 1}}
      play: [to: deployment.DECLARE, notOffers: [embark, Nine]]

- rule: Augurs of Weakness
  red: {Squad: {rules: Augurs of Weakness, weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 8, D: 1}}]}}
  blue: {Tank: {type: vehicle}}
  play: [rolls: 4, shoot: [Squad, Tank], finish: attack, wounds: {Tank: 2}]

- rule: Battlefield Coordinators
  red: {Foe: {rifle: []}}
  blue: {Squad: {rifle: []}, Staff: {at: [30, 30], rules: Battlefield Coordinators}}
  play: [shoot: [Foe, Squad], take: return-fire, dice: [4, 4], take: Battlefield Coordinators, reactionPoints: [0, 2]]
  limits:
    - when: it cannot see the unit
      terrain: [[solid, 25, 26, 26, 34]]
      play: [shoot: [Foe, Squad], take: return-fire, dice: [4, 4], take: Battlefield Coordinators, reactionPoints: [0,
        1]]
    - {when: it is over 18 inches away, blue: {Staff: {at: [40, 30]}}, play: [shoot: [Foe, Squad], take: return-fire]}

- rule: Breakers of Witches
  red: {Knight: {rules: Breakers of Witches, sword: []}}
  blue: {Foe: {at: [20, 22], traits: Psyker}}
  play: [rolls: 3, charge: [Knight, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: no enemy is a Psyker or Malefic, blue: {Foe: {traits: null}}}

- rule: Brutal Enforcement
  red:
    Tank:
      type: vehicle
      rules: Brutal Enforcement
      weapons:
        - {name: Banestrike bolt cannon, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
        - {name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1}}
    Cowards: {at: [28, 20], count: 3, under: routed}
    Others: {at: [10, 20]}
  blue: {Foe: {}}
  play:
    - {rolls: 4, take: [shoot-friend, Tank, {target: Cowards}], to: shooting.SELECT}
    - {models: {Cowards: 2}, statuses: {Cowards: []}, offers: [shoot, Tank, Foe]}
    - {turn: [1, Blue], notTold: Leadership}
  limits:
    - {when: the friend is not Routed, red: {Cowards: {under: null}}, play: [notOffers: shoot-friend]}
    - {when: the friend is too far, red: {Cowards: {at: [38, 20]}}, play: [notOffers: shoot-friend]}
    - {when: a unit has moved, play: [move: [Others, 10, 15], notOffers: shoot-friend]}

- rule: Chain-bonded
  deploy: true
  red:
    Eater: {rules: Chain-bonded, subTypes: Command, role: Command, traits: World Eaters, sword: [], S: 6}
    Brother: {subTypes: Command, role: Command, traits: World Eaters}
  blue: {Foe: {M: 24}}
  play:
    - take: [deploy, Foe, {to: [20, 37]}]
    - take: [deploy, Eater, {to: [20, 11]}]
    - take: [deploy, Brother, {to: [18, 11]}]
    - {move: [Foe, 20, 14], rolls: 3, charge: [Foe, Eater], until: The combat of, models: {Foe: 0}}
  limits:
    - {when: the other is no World Eater, red: {Brother: {traits: null}}}
    - {when: the other has another role, red: {Brother: {role: Troops}}}
    - when: the other joins a squad, whose Sergeant is no brother of his
      red: {Brother: {sword: [], S: 6}, Squad: {subTypes: Sergeant, traits: World Eaters, A: 0}}
      play:
        - take: [join, Brother, {unit: Squad}]
        - take: [deploy, Foe, {to: [20, 37]}]
        - take: [deploy, Eater, {to: [5, 5]}]
        - take: [deploy, Squad, {to: [20, 10]}]
        - {move: [Foe, 20, 14], rolls: 3, charge: [Foe, Squad], until: The combat of, models: {Foe: 1}}

- rule: Chain-brothers
  red:
    Eater: {rules: Chain-brothers, subTypes: Command, sword: [], S: 6, I: 6}
    Brother: {at: [18, 20], rules: Chain-brothers, subTypes: Command}
  blue: {Foe: {at: [20, 22]}}
  play: [rolls: 3, charge: [Eater, Foe], until: The combat of, models: {Foe: 0}]
  limits:
    - {when: they are apart, red: {Brother: {at: [15, 20]}}}

- rule: Chain-brothers
  red:
    Eater: {rules: Chain-brothers, subTypes: Command, sword: [], S: 6, I: 6}
    Brother: {at: [26.5, 22], rules: Chain-brothers, subTypes: Command, A: 0}
  blue: {Foe: {at: [20, 22], subTypes: Command, and: {Guard: {count: 3}}}}
  play:
    - {rolls: 3, charge: [Eater, Foe]}
    - {charge: [Brother, Foe], take: [challenge, Eater], until: The combat of, wounds: {Foe: 0}}

- rule: [Concealed Ambush, Concealed Positions]
  red: {Foe: {W: 5}}
  blue: {Anchor: {at: [44, 44]}, Lurker: {count: 2, reserves: true, rules: Concealed Positions, rifle: []}}
  play: [move: [Foe, 20, 21], take: Concealed Ambush, take: [ambush, Lurker, {to: [20, 40]}], dice: [4, 6, 4],
    take: [choose/shoot], wounds: {Foe: 4}, stands: {Lurker 1: [20, 27.5]}]
  limits:
    - when: it charges
      play: [move: [Foe, 20, 21], take: Concealed Ambush, pass, dice: [6, 6], take: [choose/charge], told: Disordered,
        locked: {Foe: true}]
    - {when: the enemy is deep in its own zone, red: {Foe: {at: [20, 2]}}, play: [move: [Foe, 20, 3]]}

- rule: Deathstorm
  red:
    Pod:
      type: vehicle
      rules: [Deathstorm, Deep Strike]
      reserves: true
      weapons: [{name: Deathstorm missile launcher, ranged: {R: 18, FP: 1, RS: 6, D: 1}}]
    Anchor: {at: [4, 4], rifle: []}
  blue:
    A: {at: [10, 27], W: 2}
    B: {at: [14, 27]}
    C: {at: [18, 27]}
    D: {at: [22, 27]}
    E: {at: [26, 27]}
    F: {at: [30, 27]}
  play:
    - {turn: [2, Red], rolls: 6, take: [deep-strike, Pod, {to: [20, 20]}]}
    - {shoot: [Pod, A], finish: attack, wounds: {A: 1}, notOffers: [shoot, Pod, A]}
    - shoot: [Pod, B]
    - shoot: [Pod, C]
    - shoot: [Pod, D]
    - {shoot: [Pod, E], finish: attack, models: {E: 0, F: 1}, notOffers: [shoot, Pod]}
  limits:
    - when: its Shooting phase comes
      play:
        - {turn: [2, Red], rolls: 6, take: [deep-strike, Pod, {to: [20, 20]}]}
        - {to: shooting.SELECT, notOffers: [shoot, Pod]}

- rule: Decurion Sagittar
  red:
    Tank:
      type: vehicle
      rules: Decurion Sagittar
      weapons: [{name: Iliastus assault cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1, traits: [Pintle Mounted]}}]
  blue: {Foe: {rules: Shrouded (4+)}, Jet: {type: vehicle, subTypes: Flyer, at: [30, 30]}}
  play: [rolls: 6, shoot: [Tank, Foe], finish: attack, models: {Foe: 0}, told: for the attacker to allocate]
  limits:
    - {when: the target is a Flyer, play: [shoot: [Tank, Jet], finish: attack, notTold: snap shot]}
    - when: the cannon is on a turret
      red: {Tank: {weapons: [{name: Iliastus assault cannon, ranged: {R: 24, FP: 1, RS: 6, D: 1}}]}}
      play: [shoot: [Tank, Jet], finish: attack]

- rule: Echoes of Fate
  red: {Seer: {traits: [Psyker], rules: Echoes of Fate}}
  blue: {Foe: {}}
  play: [offers: Mind-burst, stat: [Foe, LD, 6], shoot: [Seer, Foe], offers: Foresight's Blessing]

- rule: [Exhortation of Butchery, Lost to the Nails]
  red: {Butcher: {rules: Exhortation of Butchery, under: suppressed}}
  blue: {Foe: {at: [20, 26]}, Far: {at: [26, 28]}}
  play: [take: Exhortation of Butchery, statuses: {Butcher: []}, stat: [Butcher, A, 2], stat: [Butcher, WP, 10],
    to: charges.SELECT, notOffers: pass, offers: [charge, Butcher, Foe], notOffers: [charge, Butcher, Far],
    charge: [Butcher, Foe], told: Lost to the Nails +1]
  limits:
    - {when: no enemy is within 12 inches, blue: {Foe: {at: [20, 40]}, Far: null},
        play: [take: Exhortation of Butchery, turn: [2, Red], stat: [Butcher, A, 2], until: Lost to the Nails on,
        stat: [Butcher, A, 1]]}

- rule: Hunters of Beasts
  red: {Knight: {rules: Hunters of Beasts, sword: []}}
  blue: {Foe: {at: [20, 22], T: 6, W: 3, A: 0}}
  play: [rolls: 6, charge: [Knight, Foe], until: The combat of, wounds: {Foe: 1}]
  limits:
    - {when: no enemy has Toughness 6, blue: {Foe: {T: 5}}}

- rule: Icons of Resolve
  red: {Foe: {count: 2}}
  blue: {Knight: {at: [20, 22], rules: [Order Exemplars, Icons of Resolve], T: 6}}
  play: [rolls: 4, charge: [Foe, Knight], to: resolution.AFTERMATH, statuses: {Knight: []}]
  limits:
    - {when: it charges, play: [turn: [1, Blue], rolls: 4, charge: [Knight, Foe], finish: turn]}

- rule: Linked Cogitator Units
  markers: [[20, 22, 2]]
  red: {Thrall: {type: Automata, count: 5, rules: [Linked Cogitator Units, Line (2)]}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: there are ten, red: {Thrall: {count: 10}}, play: [finish: turn, score: [3, 0]]}
    - when: there are four, at a marker worth 1
      markers: [[20, 22, 1]]
      red: {Thrall: {count: 4}}
      play: [finish: turn, score: [0, 0],
        told: "Red scores nothing, as Red Thrall holds the marker worth 1, -1 for Linked Cogitator Units: 0."]

- rule: Linked Cogitator Units
  deploy: true
  red:
    Thrall: {type: Automata, traits: Blackshields}
    Rhino: {type: vehicle, subTypes: Transport, rules: Linked Cogitator Units}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, offers: [embark, Thrall]]

- rule: Locus Strike
  red: {Foe: {W: 5, rifle: []}}
  blue:
    Tank:
      type: vehicle
      rules: Locus Strike
      weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 1, traits: [Turret Mounted]}}]
  play: [shoot: [Foe, Tank], rolls: 3, take: return-fire, finish: attack, wounds: {Foe: 4}]
  limits:
    - when: the gun is already Defensive
      blue: {Tank: {weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 6, D: 1, traits: [Turret Mounted]}}]}}
      play: [shoot: [Foe, Tank], rolls: 2, take: return-fire, finish: attack, wounds: {Foe: 4}]
    - when: a battle gun needs its usual roll
      play: [shoot: [Foe, Tank], rolls: 2, take: return-fire, finish: attack, wounds: {Foe: 5}]

- rule: Martial Supremacy
  red: {Chief: {rules: Martial Supremacy, subTypes: Sergeant}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], offers: [accept, Foe]]

- rule: Master of the Legion
  red: {Foe: {}}
  blue: {Lord: {traits: Master of the Legion}}
  play: [reactionPoints: [0, 3]]

- rule: Mastodon Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Mastodon Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Only in Death does Duty End
  red: {Oath: {W: 9, SAV: 4+, under: routed, at: [20, 40], rules: Only in Death does Duty End}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [40, 40]}}
  play: [dice: [1, 6, 6, 2, 1, 1, 4], take: Only in Death does Duty End, finish: turn, statuses: {Oath: []},
    wounds: {Oath: 7}]
  limits:
    - {when: it is only Pinned, red: {Oath: {under: pinned}}, play: [rolls: 6, finish: turn]}

- rule: Point Defence
  red: {Foes: {count: 4, at: [18, 23]}}
  blue:
    Tank:
      type: vehicle
      rules: Point Defence
      weapons:
        - {name: Left, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Pintle Mounted]}}
        - {name: Right, ranged: {R: 24, FP: 1, RS: 4, D: 1, traits: [Pintle Mounted]}}
        - {name: Mortar, ranged: {R: 24, FP: 9, RS: 1, D: 1, traits: [Assault, Turret Mounted]}}
  play:
    - {rolls: 5, take: [charge, Foes, {target: Tank, set-up: "No"}], finish: charge}
    - {models: {Foes: 1}, told: "needing 6+ (Point Defence: 1 harder)"}
  limits:
    - when: it slays nobody
      red: {Foes: {W: 5}}
      play: [rolls: 5, take: [charge, Foes, {target: Tank, set-up: "No"}], finish: charge, notTold: "Point Defence"]

- rule: Reaper of Hosts
  red: {Knight: {rules: Reaper of Hosts, I: 5, W: 9, sword: []}}
  blue: {Foe: {at: [20, 21], count: 3}}
  play: [rolls: 4, until: removes, models: {Foe: 1}]
  limits:
    - {when: the sides are even, blue: {Foe: {count: 1, W: 3}}}

- rule: Reaper of Hosts
  red: {Knight: {subTypes: Command, W: 3, sword: [], rules: Reaper of Hosts}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 9, sword: [], and: {Guard: {count: 3}}}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 4, 4, 4, 4, 4, 4],
    take: Test the Foe, wounds: {Foe: 6}]

- rule: Reapers of Lives
  redArmy: Reapers of Lives
  markers: [[20, 22, 2]]
  red: {Reaper: {traits: Blackshields, rifle: []}}
  blue: {Foe: {rules: Expendable (1)}, Other: {at: [40, 40]}}
  play: [dice: [4, 4, 2], shoot: [Reaper, Foe], finish: turn, score: [1, 0]]
  limits:
    - when: only half of the shooters have it
      red: {Reaper: {and: {Serf: {}}}}
      play: [dice: [4, 4, 2], shoot: [Reaper, Foe], finish: turn, score: [0, 0]]

- rule: Reapers of Lives
  redArmy: Reapers of Lives
  markers: [[20, 23, 2]]
  red: {Reaper: {traits: Blackshields, rules: Vanguard (5), I: 5, sword: []}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21]}, Other: {at: [40, 40]}}
  play: [dice: [4, 4, 3], finish: turn, score: [3, 0]]

- rule: Slayers of Kings
  red:
    Knight:
      rules: [Order Exemplars, Slayers of Kings]
      A: 3
      weapons: [{name: Terranic greatsword, melee: {D: 2}}]
  blue: {Foe: {at: [20, 22], WS: 6, W: 8, A: 0}}
  play:
    - rolls: 6
    - charge: [Knight, Foe]
    - take: choose/makeoneattackeachwithcriticalhit
    - until: The combat of
    - wounds: {Foe: 5}
  limits:
    - {when: no enemy has Weapon Skill 6, blue: {Foe: {WS: 5}}, play: [charge: [Knight, Foe], finish: turn]}
    - {when: it declines, play: [rolls: 6, charge: [Knight, Foe], until: The combat of, wounds: {Foe: 2}]}

- rule: Stormbird Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Stormbird Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: Stormbird Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Stormbird Transport Bay}, Rhino: {at: [20, 24], type: vehicle}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Rhino]]
  limits:
    - {when: fewer than 12 places are left, red: {Carrier: {CAPACITY: 11}}}

- rule: Telekine Shift
  terrain: [[impassable, 10, 22, 30, 24]]
  red: {Squad: {rules: Telekine Shift}}
  blue: {Foe: {at: [40, 40]}}
  play: [take: [Telekine Shift, Squad], notOffers: [move, Squad], rush: [Squad, 20, 26], stands: {Squad: [20, 26]}]
  limits:
    - when: the check fails
      red: {Other: {at: [5, 5]}}
      play: [dice: [6, 5], take: [Telekine Shift, Squad], offers: [move, Other], notOffers: [rush, Squad]]
    - {when: a model of the unit lacks it, red: {Squad: {and: {Guest: {}}}}}
    - when: it lands in dangerous terrain
      terrain: [[dangerous, 10, 22, 30, 28]]
      play: [take: [Telekine Shift, Squad], rolls: 1, rush: [Squad, 20, 26], models: {Squad: 1}]

- rule: The Blade of the Just
  redArmy: The Blade of the Just
  red: {Knight: {traits: Blackshields, count: 2}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21], WS: 5}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - when: it had Line (2), and holds a marker
      markers: [[20, 18, 1]]
      red: {Knight: {rules: Line (2)}}
      blue: {Foe: {LD: 2}}
      play: [finish: turn, score: [5, 0]]
    - {when: it had Vanguard (1), red: {Knight: {rules: Vanguard (1)}}, play: [finish: turn, score: [2, 0]]}
    - {when: it is no Blackshield, red: {Knight: {traits: null}}, play: [finish: turn]}

- rule: The Broken Helix
  redArmy: The Broken Helix
  markers: [[20, 22, 1]]
  red: {Band: {traits: Blackshields, rules: Line (2)}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [1, 0]]
  limits:
    - {when: the unit is an ally, red: {Band: {traits: Ultramarines}}}

- rule: The Eternal Vendetta
  red: {Scout: {at: [28, 22]}, Shield: {rules: The Eternal Vendetta, sword: []}}
  blue: {Mortal: {at: [17, 20]}, Foe: {at: [20, 23], traits: Legiones Astartes}}
  play:
    - {to: charges.SELECT, notOffers: [pass]}
    - {notOffers: [charge, Shield, Mortal], rolls: 3, until: The combat of, models: {Foe: 0}}
  limits:
    - {when: no enemy is of the Legions, blue: {Foe: {traits: null}}}
    - {when: they are more than 12 inches away, blue: {Foe: {at: [20, 34]}}}

- rule: The Flesh is Weak
  redArmy: The Flesh is Weak
  markers: [[20, 22, 3]]
  red: {Band: {traits: Blackshields}}
  blue: {Foe: {at: [40, 40]}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: they are Cavalry, red: {Band: {type: cavalry}}}

- rule: [The Legacy of Nikaea, Malignant Psyker, Malignant, Warp Torrent]
  red: {Seer: {traits: Blackshields, subTypes: Sergeant, rules: The Legacy of Nikaea}}
  blue: {Foe: {}}
  play: [rolls: 5, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: he leads nobody, red: {Seer: {subTypes: null}}}

- rule: The Spoils of Victory
  markers: [[20, 20, 1]]
  red: {Shield: {rules: [The Spoils of Victory, Line (2)], traits: Blackshields}}
  blue: {Foe: {at: [20, 40]}}
  play: [finish: turn, score: [0, 0]]

- rule: The Spoils of Victory
  markers: [[22.5, 22, 1]]
  red: {Shield: {rules: [The Spoils of Victory, Vanguard (2)], traits: Blackshields, sword: []}}
  blue: {Foe: {at: [20, 22]}, Far: {at: [40, 40]}}
  play: [rolls: 4, charge: [Shield, Foe], finish: turn, score: [0, 0]]
  limits:
    - when: the model is no Blackshield
      red: {Shield: {traits: null}}
      play: [rolls: 4, charge: [Shield, Foe], finish: turn, score: [2, 0]]

- rule: Thunderhawk Transport Bay
  red: {Carrier: {type: vehicle, CAPACITY: 20, rules: Thunderhawk Transport Bay},
    Walker: {at: [20, 23], type: walker, rules: Bulky (6)}}
  blue: {Foe: {at: [40, 40]}}
  play: [offers: [embark, Walker]]
  limits:
    - {when: it is too bulky, red: {Walker: {rules: Bulky (7)}}}

- rule: To Fight and Die Alone
  red: {Wolf: {rules: To Fight and Die Alone, W: 3}}
  blue: {Foe: {at: [20, 22], sword: [], A: 2}}
  play: [rolls: 4, charge: [Wolf, Foe], until: The combat of, told: "goes to Red, 6 to 0"]
  limits:
    - when: a friend is in the combat
      red: {Scout: {at: [22, 22]}}
      play: [charge: [Wolf, Foe], charge: [Scout, Foe], finish: turn]

- rule: To Fight and Die Alone
  red: {Wolf: {rules: To Fight and Die Alone}, Scout: {at: [5, 5]}}
  blue: {Foe: {at: [20, 22], sword: [], rifle: []}}
  play: [rolls: 4, charge: [Wolf, Foe], finish: turn, score: [5, 0]]
  limits:
    - {when: it is shot dead, play: [rolls: 4, shoot: [Foe, Wolf], finish: attack, models: {Wolf: 0}, score: [0, 0]]}

- rule: To Fight and Die Alone
  red:
    Wolf: {rules: To Fight and Die Alone, subTypes: Specialist}
    Priest: {at: [22, 20], subTypes: Command}
    Pack: {at: [21, 22]}
  blue: {Foe: {at: [20, 40]}}
  play: [notOffers: [join, Wolf], offers: [join, Priest, Pack], notOffers: [join, Priest, Wolf]]

- rule: True Believers
  red: {Foe: {rifle: [Pinning (6)]}}
  blue: {Squad: {rules: True Believers, W: 9}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: phase, statuses: {Squad: []}]
