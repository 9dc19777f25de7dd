- rule: Hydra's Wail
  red: {Squad: {under: pinned}, Mate: {at: [5, 5]}}
  blue: {Hydra: {rules: Hydra's Wail}}
  play: [dice: [1, 3, 6], finish: turn, statuses: {Squad: [pinned]}, told: "less 1 (Hydra's Wail) = 9"]
  limits:
    - {when: it is over 12 inches away, blue: {Hydra: {at: [20, 34]}}, play: [dice: [1, 3, 6], finish: turn]}
    - when: the check is on Leadership
      red: {Squad: {under: routed}}
      blue: {Hydra: {at: [20, 22]}}
      play: [dice: [1, 1, 3, 6], finish: turn]

- rule: Bastard Sons of Fate
  redArmy: Bastard Sons of Fate
  red:
    One: {traits: Blackshields, CL: 2, under: pinned}
    Three: {at: [25, 20], traits: Blackshields, under: [pinned, stunned, suppressed]}
    Mate: {at: [5, 5]}
  blue: {Foe: {rifle: []}}
  play: [stat: [One, T, 5], stat: [One, S, 5], stat: [Three, T, 6],
    rolls: 4, shoot: [Foe, One], finish: attack, models: {One: 1}]
  limits:
    - when: it is Routed, or no Blackshield
      red: {One: {under: routed}, Three: {traits: null}}
      play: [stat: [One, T, 4], stat: [Three, T, 4]]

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

- rule: Barbaran Resilience
  red: {Gunner: {rifle: []}}
  blue: {Guard: {count: 3, rules: Barbaran Resilience}}
  play: [rolls: 5, shoot: [Gunner, Guard], finish: turn, models: {Guard: 2}, statuses: {Guard: []}]
  limits:
    - {when: the weapon has Panic, red: {Gunner: {rifle: [Panic (0)]}},
       play: [rolls: 5, shoot: [Gunner, Guard], finish: turn, statuses: {Guard: [routed]}]}

- rule: Perfection Embodied
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue: {Child: {W: 2, rules: Perfection Embodied}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 6, 3, 3], shoot: [Gunner, Child], finish: turn, statuses: {Child: []}]
  limits:
    - {when: it shakes a status off, blue: {Child: {under: stunned}}, play: [dice: [6, 3, 3], turn: [2, Red]]}

- rule: Perfection Embodied
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Child: {at: [20, 21], rules: Perfection Embodied}, Rear: {at: [44, 44]}}
  play: [dice: [1, 1, 1, 1, 3, 6], finish: turn, statuses: {Child: [routed]}]

- rule: Iron Tercio
  markers: [[20, 22, 2]]
  red: {Maniple: {type: Automata, traits: Iron Tercio, and: {Tech-Priest: {traits: Iron Tercio}}}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: it has no Tech-Priest, red: {Maniple: {and: null}}, play: [finish: turn, score: [0, 0]]}
    - when: it is of another detachment of the army
      redArmy: Iron Tercio
      red: {Maniple: {traits: null, and: {Tech-Priest: {traits: null}}}}
      play: [finish: turn, score: [0, 0]]

- rule: Abhuman Muster
  redArmy: Abhuman Muster
  red: {Levy: {rules: Irregulars, LD: 5}}
  blue: {Foe: {at: [20, 22], count: 2}}
  play: [charge: [Levy, Foe], rolls: 1, until: Leadership check, told: against 5]

- rule: Alchem-jackers
  blueArmy: Alchem-jackers
  red: {Gunner: {rifle: [Pinning (2)]}}
  blue: {Levy: {W: 2, rules: Irregulars}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 4, 3], shoot: [Gunner, Levy], finish: turn, statuses: {Levy: []}]
  limits:
    - when: it is no Irregular
      blue: {Levy: {rules: null}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Levy], finish: turn]

- rule: Armoury of Old Night
  redArmy: Armoury of Old Night
  red: {Levy: {count: 2, rules: Irregulars}}
  blue: {Foe: {at: [20, 21], LD: 2}}
  play: [rolls: 3, to: resolution.AFTERMATH, notOffers: [pursue, Levy]]

