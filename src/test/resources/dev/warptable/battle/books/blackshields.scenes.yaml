- rule: Blackshields
  red: {Chief: {traits: Blackshields, subTypes: Command, sword: []}}
  blue: {Foe: {subTypes: [Command, Unique], at: [20, 21]}}
  play: [take: [challenge, Chief], take: [accept, Foe], offers: Beholden to None]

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

- rule: Beholden to None
  red: {Hero: {subTypes: Command, W: 1, rules: Beholden to None, weapons: [{name: Axe, melee: {D: 2}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 5, sword: [], traits: Unique}}
  play: [take: challenge, take: accept, take: Beholden to None, dice: [1, 6, 6, 1, 6, 2], take: Test the Foe,
    told: "Blue Foe wins", wounds: {Foe: 1}]
  limits:
    - {when: the opponent is not Unique, blue: {Foe: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Beholden to None]}
    - {when: it survives, red: {Hero: {W: 2}}, play: [take: challenge, take: accept, take: Beholden to None, dice: [1,
      6, 6, 1, 6, 2], take: Test the Foe, pass, wounds: {Foe: 5}]}

- rule: Fangs of the Emperor
  deploy: true
  dice: [6, 1]
  red: {Haar: {rules: Fangs of the Emperor, role: High Command}, Fangs: {traits: Blackshields}}
  blue: {Foe: {}}
  play: [take: [infiltrate, Fangs, {to: [20, 20]}], stands: {Fangs: [20, 20]}]
  limits:
    - {when: they are Bulky, red: {Fangs: {rules: Bulky (2)}}}
    - {when: the army has another High Command, red: {Rival: {role: High Command}}}

- rule: Oaths of Moment
  blueArmy: Clone
  red: {Gunner: {rifle: []}}
  blue: {Copy: {traits: Blackshields}, Ally: {at: [30, 30]}}
  play: [rolls: 5, shoot: [Gunner, Ally], finish: attack, models: {Ally: 0}, turn: [2, Red], shoot: [Gunner, Copy],
    finish: attack, models: {Copy: 1}]

- rule: Oaths of Moment
  redArmy: [Alone and Forgotten, To Fight and Die Alone]
  red:
    Squad: {traits: Blackshields}
    Centurion: {traits: Blackshields, subTypes: Command, at: [22, 20]}
    Praetor: {traits: Blackshields, subTypes: Command, at: [18, 20]}
  blue: {Foe: {}}
  play: [to: move.SELECT, offers: [join, Praetor], notOffers: [join, Centurion]]

- rule: The Riven Hound
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Riven Hound, A: 3}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 4, sword: [], T: 8}}
  play: [take: challenge, take: accept, take: The Riven Hound, dice: [6, 1, 4, 4], take: Test the Foe,
    told: "1 attack ", wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "4 attacks"]}
