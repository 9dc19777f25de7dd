- rule: Harrowmaster
  deploy: true
  red: {Dynat: {subTypes: Command, rules: Harrowmaster}, Squad: {count: 2}}
  blue: {Foe: {}}
  play: [take: [join, Dynat, {unit: Squad}], take: [infiltrate, Squad, {to: [20, 20]}], stands: {Squad 1: [20, 20]}]
  limits:
    - {when: the unit is Bulky, red: {Squad: {rules: Bulky (2)}}}

- rule: Lone Killer
  red: {Exodus: {subTypes: Specialist, rules: Lone Killer}, Lord: {subTypes: Command, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Lord], offers: [join, Exodus, Lord]]

- rule: Sire of the Alpha Legion
  dice: [5]
  red: {Alpharius: {rules: Sire of the Alpha Legion}, Squad: {traits: Alpha Legion, reserves: true}}
  blue: {Foe: {}}
  play: [take: [outflank, Squad, {to: [46, 24]}], stands: {Squad: [46, 24]}]
  limits:
    - {when: it rolls 4, dice: [4]}
    - {when: the unit is of another Legion, red: {Squad: {traits: null}}}
    - when: a modifier makes a 4 into 5
      dice: [4]
      red: {Alpharius: {rules: [Sire of the Alpha Legion, Beacon (1)]}}
      play: [offers: [outflank, Squad]]

- rule: Everywhere and Nowhere
  deploy: true
  red: {Alpharius: {type: paragon, rules: Everywhere and Nowhere}, Old: {}, New: {}}
  blue: {Foe: {}}
  play:
    - take: [join, Alpharius, {unit: Old}]
    - take: [deploy, New, {to: [5, 5]}]
    - take: [redeploy, Alpharius]
    - take: [deploy, Alpharius, {to: [7, 5]}]
    - stands: {Alpharius: [7, 5]}
    - take: [join, Alpharius, {unit: New}]
    - told: joins Red New
  limits:
    - when: it is sent beyond its zone
      play: [take: [redeploy, Alpharius], take: [deploy, Alpharius, {to: [5, 30]}], stands: {Alpharius: [4.5, 11.1]}]
    - {when: it is in Reserves, play: [take: [reserve, Alpharius], turn: [1, Red]]}

- rule: Everywhere and Nowhere
  deploy: true
  red:
    Alpharius: {type: paragon, rules: [Everywhere and Nowhere, Bulky (4)]}
    Squad: {count: 2}
    Tank: {type: vehicle}
  blue: {Foe: {}}
  play:
    - take: [embark, Squad, {transport: Tank}]
    - take: [redeploy, Alpharius]
    - take: [join, Alpharius, {unit: Squad}]
    - location: {Alpharius: joined, Squad: embarked}
  limits:
    - when: the transport has no room for it
      red: {Squad: {count: 3}}
      play: [take: [embark, Squad, {transport: Tank}], take: [redeploy, Alpharius], notOffers: [join, Alpharius]]
    - when: the transport is outside the zone
      red: {Tank: {rules: Infiltrate (9)}}
      play:
        - take: [infiltrate, Tank, {to: [20, 22]}]
        - take: [redeploy, Alpharius]
        - notOffers: [embark, Alpharius]

- rule: Sire of the Blood Angels
  red:
    Sanguinius: {rules: Sire of the Blood Angels}
    First: {traits: Blood Angels, rules: Deep Strike, reserves: true}
    Second: {traits: Blood Angels, rules: Deep Strike, reserves: true}
  blue: {Foe: {}}
  play:
    - turn: [2, Red]
    - rolls: 2
    - take: [guide, First]
    - offers: [deep-strike, First]
    - notOffers: [arrive, First]
    - notOffers: [deep-strike, Second]
  limits:
    - {when: neither unit qualifies, red: {First: {traits: null}, Second: {rules: null}}}
    - when: one unit has been guided in this turn
      play: [turn: [2, Red], rolls: 1, take: [guide, First], notOffers: [guide, Second]]

