rules:
  - name: Dark Angels
    text: A model of this Legion has The Angels of Death, Sword of the Order and Vengeance of the First Legion.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Dark Angels
            gives: [The Angels of Death, Sword of the Order, Vengeance of the First Legion]
            mentions: [The Angel of Death]

  - name: Ancient of War
    text: If the model's unit is wholly Dark Angels, all of it has Hatred (Traitor).
    effects:
      - {gain: Hatred (Traitor), for: unit, when: {unit: {all: Dark Angels}}}

  - name: Armour of the Forest
    text: In a challenge, each wound does 1 less damage to the model, but at least 1.
    effects:
      - {modify: damage taken, add: -1, when: {model: {duel: duelling}}}

  - name: Artificia Type
    text: The model can gain no Cybertheurgic Status, and Poisoned works against its unit only on a 6.
    aliases: [Artificia Model Type]
    effects:
      - {adjust: Poisoned, set: 6, for: other}

  - name: Marked for Death
    text: >-
      Before the first turn, the army marks one enemy unit. The first time that a unit with this rule scores by Vanguard
      against that enemy, the army scores X more.
    ruling: The mark is placed once both armies have deployed, and always, since it costs nothing.
    x: number
    effects:
      - after: battle start
        then:
          - do: if
            unless: {enemyArmy: {any: Death Mark}}
            then: [{do: pick, of: enemy army, then: [{do: mark, name: Death Mark, until: battle}]}]
      - after: clearing
        when: {other: {any: Death Mark}}
        unless: {army: {any: Death Mark Claimed}}
        then: [{do: score, points: X}, {do: mark, name: Death Mark Claimed, until: battle}]

  - name: Order of the Broken Claws
    text: >-
      While its unit is locked in combat with a Walker, an Automata or a Malefic model, the model has 1 more Toughness,
      and nothing lowers its Leadership, Cool, Willpower or Intelligence for a check.
    effects:
      - {modify: T, add: 1, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}
      - {modify: [LD, CL, WP, IN], floor: 20, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}
      - {forbid: take mental penalties, when: {unit: {is: locked}, combat: {any: [Walker, Automata, Malefic]}}}

  - name: Sire of the Dark Angels
    text: The army adds 1 to the Reserves rolls of its wholly Dark Angels Outrider and Scimitar Jetbike Squadrons.
    effects:
      - modify: reserves roll
        add: 1
        for: army
        when: {unit: {named: [Outrider Squadron, Scimitar Jetbike Squadron], all: Dark Angels}}

  - name: Stasis grenades
    text: >-
      The first charge of the battle that reaches the model's unit leaves the chargers with 2 less Combat Initiative for
      that Assault phase, except in a challenge.
    effects:
      - after: being charged
        when: {bearer: {isNot: Stasis grenades spent}}
        then: {do: apply, until: phase, effects: [{modify: combat initiative, add: -2, unless: {subPhase: challenge}}]}
      - after: being charged
        onSelf: true
        when: {bearer: {isNot: Stasis grenades spent}}
        then: {do: mark, name: Stasis grenades spent, until: battle}

  - name: Stroke of the Order
    text: The model has one attack fewer, and a critical hit on a 6 or on 1 less than its Critical Hit needs.
    effects:
      - {modify: attacks, add: -1}
      - {modify: critical roll, atMost: 6}
      - {adjust: Critical Hit, add: -1}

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

  - name: The Angels of Death
    text: >-
      Modifiers do not take a Dark Angels model's Leadership below 6 in a check, and Fear lowers its characteristics by
      at most 1.
    aliases: [The Angel of Death]
    trait: Dark Angels
    gain: [Steadfast (6), Dauntless (1)]

  - name: The Lion's Choler
    text: Only with 2 wounds left or fewer. The duellist adds 2 to its Focus roll, which its lost wounds do not lower.
    gambit:
      when: {model: {maxWounds: 2}}
      reason: The model must have 2 wounds left or fewer.
      effects:
        - {modify: focus roll, add: 2}
        - {forbid: focus with wounds}

  - name: Vengeful Rage
    text: >-
      Once it is down to 4 wounds, the model must shoot in each of its Shooting phases at the nearest unit that sees it,
      friend or enemy, with every weapon that reaches.
    ruling: Units that cannot be shot at are passed over, and a model that cannot shoot, as after a Rush, does not.
    effects:
      - {forbid: choose target, when: {during: shooting phase, model: {maxWounds: 4}}}
      - {allow: fire all weapons, when: {during: shooting phase, model: {maxWounds: 4}}}

powers:
  - name: Vengeance of the First Legion
    aliases: ["Advanced Reaction: Vengeance of the First Legion"]
    text: >-
      A Dark Angels unit has its combat fought a second time, with Shred (6+) on its Swords of the Order. The first
      round's dead score nothing, though a challenge still does.
    kind: reaction
    window: strikes ended
    cost: 1
    once: battle
    when: {unit: {all: Dark Angels}}
    effects:
      - {do: grant-weapons, rule: Shred (6+), only: {traits: Sword of the Order}, until: fight}
      - {do: fight-again}
