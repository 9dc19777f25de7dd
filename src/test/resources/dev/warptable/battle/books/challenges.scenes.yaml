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

- rule: [The Soulless Queen, Abyssal Strike]
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Soulless Queen, WP: 10}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Abyssal Strike, dice: [6, 1], take: Test the Foe, told: "= 13."]
  limits:
    - {when: its Willpower is lower, red: {Hero: {WP: 5}}, play: [take: challenge, take: accept, take: Abyssal Strike,
      dice: [6, 1], take: Test the Foe, told: "= 10."]}

- rule: The Riven Hound
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Riven Hound, A: 3}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 4, sword: [], T: 8}}
  play: [take: challenge, take: accept, take: The Riven Hound, dice: [6, 1, 4, 4], take: Test the Foe,
    told: "1 attack ", wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "4 attacks"]}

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

- rule: Angelic Descent
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Angelic Descent}}
  blue: {Foe: {at: [20, 24], subTypes: Champion, W: 3, sword: [], rules: Bulky (3)}}
  play: [rolls: 6, charge: [Hero, Foe], take: challenge, take: accept, take: Angelic Descent, dice: [6, 1],
    take: Test the Foe, told: "= 13."]
  limits:
    - {when: it did not charge, blue: {Foe: {at: [20, 21]}}, play: [take: challenge, take: accept,
      notOffers: Angelic Descent]}
    - {when: it is the second round, play: [rolls: 6, charge: [Hero, Foe], rolls: 1, take: challenge, take: accept,
      take: Taunt and Bait, dice: [6, 1, 1], take: Seize the Initiative, take: again, notOffers: Angelic Descent]}

- rule: Archein of Wisdom
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Archein of Wisdom}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], A: 3}}
  play: [take: challenge, take: accept, take: Feint and Riposte, take: bar/withdraw, dice: [6, 1, 1, 1, 1, 6, 6, 1, 1,
    1], take: Seize the Initiative, take: again, take: Archein of Wisdom, dice: [6, 1], take: Test the Foe,
    told: "= 12."]

- rule: Thrall of the Red Thirst
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Thrall of the Red Thirst, traits: Blood Angels, hurt: 2,
    and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Thrall of the Red Thirst, dice: [6, 1, 4, 1, 4], take: Test the Foe,
    told: "= 10.", wounds: {Foe: 1}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Thrall of the Red Thirst]}

- rule: Osmeotic Regeneration
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Osmeotic Regeneration, hurt: 1, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Osmeotic Regeneration, dice: [6, 1, 4, 1, 4], take: Test the Foe,
    told: "= 9.", wounds: {Hero: 3}]
  limits:
    - {when: it deals no wound, play: [take: challenge, take: accept, take: Osmeotic Regeneration, dice: [6, 1],
      take: Test the Foe, wounds: {Hero: 2}]}

- rule: Champion of the Dominion
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Champion of the Dominion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [to: challenge.ISSUE, notOffers: pass]

- rule: Champion of the Dominion
  red: {Hero: {subTypes: Command, W: 9, sword: [], rules: Champion of the Dominion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 9, sword: []}}
  play: [turn: [1, Blue], take: challenge, notOffers: refuse]

- rule: Armour of the Forest
  red: {Hero: {subTypes: Command, W: 3, sword: [], wargear: Armour of the Forest}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, weapons: [{name: Axe, melee: {D: 2}}]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6], take: Test the Foe,
    wounds: {Hero: 2}]
  limits:
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: The Lion's Choler
  red: {Hero: {subTypes: Command, W: 5, sword: [], rules: The Lion's Choler, hurt: 3}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Lion's Choler, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it has 3 wounds left, red: {Hero: {hurt: 2}}, play: [take: challenge, take: accept,
      notOffers: The Lion's Choler]}

- rule: [Sword of the Order, Stroke of the Order]
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, A: 2,
    weapons: [{name: Power sword, melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1, 6, 5, 1], take: Test the Foe,
    told: "2 attacks", wounds: {Foe: 1}]
  limits:
    - {when: it has an axe, red: {Hero: {weapons: [{name: Power axe, melee: {D: 1}}]}}, play: [take: challenge,
      take: accept, take: Sword of the Order, dice: [6, 1, 6, 1, 1, 1], take: Test the Foe, told: "3 attacks",
      wounds: {Foe: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Sword of the Order]}

- rule: Sword of the Order
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, weapons: [{name: Blade,
    melee: {D: 1, rules: [Critical Hit (6+)], traits: [Sword of the Order]}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1, 5], take: Test the Foe, wounds: {Foe: 1}]

- rule: Preternatural Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Preternatural Resilience}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [Critical Hit (4+)]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 5, 1, 1], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: there is no challenge, play: [rolls: 5, finish: turn]}

- rule: Steadfast Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Steadfast Resilience, traits: Death Guard}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], WS: 6}}
  play: [take: challenge, take: accept, take: Steadfast Resilience, dice: [1, 6, 6, 6, 5, 6], take: Test the Foe,
    wounds: {Hero: 2}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Steadfast Resilience]}

