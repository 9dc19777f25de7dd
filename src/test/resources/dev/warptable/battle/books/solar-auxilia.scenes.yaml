- rule: Solar Auxilia
  secondaries: 4
  blueArmy: Iron Pattern Cohort
  red: {Gunner: {rifle: []}}
  blue: {Lasrifle Section: {traits: Solar Auxilia}, Others: {at: [30, 30]}}
  play: [rolls: 6, shoot: [Gunner, Lasrifle Section], finish: attack, score: [3, 0]]

- rule: [Solar Auxilia, Contemptuous Volley]
  red: {Hero: {subTypes: Command, W: 3, sword: [], traits: Solar Auxilia, rifle: [Pistol]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, offers: Contemptuous Volley]

- rule: Auxilia vexilla
  red: {Gunner: {rifle: []}}
  blue: {Section: {count: 3, wargear: Auxilia vexilla}}
  play: [rolls: 5, shoot: [Gunner, Section], finish: turn, models: {Section: 2}, statuses: {Section: []}]
  limits:
    - {when: half fall, blue: {Section: {count: 2}}, play: [rolls: 5, shoot: [Gunner, Section], finish: turn]}

- rule: Bring It Down!
  red: {Foe: {rules: Bulky (3), I: 9, sword: []}}
  blue: {Squad: {at: [20, 29], traits: Solar Auxilia, powers: Calibanite Jaegers, sword: [Detonation]}}
  play: [rolls: 4, charge: [Foe, Squad], take: Bring It Down!, models: {Foe: 0, Squad: 1}]
  limits:
    - {when: the charger is smaller, red: {Foe: {rules: Bulky (2)}}, play: [rolls: 4, charge: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, charge: [Foe, Squad], finish: turn]

- rule: Butcher's Due
  red: {Foe: {count: 2, A: 0, LD: 2}, Reserve: {at: [4, 4]}}
  blue:
    Brawler: {at: [20, 21], sword: []}
    Squad: {at: [30, 20], traits: Solar Auxilia, powers: Butcher's Due, rifle: []}
  play: [rolls: 4, take: Butcher's Due, models: {Foe: 0}]
  limits:
    - {when: the enemy stands its ground, red: {Foe: {LD: 10}}, play: [rolls: 4, finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, finish: turn]

- rule: Ceaseless Bombardment
  red: {Gun: {rules: Ceaseless Bombardment, rifle: [Barrage (1), Pinning (1)]}}
  blue: {Foe: {W: 3, CL: 9}}
  play: [rolls: 4, shoot: [Gun, Foe], turn: [1, Blue], told: is Pinned]
  limits:
    - when: it is no Barrage weapon
      red: {Gun: {rifle: Pinning (1)}}
      play: [rolls: 4, shoot: [Gun, Foe], finish: phase]

- rule: Cerebral Augments
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 4, SAV: 4, traits: Solar Auxilia, powers: Cerebral Augments}}
  play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad], to: window.CHECK_FAILED, rolls: 2, take: Cerebral Augments,
    finish: phase, models: {Squad: 1}, statuses: {Squad: []}]
  limits:
    - {when: it is Bulky, blue: {Squad: {rules: Bulky (2)}}, play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad],
        finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4, 1, 6, 5], shoot: [Foe, Squad], finish: turn]