- rule: Incaendius Boost Pack
  terrain: [[impassable, 10, 22, 30, 24]]
  red: {Dreadnought: {type: walker, rules: Incaendius Boost Pack}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Dreadnought, 20, 26], stands: {Dreadnought: [20, 26]}]
  limits:
    - {when: it only moves, play: [move: [Dreadnought, 20, 26]]}

- rule: [Herald of Unreality, Warp Rift]
  deploy: true
  red:
    Herald: {faction: Daemons of the Ruinstorm, rules: Herald of Unreality}
    Daemons: {faction: Daemons of the Ruinstorm, count: 2}
  blue: {Foe: {rules: Infiltrate (9)}}
  play:
    - take: [pick, Daemons]
    - take: [reserve, Daemons]
    - take: [infiltrate, Foe, {to: [20, 18]}]
    - take: [deploy, Herald, {to: [20, 10]}]
    - turn: [2, Blue]
    - take: [summon, Herald, {target: Daemons}]
    - notOffers: [arrive, Daemons]
    - take: [deep-strike, Daemons, {to: [20, 30]}]
    - stands: {Daemons 1: [20, 11]}
    - charge: [Daemons, Foe]
  limits:
    - {when: the other unit is not of Daemons, red: {Daemons: {faction: null}}}
    - when: a unit in Reserves was not picked
      red: {Daemons: {rules: Deep Strike}}
      play: [take: [reserve, Daemons], turn: [2, Red], notOffers: [summon]]
    - when: the Herald is locked
      play:
        - take: [pick, Daemons]
        - take: [reserve, Daemons]
        - take: [deploy, Foe, {to: [20, 37]}]
        - take: [deploy, Herald, {to: [20, 11]}]
        - rush: [Foe, 20, 20]
        - rush: [Herald, 20, 30]
        - rolls: 4
        - charge: [Foe, Herald]
        - rolls: 1
        - turn: [2, Red]
        - locked: {Herald: true}
        - notOffers: [summon]
      red: {Herald: {faction: Daemons of the Ruinstorm, W: 5}}

- rule: Sire of the Dark Angels
  dice: [2]
  red: {Lion: {rules: Sire of the Dark Angels}, Outrider Squadron: {traits: Dark Angels, reserves: true}}
  blue: {Foe: {}}
  play: [offers: [arrive, Outrider Squadron]]
  limits:
    - {when: they are not Dark Angels, red: {Outrider Squadron: {traits: null}}}
    - {when: it is another unit, red: {Outrider Squadron: null, Squad: {traits: Dark Angels, reserves: true}}, play: []}

- rule: Ancient of War
  red:
    Knight: {traits: Dark Angels, sword: []}
    Marduk: {traits: Dark Angels, rules: Ancient of War, joins: Knight, at: [20, 18.5], A: 0}
  blue: {Foe: {traits: Traitor, at: [20, 21], T: 5, A: 0}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]
  limits:
    - {when: the unit is not wholly Dark Angels, red: {Knight: {traits: null}}}
    - {when: the enemy is no Traitor, blue: {Foe: {traits: null}}}

- rule: Shadow of the Reaper
  red: {Mortarion: {rules: Shadow of the Reaper}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Mortarion, 20, 40], stands: {Mortarion: [20, 36]}]
  limits:
    - {when: it only moves, play: [move: [Mortarion, 20, 40]]}

- rule: Shadow of the Reaper
  red: {Mortarion: {rules: Shadow of the Reaper}}
  blue: {Foe: {at: [20, 25.9]}}
  play: [rolls: 1, charge: [Mortarion, Foe], finish: charge, told: "5\"", notTold: charge roll]

- rule: Teleport Transponders
  red: {Anchor: {}, Squad: {rules: Teleport Transponders, reserves: true}}
  blue: {Foe: {}}
  play: [turn: [1, Blue], rolls: 6, take: [deep-strike, Squad, {to: [30, 30]}], stands: {Squad: [30, 30]}]