- rule: Steadfast Resilience
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Gambit, traits: Death Guard}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, offers: Steadfast Resilience]
  limits:
    - {when: it is of another Legion, red: {Hero: {traits: Night Lords}}, play: [take: challenge, take: accept,
      notOffers: Steadfast Resilience]}

- rule: Witchblood
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Witchblood}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Witchblood, take: Test the Foe, dice: [1, 2, 6, 1, 4, 1, 1, 1, 2],
    take: choose/makethecheck, told: "4 attacks", wounds: {Foe: 2}]
  limits:
    - {when: the check fails, red: {Hero: {SAV: 2+}}, play: [take: challenge, take: accept, take: Witchblood,
      take: Test the Foe, dice: [6, 6, 6, 1], take: choose/makethecheck, wounds: {Hero: 2}]}
    - {when: it was used in an earlier challenge, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [take: challenge,
      take: accept, take: Witchblood, take: Test the Foe, dice: [1, 2, 6, 1], take: choose/makethecheck, turn: [2, Red],
      take: challenge, take: accept, notOffers: Witchblood]}

- rule: [Frenzon Rage, Biological Overload]
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Frenzon Rage}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, told: "chooses the Gambit Biological Overload", dice: [6, 1, 1, 1, 2, 2, 2, 2],
    take: Test the Foe, told: "= 13.", told: "5 attacks", wounds: {Hero: 1}]

- rule: [Death's Artisan, Mirror-form]
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Death's Artisan}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], WS: 9}}
  play: [take: challenge, take: accept, dice: [1, 6, 6, 1, 6, 4, 6], take: Test the Foe, wounds: {Foe: 2},
    models: {Hero: 0}]
  limits:
    - {when: it hits on no less than 4, red: {Hero: {WS: 10}}, blue: {Foe: {WS: 2}}, play: [take: challenge,
      take: accept, dice: [6, 1], take: Test the Foe, told: "needing 4+"]}

- rule: Sublime Swordsman
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Sublime Swordsman, I: 6}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe,
    told: "4 attacks"]
  limits:
    - {when: it lacks the Advantage, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6],
      take: Test the Foe, told: "Sword, 1 attack "]}

- rule: Avatar of Perfection
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Avatar of Perfection}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [to: challenge.ISSUE, notOffers: pass]
  limits:
    - {when: it is the enemy's turn, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue], take: challenge,
      offers: refuse]}

- rule: Avatar of Perfection
  red: {Hero: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Avatar of Perfection}}
  play: [take: Heroic Intervention, reactionPoints: [0, 2]]

- rule: Paragon of Excellence
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Paragon of Excellence, traits: Emperor's Children}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Paragon of Excellence, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Paragon of Excellence]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Paragon of Excellence]}

- rule: The Faultless Blade
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: [The Faultless Blade, Paragon of Excellence],
    traits: Emperor's Children}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Paragon of Excellence, dice: [1, 4], take: Test the Foe,
    told: "Red Hero strikes first", told: "= 9."]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "= 10."]}

- rule: [A Brother Betrayed, Bite of the Betrayed]
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Brother Betrayed}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], traits: Death Guard}}
  play: [take: challenge, take: accept, take: Bite of the Betrayed, dice: [6, 1, 1], take: Seize the Initiative,
    take: again, stat: [Hero, WS, 5], stat: [Hero, S, 5], stat: [Hero, T, 5], until: The combat of, stat: [Hero, T, 4]]
  limits:
    - {when: the opponent is of another Legion, blue: {Foe: {traits: Night Lords}}, play: [take: challenge,
      take: accept, notOffers: Bite of the Betrayed]}
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Bite of the Betrayed]}

- rule: Vengeful Hate
  red: {Hero: {W: 9, sword: [], rules: Vengeful Hate}}
  blue: {Fulgrim: {at: [20, 21], subTypes: Champion, W: 9, sword: []}}
  play: [to: challenge.ISSUE, offers: [challenge, Hero], offers: pass, turn: [1, Blue], take: challenge,
    notOffers: refuse]
  limits:
    - {when: the enemy is another, blue: {Fulgrim: null, Foe: {at: [20, 21], subTypes: Champion}}, play: [finish: turn]}

- rule: The Broken Mirror
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Broken Mirror, traits: Emperor's Children,
    and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Broken Mirror, dice: [6, 1], take: Test the Foe, told: "= 14."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Broken Mirror]}

- rule: The Broken Mirror
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Broken Mirror, traits: [Emperor's Children, Stupefied]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Broken Mirror, dice: [6, 1], take: Test the Foe, told: "= 11."]

- rule: Slayer of Kings
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Slayer of Kings, and: {Mate: {subTypes: Champion,
    rules: Never Back Down}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Second: {subTypes: Champion}}}}
  play: [to: challenge.ISSUE, notOffers: pass, notOffers: [challenge, Mate], take: challenge, take: [call-out, Foe],
    notOffers: refuse, notOffers: [accept, Second], offers: accept]
  limits:
    - {when: it is the enemy's turn, red: {Hero: {W: 9, and: null}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue],
      take: challenge, offers: refuse]}