- rule: Arms of the Omnissiah
  redArmy: Arms of the Omnissiah
  red: {Levy: {rules: Irregulars, rifle: []}}
  blue: {Foe: {at: [20, 31]}}
  play: [rolls: 5, charge: [Levy, Foe], finish: charge, models: {Foe: 0}]

- rule: Augmented Levy
  blueArmy: Augmented Levy
  red: {Gunner: {rifle: []}}
  blue: {Levy: {count: 3, rules: Irregulars}}
  play: [rolls: 5, shoot: [Gunner, Levy], finish: turn, models: {Levy: 2}, statuses: {Levy: []}]

- rule: Cyber Augmetics
  blueArmy: Cyber Augmetics
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 24, FP: 1, RS: 4, D: 2}]}]}}
  blue: {Levy: {W: 3, rules: Irregulars}}
  play: [rolls: 4, shoot: [Gunner, Levy], finish: attack, wounds: {Levy: 2}]

- rule: Feral Warriors
  redArmy: Feral Warriors
  red: {Levy: {W: 9, rules: Irregulars}}
  blue: {Foe: {at: [20, 25], W: 9}}
  play: [rolls: 6, finish: turn, locked: {Levy: true}]
  limits:
    - {when: it passes, play: [finish: turn, locked: {Levy: false}]}
    - {when: the enemy is over 8 inches away, blue: {Foe: {at: [20, 30]}}, play: [rolls: 6, finish: turn]}

- rule: Feral Warriors
  redArmy: Feral Warriors
  red: {Levy: {rules: Irregulars, sword: []}}
  blue: {Foe: {at: [20, 22], T: 3}}
  play: [rolls: 3, charge: [Levy, Foe], finish: turn, models: {Foe: 0}]

- rule: Gene Crafted
  redArmy: Gene Crafted
  red: {Levy: {rules: Irregulars}, Hulk: {at: [30, 20], subTypes: Heavy, rules: Irregulars}}
  blue: {Foe: {}}
  play: [rush: [Levy, 20, 8], rush: [Hulk, 30, 10], stands: {Levy: [20, 8], Hulk: [30, 10]}]

- rule: Imperialis Provosts
  redArmy: Imperialis Provosts
  red: {Provost: {rules: Irregulars}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21], LD: 6, under: suppressed}, Rear: {at: [44, 44]}}
  play: [rolls: 3, finish: turn, statuses: {Foe: [routed]}]
  limits:
    - {when: the enemy is under no status, blue: {Foe: {under: null}}, play: [rolls: 3, finish: turn]}
    - when: it is Expendable
      red: {Provost: {rules: [Irregulars, Expendable (1)]}}
      play: [rolls: 3, finish: turn]

- rule: Industrial Levy
  redArmy: Industrial Levy
  terrain: [[light cover, 10, 21, 30, 24]]
  red: {Levy: {rules: Irregulars}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Levy, 20, 26], stands: {Levy: [20, 26]}]

- rule: Kinfolk Helots
  redArmy: Kinfolk Helots
  red: {Grenadier: {traits: Imperialis Militia, rules: [Irregulars, Bulky (2)]}}
  blue: {Foe: {}}
  play: [notOffers: [rush, Grenadier]]
  limits:
    - {when: it is no Exo-rigger, red: {Grenadier: {rules: Irregulars}}, play: [offers: [rush, Grenadier]]}
    - when: it is also Gene Crafted, and so neither Heavy nor Light
      redArmy: [Kinfolk Helots, Gene Crafted]
      play: [stat: [Grenadier, I, 4], rush: [Grenadier, 20, 10], stands: {Grenadier: [20, 10]}]

- rule: Ogryn Conscripts
  redArmy: Ogryn Conscripts
  markers: [[20, 22, 2]]
  red: {Ogryn Brute Troop: {rules: Heedless, and: {Master: {rules: Instil Order}}}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: nobody keeps order, red: {Ogryn Brute Troop: {and: null}}, play: [finish: turn, score: [0, 0]]}