- rule: Master of Automata
  red:
    Praevian: {subTypes: Command, rules: Master of Automata, faction: Legion}
    Castellax: {type: automata, faction: Mechanicum, at: [22, 20]}
  blue: {Foe: {}}
  play: [take: [join, Praevian, {unit: Castellax}], stat: [Castellax, LD, 7], stat: [Castellax, CL, 7]]
  limits:
    - when: the unit is not of Automata
      red: {Castellax: {type: infantry}}
      play: [take: [join, Praevian, {unit: Castellax}], stat: [Castellax, LD, 6]]

- rule: Lord of Automata
  red:
    Father: {subTypes: Command, rules: Lord of Automata, faction: Legion}
    Castellax: {type: automata, faction: Mechanicum, at: [22, 20]}
  blue: {Foe: {}}
  play: [take: [join, Father, {unit: Castellax}], stat: [Castellax, LD, 7]]

- rule: Void Commander
  red:
    Anchor: {at: [5, 5]}
    Breacher Squad: {reserves: true}
    Polux: {rules: [Void Commander, Deep Strike], reserves: true, joins: Breacher Squad}
  blue: {Foe: {rifle: []}}
  play:
    - turn: [1, Blue]
    - rolls: 6
    - take: [deep-strike, Breacher Squad, {to: [20, 24]}]
    - take: [intercept, Foe]
    - finish: attack
    - models: {Breacher Squad: 1, Polux: 1}
    - turn: [2, Blue]
    - shoot: [Foe, Breacher Squad]
    - finish: attack
    - wounds: {Polux: 0}
  limits:
    - when: it has joined another unit
      red: {Breacher Squad: null, Squad: {reserves: true}, Polux: {joins: Squad}}
      play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, notOffers: [deep-strike, Squad]]
    - when: it walks on
      play: [turn: [1, Blue], rolls: 6, take: [arrive, Breacher Squad], notTold: Void Commander]

- rule: Ætos Praetoria
  deploy: true
  red:
    Dios: {type: vehicle, subTypes: Super-heavy, rules: Ætos Praetoria}
    Rogal Dorn: {type: paragon}
    Guard: {}
  blue: {Foe: {}}
  play:
    - location: {Rogal Dorn: embarked, Guard: undeployed}
    - take: [embark, Guard, {transport: Dios}]
    - take: [join, Rogal Dorn, {unit: Guard}]
    - location: {Rogal Dorn: joined}
  limits:
    - {when: the Paragon is another, red: {Rogal Dorn: null, Lord: {type: paragon}}, play: [turn: [1, Red]]}

- rule: Those Once Honoured
  red: {Dominators: {rules: Those Once Honoured}, Perturabo: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Perturabo]]
  limits:
    - {when: the character is another, red: {Perturabo: null, Lord: {type: paragon, at: [22, 20]}}, play: []}

- rule: Lair of the Iron Tyrant
  deploy: true
  red:
    Tormentor: {type: vehicle, rules: Lair of the Iron Tyrant}
    Domitar-ferrum: {type: automata}
    Squad: {}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, offers: [embark, Domitar-ferrum], notOffers: [embark, Squad]]
  limits:
    - when: Perturabo embarks
      red: {Perturabo: {type: paragon}}
      play: [take: [embark, Perturabo, {transport: Tormentor}], location: {Perturabo: embarked}]

- rule: Arae-shrike
  red:
    Anchor: {}
    Guard: {traits: Legio Custodes, reserves: true}
    Captain: {traits: Legio Custodes, wargear: Arae-shrike, reserves: true, joins: Guard}
  blue: {Foe: {}}
  play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, offers: [deep-strike, Guard]]
  limits:
    - {when: the unit is not of Custodes, red: {Guard: {traits: null}}}