- rule: Chosen Ground
  markers: [[20, 23, 1]]
  red: {Foe: {sword: []}, Reserve: {at: [4, 4]}}
  blue: {Squad: {at: [20, 21], count: 2, A: 0, traits: Solar Auxilia, powers: Chogorian Limitanei}}
  play: [rolls: 5, take: Chosen Ground, notOffers: [disengage], statuses: {Squad: []}, locked: {Squad: true}]
  limits:
    - {when: no marker is near, markers: null, play: [rolls: 5, finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, finish: turn]

- rule: Close Order
  markers: [[20, 22, 1]]
  red: {Section: {traits: Infantry Tercio, rules: Line (1)}, Master: {at: [20, 5], rules: Close Order}}
  blue: {Foe: {}}
  play: [finish: turn, score: [3, 0]]
  limits:
    - {when: it is out of sight, terrain: [[solid, 10, 10, 30, 12]], play: [finish: turn]}
    - {when: it is over 18 inches away, red: {Master: {at: [2, 5]}}, play: [finish: turn]}
    - {when: it is of another tercio, red: {Section: {traits: null}}, play: [finish: turn]}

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

- rule: Combat Haze
  markers: [[21, 30, 1]]
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 2, traits: Solar Auxilia, rules: Line (2), powers: Combat Haze}}
  play: [rolls: 5, shoot: [Foe, Squad], take: Combat Haze, statuses: {Squad: []}, turn: [2, Red], score: [0, 0]]
  limits:
    - when: the check is against Pinning
      red: {Foe: {rifle: [Pinning (0)]}}
      blue: {Squad: {W: 2}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: phase]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: turn]

- rule: [Combined Arms, Disrupting Fire]
  red: {Foe: {W: 2}}
  blue: {Squad: {}, Support: {at: [26, 26], traits: Solar Auxilia, powers: Combined Arms, rifle: []}}
  play: [charge: [Foe, Squad], rolls: 4, take: Combined Arms, wounds: {Foe: 1}, stands: {Foe: [20, 20]}]
  limits:
    - when: no wound gets through
      play: [charge: [Foe, Squad], take: Combined Arms, stands: {Foe: [20, 23]}]
    - when: it lacks the trait
      blue: {Support: {traits: null}}
      play: [charge: [Foe, Squad], rolls: 4, finish: turn]

- rule: Command Vox and vox interlocks
  red:
    Section: {under: pinned, CL: 2, wargear: Command Vox and vox interlocks}
    Staff: {at: [5, 5], CL: 9, wargear: Command Vox and vox interlocks}
  blue: {Foe: {}}
  play: [rolls: 4, take: [vox, Section], statuses: {Section: []}]

- rule: Contemptuous Volley
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Contemptuous Volley, rifle: [Pistol]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, dice: [6, 6], take: Contemptuous Volley, take: Test the Foe, wounds: {Foe: 2},
    told: "Blue Foe strikes first", notTold: makes a Focus]
  limits:
    - {when: it has no Pistol, red: {Hero: {rifle: []}}, play: [take: challenge, take: accept,
      take: Contemptuous Volley, take: Test the Foe, notTold: shoots at]}
    - {when: the shot slays, blue: {Foe: {W: 1}}, play: [take: challenge, take: accept, dice: [6, 6],
      take: Contemptuous Volley, told: "Red Hero wins"]}

- rule: Coordinated Manoeuvres
  red: {A: {rifle: []}}
  blueArmy: [Coordinated Manoeuvres]
  blue: {Lasrifle Section: {rifle: []}, Veterans: {at: [26, 30], rifle: []}}
  play: [shoot: [A, Lasrifle Section], take: return-fire, take: Coordinated Manoeuvres, reactionPoints: [0, 2]]
  limits:
    - {when: another unit reacts, play: [shoot: [A, Veterans], take: return-fire]}

- rule: Counter-assault
  red: {Foe: {}}
  blue: {Squad: {traits: Solar Auxilia, powers: Counter-assault}}
  play: [move: [Foe, 20, 25], dice: [5, 5], take: Counter-assault, locked: {Foe: true}]
  limits:
    - {when: the enemy is over 6 inches away, play: [move: [Foe, 20, 22]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [move: [Foe, 20, 25], dice: [5, 5], finish: turn]

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: [Demolition Vehicle, Explodes (4+)]}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 25], count: 3, W: 2}, Near: {at: [16, 25]}}
  play: [rolls: 4, charge: [Cyclops, Foe], finish: turn, models: {Cyclops: 0, Foe: 0, Near: 1}]
  limits:
    - when: it is charged
      play: [turn: [1, Blue], rolls: 4, charge: [Foe, Cyclops], until: The combat of, models: {Cyclops: 1, Foe: 3}]