- rule: Survivors of the Dark Age
  redArmy: Survivors of the Dark Age
  red: {Tank: {type: vehicle, traits: Imperialis Militia, under: stunned}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [rolls: 5, finish: turn, statuses: {Tank: []}]

- rule: Tainted Flesh
  redArmy: Tainted Flesh
  red: {Levy: {rules: Irregulars, sword: []}}
  blue: {Foe: {at: [20, 22], count: 2, LD: 9, S: 1}, Rear: {at: [44, 44]}}
  play: [rolls: 4, charge: [Levy, Foe], finish: turn, told: Initiative 5, statuses: {Foe: [routed]}]

- rule: Unending Horde
  blueArmy: Unending Horde
  red: {Gunner: {rifle: []}}
  blue: {Levy Troop: {}, Other: {at: [30, 30]}}
  play: [rolls: 4, shoot: [Gunner, Levy Troop], turn: [1, Blue], told: Endless Horde]
  limits:
    - {when: it is another kind of unit, play: [rolls: 4, shoot: [Gunner, Other], turn: [1, Blue]]}

- rule: Voidbourne
  redArmy: Voidbourne
  deploy: true
  red: {Levy: {rules: Irregulars}}
  blue: {Foe: {}}
  play: [take: [infiltrate, Levy, {to: [20, 18]}], stands: {Levy: [20, 18]}]
  limits:
    - {when: it is Bulky, red: {Levy: {rules: [Irregulars, Bulky (2)]}}, play: [finish: turn]}
    - when: it has a better Infiltrate of its own
      red: {Levy: {rules: [Irregulars, Infiltrate (9)]}}
      play: [take: [deploy, Foe, {to: [20, 40]}], take: [infiltrate, Levy, {to: [20, 28]}],
        stands: {Levy: [20, 28]}]

- rule: Voidbourne
  redArmy: Voidbourne
  terrain: [[impassable, 10, 21, 30, 23]]
  red: {Jumper: {traits: Imperialis Militia, rules: [Irregulars, Bulky (2), Deep Strike, Firestorm]}}
  blue: {Foe: {at: [40, 40]}}
  play: [move: [Jumper, 20, 25], stands: {Jumper: [20, 25]}]

- rule: The Bitter End
  red: {Gunner: {rifle: [Panic (2)]}}
  blue: {Warrior: {W: 2, rules: The Bitter End}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: []},
    told: "against 7 (Panic -2, The Bitter End +2)"]
  limits:
    - when: only half have it
      blue: {Warrior: {and: {Serf: {W: 2}}}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn]
    - when: Fear lowers it
      red: {Gunner: {rules: Fear (1)}}
      play: [dice: [4, 4, 4, 3], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: [routed]}]

- rule: Magisterium Vexilla
  markers: [[20, 18, 3]]
  red: {Squad: {rules: Line (2)}}
  blue: {Bearer: {at: [20, 28], wargear: Magisterium Vexilla}}
  play: [rolls: 5, finish: turn, score: [1, 0]]
  limits:
    - {when: it passes, play: [finish: turn, score: [5, 0]]}
    - {when: it is over 8 inches away, blue: {Bearer: {at: [20, 30]}}, play: [rolls: 5, finish: turn]}
    - {when: it is out of sight, terrain: [[solid, 10, 23, 30, 25]], play: [rolls: 5, finish: turn]}

- rule: Only In Death
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Custodian: {at: [20, 21], LD: 5, rules: Only In Death}}
  play: [rolls: 3, finish: turn, statuses: {Custodian: [stunned]}]
  limits:
    - when: a squad-mate lacks it
      red: {Mob: {count: 3}}
      blue: {Custodian: {and: {Serf: {LD: 5}}}}
      play: [rolls: 3, finish: turn]

- rule: Only In Death
  red: {Mob: {count: 2}, Mate: {at: [5, 5]}}
  blue: {Custodian: {at: [20, 21], subTypes: Antigrav, rules: Only In Death}}
  play: [to: resolution.AFTERMATH, offers: [disengage, Custodian], notOffers: [fall-back, Custodian]]
  limits:
    - when: it is not Antigrav
      blue: {Custodian: {subTypes: null}}
      play: [to: resolution.AFTERMATH, notOffers: [disengage, Custodian], offers: [hold]]

