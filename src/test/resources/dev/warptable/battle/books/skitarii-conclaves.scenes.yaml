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

- rule: Marshal Effect
  blueArmy: Marshal Effect
  red: {Foe: {rifle: []}}
  blue:
    Skitarii Battle-Pilgrym Marshall: {traits: Skitarii}
    Skitarii Ordinatus: {at: [30, 30], traits: Skitarii, sword: [], and: {Pilgrym: {traits: Skitarii}}}
  play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: Marshal Effect, turn: [2, Red],
    stat: [Skitarii Ordinatus, WS, 5], stat: [Skitarii Ordinatus, A, 2], stat: [Skitarii Ordinatus, LD, 8]]
  limits:
    - {when: the Marshal lives, play: [shoot: [Foe, Skitarii Battle-Pilgrym Marshall], finish: turn]}
    - when: another model falls
      play: [rolls: 4, shoot: [Foe, Skitarii Ordinatus], finish: turn]
    - when: the Ordinator may issue a challenge, as a Command model
      red: {Brute: {at: [30, 27], W: 9, A: 0, subTypes: Champion}}
      play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: Marshal Effect, turn: [1, Blue],
        charge: [Skitarii Ordinatus, Brute], finish: charge, offers: [challenge, Skitarii Ordinatus],
        notOffers: [challenge, Pilgrym]]
    - when: the Ordinator fights with the icon, and another unit declares it
      red: {Brute: {at: [30, 29], W: 9, A: 0, LD: 10}}
      blue: {Skitarii Ordinatus: {under: pinned}, Anchor: {at: [44, 44]}}
      play: [rolls: 4, shoot: [Foe, Skitarii Battle-Pilgrym Marshall], take: [Marshal Effect, Anchor], forget,
        until: Icon of Authority, statuses: {Skitarii Ordinatus: []}]

- rule: Scourger
  red: {Pilgrym: {traits: Scourger}}
  blue: {Foe: {at: [20, 32]}}
  play: [charge: [Pilgrym, Foe], finish: charge, stands: {Pilgrym: [20, 24]}]
  limits:
    - {when: it already sets up 6 inches, red: {Pilgrym: {M: 16}}}

- rule: Vindictor
  red: {Gunner: {traits: Vindictor, rifle: Deflagrate (3)}}
  blue: {Foe: {W: 3}}
  play: [rolls: 4, shoot: [Gunner, Foe], finish: attack, wounds: {Foe: 1}]
  limits:
    - {when: it is a vehicle, red: {Gunner: {type: vehicle}}, play: [rolls: 4, shoot: [Gunner, Foe], finish: attack]}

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