- rule: Slayer of Kings
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Slayer of Kings}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Broken in Body,
    and: {Second: {subTypes: Champion}}}}
  play: [take: challenge, take: [call-out, Foe], take: stand-aside, told: "scores 3 points", offers: [accept, Second]]

- rule: Death's Champion
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Death's Champion}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Death's Champion, dice: [6, 1, 5, 1], take: Test the Foe,
    wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      5, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}

- rule: Bulwark of the Imperium
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Bulwark of the Imperium}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], S: 10}}
  play: [take: challenge, take: accept, take: Bulwark of the Imperium, dice: [1, 6, 6, 6, 4, 5], take: Test the Foe,
    wounds: {Hero: 2}]

- rule: The Tyrant's Regalia
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Tyrant's Regalia}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6, 5], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: The Line Unbroken
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Line Unbroken}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Line Unbroken, dice: [1, 6], take: Test the Foe, told: "3 attacks"]
  limits:
    - {when: it has the Advantage, play: [take: challenge, take: accept, take: The Line Unbroken, dice: [6, 1],
      take: Test the Foe, told: "Sword, 2 attacks"]}

- rule: Hammerblow
  red: {Hero: {subTypes: Command, W: 3, sword: [], weapons: [{name: Hammerblow, melee: {AM: 1, SM: 10, D: 3}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 4, sword: []}}
  play: [take: challenge, take: accept, take: Hammerblow, dice: [6, 1, 4, 1, 2], take: Test the Foe, wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1],
      take: Test the Foe, told: "Hero strikes at Initiative 4 with Sword"]}

- rule: Executioner's Tax
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Executioner's Tax}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Executioner's Tax, dice: [6, 3, 1, 6, 1], take: Test the Foe,
    told: "= 7.", wounds: {Foe: 1}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      6, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}

- rule: Shield Master
  red: {Hero: {subTypes: [Command, Heavy], W: 3, sword: [], rules: Shield Master}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [4, 3], take: Test the Foe,
    told: "Red Hero strikes first", told: "= 8."]

- rule: A Wall Unyielding
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Wall Unyielding, traits: Imperial Fists}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, weapons: [{name: Axe, melee: {D: 2}}]}}
  play: [take: challenge, take: accept, take: A Wall Unyielding, dice: [4, 1, 6, 1, 6], take: Test the Foe,
    told: "Blue Foe strikes first", wounds: {Hero: 2}]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: A Wall Unyielding]}

- rule: Tempered by War
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Tempered by War}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], S: 8}}
  play: [take: challenge, take: accept, take: Tempered by War, dice: [1, 6, 6, 6, 4, 3], take: Test the Foe,
    wounds: {Hero: 2}]

- rule: Legion of One
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Legion of One, traits: Iron Hands, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Legion of One, dice: [6, 1], take: Test the Foe, told: "= 14."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Legion of One]}

- rule: Legion of One
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Legion of One, traits: Iron Hands}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 6}}}}
  play: [take: challenge, take: accept, take: Legion of One, dice: [6, 1], take: Test the Foe, told: "= 7."]

- rule: The Breaker
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Breaker}, Guns: {at: [20, 28], count: 2,
    traits: Iron Warriors, rifle: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {T: 9}}}}
  play: [take: challenge, take: accept, take: The Breaker, dice: [6, 1], take: Test the Foe, dice: [6, 5, 4],
    take: [call-fire, Guns], wounds: {Foe: 2, Mate: 1}, told: "snap", notTold: Red Hero strikes at]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: The Breaker]}
    - {when: the unit is too far, red: {Guns: {at: [20, 35]}}, play: [take: challenge, take: accept, take: The Breaker,
      dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: the unit is of another Legion, red: {Guns: {traits: null}}, play: [take: challenge, take: accept,
      take: The Breaker, dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: it has only Blasts, red: {Guns: {rifle: [Blast (3)]}}, play: [take: challenge, take: accept,
      take: The Breaker, dice: [6, 1], take: Test the Foe, notOffers: call-fire]}
    - {when: it has only Templates, red: {Guns: {at: [20, 25], rifle: null, weapons: [{name: Flamer,
      ranged: {R: Template, FP: 1, RS: 4, D: 1}}]}}, play: [take: challenge, take: accept, take: The Breaker, dice: [6,
      1], take: Test the Foe, notOffers: call-fire]}

- rule: Spiteful Demise
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Spiteful Demise, traits: Iron Warriors}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], SAV: 2+, and: {Mate: {}}}}
  play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6, 6, 1, 6, 5, 6], take: Test the Foe,
    wounds: {Foe: 1, Mate: 1}]
  limits:
    - {when: it survives, red: {Hero: {W: 2}}, play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6,
      6, 1, 6, 1, 1], take: Test the Foe, wounds: {Foe: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Spiteful Demise]}