- rule: Only in Death does Duty End
  red: {Oath: {W: 9, SAV: 4+, under: routed, at: [20, 40], rules: Only in Death does Duty End}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [40, 40]}}
  play: [dice: [1, 6, 6, 2, 1, 1, 4], take: Only in Death does Duty End, finish: turn, statuses: {Oath: []},
    wounds: {Oath: 7}]
  limits:
    - {when: it is only Pinned, red: {Oath: {under: pinned}}, play: [rolls: 6, finish: turn]}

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

- rule: Vow of Alacrity
  secondaries: 3
  red: {Knight: {type: vehicle, rules: Vow of Alacrity, rifle: []}, Mate: {at: [30, 20], rifle: []}}
  blue: {Foe: {}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Knight, Foe], finish: attack, score: [5, 0]]
  limits:
    - {when: another unit strikes first, play: [rolls: 4, shoot: [Mate, Foe], finish: attack, score: [3, 0]]}

- rule: Vow of Alacrity
  secondaries: 3
  red: {Knight: {at: [20, 44], count: 2, rules: Vow of Alacrity}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 45], LD: 2}, Other: {at: [40, 40]}}
  play: [rolls: 3, finish: turn, models: {Foe: 0}, score: [5, 0]]

- rule: Vow of Belligerence
  red: {Knight: {count: 2, rules: Vow of Belligerence}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21]}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: it wins again, play: [turn: [2, Blue], score: [2, 0]]}

- rule: Vow of Dominion
  markers: [[20, 32, 1], [30, 32, 1]]
  red: {Knight: {rules: [Vow of Dominion, Vanguard (2)], rifle: []}}
  blue: {Foe: {}, Other: {at: [30, 30]}, Last: {at: [45, 45]}}
  play: [rolls: 4, shoot: [Knight, Foe], finish: attack, score: [4, 0]]
  limits:
    - when: it clears a second marker
      play: [rolls: 4, shoot: [Knight, Foe], turn: [2, Red], shoot: [Knight, Other], finish: attack, score: [6, 1]]

- rule: Vow of Execution
  secondaries: 3
  red: {Knight: {rules: Vow of Execution, rifle: []}}
  blue: {Lord: {role: High Command}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Knight, Lord], finish: attack, score: [8, 0]]
  limits:
    - when: he has joined a squad that outlives him
      red: {Knight: {rifle: [Precision (2+)]}}
      blue: {Lord: {subTypes: Command, joins: Other}, Other: {at: [20, 30]}}
      play: [rolls: 4, shoot: [Knight, Other], finish: attack, score: [8, 0]]
    - when: the unit only counts as High Command
      blue: {Lord: {role: Command, rules: Consul-Delegatus}}
      play: [rolls: 4, shoot: [Knight, Lord], finish: attack, score: [6, 0]]

- rule: Vow of Obeisance
  markers: [[20, 22, 1], [26, 22, 1]]
  red: {Squad: {}, Second: {at: [26, 20]}, Knight: {at: [23, 12], rules: Vow of Obeisance}}
  blue: {Foe: {}}
  play: [finish: turn, score: [4, 0], turn: [2, Blue], score: [6, 0]]
  limits:
    - {when: it is over 12 inches away, red: {Knight: {at: [23, 5]}}, play: [finish: turn]}

- rule: Vow of Resolve
  secondaries: 3
  red: {Knight: {rules: Vow of Resolve}, Mate: {at: [5, 5]}, Third: {at: [10, 5]}}
  blue: {Foe: {}}
  play: [finish: battle, score: [5, 0]]
  limits:
    - {when: it is off the table, red: {Knight: {reserves: true}}, play: [rolls: 1, finish: battle]}

- rule: Vow of Slaying
  secondaries: 3
  red: {Knight: {rules: Vow of Slaying, rifle: []}, Mate: {at: [30, 20], rifle: []}}
  blue: {Giant: {role: Lord of War}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Knight, Giant], finish: attack, score: [8, 0]]
  limits:
    - {when: another unit fells it, play: [rolls: 4, shoot: [Mate, Giant], finish: attack, score: [6, 0]]}

- rule: Unchained Conviction
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue: {Raven: {W: 2, rules: Unchained Conviction}}
  play: [rolls: 5, shoot: [Gunner, Raven], finish: turn, statuses: {Raven: []}, stands: {Raven: [20, 39]}]
  limits:
    - when: a squad-mate lacks it
      blue: {Raven: {and: {Serf: {W: 2}}}}
      play: [rolls: 5, shoot: [Gunner, Raven], finish: turn]