- rule: Arae-shrike
  red: {Captain: {wargear: Arae-shrike}, Tribune: {wargear: Arae-shrike, at: [10, 20]}}
  blue: {Foe: {}, First: {reserves: true}, Second: {reserves: true}}
  play: [rolls: 3, take: [reserves-roll, Second], offers: [arrive, First], notOffers: [arrive, Second]]
  limits:
    - {when: two pass their checks, play: [rolls: 3, to: reserves.FIRST_ROLL, rolls: 4, pass, offers: [arrive, First]]}
    - when: the checks fail
      play: [dice: [6, 5, 6, 5, 3, 3], to: reserves.ENTER, offers: [arrive, First], offers: [arrive, Second]]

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

- rule: Legacy of Cunning
  secondaries: 2
  red: {Draykavac: {rules: Legacy of Cunning, role: High Command}, Anchor: {at: [5, 5]}}
  blue: {Foe: {}}
  play:
    - dice: [3, 3]
    - take: [Legacy of Cunning, Draykavac]
    - location: {Draykavac: destroyed}
    - score: [0, 0]
  limits:
    - when: two enemy units are near
      blue: {Other: {at: [25, 25]}}
      play: [dice: [3, 3], take: [Legacy of Cunning, Draykavac], location: {Draykavac: table}]
    - when: it is Pinned
      red: {Draykavac: {under: pinned}}
      play: [dice: [3, 3], take: [Legacy of Cunning, Draykavac], location: {Draykavac: table}]
    - when: it is Routed
      red: {Draykavac: {under: routed, at: [20, 30]}}
      blue: {Foe: {at: [45, 45]}}
      play: [dice: [1, 5, 4], take: [Legacy of Cunning, Draykavac], location: {Draykavac: destroyed}]
    - when: it has joined a unit, which stays
      red: {Draykavac: {joins: Anchor, at: [6.5, 5]}}
      play: [take: [Legacy of Cunning, Draykavac], location: {Draykavac: destroyed, Anchor: table}]
    - {when: it is locked, blue: {Foe: {at: [20, 21]}}}

- rule: Macro-drill Transport Bay
  deploy: true
  red:
    Drill: {type: vehicle, CAPACITY: 40, rules: Macro-drill Transport Bay}
    Four: {type: automata, count: 4, rules: Bulky (6)}
    Squad: {}
    Fifth: {type: walker}
  blue: {Foe: {}}
  play: [take: [embark, Four, {transport: Drill}], offers: [embark, Squad], notOffers: [embark, Fifth]]
  limits:
    - when: a model is too bulky, or has 10 Wounds
      red: {Squad: {rules: Bulky (7)}, Fifth: {W: 10}}
      play: [to: deployment.DECLARE, offers: [embark, Four], notOffers: [embark, Squad], notOffers: [embark, Fifth]]

- rule: Battlefield Orphans
  deploy: true
  red: {Anchor: {}, Orphans: {rules: Battlefield Orphans, WS: 3, count: 2, W: 3}}
  blue: {Foe: {}}
  play:
    - location: {Orphans: reserves}
    - to: move.SELECT
    - rolls: 4
    - take: [arrive, Orphans]
    - stat: [Orphans, WS, 3]
    - stat: [Orphans, T, 4]
    - finish: battle
    - models: {Orphans: 0}
  limits:
    - {when: the last turn has not come, deploy: false, play: [turn: [3, Blue], models: {Orphans: 2}]}

- rule: Misplaced Reinforcements
  deploy: true
  red: {Lost: {rules: Misplaced Reinforcements, W: 3}, Anchor: {}}
  blue: {Foe: {}}
  play:
    - take: [deploy, Foe, {to: [20, 38]}]
    - notOffers: [deploy, Lost]
    - take: [infiltrate, Lost, {to: [20, 20]}]
    - to: move.SELECT
    - wounds: {Lost: 2}
    - stat: [Lost, WS, 2]
  limits:
    - when: an enemy is within 12 inches
      play:
        - take: [deploy, Foe, {to: [20, 38]}]
        - take: [infiltrate, Lost, {to: [20, 26]}]
        - to: move.SELECT
        - wounds: {Lost: 3}
    - when: it would be held in Reserves
      play: [offers: [reserve, Anchor], notOffers: [reserve, Lost]]