- rule: Raptor's Surge
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Raptor's Surge}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 6}}}}
  play: [take: challenge, take: accept, take: Raptor's Surge, dice: [1, 6], take: Test the Foe, told: "4 attacks"]

- rule: Heaven's Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [Critical Hit (6+)], rules: Heaven's Strike, A: 5}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Heaven's Strike, dice: [6, 1, 5, 1, 1], take: Test the Foe,
    told: "3 attacks", wounds: {Foe: 1}]
  limits:
    - {when: its weapon has another Critical Hit, red: {Hero: {sword: [Critical Hit (4+)]}}, play: [take: challenge,
      take: accept, take: Heaven's Strike, dice: [6, 1], take: Test the Foe, told: "6 attacks"]}

- rule: Stone's Aegis
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Stone's Aegis, S: 8, traits: Shield}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Stone's Aegis, dice: [6, 1, 4, 4, 2, 3, 4, 4], take: Test the Foe,
    wounds: {Foe: 2, Hero: 3}]
  limits:
    - {when: it has no shield, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Stone's Aegis]}

- rule: World Serpent's Bane
  red: {Hero: {subTypes: Command, W: 4, sword: [], rules: World Serpent's Bane, hurt: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 5, sword: []}}
  play: [take: challenge, take: accept, take: World Serpent's Bane, dice: [6, 1, 4, 4], take: Test the Foe,
    told: "1 attack ", wounds: {Foe: 2}]
  limits:
    - {when: it takes another Gambit, play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1,
      4, 1, 4], take: Test the Foe, wounds: {Foe: 4}]}

- rule: Alone and Forgotten
  red: {Centurion: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  redArmy: Alone and Forgotten
  play: [finish: turn, told: "goes to Red, 4 to 0"]
  limits:
    - {when: it is no Centurion, red: {Centurion: null, Hero: {}}}
    - {when: its armour is Saturnine, red: {Centurion: null, Saturnine Centurion: {subTypes: Command, W: 3, sword: []}}}

- rule: Liquifractor Onslaught
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Liquifractor Onslaught, weapons: [{name: Liquifractor,
    ranged: {R: 1, FP: 3, RS: 4, D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Liquifractor Onslaught, dice: [6, 1, 3, 6, 6, 1, 6, 6],
    take: Test the Foe, told: "Blue Foe strikes first", wounds: {Foe: 1}]
  limits:
    - {when: there is no challenge, red: {Hero: {weapons: [{name: Liquifractor, ranged: {R: 24, FP: 3, RS: 4, D: 1}}]}},
      blue: {Foe: {at: [20, 30]}}, play: [finish: turn, notTold: Liquifractor, turn: [2, Red], to: move.SELECT, pass,
      notOffers: shoot]}

- rule: The Myrmidon's Path
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Myrmidon's Path, traits: Myrmidax, rifle: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Myrmidon's Path, dice: [6, 1, 3, 6, 6], take: Test the Foe,
    told: "Blue Foe strikes first", wounds: {Foe: 2}]
  limits:
    - {when: its weapon has Blast (3), red: {Hero: {rifle: [Blast (3)]}}, play: [take: challenge, take: accept,
      take: The Myrmidon's Path, dice: [6, 1, 3], take: Test the Foe, notTold: shoots at]}
    - {when: its weapon has Barrage (1), red: {Hero: {rifle: [Barrage (1)]}}, play: [take: challenge, take: accept,
      take: The Myrmidon's Path, dice: [6, 1, 3], take: Test the Foe, notTold: shoots at]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Myrmidon's Path]}

- rule: Power of the Machine Spirit
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: [Power of the Machine Spirit, Battlesmith (3)],
    traits: Malagra}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Power of the Machine Spirit, dice: [1, 2], take: Test the Foe,
    notOffers: share/a3, dice: [6, 1], take: share/a2i1, told: "= 11.", told: "4 attacks", wounds: {Hero: 2}]
  limits:
    - {when: the check fails, play: [take: challenge, take: accept, take: Power of the Machine Spirit, dice: [6, 6, 6,
      1], take: Test the Foe, told: "= 10.", wounds: {Hero: 2}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Power of the Machine Spirit]}

- rule: A Death Long Foreseen
  red: {Hero: {subTypes: Command, W: 3, rules: A Death Long Foreseen, weapons: [{name: Mercy and Forgiveness,
    melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, dice: [5], take: accept, dice: [1, 2, 1, 2, 1, 2], take: A Death Long Foreseen, dice: [6, 1,
    1, 1, 1, 6, 6, 5], take: Test the Foe, told: "= 12.", told: "3 attacks", wounds: {Hero: 3}]
  limits:
    - {when: the roll is a 4, play: [take: challenge, dice: [4], take: accept, notOffers: A Death Long Foreseen]}
    - {when: the checks fail, play: [take: challenge, dice: [5], take: accept, dice: [6, 6, 6, 6, 6, 6],
      take: A Death Long Foreseen, dice: [6, 1, 1, 1, 6, 6, 5], take: Test the Foe, told: "= 10.", wounds: {Hero: 2}]}

- rule: Dirty Fighter
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Dirty Fighter, A: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Dirty Fighter, dice: [4, 4, 6, 1, 4, 1, 4], take: Test the Foe,
    wounds: {Foe: 1}]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Dirty Fighter]}

- rule: Nostraman Courage
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Nostraman Courage, traits: Night Lords, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Guard: {}}}}
  play: [take: challenge, take: accept, take: Nostraman Courage, take: Test the Foe, dice: [1, 6, 6, 1, 6],
    take: [stand-in, Mate], wounds: {Hero: 3}, models: {Hero: 1}, until: The combat of, told: "Red Hero strikes at"]
  limits:
    - {when: it was chosen before, play: [take: challenge, take: accept, take: Nostraman Courage,
      take: Seize the Initiative, dice: [6, 1, 1], take: pass, take: again, notOffers: Nostraman Courage]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Nostraman Courage]}