- rule: Demolition Vehicle
  red:
    Cyclops: {type: vehicle, rules: Demolition Vehicle}
    Twin: {at: [20, 30], type: vehicle, rules: Demolition Vehicle}
    Far: {at: [5, 5]}
  blue: {Foe: {at: [20, 25], W: 6}}
  play:
    - {rolls: 4, charge: [Cyclops, Foe]}
    - {charge: [Twin, Foe], finish: turn, models: {Cyclops: 0, Twin: 0}, wounds: {Foe: 2}}

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: Demolition Vehicle}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 25], sword: [], weapons: [{name: Maul, melee: {D: 1}}]}}
  play:
    - {rolls: 4, charge: [Cyclops, Foe], to: fight.REACTIVE_WEAPONS, models: {Cyclops: 1, Foe: 1}}
    - {finish: turn, models: {Cyclops: 0, Foe: 0}}

- rule: Demolition Vehicle
  red: {Cyclops: {type: vehicle, rules: [Demolition Vehicle, Explodes (6+)]}, Far: {at: [5, 5]}}
  blue: {Foe: {at: [20, 30], count: 4}}
  play: [rolls: 2, charge: [Cyclops, Foe], finish: charge, models: {Cyclops: 0, Foe: 1, Far: 1}]

- rule: Displacement
  red: {Foe: {W: 3}}
  blue: {Squad: {traits: Solar Auxilia, powers: Displacement, rifle: []}}
  play: [charge: [Foe, Squad], take: Displacement, rolls: 6, take: [reposition, Squad, {to: [20, 40]}], finish: charge,
    stands: {Squad: [20, 34]}, wounds: {Foe: 2}]
  limits:
    - {when: it is Cavalry, blue: {Squad: {type: cavalry}}, play: [charge: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [charge: [Foe, Squad], finish: turn]

- rule: Diversion
  red: {Foe: {rifle: []}}
  blue: {Prize: {}, Decoy: {at: [26, 30], traits: Solar Auxilia, powers: Diversion}}
  play: [shoot: [Foe, Prize], rolls: 4, take: Diversion, models: {Prize: 1, Decoy: 0}]
  limits:
    - when: the shooters pass
      play: [shoot: [Foe, Prize], dice: [3, 3, 4, 4], take: Diversion, models: {Prize: 1, Decoy: 1}]
    - {when: it is out of range, blue: {Prize: {at: [20, 40]}, Decoy: {at: [20, 46]}}, play: [shoot: [Foe, Prize]]}
    - when: it lacks the trait
      blue: {Decoy: {traits: null}}
      play: [shoot: [Foe, Prize], rolls: 4, finish: turn]

- rule: Dutiful Endurance
  red: {Foe: {rifle: []}}
  blue: {Squad: {traits: Solar Auxilia, powers: Dutiful Endurance}}
  play: [shoot: [Foe, Squad], rolls: 5, take: Dutiful Endurance, wounds: {Squad: 1}, statuses: {Squad: [pinned]}]
  limits:
    - {when: it is Bulky, blue: {Squad: {rules: Bulky (2)}}, play: [shoot: [Foe, Squad]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], rolls: 5, finish: turn]

- rule: Fire Support!
  red: {Foe: {W: 5, rifle: []}}
  blue:
    Squad: {traits: Solar Auxilia, powers: Fire Support!, rifle: []}
    Mortar: {at: [26, 32], count: 2, traits: Solar Auxilia, rifle: [Barrage (1)]}
  play: [shoot: [Foe, Squad], take: Fire Support!, take: [reposition, Squad, {to: [20, 32]}], notOffers: [pick, Squad],
    rolls: 4, take: [pick, Mortar], finish: attack, wounds: {Foe: 4}]
  limits:
    - when: the guns are over 12 inches away
      blue: {Mortar: {at: [36, 32]}}
      play: [shoot: [Foe, Squad], take: Fire Support!, pass, notOffers: [pick]]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], finish: turn]

