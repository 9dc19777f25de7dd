title: Assault

rules:
  - name: Aflame
    text: If the model wounds in a combat, the enemy has X less Leadership in its check for losing that combat.
    x: number
    of: [model, melee]
    effects:
      - {after: wounds, when: {during: melee}, then: {do: unnerve, by: X}}

  - name: Detonation
    text: The weapon can be used only when every enemy in the combat is a vehicle or has no Movement.
    of: melee
    effects:
      - {forbid: use weapon, unless: {combat: {all: [Vehicle, {atMost: {M: 0}}]}}}

  - name: Duellist's Edge
    aliases: [Duelist's Edge]
    text: The model adds X to its Focus rolls in a challenge.
    x: number
    of: [model, melee]
    effects:
      - {modify: focus roll, add: X}

  - name: Firestorm
    text: The model fires its volley at full skill, and its unit may then call off its charge.
    effects:
      - {allow: [aim volley, call off charge]}

  - name: Hatred
    text: >-
      The model adds 1 to its wound rolls in a combat with an enemy of trait or type X. Several matches still add
      only 1.
    x: name
    of: [model, melee]
    effects:
      - {modify: wound roll, add: 1, when: {during: melee, combat: {any: X}}}

  - name: Impact
    text: After a charge that is not Disordered, characteristic X is 1 better for the rest of that Assault phase.
    x: stat
    of: [model, melee]
    effects:
      - {modify: X, add: 1, when: {phase: assault, unit: {is: charged, isNot: disordered}}}

  - name: Implacable Advance
    text: The model may fire a volley with any weapon that has neither Heavy nor Ordnance.
    effects:
      - {allow: fire in volley, when: {weapon: {without: [Heavy, Ordnance]}}}

  - name: Lightning Blows
    text: In the turn of a charge that is not Disordered, the model has Critical Hit (6+) in melee.
    effects:
      - {modify: critical roll, atMost: 6, when: {during: melee, unit: {is: charged, isNot: disordered}}}

  - name: Never Back Down
    text: The model must issue and accept challenges.
    effects:
      - {forbid: refuse challenges, reason: A model with Never Back Down must fight the challenge.}

  - name: Reaping Blow
    text: The model has X more attacks while its side of the combat is outnumbered.
    x: number
    of: [model, melee]
    effects:
      - {modify: attacks, add: X, when: {during: outnumbered}}

  - name: Slow and Purposeful
    text: The unit cannot pursue.
    effects:
      - {forbid: pursue, reason: A Slow and Purposeful unit cannot Pursue.}