- rule: Every Strike Foreseen
  red: {Hero: {subTypes: Command, W: 3, sword: [], disciplines: Divination, traits: Psyker}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, dice: [1, 2], take: Every Strike Foreseen, dice: [6, 1, 2, 1, 4],
    take: Test the Foe, wounds: {Foe: 2}]
  limits:
    - {when: the check fails, play: [take: challenge, take: accept, dice: [6, 6], take: Every Strike Foreseen, dice: [6,
      1, 2, 1, 2], take: Test the Foe, wounds: {Foe: 3}, notTold: Perils]}

- rule: The Shadowed Lord
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Shadowed Lord, hurt: 1, weapons: [{name: Talionis,
    melee: {D: 1}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Shadowed Lord, dice: [1, 6, 1, 1, 4, 1], take: Test the Foe,
    told: "= 5.", told: "with Talionis", take: break-off, told: "The challenge ends"]
  limits:
    - {when: it does not hit, play: [take: challenge, take: accept, take: The Shadowed Lord, dice: [1, 6],
      take: Test the Foe, notOffers: break-off, offers: again]}
    - {when: it is the enemy's turn, red: {Hero: {W: 9}}, blue: {Foe: {W: 9}}, play: [turn: [1, Blue], take: challenge,
      take: accept, take: Test the Foe, dice: [6, 1, 1, 1, 4, 1], take: The Shadowed Lord, notOffers: break-off,
      offers: again]}

- rule: Decapitation Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Decapitation Strike, traits: Raven Guard, A: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], SAV: 4+}}
  play: [take: challenge, take: accept, take: Decapitation Strike, dice: [4, 4, 6, 4, 1, 4, 1], take: Test the Foe,
    wounds: {Foe: 2}, notTold: makes a Focus, told: "2 attacks"]
  limits:
    - {when: the first attack fails to wound, play: [take: challenge, take: accept, take: Decapitation Strike, dice: [4,
      1, 1, 6, 6], take: Test the Foe, notTold: 2 attacks, wounds: {Foe: 3}]}
    - {when: it was chosen before, play: [take: challenge, take: accept, take: Decapitation Strike,
      take: Seize the Initiative, take: again, notOffers: Decapitation Strike]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Decapitation Strike]}

- rule: The Undying Fire
  red: {Hero: {subTypes: Command, W: 5, sword: [], rules: The Undying Fire, hurt: 2, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Undying Fire, dice: [6, 1, 1, 1, 6, 6, 2], take: Test the Foe,
    told: "= 8.", wounds: {Hero: 4}, pass, told: "Blue Foe wins the challenge, for 1"]
  limits:
    - {when: it is slain, red: {Hero: {W: 3}}, play: [take: challenge, take: accept, take: The Undying Fire, dice: [6,
      1, 1, 1, 6, 6, 6], take: Test the Foe, wounds: {Hero: 0}]}

- rule: Duty is Sacrifice
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Duty is Sacrifice, traits: Salamanders, SAV: 4+}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1, 1, 1, 1, 4, 1, 1],
    take: choose/add3, told: "= 13.", wounds: {Hero: 1}]
  limits:
    - {when: it slays its opponent first, blue: {Foe: {W: 1}}, play: [take: challenge, take: accept,
      take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1, 6, 1, 6], take: choose/add3, wounds: {Hero: 3}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Duty is Sacrifice]}

- rule: Spiteful Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Spiteful Strike, hurt: 1}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}}
  play: [take: challenge, take: accept, take: Spiteful Strike, dice: [3, 3], take: Test the Foe, models: {Foe: 0},
    wounds: {Hero: 2}, notTold: makes a Focus]
  limits:
    - {when: it is unhurt, red: {Hero: {hurt: 0}}, play: [take: challenge, take: accept, notOffers: Spiteful Strike]}
    - {when: the opponent lives, blue: {Foe: {W: 2}}, play: [take: challenge, take: accept, take: Spiteful Strike,
      dice: [3, 3], take: Test the Foe, models: {Hero: 0}, told: "Blue Foe wins"]}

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

