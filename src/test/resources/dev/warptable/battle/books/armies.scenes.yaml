- rule: Encarmine Fury
  red: {Angel: {rules: Encarmine Fury, sword: []}}
  blue: {Foe: {at: [20, 22], T: 5}}
  play: [rolls: 4, charge: [Angel, Foe], finish: turn, models: {Foe: 0}]
  limits:
    - {when: it did not charge, blue: {Foe: {at: [20, 21]}}, play: [rolls: 4, finish: turn]}
