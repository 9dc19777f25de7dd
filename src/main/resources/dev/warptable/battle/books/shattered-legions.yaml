rules:
  - name: Shattered Legions
    text: A model of the Shattered Legions has Mutable Tactics, Spiteful Strike and Exact the Price.
    gain: [Mutable Tactics]
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Shattered Legions Rite
            gives: [Spiteful Strike, Exact the Price]
            mentions: [Mutable Tactics, Three Legions]

  - name: Mutable Tactics
    text: >-
      The model has the benefit of each of the two or three Legions that its army has chosen. With only two, it also
      has Bound in Blood.
    choices:
      - name: Legion
        least: 2
        most: 3
        ifFewest: [Bound in Blood]
        options:
          - {name: Children of Old Night}
          - {name: Unparalleled Skill}
          - {name: Accustomed to Devastation}
          - {name: "White Scars: Swift of Action", mentions: [Swift of Action]}
          - {name: Spirit of Fenris}
          - {name: Devastating Volleys}
          - {name: Murderous Reputation}
          - {name: Vengeful Blows}
          - {name: Iron Resolve}
          - {name: Frenzied Pursuit}
          - {name: Methodical Fighters}
          - {name: Children of Barbarus}
          - {name: Conjured Illusions}
          - {name: Brutal Tradition}
          - {name: Zealous Devotion}
          - {name: Scions of the Flame}
          - {name: Masters of Obfuscation}
          - {name: Assassination Tactics}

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

powers:
  - name: Exact the Price
    aliases: ["Advanced Reaction: Exact the Price"]
    text: >-
      After the charge roll, a charged Shattered Legions unit has 1 more Toughness for the phase. A second point adds 1
      to its Attacks against the charger, and a third 1 to its Strength against it.
    kind: reaction
    window: charge rolled
    cost: 1
    once: battle
    when: {unit: {all: Shattered Legions}}
    effects:
      - {do: modify, stat: T, by: 1, until: phase}
      - do: spend
        then:
          - {do: each, of: other, then: {do: mark, name: Debtor, until: phase}}
          - {do: apply, until: phase, effects: [{modify: A, add: 1, when: {other: {any: Debtor}}}]}
          - do: spend
            then: {do: apply, until: phase, effects: [{modify: S, add: 1, when: {other: {any: Debtor}}}]}