- rule: Misplaced Reinforcements
  red: {Lost: {rules: Misplaced Reinforcements, rifle: []}}
  blue: {Foe: {}}
  play:
    - stat: [Lost, BS, 3]
    - shoot: [Lost, Foe]
    - turn: [2, Red]
    - stat: [Lost, BS, 4]
    - turn: [3, Red]
    - stat: [Lost, WS, 4]

- rule: Sworn Loyalty
  red: {Gunner: {rifle: []}}
  blue: {Atramentar: {rules: Sworn Loyalty, count: 2}, Sevatar: {LD: 10, at: [40, 40]}}
  play:
    - dice: [6, 6, 5, 4]
    - shoot: [Gunner, Atramentar]
    - finish: phase
    - statuses: {Atramentar: []}
    - told: Leadership
  limits:
    - {when: Sevatar is in Reserves, blue: {Sevatar: {reserves: true}}}

- rule: Corax’s Shame
  red: {Deliverers: {rules: Corax’s Shame}, Corvus Corax: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Corvus Corax]]

- rule: Corax’s Shame
  dice: [3, 3]
  red:
    Anchor: {}
    Deliverers: {rules: Corax’s Shame, reserves: true}
    Squad: {reserves: true}
    Corvus Corax: {reserves: true, joins: Squad}
  blue: {Foe: {}}
  play: [offers: [arrive, Squad], notOffers: [arrive, Deliverers]]
  limits:
    - {when: Corax is on the table, red: {Corvus Corax: {reserves: false, joins: null, at: [5, 5]}}}

- rule: Ætherlabe Staff
  red: {Anchor: {at: [5, 5]}, Squad: {rules: Deep Strike, reserves: true}}
  blue: {Navigator: {wargear: Ætherlabe Staff}}
  play: [turn: [1, Blue], rolls: 6, take: [deep-strike, Squad, {to: [28.5, 30]}], stands: {Squad: [29, 29.1]}]

- rule: Strike and Fade
  markers: [[20, 18, 2]]
  red: {Riders: {type: cavalry, rules: Strike and Fade}}
  blue: {Foe: {}}
  play: [finish: turn, score: [2, 0]]

- rule: Master of the Justaerin
  red:
    Anchor: {at: [5, 5]}
    Justaerin Terminator Squad: {reserves: true}
    Abaddon: {rules: [Master of the Justaerin, Deep Strike], reserves: true, joins: Justaerin Terminator Squad}
  blue: {Foe: {rifle: []}}
  play:
    - turn: [1, Blue]
    - rolls: 6
    - take: [deep-strike, Justaerin Terminator Squad, {to: [20, 24]}]
    - take: [intercept, Foe]
    - finish: attack
    - models: {Justaerin Terminator Squad: 1, Abaddon: 1}
  limits:
    - when: it has joined another unit
      red: {Justaerin Terminator Squad: null, Squad: {reserves: true}, Abaddon: {joins: Squad}}
      play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, notOffers: [deep-strike, Squad]]

- rule: Eyes of the Warmaster
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue:
    Squad: {faction: Auxilia, W: 2}
    Guest: {rules: Eyes of the Warmaster, faction: Legion, joins: Squad, at: [22, 30], W: 2}
  play: [stat: [Squad, LD, 7], dice: [4, 4, 4, 3], shoot: [Gunner, Squad], finish: phase, statuses: {Squad: []}]

- rule: Master of Auxilia
  red: {Gunner: {rifle: [Pinning (0)]}}
  blue:
    Squad: {faction: Auxilia, traits: Solar Auxilia, W: 2}
    Guest: {rules: Master of Auxilia, faction: Legion, joins: Squad, at: [22, 30], W: 2}
  play: [stat: [Squad, LD, 7], dice: [4, 4, 4, 3], shoot: [Gunner, Squad], finish: phase, statuses: {Squad: []}]
  limits:
    - {when: the unit is not of Solar Auxilia, blue: {Squad: {traits: null}}}