- rule: Fix Bayonets!
  red: {Foe: {count: 2, A: 0}}
  blue:
    Squad:
      at: [20, 27]
      traits: Solar Auxilia
      powers: Fix Bayonets!
      weapons: [{name: Bayonet, melee: {D: 1, traits: [Bayonet]}}]
  play: [rolls: 4, charge: [Foe, Squad], to: window.CHARGE_ROLLED, dice: [4, 4, 1], take: Fix Bayonets!, finish: phase,
    models: {Foe: 1}, told: enemies slain]
  limits:
    - {when: the charge fails, play: [charge: [Foe, Squad], finish: charge]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, charge: [Foe, Squad], finish: turn]

- rule: Flare Launchers
  red: {Fighter: {reserves: true, wargear: Flare Launchers}, Anchor: {at: [40, 5]}}
  blue: {Gunner: {at: [20, 16], rifle: []}}
  play: [rolls: 6, take: [arrive, Fighter], take: [Intercept], finish: attack, models: {Fighter: 1}]
  limits:
    - when: it is an ordinary attack
      red: {Fighter: {reserves: false, at: [20, 10]}}
      play: [rolls: 6, shoot: [Gunner, Fighter], finish: attack]

- rule: Form Ranks!
  red: {Foe: {rifle: []}}
  blue: {Squad: {count: 7, traits: Solar Auxilia, powers: Form Ranks!}}
  play: [move: [Foe, 20, 21], take: Form Ranks!, take: form-ranks, rolls: 5, shoot: [Foe, Squad], finish: attack,
    models: {Squad: 7}]
  limits:
    - when: its models do not each touch two
      play: [move: [Foe, 20, 21], take: Form Ranks!, pass, rolls: 5, shoot: [Foe, Squad], finish: attack,
        models: {Squad: 6}]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [move: [Foe, 20, 21], finish: turn]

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