- rule: Blood of Fire
  red: {Gunner: {weapons: [{name: Torch, ranged: [{R: 24, FP: 1, RS: 4, D: 1, rules: [Panic (1)], traits: [Flame]}]}]}}
  blue: {Drake: {W: 2, rules: Blood of Fire}}
  play: [rolls: 5, shoot: [Gunner, Drake], finish: turn, statuses: {Drake: []}]
  limits:
    - when: a squad-mate lacks it
      blue: {Drake: {and: {Serf: {W: 2}}}}
      play: [rolls: 5, shoot: [Gunner, Drake], finish: turn]
    - when: the weapon is no Flame weapon
      red: {Gunner: {weapons: null, rifle: [Panic (1)]}}
      play: [rolls: 5, shoot: [Gunner, Drake], finish: turn]

- rule: Acquisitor
  markers: [[20, 22, 2]]
  red: {Ranger: {traits: Acquisitor}}
  blue: {Foe: {}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: only the army names it, redArmy: Acquisitor, red: {Ranger: {traits: null}}, play: [finish: turn]}

- rule: Expurgator
  markers: [[20, 32, 1]]
  red: {Ranger: {traits: Expurgator, rifle: []}}
  blue: {Foe: {}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Ranger, Foe], finish: attack, score: [3, 0]]
  limits:
    - when: it is a vehicle
      red: {Ranger: {type: vehicle}}
      play: [rolls: 4, shoot: [Ranger, Foe], finish: attack]

- rule: Zealous Followers
  red: {Gunner: {rifle: [Pinning (1)]}}
  blue: {Picker: {W: 2, CL: 4, rules: Zealous Followers}, Ranger: {at: [26, 30], CL: 9, traits: Skitarii}}
  play: [rolls: 4, shoot: [Gunner, Picker], finish: turn, statuses: {Picker: []}, told: against 8]
  limits:
    - when: they are over 6 inches away
      blue: {Ranger: {at: [28, 30]}}
      play: [rolls: 4, shoot: [Gunner, Picker], finish: turn]
    - when: a roster has put the name of their conclave in place of Skitarii
      blue: {Ranger: {traits: Expugator}}
      play: [rolls: 4, shoot: [Gunner, Picker], finish: turn, statuses: {Picker: []}]
    - when: only the far end of the unit is near them
      blue: {Picker: {count: 5}, Ranger: {at: [32, 30], traits: Vindictor}}
      play: [rolls: 4, shoot: [Gunner, Picker], finish: turn, statuses: {Picker: []}]
    - when: they are Routed
      blue: {Ranger: {under: routed}}
      play: [rolls: 4, shoot: [Gunner, Picker], finish: turn]
    - when: they are out of sight
      terrain: [[solid, 22, 27, 24, 33]]
      play: [rolls: 4, shoot: [Gunner, Picker], finish: turn]

- rule: Close Order
  markers: [[20, 22, 1]]
  red: {Section: {traits: Infantry Tercio, rules: Line (1)}, Master: {at: [20, 5], rules: Close Order}}
  blue: {Foe: {}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: it is out of sight, terrain: [[solid, 10, 10, 30, 12]], play: [finish: turn]}
    - {when: it is over 18 inches away, red: {Master: {at: [2, 5]}}, play: [finish: turn]}
    - {when: it is of another tercio, red: {Section: {traits: null}}, play: [finish: turn]}

- rule: Auxilia vexilla
  red: {Gunner: {rifle: []}}
  blue: {Section: {count: 3, wargear: Auxilia vexilla}}
  play: [rolls: 5, shoot: [Gunner, Section], finish: turn, models: {Section: 2}, statuses: {Section: []}]
  limits:
    - {when: half fall, blue: {Section: {count: 2}}, play: [rolls: 5, shoot: [Gunner, Section], finish: turn]}

- rule: Cohorts vexilla
  red: {Gunner: {rifle: []}}
  blue: {Section: {count: 3, wargear: Cohorts vexilla}}
  play: [rolls: 5, shoot: [Gunner, Section], finish: turn, models: {Section: 2}, statuses: {Section: []}]