- rule: [Solar Auxilia, Contemptuous Volley]
  red: {Hero: {subTypes: Command, W: 3, sword: [], traits: Solar Auxilia, rifle: [Pistol]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, offers: Contemptuous Volley]

- rule: Haunted
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Haunted}}
  blue: {Garviel Loken: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    score: [2, 0]]
  limits:
    - {when: he lives, blue: {Garviel Loken: {W: 2}}, play: [take: challenge, take: accept, take: Feint and Riposte,
      pass, dice: [6, 1, 6, 1, 6], take: Test the Foe, pass, score: [0, 0]]}
    - {when: another is slain, blue: {Garviel Loken: null, Foe: {at: [20, 21], subTypes: Champion}}}

- rule: Broken in Body
  red: {Hero: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], rules: Broken in Body}}
  play: [take: challenge, take: stand-aside, notTold: Disgraced, until: The combat of, notTold: Focus]

- rule: Honour Above All
  red: {Hero: {subTypes: Command, W: 3, sword: [], joins: Guard}, Guard: {at: [21.5, 20], rules: Honour Above All,
    sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {}}}}
  play: [take: [challenge, Hero], take: accept, take: Feint and Riposte, pass, take: Test the Foe, dice: [4, 3], pass,
    wounds: {Mate: 0}]
  limits:
    - {when: there is no challenge, play: [rolls: 4, finish: turn]}
    - {when: the duellist is one of the unit's own, red: {Hero: null, Guard: {at: [20, 20], count: 2,
      subTypes: Champion}}, play: [take: challenge, take: accept, rolls: 4, finish: turn]}

- rule: Merciless Strike
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Merciless Strike, traits: Sons of Horus}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Merciless Strike, dice: [6, 1, 4, 1, 4], take: Test the Foe, stat: [Foe,
    T, 3]]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Merciless Strike]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Merciless Strike]}

- rule: Howl of the Death Wolf
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Howl of the Death Wolf}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Howl of the Death Wolf, dice: [1, 1, 1, 4, 1, 4],
    take: Seize the Initiative, told: "= 10.", take: again, dice: [2, 1, 1], take: Seize the Initiative, told: "= 11.",
    take: again, offers: [Guard Up, Hero], notOffers: Howl of the Death Wolf]
  limits:
    - {when: it deals no wound, play: [take: challenge, take: accept, take: Howl of the Death Wolf,
      take: Seize the Initiative, take: again, offers: [Guard Up, Hero]]}

- rule: Head-taker
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Head-taker}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {}}}}
  play: [take: challenge, take: accept, take: Head-taker, dice: [2, 1], take: Test the Foe,
    told: "Red Hero strikes first"]

- rule: Lordsbane
  red: {Thegn: {subTypes: Command, W: 3, sword: [], rules: Lordsbane, and: {Varagyr: {count: 5, rules: Lordsbane}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe, pass,
    until: The combat of, told: "scores 4 points"]
  limits:
    - {when: it is slain, red: {Thegn: {W: 1}}, play: [take: challenge, take: accept, take: Feint and Riposte, pass,
      dice: [1, 6, 6, 1, 6], take: Test the Foe, wounds: {Thegn: 0}, notTold: scores]}
    - {when: fewer are left, red: {Thegn: {and: {Varagyr: {count: 2}}}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe, pass, told: "scores 2 points"]}

- rule: A Saga Woven of Glory
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: A Saga Woven of Glory, traits: Space Wolves, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: [], and: {Guard: {}}}}
  play: [take: challenge, take: accept, take: A Saga Woven of Glory, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    told: "Bare hands, 2 attacks"]
  limits:
    - {when: it wins without a kill, blue: {Foe: {W: 2}}, play: [take: challenge, take: accept,
      take: A Saga Woven of Glory, dice: [6, 1, 6, 1, 6], take: Test the Foe, until: The combat of,
      notTold: "Bare hands, 2 attacks"]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: A Saga Woven of Glory]}

- rule: No Prey Escapes
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: No Prey Escapes, traits: Space Wolves}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: No Prey Escapes, dice: [1, 6], take: Withdraw, offers: [Guard Up, Foe],
    take: Seize the Initiative, dice: [1, 6, 6], take: Guard Up, offers: [Guard Up, Foe]]
  limits:
    - {when: it has the Advantage, play: [take: challenge, take: accept, take: No Prey Escapes, dice: [6, 1],
      take: Test the Foe, offers: again]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: No Prey Escapes]}

