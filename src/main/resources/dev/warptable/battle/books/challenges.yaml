rules:
  # Book: Alpha Legion
  - name: I Am Alpharius
    aliases: ["Gambit: I Am Alpharius"]
    text: In the first round only. The opponent's Initiative with its weapon counts as 1 for the round.
    trait: Alpha Legion
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: combat initiative, set: 1, for: other, when: {during: challenge}}

  # Book: Anathema Psykana
  - name: The Soulless Queen
    text: The model has the Gambit Abyssal Strike.
    gain: [Abyssal Strike]

  - name: Abyssal Strike
    text: The duellist adds to its Focus roll as much as its printed Willpower exceeds its opponent's present Willpower.
    gambit:
      effects:
        - {modify: focus roll, add: {stat: WP, less: {stat: WP, now: true, of: other model}, atLeast: 0}}

  # Book: Blackshields
  - name: The Riven Hound
    text: The duellist makes only one attack, with 4 more Strength and 2 more damage.
    gambit:
      effects:
        - {modify: duel attacks, atMost: 1}
        - {modify: S, add: 4, when: {during: melee}}
        - {modify: damage, add: 2, when: {during: melee}}

  - name: Beholden to None
    text: >-
      Only against a Unique model or a Paragon. If the duellist is slain in the round, its opponent takes D3 wounds with
      the AP and damage of the duellist's weapon, after the challenge is scored.
    ruling: The wounds can be saved as usual.
    gambit:
      when: {otherModel: [Unique, Paragon]}
      reason: The opponent must be Unique or a Paragon.
      effects:
        - {modify: parting dice, add: 1}

  # Book: Blood Angels
  - name: Angelic Descent
    text: >-
      In the first round only, in the turn of a successful charge. The duellist adds the X of its opponent's Bulky to
      its Focus roll.
    ruling: A Disordered charge does not count.
    gambit:
      when: {model: {duel: first round}, unit: {is: charged, isNot: disordered}}
      reason: It can be chosen only in the first round, after a charge.
      effects:
        - {modify: focus roll, add: {rule: Bulky, of: other model}}

  - name: Archein of Wisdom
    text: The duellist adds 1 to its Focus roll for each hit that its opponent scored in the last round.
    gambit:
      effects:
        - {modify: focus roll, add: {count: hits, of: other model}}

  - name: Thrall of the Red Thirst
    text: >-
      Lost wounds do not lower the duellist's Focus roll, and its wounds do 1 more damage, but it has no Outside
      Support.
    trait: Blood Angels
    gambit:
      effects:
        - {forbid: focus with wounds}
        - {modify: damage, add: 1}
        - {modify: outside support, set: 0}

  # Book: Cults Abominatio
  - name: Osmeotic Regeneration
    text: >-
      Nothing but Initiative raises the duellist's Focus roll. If it survives the round and its opponent has lost a
      wound to it, it regains one.
    gambit:
      effects:
        - {forbid: focus with bonuses}
        - {after: duel round, onSelf: true, when: {model: {duel: drew blood}}, then: {do: heal, wounds: 1}}

  # Book: Daemons of the Ruinstorm
  - name: Champion of the Dominion
    text: The model must issue and accept challenges.
    ruling: Since it can never refuse, it is never Disgraced and takes no wounds for that.
    effects:
      - {forbid: refuse challenges, reason: A Champion of the Dominion must fight the challenge.}

  # Book: Dark Angels
  - name: Armour of the Forest
    text: In a challenge, each wound does 1 less damage to the model, but at least 1.
    effects:
      - {modify: damage taken, add: -1, when: {model: {duel: duelling}}}

  - name: The Lion's Choler
    text: Only with 2 wounds left or fewer. The duellist adds 2 to its Focus roll, which its lost wounds do not lower.
    gambit:
      when: {model: {maxWounds: 2}}
      reason: The model must have 2 wounds left or fewer.
      effects:
        - {modify: focus roll, add: 2}
        - {forbid: focus with wounds}

  - name: Sword of the Order
    text: >-
      With a chainsword, power sword, force sword, paragon blade or Sword of the Order, the duellist has one attack
      fewer and Critical Hit (6+). A Critical Hit that it already has is 1 better.
    ruling: Any weapon whose name holds one of those counts, such as a heavy chainsword.
    trait: Dark Angels
    gambit:
      effects:
        - gain: Stroke of the Order
          when: {weapon: {use: melee, containing: [chainsword, power sword, force sword, paragon blade]}}
        - {gain: Stroke of the Order, when: {weapon: {use: melee, traits: Sword of the Order}}}

  - name: Stroke of the Order
    text: The model has one attack fewer, and a critical hit on a 6 or on 1 less than its Critical Hit needs.
    effects:
      - {modify: attacks, add: -1}
      - {modify: critical roll, atMost: 6}
      - {adjust: Critical Hit, add: -1}

  # Book: Death Guard
  - name: Preternatural Resilience
    text: In a challenge, any Critical Hit of the model's opponent counts as Critical Hit (6+).
    effects:
      - {adjust: Critical Hit, set: 6, for: other, when: {bearer: {duel: duelling}}}

  - name: Steadfast Resilience
    aliases: ["Gambit: Steadfast Resilience", Gambit]
    text: Against its opponent's attacks, the duellist's Toughness is that model's printed Weapon Skill.
    trait: Death Guard
    gambit:
      effects:
        - {modify: T, set: {stat: WS, of: other model}, when: {otherModel: {duel: duelling}}}

  - name: Witchblood
    aliases: ["Gambit: Witchblood"]
    text: >-
      Once in the battle. Before the Focus roll the duellist may make a Willpower check. A pass gives it 2 more Attacks
      and Strength for the round. A failure deals it a wound of AP 2, which only an invulnerable save can stop.
    ruling: The roster says whether the model has Biomancy, which it does in an army without Mortarion.
    gambit:
      once: battle
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            optional: true
            options:
              - name: Make the check
                then:
                  do: check
                  stat: WP
                  by: bearer
                  pass: {do: apply, until: round, effects: [{modify: [A, S], add: 2}]}
                  fail: {do: wounds, wounds: 1, ap: 2, damage: 1, saves: invulnerable}

  # Book: Divisio Assassinorum
  - name: Frenzon Rage
    text: The model has the Gambit Biological Overload, and must choose it.
    gain: [Biological Overload]

  - name: Biological Overload
    text: >-
      It must be chosen. The duellist has 3 more on its Focus roll and 3 more Attacks. Once both have struck, it takes a
      wound of AP 2 for each 1 that it rolled to hit.
    gambit:
      compulsory: true
      effects:
        - {modify: [focus roll, A], add: 3}
        - {after: fumbles, onSelf: true, then: {do: wounds, wounds: 1, ap: 2, damage: 1, saves: all}}

  - name: Death's Artisan
    text: The model has the Gambit Mirror-form, and must choose it.
    gain: [Mirror-form]

  - name: Mirror-form
    text: It must be chosen. The duellist hits on 4+ whatever its opponent's skill, and strikes back even if slain.
    gambit:
      compulsory: true
      effects:
        - {modify: hit roll, set: 4, when: {during: melee}}
        - {allow: strike when slain}

  # Book: Emperors Children
  - name: Sublime Swordsman
    text: >-
      With the Advantage in a challenge, the model has as many more Attacks as its printed Initiative exceeds its
      opponent's.
    effects:
      - modify: A
        add: {stat: I, less: {stat: I, of: other model}, atLeast: 0}
        when: {model: {duel: advantage}, otherModel: {duel: duelling}}

  - name: Avatar of Perfection
    text: In its own turn the model must issue a challenge if it can. Its Heroic Intervention is free.
    effects:
      - {forbid: refuse challenges, when: {ownTurn: true}, reason: The Avatar of Perfection must issue a challenge.}
      - {modify: reaction cost, set: 0, when: {reaction: Heroic Intervention}}

  - name: The Faultless Blade
    text: Paragon of Excellence adds 4 to the model's Focus roll, not 2.
    effects:
      - {modify: focus roll, add: 2, when: {model: {gambit: Paragon of Excellence}}}

  - name: A Brother Betrayed
    text: The model has the Gambit Bite of the Betrayed.
    gain: [Bite of the Betrayed]

  - name: Bite of the Betrayed
    text: >-
      In the first round only, against the Emperor's Children, World Eaters, Sons of Horus or Death Guard. The duellist
      has 1 more Weapon Skill, Strength and Toughness for the whole challenge.
    gambit:
      when:
        model: {duel: first round}
        otherModel: [Emperor's Children, World Eaters, Sons of Horus, Death Guard]
      reason: It can be chosen only in the first round, against one of the four Legions that it names.
      untilEnd:
        - {modify: [WS, S, T], add: 1}

  - name: Vengeful Hate
    text: >-
      The model may fight challenges in a combat with Fulgrim, Transfigured or not, and must accept a challenge that he
      issues.
    effects:
      - {allow: duel, when: {combat: {any: {named: [Fulgrim, Fulgrim Transfigured]}}}}
      - forbid: refuse challenges
        when: {otherModel: {named: [Fulgrim, Fulgrim Transfigured]}}
        reason: A model with Vengeful Hate must accept Fulgrim's challenge.

  - name: Paragon of Excellence
    text: In the first round only. The duellist adds 2 to its Focus roll.
    trait: Emperor's Children
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: focus roll, add: 2}

  - name: The Broken Mirror
    text: The duellist's Outside Support is doubled, and it adds 1 more to its Focus roll if its unit is Stupefied.
    trait: Emperor's Children
    gambit:
      effects:
        - {modify: outside support, times: 2}
        - {modify: focus roll, add: 1, when: {unit: {any: Stupefied}}}

  # Book: Imperial Fists
  - name: Slayer of Kings
    text: >-
      In its own turn the model must issue a challenge if it can, ahead of any friend. Whenever it challenges, its
      player names the enemy who must accept. If that one stands aside, its Wounds are scored in the combat and another
      is named.
    ruling: A reaction that spurns the challenge comes before anyone is named, so it scores nothing.
    effects:
      - {forbid: refuse challenges, when: {ownTurn: true}, reason: The Slayer of Kings must issue a challenge.}
      - {allow: challenge first, when: {ownTurn: true}}
      - {allow: name opponent}

  - name: Death's Champion
    text: The duellist's blows have Critical Hit (5+).
    gambit:
      effects:
        - {gain: Critical Hit (5+), when: {during: melee}}

  - name: Bulwark of the Imperium
    text: A wound roll of 4 or less against the duellist always fails.
    gambit:
      effects:
        - {modify: failing wound roll, base: 4, for: other}

  - name: The Tyrant's Regalia
    text: In a challenge the model has Feel No Pain (5+).
    effects:
      - {gain: Feel No Pain (5+), when: {model: {duel: duelling}}}

  - name: The Line Unbroken
    text: The duellist has 2 more Attacks if its opponent has the Advantage.
    gambit:
      effects:
        - {modify: A, add: 2, when: {otherModel: {duel: advantage}}}

  - name: Hammerblow
    text: The duellist must strike with its weapon Hammerblow, which it can use at no other time.
    effects:
      - {forbid: use weapon, when: {weapon: {named: Hammerblow}}, unless: {model: {gambit: Hammerblow}}}
    gambit:
      effects:
        - {forbid: use weapon, when: {during: melee}, unless: {weapon: {named: Hammerblow}}}

  - name: Executioner's Tax
    text: The duellist rolls two dice for Focus and keeps the lower. Its blows have Critical Hit (6+).
    gambit:
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {gain: Critical Hit (6+), when: {during: melee}}

  - name: Shield Master
    text: Being Heavy does not lower the model's Focus rolls.
    effects:
      - {ignore: Heavy Sub-Type, about: focus roll}

  - name: A Wall Unyielding
    text: The duellist adds no Initiative to its Focus roll, and has Eternal Warrior (1) for the round.
    trait: Imperial Fists
    gambit:
      effects:
        - {forbid: focus with initiative}
        - {gain: Eternal Warrior (1)}

  # Book: Iron Hands
  - name: Tempered by War
    aliases: ["Gambit: Tempered by War"]
    text: The duellist has Toughness 8 for the round.
    gambit:
      effects:
        - {modify: T, set: 8}

  - name: Legion of One
    text: The duellist's Outside Support is doubled, and its opponent's is at most 2.
    trait: Iron Hands
    gambit:
      effects:
        - {modify: outside support, times: 2}
        - {modify: outside support, atMost: 2, for: other}

  # Book: Iron Warriors
  - name: The Breaker
    text: >-
      In the first round only. The duellist makes no attacks. Instead one Iron Warriors unit that is not locked, within
      12 inches of an enemy in the combat, may fire snap shots at its opponent, with no Blasts or Templates.
    ruling: The unit needs range and sight to the opponent's unit, and shoots when the duellist would strike.
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: duel attacks, set: 0}
        - {allow: fire into duel, for: friends, when: {within: 12, unit: {all: Iron Warriors, isNot: locked}}}
        - {forbid: aim, for: friends, when: {during: into duel}}
        - {forbid: use weapon, for: friends, when: {during: into duel, weapon: {with: [Blast, Template]}}}
        - {forbid: take wounds, for: enemies, when: {during: into duel}, unless: {model: {duel: duelling}}}

  - name: Spiteful Demise
    aliases: ["Gambit: Spiteful Demise"]
    text: >-
      If its opponent slays the duellist in the round, it takes a hit of strength 6, AP 4 and damage 2, with Breaching
      (5+).
    ruling: The hit is always made, since it can only help.
    trait: Iron Warriors
    gambit:
      effects:
        - after: slain
          when: {during: challenge}
          then: {do: hits, hits: 1, strength: 6, ap: 4, damage: 2, rules: [Breaching (5+)]}

  # Book: Legio Custodes
  - name: Raptor's Surge
    text: The duellist has as many more Attacks as its opponent's Outside Support exceeds its own, up to 3.
    gambit:
      effects:
        - modify: A
          add:
            {count: outside support, of: other model, less: {count: outside support, of: model}, atLeast: 0, atMost: 3}

  - name: Heaven's Strike
    text: With a weapon that has Critical Hit (6+), the duellist has Critical Hit (5+) and half its Attacks.
    ruling: The half is rounded down, as any characteristic is.
    gambit:
      effects:
        - {adjust: Critical Hit, set: 5, when: {during: melee, weapon: {with: Critical Hit (6+)}}}
        - {modify: A, halve: down, when: {during: melee, weapon: {with: Critical Hit (6+)}}}

  - name: Stone's Aegis
    text: Only with a shield. The duellist has 1 more Toughness, but its wound rolls of 1 and 2 always fail.
    gambit:
      when: {model: Shield}
      reason: The model needs the trait Shield.
      effects:
        - {modify: T, add: 1}
        - {modify: failing wound roll, base: 2}

  - name: World Serpent's Bane
    text: The duellist makes only one attack, whose damage is the number of wounds that the duellist has left.
    gambit:
      effects:
        - {modify: duel attacks, atMost: 1}
        - {modify: damage, set: {stat: W, now: true}, when: {during: melee}}

  # Book: Legiones Astartes
  - name: Alone and Forgotten
    text: The army's Centurions, in plain, Cataphractii or Tartaros armour, have To Fight and Die Alone.
    ruling: The roster holds their two raised characteristics.
    profile:
      - any: [Centurion, Cataphractii Centurion, Tartaros Centurion]
        gain: [To Fight and Die Alone]

  # Book: Mechanicum
  - name: Liquifractor Onslaught
    aliases: ["Gambit: Liquifractor Onslaught"]
    text: >-
      The duellist rolls two dice for Focus and keeps the lower. Before either strikes, it shoots its opponent with its
      Liquifractor, which it can use at no other time.
    effects:
      - forbid: use weapon
        when: {weapon: {named: Liquifractor}}
        unless: {model: {gambit: Liquifractor Onslaught}}
    gambit:
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {allow: fire before strikes, when: {weapon: {named: Liquifractor}}}

  - name: The Myrmidon's Path
    aliases: ["Gambit: The Myrmidon's Path"]
    text: >-
      The duellist rolls two dice for Focus and keeps the lower. Before either strikes, it may shoot its opponent with
      one weapon that is no Blast, Template or Barrage.
    trait: Myrmidax
    gambit:
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {allow: fire before strikes, when: {weapon: {without: Barrage}}}

  - name: Power of the Machine Spirit
    aliases: ["Gambit: Power of the Machine Spirit"]
    text: >-
      If the duellist passes an Intelligence check, it shares the X of its Battlesmith among its Weapon Skill, Strength,
      Attacks and Initiative for the round, at most 2 to each. Once both have struck it suffers Feedback: a wound of AP
      2 with no save.
    ruling: The gains last for the whole round, and the Feedback comes whether or not the check was passed.
    trait: Malagra
    gambit:
      effects:
        - after: focus start
          onSelf: true
          then:
            do: check
            stat: IN
            by: bearer
            pass: {do: share, points: {rule: Battlesmith, of: bearer}, among: [WS, S, A, I], atMost: 2, until: round}
        - {after: duel round, onSelf: true, then: {do: wounds, wounds: 1, ap: 2, damage: 1}}

  # Book: Night Lords
  - name: A Death Long Foreseen
    aliases: ["Gambit: A Death Long Foreseen"]
    text: >-
      Open only on a roll of 5+ in each Face-Off. The duellist makes three Willpower checks, for Feel No Pain (5+), for
      1 more Attack, and for 2 more Initiative with Mercy and Forgiveness. Each lasts for the round.
    ruling: The roll and the checks are always made, since they can only help.
    gambit:
      roll: 5
      effects:
        - after: choosing a gambit
          onSelf: true
          then:
            - {do: check, stat: WP, by: bearer, pass: {do: grant, rule: Feel No Pain (5+), until: round}}
            - {do: check, stat: WP, by: bearer, pass: {do: modify, stat: A, by: 1, until: round}}
            - do: check
              stat: WP
              by: bearer
              pass:
                do: apply
                until: round
                effects: [{modify: combat initiative, add: 2, when: {weapon: {named: Mercy and Forgiveness}}}]

  - name: Dirty Fighter
    aliases: ["Gambit: Dirty Fighter"]
    text: In the first round only. The duellist makes one extra attack before the Focus roll.
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: opening attacks, base: 1}

  - name: Nostraman Courage
    text: >-
      Once in a challenge. When both Gambits are chosen, the duellist may go back to the main fight, and any other model
      of its unit takes its place.
    ruling: Wounds that each side has dealt so far still count toward the result.
    trait: Night Lords
    gambit:
      once: challenge
      effects:
        - {allow: send stand in}

  # Book: Psychic
  - name: Every Strike Foreseen
    text: If the duellist passes a Willpower check, which cannot cause Perils, it hits on 2+ for the round.
    gambit:
      effects:
        - after: choosing a gambit
          onSelf: true
          then:
            do: check
            stat: WP
            by: bearer
            pass: {do: apply, until: round, effects: [{modify: hit roll, atMost: 2, when: {during: melee}}]}

  # Book: Raven Guard
  - name: The Shadowed Lord
    text: >-
      The duellist must strike with Talionis, and its lost wounds do not lower its Focus roll. If it hits in its own
      turn, it may end the challenge after the round without the Advantage.
    gambit:
      effects:
        - {forbid: use weapon, when: {during: melee}, unless: {weapon: {named: Talionis}}}
        - {forbid: focus with wounds}
        - {allow: break off, when: {ownTurn: true, model: {duel: hit}}}

  - name: Decapitation Strike
    text: >-
      Once in a challenge. With no Focus roll, the duellist makes one of its attacks first. It makes the rest only if
      that one hits and wounds, saved or not.
    ruling: The duellist has the Advantage for the round, with its extra attack.
    trait: Raven Guard
    gambit:
      once: challenge
      effects:
        - {modify: opening attacks, base: 1}
        - {allow: take advantage}
        - {modify: duel attacks, add: -1}
        - {modify: duel attacks, set: 0, unless: {model: {duel: opened with a wound}}}

  # Book: Salamanders
  - name: The Undying Fire
    text: Nothing but Initiative raises the duellist's Focus roll. If it survives the round, it regains D3 wounds.
    gambit:
      effects:
        - {forbid: focus with bonuses}
        - {after: duel round, onSelf: true, when: {model: {wounded: true}}, then: {do: heal, wounds: D3}}

  - name: Duty is Sacrifice
    text: >-
      The duellist adds 1, 2 or 3 to its Focus roll, as its player likes. When its opponent strikes, it also takes that
      many wounds of AP 5 and damage 1, with its usual saves.
    ruling: It takes none if the opponent is slain before striking.
    trait: Salamanders
    gambit:
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            options:
              - name: Add 1
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 1}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 1, ap: 5, damage: 1, saves: all}
              - name: Add 2
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 2}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 2, ap: 5, damage: 1, saves: all}
              - name: Add 3
                then:
                  do: apply
                  until: round
                  effects:
                    - {modify: focus roll, add: 3}
                    - after: opponents strikes
                      onSelf: true
                      then: {do: wounds, wounds: 3, ap: 5, damage: 1, saves: all}

  # Book: Shattered Legions
  - name: Spiteful Strike
    text: >-
      Only when wounded. In place of the Focus roll the duellist makes one attack, with 1 added to its hit and wound
      rolls. If that does not slay its opponent, the duellist is slain.
    gambit:
      when: {model: {wounded: true}}
      reason: The model must have lost a wound.
      effects:
        - {modify: opening attacks, base: 1}
        - {modify: [hit roll, wound roll], add: 1, when: {during: opening attack}}
        - {forbid: outlive opening}

  # Book: Solar Auxilia
  - name: Contemptuous Volley
    aliases: ["Gambit: Contemptuous Volley"]
    text: The duellist may shoot its opponent with a Pistol at once. If the opponent lives, it has the Advantage.
    ruling: >-
      The catalogue gives it to nobody, so every Solar Auxilia model has it. No marker can be placed in a duel, so a
      Pistol that is a Blast or a Template cannot fire.
    gambit:
      effects:
        - {allow: fire in face off, when: {weapon: {with: Pistol}}}
        - {allow: take advantage, for: other}

  # Book: Sons of Horus
  - name: Haunted
    text: The model's player scores 2 victory points if Garviel Loken is slain in a challenge with it.
    effects:
      - after: duel end
        onSelf: true
        when: {otherModel: {named: Garviel Loken, duel: slain}}
        then: {do: score, points: 2}

  - name: Broken in Body
    text: The model may stand aside from each enemy challenge, and so neither fights it nor is Disgraced.
    effects:
      - {allow: stand aside}

  - name: Honour Above All
    text: >-
      If a character that has joined the unit fights a challenge, the model adds 1 to its wound rolls in that turn's
      Fight sub-phase.
    effects:
      - after: duel start
        for: unit
        onSelf: true
        when: {model: {isNot: Honour Above All}, unit: {is: joined}}
        then: {do: mark, name: Honour Bound, until: fight}
      - {modify: wound roll, add: 1, when: {model: Honour Bound, subPhase: fight}}

  - name: Merciless Strike
    text: In the first round only. The duellist's weapon has Phage (T) for the round.
    trait: Sons of Horus
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {gain: Phage (T)}

  # Book: Space Wolves
  - name: Howl of the Death Wolf
    aliases: ["Gambit: Howl of the Death Wolf"]
    text: >-
      Once in the battle. The duellist adds 5 to its Focus roll, and keeps this Gambit and no other until a round in
      which it deals no unsaved wound.
    gambit:
      once: battle
      keptWhile: {model: {duel: drew blood}}
      effects:
        - {modify: focus roll, add: 5}

  - name: Head-taker
    text: The duellist's opponent has no Outside Support.
    gambit:
      effects:
        - {modify: outside support, set: 0, for: other}

  - name: Lordsbane
    text: A Thegn who survives a challenge scores 1 in the combat for each Varagyr in its unit, up to 4.
    ruling: The Thegn is not one of the Varagyr, and need not win.
    effects:
      - modify: challenge points
        add: {count: models, only: {named: Varagyr}, atMost: 4}
        when: {model: {named: Thegn, minWounds: 1}}

  - name: A Saga Woven of Glory
    text: If the duellist wins by slaying its opponent in this round, its unit has 1 more Attack in the fight.
    trait: Space Wolves
    gambit:
      effects:
        - after: duel end
          onSelf: true
          when: {model: {duel: winner}, otherModel: {duel: slain}}
          then: {do: modify, stat: A, by: 1, until: fight}

  - name: No Prey Escapes
    text: From now on the opponent cannot end the challenge by any means while both duellists stand.
    ruling: It lasts for the whole challenge, which the duellist's own player may still end.
    trait: Space Wolves
    gambit:
      untilEnd:
        - {forbid: end duel, for: other}

  # Book: Special Rules
  - name: Battle Meditation
    text: >-
      In a challenge the model ignores a wound on a 6, as with Feel No Pain, or on a 5+ if its opponent's Weapon Skill
      is at least its own. A model that has Feel No Pain gains nothing.
    effects:
      - modify: mitigation roll
        atMost:
          stat: WS
          now: true
          less: {stat: WS, now: true, of: enemies, only: {duel: duelling}}
          number: 5
          atLeast: 5
          atMost: 6
        when: {model: {duel: duelling, isNot: Feel No Pain}}
        unless: {during: perils}

  - name: Shadows of Judgement
    text: In a challenge the model has Duellist's Edge (1) and Feel No Pain (5+).
    effects:
      - {gain: [Duellist's Edge (1), Feel No Pain (5+)], when: {model: {duel: duelling}}}

  # Book: Thousand Sons
  - name: Battle of the Wills
    text: The duellist adds to its Focus roll as much as its printed Willpower exceeds its opponent's.
    gambit:
      effects:
        - {modify: focus roll, add: {stat: WP, less: {stat: WP, of: other model}, atLeast: 0}}

  - name: Prophetic Duellist
    aliases: [Prophetic Duelist]
    text: The duellist's Focus roll comes to at least its Willpower.
    ruling: The Willpower is used whenever it is the higher.
    trait: Thousand Sons
    gambit:
      effects:
        - {modify: focus total, atLeast: {stat: WP, now: true}}

  # Book: Ultramarines
  - name: Calculating Swordsman
    text: The duellist adds the number of the battle turn to its Focus roll, up to 4.
    gambit:
      effects:
        - {modify: focus roll, add: {count: battle turns, atMost: 4}}

  - name: Aegis of Wisdom
    text: >-
      In place of Outside Support, the duellist adds 1 to its Focus roll for each other Ultramarines Command model of
      its side on the table.
    trait: Ultramarines
    gambit:
      effects:
        - {modify: outside support, set: 0}
        - modify: focus roll
          add:
            count: models
            of: friends
            only: {is: [Command, Ultramarines]}
            less: {count: models, of: model, only: Command}

  # Book: Wargear
  - name: Icon of Allegiance
    text: >-
      The model gains an Honour Point for each challenge that it wins, and for each combat that its side wins against
      more than vehicles. It loses them all if its unit is Disgraced. When the battle ends, the surviving model with the
      most scores them as victory points.
    ruling: The points are kept by unit, so bearers in one unit share them.
    effects:
      - after: duel end
        onSelf: true
        when: {model: {duel: winner}}
        then: {do: mark, name: Honour Point, counts: true, until: battle}
      - after: winning a combat
        when: {unit: {is: locked}}
        then: {do: mark, name: Honour Point, counts: true, until: battle}
      - {after: disgrace, then: {do: lose, name: Honour Point}}
      - {modify: final points, add: {mark: Honour Point}}

  # Book: White Scars
  - name: Death by a Thousand Cuts
    text: If the opponent has lost a wound, its attacks have 1 less strength, but at least 1.
    gambit:
      effects:
        - {modify: strength, add: -1, floor: 1, for: other, when: {model: {duel: duelling, wounded: true}}}

  - name: Seeker of Atonement
    aliases: [Seeker of Atonment]
    text: If its opponent fells the duellist, on a 4+ it fights on with 1 wound and takes the Advantage.
    ruling: It takes the Advantage once both have struck, so it gains no attack by it.
    gambit:
      effects:
        - {modify: survival roll, atMost: 4, when: {during: challenge}}
        - {allow: regain advantage, when: {model: {duel: cheated death}}}

  - name: The Path of the Warrior
    aliases: [Path of the Warrior]
    text: >-
      The duellist calls its Focus die low (1 to 3) or high (4 to 6). If it is right, nothing lowers that Focus roll.
    ruling: The catalogue's unused Path of the Warrior is this Gambit, misprinted with the text of Swift of Action.
    trait: White Scars
    gambit:
      effects:
        - after: focus start
          onSelf: true
          then:
            do: choose
            options:
              - name: Strike High
                then: {do: apply, until: round, effects: [{forbid: focus with penalties, when: {hitRoll: 4}}]}
              - name: Strike Low
                then: {do: apply, until: round, effects: [{forbid: focus with penalties, unless: {hitRoll: 4}}]}

  # Book: Word Bearers
  - name: Beseech the Gods
    text: >-
      In the first round only. If the duellist passes a Willpower check, it has 1 more Strength and Attack for the whole
      challenge. If it fails, it loses a wound with no save.
    trait: Word Bearers
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - after: choosing a gambit
          onSelf: true
          then:
            do: check
            stat: WP
            by: bearer
            pass: {do: apply, until: challenge, effects: [{modify: [S, A], add: 1}]}
            fail: {do: wounds, wounds: 1, ap: 2, damage: 1}

  # Book: World Eaters
  - name: Lord of the Red Sands
    aliases: ["Gambit: Lord of the Red Sands"]
    text: >-
      After a challenge that it issued, the model may issue another in the same combat, to an enemy that has not
      duelled. Each of them scores.
    ruling: The model always has this, and need not choose it as its Gambit.
    effects:
      - {allow: challenge again}

  - name: Brutal Dismemberment
    text: If the opponent is slain in this round, the duellist's side scores 2 more in the combat.
    trait: World Eaters
    gambit:
      effects:
        - {modify: challenge points, add: 2, when: {otherModel: {duel: slain}}}

  - name: Violent Overkill
    text: If the duellist slays its opponent, the wounds that are left over fall on the other enemies in the combat.
    ruling: They fall on the opponent's own unit first.
    trait: World Eaters
    gambit:
      effects:
        - {allow: spill wounds}