- rule: Wolf-kin of Russ
  red: {Wolves: {rules: Wolf-kin of Russ}, Lord: {type: paragon, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Lord]]
  limits:
    - {when: it is Leman Russ, red: {Lord: null, Leman Russ: {type: paragon, at: [22, 20]}}, play: []}

- rule: Master of Descent
  dice: [6]
  red: {Anchor: {}, Master: {subTypes: Antigrav, rules: [Master of Descent, Deep Strike], reserves: true}}
  blue: {Foe: {}}
  play: [offers: [deep-strike, Master]]
  limits:
    - {when: it is not Antigrav, red: {Master: {subTypes: null}}}
    - {when: it is not Infantry, red: {Master: {type: cavalry}}}

- rule: Wraiths
  red: {Squad: {rules: Wraiths}}
  blue: {Foe: {rules: Impact (A)}}
  play:
    - rush: [Squad, 20, 27]
    - take: [choose/checkonwillpower]
    - charge: [Foe, Squad]
    - finish: charge
    - told: Disordered
  limits:
    - {when: it only moves, play: [move: [Squad, 20, 26], finish: turn]}
    - {when: a model of the unit lacks it, red: {Squad: {and: {Guest: {}}}}}
    - when: the check fails
      play: [rush: [Squad, 20, 27], rolls: 6, take: [choose/checkonwillpower], statuses: {Squad: stunned}]

- rule: Limited Autonomy
  red: {Servos: {rules: Limited Autonomy, rifle: []}, Other: {rifle: [], at: [24, 22]}}
  blue: {Foe: {}}
  play:
    - notOffers: [move, Servos]
    - notOffers: [rush, Servos]
    - pass
    - offers: [shoot, Other]
    - notOffers: [shoot, Servos]
    - pass
    - offers: [charge, Other]
    - notOffers: [charge, Servos]
  limits:
    - {when: it has a Sergeant, red: {Servos: {and: {Leader: {subTypes: Sergeant}}}}}

- rule: Auxiliary Transport Bays
  deploy: true
  red:
    Transporter: {type: vehicle, rules: Auxiliary Transport Bays}
    Rhino: {type: vehicle}
    Land Raider Carrier: {type: vehicle}
    Squad: {count: 6}
    Crew: {}
  blue: {Foe: {}}
  play:
    - take: [embark, Crew, {transport: Rhino}]
    - offers: [embark, Land Raider Carrier, Transporter]
    - take: [embark, Rhino, {transport: Transporter}]
    - notOffers: [embark, Land Raider Carrier]
    - take: [embark, Squad, {transport: Transporter}]
    - take: [deploy, Transporter, {to: [24, 6]}]
    - take: [disembark, Rhino, {to: [24, 14]}]
    - location: {Rhino: table, Crew: embarked}
  limits:
    - when: the vehicle is of another kind
      red: {Rhino: null, Land Raider Carrier: null, Predator: {type: vehicle}}
      play: [turn: [1, Red]]

- rule: Auxiliary Transport Bays
  red: {Gunner: {weapons: [{name: Cannon, ranged: [{R: 48, FP: 1, RS: 10, AP: 2, D: 6}]}]}}
  blue: {Transporter: {type: vehicle, rules: Auxiliary Transport Bays}, Rhino: {type: vehicle, at: [23.5, 30]}}
  play:
    - take: [embark, Rhino, {transport: Transporter}]
    - rolls: 5
    - shoot: [Gunner, Transporter]
    - finish: phase
    - location: {Transporter: destroyed, Rhino: table}

- rule: Among the Ranks
  deploy: true
  red: {Masters: {rules: Among the Ranks, count: 2}}
  blue: {Foe: {}}
  play: [take: [reserve, Masters 2], location: {Masters 1: undeployed, Masters 2: reserves}]

