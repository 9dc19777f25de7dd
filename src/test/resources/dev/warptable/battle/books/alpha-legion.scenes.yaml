- rule: Alpha Legion
  red: {Chief: {traits: Alpha Legion, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: Command, at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: I Am Alpharius]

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

- rule: False Colours
  red: {Foe: {rifle: [], M: 7}}
  blue: {Spy: {rules: False Colours, rifle: []}, Decoy: {at: [26, 28]}}
  play:
    - {to: shooting.SELECT, offers: [shoot, Foe, Decoy], notOffers: [shoot, Foe, Spy]}
    - {to: charges.SELECT, offers: [charge, Foe, Decoy], notOffers: [charge, Foe, Spy]}
  limits:
    - when: an enemy ends a move near it and passes the check
      play: [move: [Foe, 20, 23.1], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: the check fails
      play: [rolls: 4, move: [Foe, 20, 23.1], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: the move ends too far off
      play: [move: [Foe, 20, 22.8], to: shooting.SELECT, notOffers: [shoot, Foe, Spy]]
    - when: it has fired
      play: [shoot: [Spy, Foe], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - when: its charge has arrived
      red: {Foe: {rifle: []}, Bait: {at: [17, 30]}}
      blue: {Spy: {sword: [], rifle: null, W: 2}}
      play: [rolls: 6, charge: [Spy, Bait], turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Spy]]
    - {when: another model is in its unit, blue: {Spy: {and: {Friend: {}}}}, play: [shoot: [Foe, Spy]]}

- rule: Harrowmaster
  deploy: true
  red: {Dynat: {subTypes: Command, rules: Harrowmaster}, Squad: {count: 2}}
  blue: {Foe: {}}
  play: [take: [join, Dynat, {unit: Squad}], take: [infiltrate, Squad, {to: [20, 20]}], stands: {Squad 1: [20, 20]}]
  limits:
    - {when: the unit is Bulky, red: {Squad: {rules: Bulky (2)}}}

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

- rule: I Am Alpharius
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: I Am Alpharius, traits: Alpha Legion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: I Am Alpharius, dice: [2, 4], take: Test the Foe,
    told: "Red Hero strikes first"]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: I Am Alpharius]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: I Am Alpharius]}

- rule: Lies and Obfuscation
  red: {Foe: {at: [20, 10], rifle: []}}
  blue: {Liar: {at: [20, 33.5], rules: Lies and Obfuscation}, Decoy: {at: [26, 28]}}
  play: [to: shooting.SELECT, notOffers: [shoot, Foe, Liar]]
  limits:
    - {when: it is 2 inches inside the range, blue: {Liar: {at: [20, 32.9]}}, play: [shoot: [Foe, Liar]]}
    - {when: a squad-mate without the rule is in range, blue: {Liar: {and: {Friend: {}}}}, play: [shoot: [Foe, Liar]]}

- rule: Lies and Obfuscation
  red: {Foe: {}}
  blue: {Liar: {at: [20, 31.5], rules: Lies and Obfuscation}, Decoy: {at: [26, 28]}}
  play: [to: charges.SELECT, notOffers: [charge, Foe, Liar]]

- rule: Lies and Obfuscation
  red: {Foe: {}}
  blue: {Liar: {at: [20, 24.8], rules: Lies and Obfuscation}}
  play: [rolls: 5, take: [charge, Foe, {target: Liar, set-up: "No"}], told: ["needing 6+", "Lies and Obfuscation"]]

- rule: Lies and Obfuscation
  red: {Liar: {at: [20, 16], rules: Lies and Obfuscation}}
  blue: {Foe: {}}
  play: [move: [Liar, 20, 18], notOffers: [Reposition, Foe]]

- rule: Lies and Obfuscation
  red: {Foe: {weapons: [{name: Melta, ranged: {R: 12, FP: 1, RS: 8, D: 1, rules: [Melta (10)]}}]}}
  blue: {Tank: {type: vehicle, at: [20, 31], rules: Lies and Obfuscation}}
  play: [rolls: 6, shoot: [Foe, Tank], finish: attack, wounds: {Tank: 2}]

- rule: Lies and Obfuscation
  red: {Liar: {at: [1, 2], rules: Lies and Obfuscation}}
  blue:
    Sentry:
      at: [35, 38]
      rules: Automated Fire Protocols
      weapons: [{name: Gun, ranged: {R: 60, FP: 1, RS: 4, D: 1}}]
  play: [move: [Liar, 1, 4], notOffers: Automated Fire]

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

- rule: Smoke and Mirrors
  red: {Foe: {rifle: [Precision (4+)]}}
  blue: {Legion: {traits: Alpha Legion, powers: Smoke and Mirrors, and: {Chief: {traits: Alpha Legion,
    subTypes: Sergeant}}}}
  play: [rolls: 5, shoot: [Foe, Legion], take: Smoke and Mirrors, finish: attack, wounds: {Chief: 1, Legion: 0}]
  limits:
    - {when: a model is of another Legion, blue: {Legion: {and: {Chief: {traits: null}}}}, play: [shoot: [Foe, Legion]]}
    - when: the hit roll is a 6
      play: [rolls: 6, shoot: [Foe, Legion], take: Smoke and Mirrors, finish: attack, wounds: {Chief: 0}]

- rule: The Pythian Scales
  red: {Gunner: {rifle: [Poisoned (2+)]}}
  blue: {Primarch: {rules: The Pythian Scales}}
  play: [rolls: 4, shoot: [Gunner, Primarch], finish: attack, models: {Primarch: 1}]
  limits:
    - {when: the weapon is not Poisoned, red: {Gunner: {rifle: []}}}

- rule: [Thunderstrike, The Prophet]
  red: {Hydra: {sword: [Thunderstrike], A: 3}}
  blue: {Foe: {at: [20, 22], W: 6}}
  play: [rolls: 4, charge: [Hydra, Foe], until: The combat of, wounds: {Foe: 1}]
  limits:
    - {when: it hits only twice, red: {Hydra: {A: 2}}}

- rule: Treacherous Lure
  red: {Foe: {weapons: [{name: Pistol, ranged: {R: 12, FP: 1, RS: 4, D: 1, traits: [Assault]}}]}}
  blue: {Lure: {rules: Treacherous Lure, rifle: []}, Decoy: {at: [26, 28]}}
  play: [to: shooting.SELECT, offers: [shoot, Foe, Decoy], notOffers: [shoot, Foe, Lure]]
  limits:
    - {when: it is the second battle turn, play: [turn: [2, Red], to: shooting.SELECT, offers: [shoot, Foe, Lure]]}
    - {when: it is a volley, play: [charge: [Foe, Lure], finish: charge, told: "Pistol, 1 snap shot"]}
    - when: it is a reaction
      play: [shoot: [Lure, Foe], take: [Return Fire, Foe], finish: attack, told: "Pistol, 1 shot"]
    - {when: another model is in its unit, blue: {Lure: {and: {Friend: {}}}}, play: [shoot: [Foe, Lure]]}
