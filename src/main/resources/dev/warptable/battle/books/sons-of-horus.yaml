rules:
  - name: Sons of Horus
    text: A model of this Legion has Death Dealers, Merciless Strike and Warrior Pride.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Sons of Horus
            gives: [Death Dealers, Merciless Strike, Warrior Pride]

  - name: Born Survivor
    text: Each time that the model falls, it stays in play with 1 wound on a 4+.
    ruling: The die is always rolled, once the group of wounds that felled it is used up.
    effects:
      - {modify: survival roll, atMost: 4}

  - name: Broken in Body
    text: The model may stand aside from each enemy challenge, and so neither fights it nor is Disgraced.
    effects:
      - {allow: stand aside}

  - name: Creed of Brutality
    text: >-
      In its Start phase, the model's unit may make a Leadership check to have Impact (S), and is Stunned if it fails.
    powers: [Creed of Brutality]

  - name: Death Dealers
    text: The model fires its volleys at full skill.
    ruling: Anything else that forces snap shots, such as being Suppressed, still does.
    effects:
      - {allow: aim volley}

  - name: Eyes of the Warmaster
    text: A mix of factions costs the model's unit no Leadership or Cool.
    effects:
      - {forbid: suffer mixed factions, for: unit}

  - name: Haunted
    text: The model's player scores 2 victory points if Garviel Loken is slain in a challenge with it.
    effects:
      - after: duel end
        onSelf: true
        when: {otherModel: {named: Garviel Loken, duel: slain}}
        then: {do: score, points: 2}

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

  - name: Icon of the Warmaster
    text: Each model of the bearer's unit has 1 more in any Line or Vanguard that it has.
    effects:
      - {adjust: Line, add: 1, for: unit}
      - {adjust: Vanguard, add: 1, for: unit}

  - name: Master of the Justaerin
    text: >-
      A Justaerin Terminator Squad that the model has joined has Deep Strike. When the model arrives by Deep Strike, its
      unit has Feel No Pain (5+) until the End phase of that turn.
    ruling: The next Effects sub-phase is that of the same turn's End phase.
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {named: Justaerin Terminator Squad}}}
      - after: entering play
        when: {unit: {is: deep struck}}
        then: {do: grant, rule: Feel No Pain (5+), until: player turn}

  - name: Master of War
    text: The army has 1 more reaction point in each enemy turn, until the model is a casualty.
    effects:
      - {modify: reaction points, add: 1, for: army, when: {bearer: {minWounds: 1}}}

  - name: Merciless Strike
    text: In the first round only. The duellist's weapon has Phage (T) for the round.
    trait: Sons of Horus
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {gain: Phage (T)}

  - name: Sire of the Sons of Horus
    text: In the first battle turn, the army's Sons of Horus have 1 more Movement, but for vehicles.
    ruling: The Movement is never worse to have, so the server always takes it. A model with none gains none.
    effects:
      - modify: M
        add: 1
        for: army
        when: {model: {is: Sons of Horus, isNot: Vehicle, atLeast: {M: 1}}, untilTurn: 1}

  - name: The Spreading Corruption
    text: The character may join a Malefic unit, and is Malefic while it is in one.
    gain: [Damned]

  - name: The Warmaster Ascended
    text: A list cannot have both forms of Horus.
    listOnly: true

powers:
  - name: Creed of Brutality
    text: >-
      The unit makes a Leadership check, for which it may use that of a friendly Sons of Horus model within 6 inches
      that has a Weapon Skill of 5 or more. On a pass it has Impact (S) for the battle turn, and on a failure it is
      Stunned.
    ruling: The best Leadership is always used.
    kind: ability
    window: start phase
    effects:
      - do: apply
        until: sub-phase
        effects: [{allow: borrow for checks, when: {otherModel: {is: Sons of Horus, atLeast: {WS: 5}}, within: 6}}]
      - do: check
        stat: LD
        pass: [{do: lose, name: Creed of Brutality}, {do: grant, rule: Impact (S), until: battle turn}]
        fail: [{do: lose, name: Creed of Brutality}, {do: status, status: stunned}]

  - name: Warrior Pride
    aliases: ["Advanced Reaction: Warrior Pride"]
    text: >-
      A Sons of Horus unit ignores a challenge, and nobody is Disgraced. Each of its models that could accept must have
      more printed Weapon Skill than the challenger.
    kind: reaction
    window: challenged
    cost: 1
    ruling: It ends the Challenge sub-phase of that combat only.
    when: {unit: {all: Sons of Horus}}
    effects:
      - {do: spurn}
