rules:
  - name: Space Wolves
    text: A model of this Legion has The Hunter's Strike, A Saga Woven of Glory, No Prey Escapes and Bestial Savagery.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Space Wolves
            gives: [The Hunter's Strike, A Saga Woven of Glory, No Prey Escapes, Bestial Savagery]

  - name: A Saga Woven of Glory
    text: If the duellist wins by slaying its opponent in this round, its unit has 1 more Attack in the fight.
    trait: Space Wolves
    gambit:
      effects:
        - after: duel end
          onSelf: true
          when: {model: {duel: winner}, otherModel: {duel: slain}}
          then: {do: modify, stat: A, by: 1, until: fight}

  - name: Headstrong
    text: >-
      A unit made up of such models may charge after a Rush. If the roll for that charge fails, it is Stunned and
      Pinned.
    effects:
      - {allow: charge after rush, needs: all}
      - after: failed charge
        onSelf: true
        needs: all
        when: {unit: {is: rushed}}
        then: [{do: status, status: stunned}, {do: status, status: pinned}]

  - name: Head-taker
    text: The duellist's opponent has no Outside Support.
    gambit:
      effects:
        - {modify: outside support, set: 0, for: other}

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

  - name: Lordsbane
    text: A Thegn who survives a challenge scores 1 in the combat for each Varagyr in its unit, up to 4.
    ruling: The Thegn is not one of the Varagyr, and need not win.
    effects:
      - modify: challenge points
        add: {count: models, only: {named: Varagyr}, atMost: 4}
        when: {model: {named: Thegn, minWounds: 1}}

  - name: No Prey Escapes
    text: From now on the opponent cannot end the challenge by any means while both duellists stand.
    ruling: It lasts for the whole challenge, which the duellist's own player may still end.
    trait: Space Wolves
    gambit:
      untilEnd:
        - {forbid: end duel, for: other}

  - name: Scouring Tempest
    text: The unit's hand flamers have Panic (1) in an attack in which five or more models fire them.
    effects:
      - after: opening fire
        for: unit
        onSelf: true
        when: {weapon: {containing: hand flamer}, minFirers: 5}
        then: {do: apply, until: attack, effects: [{gain: Panic (1), when: {weapon: {containing: hand flamer}}}]}

  - name: Sire of the Space Wolves
    text: In the first battle turn, the army's Space Wolves Infantry have Move Through Cover.
    effects:
      - gain: Move Through Cover
        for: army
        when: {model: {is: [Infantry, Space Wolves]}, untilTurn: 1}

  - name: The Dreams of the Death Wolf
    text: >-
      For each such model that falls before Initiative 1, its side makes one attack at that step against any enemy unit
      of the combat, with 1 more Strength, AP 3 and Breaching (5+). One such model must still be in the combat.
    ruling: A surviving model with the rule makes the attack, on its own Weapon Skill and Strength.
    effects:
      - {after: slain, strike: Dreams of the Death Wolf}
      - {forbid: use weapon, when: {weapon: {named: Dreams of the Death Wolf}}}

  - name: The Hunter's Strike
    text: The model's set-up move is 2 inches longer, up to 6.
    effects:
      - {modify: set up distance, add: 2, atMost: 6}

  - name: Wolf-kin of Russ
    text: No character but Leman Russ can join the unit.
    effects:
      - forbid: join
        for: other
        unless: {unit: {all: {named: Leman Russ}}}
        reason: Only Leman Russ joins the Wolf-kin.

  - name: Ymira class stasis bombs
    text: A charge at the model's unit rolls two dice and keeps the lower, unless that unit is already locked.
    effects:
      - {modify: charge dice, set: 2, for: other, when: {other: {isNot: locked}}}
      - {forbid: keep higher charge die, for: other, when: {other: {isNot: locked}}}

powers:
  - name: Bestial Savagery
    aliases: ["Advanced Reaction: Bestial Savagery"]
    text: >-
      A Space Wolves unit has Feel No Pain (5+) for the phase, and after the attack makes a set-up move at the shooters.
      If that reaches them it has charged, and passes its checks in the Morale sub-phase.
    kind: reaction
    window: shot at
    cost: 1
    once: battle
    when: {unit: {all: Space Wolves}}
    effects:
      - {do: grant, rule: Feel No Pain (5+), until: phase}
      - do: wait
        for: attack ended
        then:
          do: charge
          setUp: true
          arrived: {do: apply, until: phase, effects: [{allow: pass checks, when: {subPhase: morale}}]}

  - name: Stormwrought
    text: >-
      For the sub-phase, the Psyker's unit can be shot at only with snap shots. Every model of it must be of the Space
      Wolves.
    kind: blessing
    window: shot at
    cost: 1
    target: {range: 0, trait: Space Wolves}
    effects:
      - {do: impose, condition: hard to hit, until: sub-phase}

disciplines:
  - name: Runecasting
    rules: [Hatred (Psykers)]
    powers: [Stormwrought, Wrath of the Death Wolf]

weapons:
  - name: Dreams of the Death Wolf
    melee: {AM: 1, SM: "+1", AP: 3, D: 1, rules: [Breaching (5+)]}

  - name: Wrath of the Death Wolf
    ranged: {R: Template, FP: 1, RS: 6, AP: 4, D: 1, rules: [Stun (1), Force (D)], traits: [Psychic, Assault]}