- rule: Battle Meditation
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Battle Meditation}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6, 5], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: its opponent is less skilled, blue: {Foe: {WS: 3}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [1, 6, 6, 6, 6, 6, 5, 6], take: Test the Foe, wounds: {Hero: 2}]}
    - {when: it has Feel No Pain, red: {Hero: {rules: [Battle Meditation, Feel No Pain (6+)]}}}
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: Shadows of Judgement
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Shadows of Judgement}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [1, 6, 6, 1, 6, 5], take: Test the Foe,
    told: "= 6.", wounds: {Hero: 3}]
  limits:
    - {when: there is no challenge, play: [rolls: 6, finish: turn]}

- rule: Battle of the Wills
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Battle of the Wills, WP: 10}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Battle of the Wills, dice: [6, 1], take: Test the Foe, told: "= 13."]

- rule: Prophetic Duellist
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Prophetic Duellist, traits: Thousand Sons, WP: 9}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Prophetic Duellist, dice: [1, 4], take: Test the Foe, told: "= 9.",
    told: "Red Hero strikes first"]
  limits:
    - {when: the roll is higher, play: [take: challenge, take: accept, take: Prophetic Duellist, dice: [6, 1],
      take: Test the Foe, told: "= 10."]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Prophetic Duellist]}

- rule: Calculating Swordsman
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Calculating Swordsman}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [turn: [2, Red], take: challenge, take: accept, take: Calculating Swordsman, dice: [6, 1], take: Test the Foe,
    told: "= 12."]

- rule: Aegis of Wisdom
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Aegis of Wisdom, traits: Ultramarines, and: {Mate: {}}},
    Lords: {at: [5, 5], count: 2, subTypes: Command, traits: Ultramarines}, Ally: {at: [40, 5], subTypes: Command}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Aegis of Wisdom, dice: [6, 1], take: Test the Foe, told: "= 12."]
  limits:
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Aegis of Wisdom]}

- rule: Icon of Allegiance
  red: {Hero: {subTypes: Command, W: 3, sword: [], wargear: Icon of Allegiance}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    finish: battle, score: [2, 0]]
  limits:
    - {when: it wins only against a vehicle, red: {Hero: {S: 10}}, blue: {Foe: null,
      Tank: {type: vehicle, at: [20, 26], W: 1}},
      play: [rolls: 6, charge: [Hero, Tank], finish: turn, models: {Tank: 0}, finish: battle, score: [0, 0]]}
    - {when: it is Disgraced, blue: {Foe: {W: 9, LD: 12}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe, turn: [1, Blue], take: challenge,
      take: refuse, finish: battle, score: [0, 0]]}
    - {when: it is slain, red: {Hero: {W: 1}}, blue: {Foe: {W: 9, LD: 12}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe, turn: [1, Blue], rolls: 6, finish: turn,
      models: {Hero: 0}, finish: battle, score: [0, 3]]}

- rule: Death by a Thousand Cuts
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Death by a Thousand Cuts}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], hurt: 1}}
  play: [take: challenge, take: accept, take: Death by a Thousand Cuts, dice: [1, 6, 6, 1, 4], take: Test the Foe,
    wounds: {Hero: 3}]
  limits:
    - {when: its opponent is unhurt, blue: {Foe: {hurt: 0}}, play: [take: challenge, take: accept,
      take: Death by a Thousand Cuts, dice: [1, 6, 6, 1, 4], take: Test the Foe, wounds: {Hero: 2}]}

- rule: Seeker of Atonement
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Seeker of Atonement}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Seeker of Atonement, dice: [1, 6, 6, 1, 6, 4], take: Test the Foe,
    wounds: {Hero: 1}, told: "Red Hero takes the Advantage"]
  limits:
    - {when: it rolls a 3, play: [take: challenge, take: accept, take: Seeker of Atonement, dice: [1, 6, 6, 1, 6, 3],
      take: Test the Foe, models: {Hero: 0}]}
    - {when: it is not felled, red: {Hero: {W: 2}}, play: [take: challenge, take: accept, take: Seeker of Atonement,
      dice: [1, 6, 6, 1, 6], take: Test the Foe, notTold: takes the Advantage]}

- rule: The Path of the Warrior
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Path of the Warrior, traits: White Scars, hurt: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Path of the Warrior, take: Test the Foe, dice: [4, 1],
    take: choose/strikehigh, told: "= 8."]
  limits:
    - {when: it calls high and rolls low, play: [take: challenge, take: accept, take: The Path of the Warrior,
      take: Test the Foe, dice: [2, 1], take: choose/strikehigh, told: "= 4."]}
    - {when: it calls low and rolls high, play: [take: challenge, take: accept, take: The Path of the Warrior,
      take: Test the Foe, dice: [4, 1], take: choose/strikelow, told: "= 6."]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: The Path of the Warrior]}

- rule: The Path of the Warrior
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Path of the Warrior, traits: White Scars, hurt: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: The Path of the Warrior, take: Test the Foe, dice: [3, 1],
    take: choose/strikelow, told: "= 7."]