- rule: Endless Horde
  red: {Gunner: {rifle: []}}
  blue: {Levy: {rules: Endless Horde (4+)}, Anchor: {at: [40, 40]}}
  play:
    - rolls: 4
    - shoot: [Gunner, Levy]
    - take: [arrive, Levy]
    - wounds: {Levy: 1}
    - location: {Levy: table}
  limits:
    - when: the one roll fails
      play: [dice: [4, 4, 3], shoot: [Gunner, Levy], turn: [2, Red], rolls: 6, turn: [3, Red], models: {Levy: 0}]

- rule: "White Scars: Swift of Action"
  red: {Squad: {rules: "White Scars: Swift of Action"}}
  blue: {Foe: {at: [40, 40]}}
  play: [rush: [Squad, 20, 40], stands: {Squad: [20, 31]}, stat: [Squad, I, 4]]
  limits:
    - {when: a model of the unit lacks it, red: {Squad: {and: {Guest: {}}}}}

- rule: "White Scars: Swift of Action"
  red: {Squad: {rules: "White Scars: Swift of Action", M: 7}}
  blue: {Foe: {at: [20, 28]}}
  play: [rolls: 1, charge: [Squad, Foe], finish: charge, stands: {Squad: [20, 24]}]

- rule: Children of Barbarus
  terrain: [[dangerous, 10, 22, 30, 28]]
  red: {Squad: {rules: Children of Barbarus}}
  blue: {Foe: {at: [40, 40]}}
  play: [rolls: 1, move: [Squad, 20, 30], stands: {Squad: [20, 26]}, models: {Squad: 1}]
  limits:
    - when: a model of the unit lacks it
      red: {Squad: {and: {Guest: {}}}}
      play: [rolls: 1, move: [Squad, 20.75, 30], stands: {Squad: [20, 24]}, wounds: {Squad: 1, Guest: 0}]

- rule: Cortex Corruption
  red: {Thralls: {rules: Cortex Corruption}, Lord: {subTypes: Command, at: [22, 20]}}
  blue: {Foe: {}}
  play: [to: move.SELECT, notOffers: [join, Lord]]

- rule: Command Transport
  deploy: true
  red: {Tank: {type: vehicle, rules: Command Transport}, Squad: {}, Lord: {subTypes: Command}}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, offers: [embark, Lord], notOffers: [embark, Squad]]
  limits:
    - when: a Command model has joined the unit
      play: [take: [join, Lord, {unit: Squad}], offers: [embark, Squad]]

- rule: Strato-vox
  dice: [1]
  red: {Anchor: {}, Master: {wargear: Strato-vox, reserves: true}}
  blue: {Foe: {}}
  play: [offers: [arrive, Master]]

- rule: Strato-vox
  red: {Master: {wargear: Strato-vox}, Squad: {rules: Deep Strike, reserves: true}}
  blue: {Foe: {}}
  play: [turn: [2, Red], rolls: 1, take: [guide, Squad], offers: [deep-strike, Squad], notOffers: [arrive, Squad]]
  limits:
    - {when: the unit cannot Deep Strike, red: {Squad: {rules: null}}}
    - when: the bearer is aboard a transport
      red: {Tank: {type: vehicle, at: [10, 10]}, Master: {aboard: Tank}}

- rule: Saturnine teleportation transponder
  red:
    Anchor: {}
    Saturnine Terminator Squad: {rules: Deep Strike, reserves: true, and: {Saturnine Terminator: {}}}
    Praetor: {wargear: Saturnine teleportation transponder, reserves: true, joins: Saturnine Terminator Squad}
  blue: {Foe: {}}
  play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, offers: [deep-strike, Saturnine Terminator Squad]]
  limits:
    - when: another character is with them
      red: {Lord: {reserves: true, joins: Saturnine Terminator Squad}}

