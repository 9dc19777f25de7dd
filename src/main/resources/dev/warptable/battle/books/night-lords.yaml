rules:
  - name: Night Lords
    text: A model of this Legion has A Talent for Murder, Nostraman Courage and Better Part of Valour.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Night Lords
            gives: [A Talent for Murder, Nostraman Courage, Better Part of Valour]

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

  - name: A Talent for Murder
    text: >-
      Once it is locked in a combat in which an enemy unit is under a status, the model has 1 more Weapon Skill for the
      rest of that Assault phase.
    effects:
      - modify: WS
        add: 1
        when: {phase: assault, unit: {is: locked}, combat: {is: under a status}}
        unless: {model: Scent of Weakness}
      - {modify: WS, add: 1, when: {model: Scent of Weakness}}
      - after: combat formed
        when: {unit: {is: locked, none: Scent of Weakness}, combat: {is: under a status}}
        then: {do: mark, name: Scent of Weakness, until: phase}
      - after: initiative step
        when: {unit: {is: locked, none: Scent of Weakness}, combat: {is: under a status}}
        then: {do: mark, name: Scent of Weakness, until: phase}

  - name: Cloaked in Murder
    text: A unit made up of such models sets up 1 inch further, up to 6, against a unit already locked in combat.
    effects:
      - {modify: set up distance, add: 1, atMost: 6, needs: all, when: {other: {is: locked}}}

  - name: Dark Dreams
    text: >-
      In his Start phase the model may roll a D6. Until his next, a 5 or 6 gives him Feel No Pain (5+), and a 1 makes
      him a Specialist in place of a Command model.
    ruling: The Effects sub-phase that is meant is that of the Start phase.
    notEnforced: [other rules that look for a Command model still find him after a 1]
    powers: [Dark Dreams]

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

  - name: Sire of the Night Lords
    text: The army's Night Lords Terror Squads have Infiltrate (12).
    ruling: A character that joins the squad does not gain it.
    effects:
      - gain: Infiltrate (12)
        for: army
        when: {model: {is: [Infantry, Night Lords]}, unit: {named: Terror Squad}}
        unless: {model: [Command, Specialist, Paragon]}

  - name: Sworn Loyalty
    text: While Sevatar is on the table, the unit may make its Leadership checks on his printed Leadership.
    ruling: The better value is taken, a check's modifiers apply on top, and Sevatar may be of any detachment.
    effects:
      - modify: LD
        base: {stat: LD, of: friends, only: {named: Sevatar}}
        for: unit
        when: {during: leadership check}

  - name: Unscrupulous Murderers
    text: >-
      After a combat that it won or tied, the unit may choose the Art of Murder. Each model with this rule rolls a die,
      and each 6 is a wound with no AP on a model of your choice, in an enemy unit that Held, Disengaged or Fell Back.
    effects:
      - after: aftermath
        option: {name: The Art of Murder, open: [win, tie], target: [hold, disengage, fall back], perModel: true}
        roll: 6
        then: {do: wounds, wounds: 1, damage: 1, saves: all, picked: true}

powers:
  - name: Better Part of Valour
    aliases: ["Advanced Reaction: Better Part of Valour"]
    text: Before the volleys, a charged Night Lords unit falls back, and is not Routed.
    kind: reaction
    window: charged
    cost: 1
    ruling: >-
      A vehicle or a Pinned unit cannot declare it, and a unit that reaches the table's edge stops there with no check.
    when: {unit: {all: Night Lords, isNot: pinned}}
    unless: {unit: {any: Vehicle}}
    effects:
      - {do: fall-back}

  - name: Dark Dreams
    text: On a 5 or 6 he has Feel No Pain (5+) until his next turn. On a 1 he is a Specialist, not a Command model.
    kind: ability
    window: start phase
    effects:
      - do: roll
        results:
          - to: 1
            then:
              do: apply
              until: next turn
              effects:
                - {ignore: Command Sub-Type, when: {model: {is: [Dark Dreams, Command]}}}
                - {gain: Specialist Sub-Type, when: {model: {is: [Dark Dreams, Command]}}}
          - from: 5
            then: {do: apply, until: next turn, effects: [{gain: Feel No Pain (5+), when: {model: Dark Dreams}}]}