- rule: Beseech the Gods
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Beseech the Gods, traits: Word Bearers}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, dice: [1, 2], take: Beseech the Gods, dice: [6, 1, 1],
    take: Seize the Initiative, take: again, stat: [Hero, S, 5], stat: [Hero, A, 2]]
  limits:
    - {when: it is the second round, play: [take: challenge, take: accept, take: Taunt and Bait, dice: [6, 1, 1],
      take: Seize the Initiative, take: again, offers: Guard Up, notOffers: Beseech the Gods]}
    - {when: its own check fails, red: {Hero: {SAV: 2+, INV: 2+, and: {Mate: {WP: 12,
      rules: Beseech the Gods, traits: Word Bearers}}}}, play: [take: challenge, take: accept, dice: [5, 5, 6],
      take: Beseech the Gods, wounds: {Hero: 2, Mate: 1}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Beseech the Gods]}

- rule: Lord of the Red Sands
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Lord of the Red Sands}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Second: {subTypes: Champion}}}}
  play: [take: challenge, take: [accept, Foe], take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    pass, take: [challenge, Hero], take: accept, told: Second of Blue Foe accepts, take: Feint and Riposte, pass,
    dice: [6, 1, 6, 1, 6], take: Test the Foe, until: The combat of, told: "the challenge +2"]
  limits:
    - {when: nobody else can accept, blue: {Foe: {and: null}}, play: [take: challenge, take: accept,
      take: Feint and Riposte, pass, dice: [6, 1], take: Test the Foe, finish: turn]}

- rule: Brutal Dismemberment
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Brutal Dismemberment, traits: World Eaters}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}}
  play: [take: challenge, take: accept, take: Brutal Dismemberment, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    told: "for 3 points"]
  limits:
    - {when: its opponent lives, blue: {Foe: {W: 2}}, play: [take: challenge, take: accept, take: Brutal Dismemberment,
      dice: [6, 1, 6, 1, 6], take: Test the Foe, pass, told: "for 1 point"]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Brutal Dismemberment]}

- rule: Violent Overkill
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Violent Overkill, traits: World Eaters, A: 2}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: [], and: {Mate: {}}}, Others: {at: [19, 20], count: 2,
    spaced: -1.5}}
  play: [take: challenge, take: accept, take: Violent Overkill, dice: [6, 1, 6, 6, 6, 6, 6, 6], take: Test the Foe,
    pass, models: {Foe: 0, Others: 1}]
  limits:
    - {when: its opponent lives, blue: {Foe: {W: 4}}, play: [take: challenge, take: accept, take: Violent Overkill,
      dice: [6, 1, 6, 6, 6, 6, 6, 6], take: Test the Foe, wounds: {Foe: 1, Mate: 1}]}
    - {when: it lacks the trait, red: {Hero: {traits: null}}, play: [take: challenge, take: accept,
      notOffers: Violent Overkill]}

- rule: Spiteful Demise
  red: {Hero: {subTypes: Command, W: 1, sword: [], rules: Spiteful Demise, traits: Iron Warriors}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: [], and: {Mate: {count: 3, T: 10}}}}
  play: [take: challenge, take: accept, take: Spiteful Demise, dice: [1, 6, 6, 1, 6, 2], take: Test the Foe,
    wounds: {Foe: 1}]

- rule: Icon of Allegiance
  red: {Hero: {subTypes: Command, W: 3, sword: [], wargear: Icon of Allegiance, joins: Guard}, Guard: {at: [21.5, 20]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    finish: battle, score: [2, 0]]

- rule: Icon of Allegiance
  red: {Hero: {subTypes: Command, W: 3, sword: [], wargear: Icon of Allegiance},
    Rival: {at: [5, 5], wargear: Icon of Allegiance}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    finish: battle, score: [2, 0]]

- rule: Icon of Allegiance
  red: {Hero: {W: 3, sword: [], wargear: Icon of Allegiance, and: {Mate: {subTypes: Champion, sword: []}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 1, sword: []}, Far: {at: [40, 40]}}
  play: [take: challenge, take: accept, take: Feint and Riposte, pass, dice: [6, 1, 6, 1, 6], take: Test the Foe,
    finish: battle, score: [1, 0]]

- rule: Duty is Sacrifice
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: Duty is Sacrifice, traits: Salamanders, and: {Mate: {}}}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Duty is Sacrifice, take: Test the Foe, dice: [6, 1],
    take: choose/add2, wounds: {Hero: 1, Mate: 1}]

- rule: Sword of the Order
  red: {Hero: {subTypes: Command, W: 3, rules: Sword of the Order, traits: Dark Angels, A: 3,
    weapons: [{name: Power sword, melee: {D: 1, traits: [Sword of the Order]}}]}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Sword of the Order, dice: [6, 1], take: Test the Foe, told: "3 attacks"]

- rule: Alone and Forgotten
  red: {Tartaros Centurion: {subTypes: Command, W: 3, sword: []}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  redArmy: Alone and Forgotten
  play: [finish: turn, told: "goes to Red, 4 to 0"]