- rule: Hunter's Strike
  red: {Anchor: {at: [44, 4]}, Foe: {reserves: true}}
  blue: {Squad: {at: [20, 14], traits: Solar Auxilia, powers: Hunter's Strike}}
  dice: [6]
  play: [take: [arrive, Foe, {to: [20, 4]}], take: Hunter's Strike, dice: [4, 4], take: advance, locked: {Foe: true},
    reactionPoints: [0, 2]]
  limits:
    - {when: it cannot see the enemy, terrain: [[solid, 10, 8, 30, 9]], play: [take: [arrive, Foe, {to: [20, 4]}]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [take: [arrive, Foe, {to: [20, 4]}], finish: turn]

- rule: Iron over Flesh
  secondaries: 4
  red: {Gunner: {rifle: []}}
  blue: {Lasrifle Section: {rules: Iron over Flesh}, Others: {at: [30, 30], rules: Iron over Flesh}}
  play: [rolls: 6, shoot: [Gunner, Lasrifle Section], finish: attack, score: [3, 0]]
  limits:
    - {when: the unit is another, play: [rolls: 6, shoot: [Gunner, Others], finish: attack]}

- rule: [Lidless Stare, Navis Astrologis, Navigator’s Arts]
  red: {Seer: {traits: Psyker, rules: Navigator’s Arts}}
  blue: {Foe: {at: [20, 26]}}
  play: [rolls: 6, shoot: [Seer, Foe], finish: attack, models: {Foe: 0}]

- rule: Medicae Support
  deploy: true
  red: {Orderly: {count: 2, rules: Medicae Support}}
  blue: {Foe: {}}
  play: [take: [reserve, Orderly 2], location: {Orderly 1: undeployed, Orderly 2: reserves}]

- rule: Outlast
  red: {Foe: {rifle: []}, Other: {at: [26, 20]}}
  blue: {Squad: {count: 2, traits: Solar Auxilia, powers: Outlast, rifle: []}}
  play: [rolls: 6, shoot: [Foe, Squad], take: Outlast, shoot: [Squad, Other], told: snap, finish: phase,
    models: {Other: 0}, statuses: {Squad: []}]
  limits:
    - {when: its losses are light, blue: {Squad: {count: 5}}, play: [rolls: 6, shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 6, shoot: [Foe, Squad], finish: turn]

- rule: Precision Bombardment
  red: {Gun: {traits: Artillery Tercio, rifle: Blast (3)}, Officer: {at: [20, 10], rules: Precision Bombardment}}
  blue: {Foe: {}}
  play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - when: it is too far
      red: {Officer: {at: [2, 2]}}
      play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack]
    - when: it is no artillery
      red: {Gun: {traits: null}}
      play: [dice: [1, 5, 6, 4], shoot: [Gun, Foe], finish: attack]

- rule: Pre-emptive Strike
  red:
    Scout: {traits: Scout Tercio, weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}
    Officer: {at: [20, 10], rules: Pre-emptive Strike}
  blue: {Foe: {}}
  play: [rolls: 4, charge: [Scout, Foe], finish: charge, models: {Foe: 0}]
  limits:
    - {when: it is too far, red: {Officer: {at: [20, 2]}}, play: [rolls: 4, charge: [Scout, Foe], finish: charge]}
    - {when: it is no scout, red: {Scout: {traits: null}}, play: [rolls: 4, charge: [Scout, Foe], finish: charge]}

- rule: Psy-shock
  red: {Foe: {W: 9, rifle: []}}
  blue: {Squad: {count: 4, WP: 12, traits: Solar Auxilia, powers: Psy-shock}}
  play: [dice: [4, 4], shoot: [Foe, Squad], take: Psy-shock, finish: attack, wounds: {Foe: 3}, models: {Squad: 2}]
  limits:
    - {when: its losses are light, blue: {Squad: {count: 5}}, play: [dice: [4, 4], shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4], shoot: [Foe, Squad], finish: turn]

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

- rule: Redouble
  red: {Foe: {rifle: [Pinning (0)]}}
  blue:
    Squad: {W: 2, traits: Solar Auxilia, powers: Redouble}
    Friend: {at: [28, 34], traits: Solar Auxilia}
    Far: {at: [44, 34], traits: Solar Auxilia}
  play: [dice: [4, 4], shoot: [Foe, Squad], take: Redouble, take: [move, Squad, {to: [20, 45]}],
    take: [reposition, Friend, {to: [28, 45]}], notOffers: [reposition], stands: {Squad: [20, 36], Friend: [28, 38]}]
  limits:
    - {when: it fails the check, play: [rolls: 5, shoot: [Foe, Squad], finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [dice: [4, 4], shoot: [Foe, Squad], finish: turn]

- rule: Ritual Healing
  red: {Foe: {rifle: []}}
  blue: {Seer: {traits: Psyker, rules: Ritual Healing, and: {Squad: {}}}}
  play: [dice: [4, 4], shoot: [Foe, Seer], to: window.CASUALTIES, dice: [2, 1, 4], take: Resurrection,
    models: {Seer: 2}]

- rule: Rolling Advance
  red: {Tank: {type: vehicle, facing: 90, rules: Rolling Advance, rifle: Heavy (RS)}}
  blue: {Foe: {T: 5, at: [20, 40]}}
  play: [move: [Tank, 20, 24], rolls: 4, shoot: [Tank, Foe], finish: attack, models: {Foe: 0}]
  limits:
    - {when: it moved further, play: [move: [Tank, 20, 24.5], rolls: 4, shoot: [Tank, Foe], finish: attack]}
    - when: it fires a volley in the enemy's turn
      red:
        Tank:
          rifle: null
          weapons: [{name: Gun, ranged: {R: 24, FP: 1, RS: 4, D: 1, rules: [Heavy (FP)], traits: [Pintle Mounted]}}]
      blue: {Foe: {at: [20, 34]}}
      play: [move: [Tank, 20, 24], charge: [Foe, Tank], finish: charge, told: "Gun, 1 snap shot"]
    - when: it is no vehicle
      red: {Tank: {type: null}}
      play: [move: [Tank, 20, 24], rolls: 4, shoot: [Tank, Foe], finish: attack]

- rule: Shock Assault
  red:
    Dracosan: {type: vehicle}
    Veletaris: {rules: [Shock Assault, Vanguard (1)], aboard: Dracosan}
  blue: {Foe: {at: [20, 30]}}
  play: [take: [disembark, Veletaris, {to: [20, 25]}], charge: [Veletaris, Foe], notTold: Disordered]
  limits:
    - {when: it lacks Vanguard, red: {Veletaris: {rules: Shock Assault}}}
    - {when: the transport is another, red: {Dracosan: null, Aurox: {type: vehicle}, Veletaris: {aboard: Aurox}}}

- rule: Steadfast Bulwark
  terrain: [[light cover, 18, 28, 22, 32]]
  red: {Foe: {rifle: []}, Next: {at: [24, 20], rifle: []}}
  blue: {Squad: {T: 3, traits: Solar Auxilia, powers: Steadfast Bulwark}}
  play: [shoot: [Foe, Squad], take: Steadfast Bulwark, stat: [Squad, T, 4]]
  limits:
    - {when: it is in the open, terrain: null, play: [shoot: [Foe, Squad]]}
    - {when: it has Toughness 4, blue: {Squad: {T: 4}}, play: [shoot: [Foe, Squad], take: Steadfast Bulwark,
        stat: [Squad, T, 4]]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [shoot: [Foe, Squad], finish: turn]

- rule: Strike and Fade
  markers: [[20, 18, 2]]
  red: {Riders: {type: cavalry, rules: Strike and Fade}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]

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

- rule: Triage
  secondaries: 4
  red: {Foe: {rifle: [], count: 3}}
  blue: {Squad: {traits: Solar Auxilia, role: High Command, and: {Medic: {count: 2, traits: Solar Auxilia,
    rules: Triage}}}, Other: {at: [40, 40]}}
  play: [rolls: 4, shoot: [Foe, Squad], finish: attack, score: [4, 0]]
  limits:
    - {when: a model is no Auxiliary, blue: {Squad: {traits: null}}}

- rule: Undying Fanaticism
  red: {Foe: {count: 3, I: 5, sword: []}, Reserve: {at: [4, 4]}}
  blue: {Squad: {at: [21.5, 21], traits: Solar Auxilia, powers: Undying Fanaticism, sword: []}}
  play: [rolls: 4, take: Undying Fanaticism, finish: phase, models: {Foe: 0, Squad: 0}]
  limits:
    - {when: a model still stands, blue: {Squad: {W: 9}}, play: [rolls: 4, finish: phase]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 4, finish: turn]

- rule: Warmaster's Spite
  red: {Foe: {under: routed}}
  blue:
    Squad: {at: [20, 34], traits: Solar Auxilia, powers: Cthonian Headhunters}
    Friend: {at: [30, 20], traits: Solar Auxilia}
    Far: {at: [44, 20], traits: Solar Auxilia}
  play: [take: [Warmaster's Spite, Squad], take: [advance, Squad], take: [advance, Friend], notOffers: [advance],
    stands: {Squad: [20, 28], Friend: [26, 20]}]
  limits:
    - {when: the enemy is not Routed, red: {Foe: {under: null}}, play: [finish: turn]}
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [finish: turn]

- rule: Weather the Storm
  red: {Foe: {rifle: [Pinning (0)]}}
  blue: {Squad: {W: 2, traits: Solar Auxilia, powers: Weather the Storm}}
  play: [rolls: 5, shoot: [Foe, Squad], take: Weather the Storm, statuses: {Squad: []}]
  limits:
    - {when: it would be Routed, blue: {Squad: {W: 1, count: 2}}, play: [rolls: 5, shoot: [Foe, Squad], finish: phase]}
    - when: it is out of coherency
      blue: {Squad: {count: 2, spaced: 5}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: phase]
    - when: it lacks the trait
      blue: {Squad: {traits: null}}
      play: [rolls: 5, shoot: [Foe, Squad], finish: turn]

- rule: Ætherlabe Staff
  red: {Anchor: {at: [5, 5]}, Squad: {rules: Deep Strike, reserves: true}}
  blue: {Navigator: {wargear: Ætherlabe Staff}}
  play: [turn: [1, Blue], rolls: 6, take: [deep-strike, Squad, {to: [28.5, 30]}], stands: {Squad: [29, 29.1]}]