- rule: Cohorts vexilla
  red: {Section: {at: [20, 37], traits: Solar Auxilia, under: routed}, Bearer: {wargear: Cohorts vexilla}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 5, finish: turn, statuses: {Section: []}]
  limits:
    - {when: it ends over 12 inches away, red: {Bearer: {at: [20, 12]}}, play: [rolls: 5, finish: turn]}
    - {when: it is of another army, red: {Section: {traits: null}}, play: [rolls: 5, finish: turn]}

- rule: Command Vox and vox interlocks
  red:
    Section: {under: pinned, CL: 2, wargear: Command Vox and vox interlocks}
    Staff: {at: [5, 5], CL: 9, wargear: Command Vox and vox interlocks}
  blue: {Foe: {}}
  play: [rolls: 4, take: [vox, Section], statuses: {Section: []}]

- rule: Icon of the Warmaster
  markers: [[20, 22, 1]]
  red: {Squad: {count: 2, rules: Line (1), and: {Equerry: {wargear: Icon of the Warmaster}}}}
  blue: {Foe: {}}
  play: [finish: turn, score: [3, 0]]

- rule: Icon of the Warmaster
  markers: [[20, 32, 1]]
  red: {Squad: {count: 2, rules: Vanguard (2), rifle: [], and: {Equerry: {wargear: Icon of the Warmaster}}}}
  blue: {Foe: {}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Squad, Foe], finish: attack, score: [3, 0]]

- rule: Mobile Command Vehicle
  red:
    Carrier: {type: vehicle, subTypes: Transport, hurt: 1, rules: [Mobile Command Vehicle, Battlesmith (1)]}
    Lord: {IN: 9, aboard: Carrier}
  blue: {Foe: {}}
  play: [rolls: 4, take: [repair, Carrier], wounds: {Carrier: 3}]
  limits:
    - {when: he is not aboard, red: {Lord: {aboard: null, at: [26, 20]}}, play: [rolls: 4, take: [repair, Carrier]]}

- rule: Legio Armsmen
  red: {Gunner: {rifle: [], rules: Titan War Horn (2)}}
  blue: {Secutarii: {at: [30, 30], rules: Legio Armsmen}, Titan: {subTypes: Titan}}
  play: [stat: [Secutarii, LD, 8], rolls: 5, shoot: [Gunner, Titan], take: choose/soundthehorn,
    statuses: {Secutarii: [routed]}, stat: [Secutarii, CL, 7]]
  limits:
    - when: the horn's bearer also causes Fear
      red: {Gunner: {at: [24, 24], rules: [Titan War Horn (2), Fear (1)]}}
      play: [take: choose/soundthehorn, stat: [Secutarii, CL, 6]]
    - {when: there is no Titan, blue: {Titan: {subTypes: null}},
       play: [stat: [Secutarii, LD, 7], rolls: 5, shoot: [Gunner, Titan], finish: turn, statuses: {Secutarii: []}]}

- rule: Consul-Delegatus
  secondaries: 3
  red: {Gunner: {rifle: []}}
  blue: {Consul: {role: Command, rules: Consul-Delegatus}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Gunner, Consul], finish: attack, score: [6, 0]]

- rule: Doomed Heroics
  red: {Hero: {count: 2, rules: Doomed Heroics (4)}, Mate: {at: [5, 5]}}
  blue: {Foe: {at: [20, 21], WS: 5}}
  play: [finish: turn, score: [4, 0]]
  limits:
    - {when: the odds are even, blue: {Foe: {WS: 4}}, play: [finish: turn, score: [0, 0]]}
    - {when: the enemy has a commander, blue: {Foe: {WS: 4, subTypes: Command}}, play: [finish: turn, score: [4, 0]]}
    - {when: the enemy has a Paragon, blue: {Foe: {WS: 4, type: Paragon}}, play: [finish: turn, score: [4, 0]]}
    - when: the enemy has over twice the models
      red: {Hero: {count: 1, I: 5, A: 3, sword: []}}
      blue: {Foe: {WS: 4, count: 3}}
      play: [rolls: 4, finish: turn, score: [7, 0]]
    - {when: it loses, blue: {Foe: {count: 3}}, play: [finish: turn, score: [0, 0]]}
    - {when: only half have it, red: {Hero: {count: 1, and: {Serf: {}}}}, play: [finish: turn, score: [0, 0]]}

