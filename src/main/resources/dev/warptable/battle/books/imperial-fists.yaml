rules:
  - name: Imperial Fists
    text: A model of this Legion has Fire Discipline, A Wall Unyielding and Bastion of Fire.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Imperial Fists
            gives: [Fire Discipline, A Wall Unyielding, Bastion of Fire]

  - name: A Wall Unyielding
    text: The duellist adds no Initiative to its Focus roll, and has Eternal Warrior (1) while the two strike.
    trait: Imperial Fists
    gambit:
      effects:
        - {forbid: focus with initiative}
        - {gain: Eternal Warrior (1), unless: {during: [opening attack, shooting]}}

  - name: Bulwark of the Imperium
    text: A wound roll of 4 or less against the duellist always fails.
    gambit:
      effects:
        - {modify: failing wound roll, base: 4, for: other}

  - name: Death's Champion
    text: The duellist's blows have Critical Hit (5+).
    gambit:
      effects:
        - {gain: Critical Hit (5+), when: {during: melee}}

  - name: Executioner's Tax
    text: The duellist rolls two dice for Focus and keeps the lower. Its blows have Critical Hit (6+).
    gambit:
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {gain: Critical Hit (6+), when: {during: melee}}

  - name: Fire Discipline
    text: A unit of such models adds 1 to the hit rolls of each Bolt or Auto fire group that has six or more shots.
    effects:
      - modify: hit roll
        add: 1
        needs: all
        when: {during: shooting, weapon: {traits: [Bolt, Auto]}, minShots: 6}

  - name: Hammerblow
    text: The duellist must strike with its weapon Hammerblow, which it can use at no other time.
    effects:
      - {forbid: use weapon, when: {weapon: {named: Hammerblow}}, unless: {model: {gambit: Hammerblow}}}
    gambit:
      effects:
        - {forbid: use weapon, when: {during: melee}, unless: {weapon: {named: Hammerblow}}}

  - name: Phalanx Formation
    text: The model's unit may make the Shieldwall! reaction for nothing, and is then Pinned.
    powers: [Phalanx Formation]

  - name: Shield Master
    text: Being Heavy does not lower the model's Focus rolls.
    effects:
      - {ignore: Heavy Sub-Type, about: focus roll}

  - name: Sire of the Imperial Fists
    text: >-
      In the first battle turn, the army's Imperial Fists Infantry have a 5+ cover save while they stand in their own
      deployment zone.
    effects:
      - modify: cover save
        base: 5
        for: army
        when: {untilTurn: 1, model: {is: [Imperial Fists, Infantry], in: own zone}}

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

  - name: Supporting Fire
    text: In its own Shooting phase, the model's shots have Pinning (0) if its unit stood still.
    effects:
      - {gain: Pinning (0), when: [{during: shooting phase}, {during: stationary}]}

  - name: Templar Assault
    text: In a turn in which it left an Assault Vehicle, and not as a wreck, the model sets up 2 inches further.
    ruling: The longer move is always taken.
    effects:
      - modify: set up distance
        add: 2
        when: {phase: assault, unit: {is: disembarked, isNot: [disordered, bailed out]}}

  - name: The Line Unbroken
    text: The duellist has 2 more Attacks if its opponent has the Advantage.
    gambit:
      effects:
        - {modify: A, add: 2, when: {otherModel: {duel: advantage}}}

  - name: The Tyrant's Regalia
    text: In a challenge the model has Feel No Pain (5+).
    effects:
      - {gain: Feel No Pain (5+), when: {model: {duel: duelling}}}

  - name: Void Commander
    text: >-
      A Breacher Squad that the model has joined has Deep Strike. When the model arrives by Deep Strike, its unit has
      Feel No Pain (5+) until the End phase of that turn.
    ruling: The next Effects sub-phase is that of the same turn's End phase.
    effects:
      - {gain: Deep Strike, for: unit, when: {unit: {named: Breacher Squad}}}
      - after: entering play
        when: {unit: {is: deep struck}}
        then: {do: grant, rule: Feel No Pain (5+), until: player turn}

  - name: Ætos Praetoria
    aliases: [Aetos Praetoria]
    text: Rogal Dorn starts the battle aboard this transport.
    ruling: He is put aboard first, and may then join a unit that embarks with him.
    effects:
      - {forbid: start apart, for: other, when: {unit: {any: {named: Rogal Dorn}}}}

powers:
  - name: Bastion of Fire
    aliases: ["Advanced Reaction: Bastion of Fire"]
    text: An Imperial Fists unit that is no vehicle shoots at an enemy that ends a move within 10 inches and in sight.
    kind: reaction
    window: enemy moved
    cost: 1
    once: battle
    when: {unit: {all: {is: Imperial Fists, isNot: Vehicle}}}
    target: {range: 10}
    action: fire

  - name: Phalanx Formation
    text: The unit's Shieldwall! costs no point, and it is Pinned.
    kind: reaction
    window: reacting
    ruling: It is Pinned as soon as the Shieldwall! takes effect.
    when: {reaction: Shieldwall!}
    effects:
      - {do: discount}
      - {do: status, status: pinned}