- rule: Saturnine Teleport Synchroniser
  red:
    Anchor: {}
    Chosen: {wargear: Saturnine Teleport Synchroniser, reserves: true}
    Praetor: {wargear: Saturnine teleportation transponder, reserves: true, joins: Chosen}
  blue: {Foe: {}}
  play: [turn: [1, Blue], rolls: 6, to: reserves.ENTER, offers: [deep-strike, Chosen]]
  limits:
    - {when: nobody has a transponder, red: {Praetor: {wargear: null, rules: Deep Strike}}}

- rule: Corvid Pattern Jump Pack
  terrain: [[dangerous, 10, 22, 30, 28]]
  red: {Raven: {wargear: Corvid Pattern Jump Pack, subTypes: Antigrav}}
  blue: {Foe: {at: [40, 40]}}
  play: [stat: [Raven, M, 14], rolls: 1, move: [Raven, 20, 26], models: {Raven: 1}]

- rule: Corvid Pattern Jump Pack
  deploy: true
  red: {Tank: {type: vehicle}, Ravens: {wargear: Corvid Pattern Jump Pack, rules: Bulky (2), count: 3}}
  blue: {Foe: {}}
  play: [to: deployment.DECLARE, notOffers: [embark, Ravens]]

- rule: [Ætheric Juncture Splicer, Half-materialised]
  red:
    Anchor: {at: [5, 5]}
    Squad: {traits: Legiones Astartes, rules: Bulky (2), W: 2, reserves: true}
    Warmonger: {traits: Legiones Astartes, wargear: Ætheric Juncture Splicer, reserves: true, joins: Squad}
  blue: {Foe: {rifle: []}}
  play:
    - turn: [1, Blue]
    - rolls: 6
    - take: [deep-strike, Squad, {to: [20, 24]}]
    - take: [intercept, Foe]
    - finish: attack
    - statuses: {Squad: suppressed, Foe: []}
  limits:
    - {when: the unit is Bulky (3), red: {Squad: {rules: Bulky (3)}}}
    - {when: the unit is not Legiones Astartes, red: {Squad: {traits: null}}}
    - when: the shots are no Intercept
      play:
        - turn: [1, Blue]
        - rolls: 6
        - take: [deep-strike, Squad, {to: [20, 24]}]
        - turn: [2, Blue]
        - rolls: 3
        - dice: [6, 6]
        - shoot: [Foe, Squad]
        - finish: attack
        - statuses: {Squad: []}

- rule: Chosen of the Khagan
  red:
    Anchor: {}
    Qin Xa: {rules: Chosen of the Khagan, reserves: true}
    Squad: {traits: White Scars, reserves: true}
  blue: {Foe: {}}
  play: [take: [Chosen of the Khagan, Qin Xa, {target: Squad}], offers: [arrive, Squad], notOffers: [arrive, Qin Xa]]
  limits:
    - {when: the unit is not of White Scars, red: {Squad: {traits: null}}}
    - when: it has been used
      play:
        - take: [Chosen of the Khagan, Qin Xa, {target: Squad}]
        - take: [pass]
        - turn: [2, Red]
        - notOffers: [Chosen of the Khagan]

- rule: Damned
  red: {Diabolist: {subTypes: Command, rules: Damned, W: 5}, Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Diabolist, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}
  limits:
    - {when: the unit is not Malefic, red: {Possessed: {subTypes: null}}}

- rule: The Spreading Corruption
  red:
    Horus: {subTypes: Command, rules: The Spreading Corruption, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Horus, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}

- rule: The Power of the Word
  red:
    Lorgar: {subTypes: Command, rules: The Power of the Word, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Lorgar, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}

- rule: Lord of the Blessed
  red:
    Erebus: {subTypes: Command, rules: Lord of the Blessed, W: 5}
    Possessed: {subTypes: Malefic, W: 5, at: [22, 20]}
  blue: {Gunner: {rifle: [Pinning (0)]}}
  play:
    - take: [join, Erebus, {unit: Possessed}]
    - rolls: 5
    - shoot: [Gunner, Possessed]
    - finish: phase
    - statuses: {Possessed: []}