- rule: Children of Old Night
  red: {Angel: {under: pinned, rules: Children of Old Night}, Mate: {at: [5, 5]}}
  blue: {Dread: {rules: Fear (2)}, Near: {at: [26, 20], rules: Fear (1)}}
  play: [stat: [Angel, LD, 6], rolls: 3, finish: turn, statuses: {Angel: []}]

- rule: Accustomed to Devastation
  red: {Gunner: {rifle: [Panic (2)]}}
  blue: {Warrior: {W: 2, rules: Accustomed to Devastation}, Rear: {at: [44, 44]}}
  play: [dice: [4, 4, 5, 4], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: []}]
  limits:
    - when: it rolls 10
      play: [dice: [4, 4, 5, 5], shoot: [Gunner, Warrior], finish: turn, statuses: {Warrior: [routed]}]
    - when: the check is on Cool
      red: {Gunner: {rifle: [Pinning (2)]}}
      play: [dice: [4, 4, 5, 4], shoot: [Gunner, Warrior], finish: turn]

- rule: Scions of the Flame
  red: {Gunner: {weapons: [{name: Torch, ranged: [{R: 24, FP: 1, RS: 4, D: 1, rules: [Panic (1)], traits: [Flame]}]}]}}
  blue: {Drake: {W: 2, rules: Scions of the Flame, and: {Serf: {W: 2}}}}
  play: [rolls: 5, shoot: [Gunner, Drake], finish: turn, statuses: {Drake: []}]
  limits:
    - when: the weapon is no Flame weapon
      red: {Gunner: {weapons: null, rifle: [Panic (1)]}}
      play: [rolls: 5, shoot: [Gunner, Drake], finish: turn]

