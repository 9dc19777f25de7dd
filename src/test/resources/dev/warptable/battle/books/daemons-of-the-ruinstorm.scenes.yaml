- rule: Champion of the Dominion
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Champion of the Dominion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [to: challenge.ISSUE, notOffers: pass]

- rule: Champion of the Dominion
  red: {Hero: {subTypes: Command, W: 9, sword: [], rules: Champion of the Dominion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 9, sword: []}}
  play: [turn: [1, Blue], take: challenge, notOffers: refuse]

- rule: Desecrators
  markers: [[20, 20, 1]]
  red: {Daemons: {rules: Desecrators}}
  blue: {Foe: {}}
  play: [to: effects.NEXT, dice: [3, 1], take: choose/desecrate, score: [4, 0]]
  limits:
    - {when: it passes by 2, play: [to: effects.NEXT, dice: [2, 3], take: choose/desecrate, score: [3, 0]]}
    - {when: it passes by 0, play: [to: effects.NEXT, dice: [4, 3], take: choose/desecrate, score: [2, 0]]}
    - {when: it fails, play: [to: effects.NEXT, dice: [6, 5, 3], take: choose/desecrate,
        statuses: {Daemons: [stunned]}]}
    - {when: a model lacks it, red: {Daemons: {and: {Thrall: {}}}}}
    - {when: no marker is in reach, markers: [[30, 20, 1]]}

- rule: Desecrators
  markers: [[20, 22, 1]]
  red: {Foe: {count: 2}}
  blue: {Daemons: {at: [20, 24], rules: Desecrators}}
  play: [take: choose/desecrate, turn: [1, Blue], score: [0, 0]]

- rule: Encroaching Ruin
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Encroaching Ruin}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Encroaching Ruin
  red: {Daemons: {traits: Encroaching Ruin, reserves: true}, Other: {}}
  blue: {Foe: {}}
  play: [rolls: 6, take: [deep-strike, Daemons], location: {Daemons: table}]

- rule: Formless Distortion
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Formless Distortion}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Formless Distortion
  red: {Foe: {M: 10}}
  blue: {Daemons: {traits: Formless Distortion}}
  play: [dice: [3], charge: [Foe, Daemons], told: Formless Distortion -2]
  limits:
    - {when: the move is short, red: {Foe: {M: 4}}, play: [dice: [6], charge: [Foe, Daemons], told: Red Foe is 1]}

- rule: Heedless Slaughter
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Heedless Slaughter}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Heedless Slaughter
  red: {Seer: {traits: Psyker, powers: Paths of Consequence}}
  blue: {Daemons: {traits: Heedless Slaughter}}
  play: [notOffers: Paths of Consequence]

- rule: Heedless Slaughter
  red: {Seer: {traits: Psyker, powers: Paths of Consequence, and: {Daemon: {traits: Heedless Slaughter}}}}
  blue: {Foe: {}}
  play: [notOffers: Paths of Consequence]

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

- rule: Infernal Tempest
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Infernal Tempest}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Infernal Tempest
  red: {Daemons: {traits: Infernal Tempest, sword: [], I: 5, W: 9}}
  blue: {Foe: {at: [20, 21], count: 2, S: 1}}
  play: [rolls: 4, until: Aflame -1, told: Aflame -1]

- rule: Primal Terror
  red: {Daemon: {rules: Primal Terror, rifle: []}}
  blue: {Squad: {rifle: []}}
  play: [shoot: [Daemon, Squad], dice: [5, 4], take: return-fire, statuses: {Squad: [stunned]}, reactionPoints: [0, 2]]
  limits:
    - when: the check is passed
      play: [shoot: [Daemon, Squad], take: return-fire, statuses: {Squad: []}, reactionPoints: [0, 1]]
    - when: a charger fails it
      play: [turn: [1, Blue], rolls: 5, charge: [Squad, Daemon], stands: {Squad: [20, 30]},
        statuses: {Squad: [stunned]}]

- rule: Putrid Corruption
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Putrid Corruption}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Putrid Corruption
  red: {Foe: {rifle: [], at: [20, 26]}}
  blue: {Daemons: {traits: Putrid Corruption, rules: Bulky (3)}}
  play: [dice: [4, 4, 1, 5, 2], shoot: [Foe, Daemons], finish: attack, told: Feel No Pain, models: {Foe: 0}]
  limits:
    - {when: it is not Bulky, blue: {Daemons: {rules: null}}, play: [dice: [4, 4, 1, 5, 2], shoot: [Foe, Daemons],
        finish: attack, models: {Foe: 1}]}

- rule: Putrid Corruption
  red: {Daemons: {traits: Putrid Corruption}}
  blue: {Foe: {}}
  play: [notOffers: [rush, Daemons]]

- rule: Rapturous Sensation
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Rapturous Sensation}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Rapturous Sensation
  red: {Daemons: {traits: Rapturous Sensation}}
  blue: {Foe: {}}
  play: [rush: [Daemons, 40, 20], stands: {Daemons: [32, 20]}]
  limits:
    - {when: it is Heavy, red: {Daemons: {subTypes: Heavy}}, play: [notOffers: [rush, Daemons]]}

- rule: Ravenous Dissolution
  markers: [[20, 20, 1]]
  red: {Daemons: {traits: Ravenous Dissolution}}
  blue: {Foe: {}}
  play: [take: choose/desecrate, score: [4, 0]]

- rule: Ravenous Dissolution
  red: {Daemons: {traits: Ravenous Dissolution, sword: [], I: 5}}
  blue: {Foe: {at: [20, 21], T: 5, traits: Psyker}}
  play: [rolls: 4, finish: turn, models: {Foe: 0}]