- rule: Bound in Blood
  red: {Kin: {under: pinned, rules: Bound in Blood}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [rolls: 4, turn: [2, Red], statuses: {Kin: [pinned]}, turn: [3, Red], statuses: {Kin: []}, stat: [Kin, LD, 8],
    turn: [4, Red], stat: [Kin, LD, 9]]
  limits:
    - {when: it is the first turn, play: [stat: [Kin, LD, 7]]}

- rule: Command Vehicle
  red: {Gunner: {rifle: [Pinning (1)]}, Second: {at: [30, 20], rifle: [Pinning (1)]}}
  blue:
    Squad: {W: 2, wargear: Nuncio-vox}
    Other: {W: 2, at: [30, 30], wargear: Nuncio-vox}
    Damocles: {type: vehicle, at: [40, 44], rules: Command Vehicle (9)}
  play: [rolls: 4, shoot: [Gunner, Squad], shoot: [Second, Other], finish: turn,
    statuses: {Squad: [], Other: [pinned]}]
  limits:
    - {when: it has no vox, blue: {Squad: {wargear: null}}, play: [rolls: 4, shoot: [Gunner, Squad], finish: turn]}

- rule: Armoured Warfare
  red: {Tank: {type: vehicle, traits: Armour Tercio, under: stunned}, Lead: {at: [20, 5], rules: Armoured Warfare}}
  blue: {Foe: {}}
  play: [rolls: 4, finish: turn, statuses: {Tank: []}]
  limits:
    - {when: it is over 18 inches away, red: {Lead: {at: [45, 2]}}, play: [rolls: 4, finish: turn]}
    - {when: it is of another tercio, red: {Tank: {traits: null}}, play: [rolls: 4, finish: turn]}

- rule: Lords of Ultramar
  red: {Squad: {under: pinned}, Lord: {at: [20, 10], CL: 10, rules: Lords of Ultramar}, Mate: {at: [5, 5]}}
  blue: {Foe: {rules: Fear (2)}}
  play: [rolls: 5, finish: turn, statuses: {Squad: []}]
  limits:
    - {when: he is over 12 inches away, red: {Lord: {at: [20, 5]}}, play: [rolls: 5, finish: turn]}
    - {when: he is under a status, red: {Lord: {under: stunned}}, play: [rolls: 5, finish: turn]}

- rule: Lords of Ultramar
  red: {Squad: {at: [20, 28], under: routed}, Lord: {at: [16, 12], LD: 10, rules: Lords of Ultramar}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 5, finish: turn, statuses: {Squad: []}]

- rule: Icon of Calth
  markers: [[20, 22, 2]]
  red: {Squad: {traits: Ultramarines, wargear: Icon of Calth}}
  blue: {Foe: {at: [20, 24]}}
  play: [finish: turn, score: [2, 0]]
  limits:
    - {when: it is of another Legion, red: {Squad: {traits: null}}, play: [finish: turn]}

- rule: Certainty and Resolve
  red: {Squad: {at: [20, 4], under: routed, rules: Certainty and Resolve}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [rolls: 5, finish: turn, models: {Squad: 1}, statuses: {Squad: [suppressed]}]
  limits:
    - {when: a squad-mate lacks it, red: {Squad: {and: {Serf: {}}}}, play: [rolls: 5, finish: turn]}

- rule: Certainty and Resolve
  red: {Squad: {under: routed, rules: Certainty and Resolve}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [dice: [1, 6, 3, 3], finish: turn, statuses: {Squad: []}]
  limits:
    - {when: it is Pinned, red: {Squad: {under: pinned}}, play: [dice: [6, 3, 3], finish: turn]}

- rule: Militia Vexilla
  red: {Levy: {under: routed, wargear: Militia Vexilla}, Mate: {at: [5, 5]}}
  blue: {Foe: {}}
  play: [dice: [2, 6], take: discard/2, stands: {Levy: [20, 10]}]
  limits:
    - {when: it keeps the default, play: [dice: [6, 2], finish: turn, stands: {Levy: [20, 14]}]}
    - when: it flees a combat
      red: {Levy: {under: null, LD: 2}}
      blue: {Foe: {at: [20, 21], count: 2}}
      play: [dice: [1, 1, 1, 3, 3, 2, 6], take: discard/2, stands: {Levy: [20, 10]}, locked: {Levy: false},
        finish: turn, locked: {Foe: false}]

- rule: Militia Vox
  red:
    Levy: {under: pinned, wargear: Militia Vox}
    Officer: {at: [20, 5], subTypes: Command, traits: Imperialis Militia}
    Mate: {at: [5, 5]}
  blue: {Foe: {}}
  play: [dice: [6, 3, 3], finish: turn, statuses: {Levy: []}]
  limits:
    - {when: he is out of sight, terrain: [[solid, 10, 10, 30, 12]], play: [dice: [6, 3, 3], finish: turn]}
    - {when: he is under a status, red: {Officer: {under: stunned}}, play: [dice: [6, 3, 3], finish: turn]}

- rule: Militia Standard
  red: {Levy: {at: [20, 37], traits: Imperialis Militia, under: routed}, Bearer: {wargear: Militia Standard}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 5, finish: turn, statuses: {Levy: []}]
  limits:
    - {when: it ends over 12 inches away, red: {Bearer: {at: [20, 12]}}, play: [rolls: 5, finish: turn]}
    - {when: it is of another army, red: {Levy: {traits: null}}, play: [rolls: 5, finish: turn]}

- rule: Level-headed
  red: {Squad: {under: pinned, CL: 2, and: {Lotara: {CL: 10, LD: 2, rules: Level-headed}}}}
  blue: {Foe: {}}
  play: [rolls: 5, take: Level-headed, statuses: {Squad: []}]
  limits:
    - when: it is Routed, and so checks on her Leadership
      red: {Squad: {under: routed}, Mate: {at: [5, 5]}}
      play: [rolls: 5, take: Level-headed, statuses: {Squad: [routed]}]
    - when: it is Routed, and her Leadership holds
      red: {Squad: {under: routed, LD: 2, and: {Lotara: {CL: 2, LD: 10}}}, Mate: {at: [5, 5]}}
      play: [rolls: 5, take: Level-headed, statuses: {Squad: []}]
    - when: it is Stunned and Suppressed, and sheds only one
      red: {Squad: {under: [stunned, suppressed]}}
      play: [rolls: 5, take: Level-headed, finish: phase, statuses: {Squad: [suppressed]}]
    - {when: it is under no status, red: {Squad: {under: null}}, play: [finish: turn]}
