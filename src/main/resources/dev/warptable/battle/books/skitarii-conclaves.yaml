rules:
  - name: Acquisitor
    text: A model with this trait is Skitarii, and has Line (1) unless it is a vehicle.
    trait: Acquisitor
    traits: [Skitarii]
    profile: {isNot: Vehicle, gain: Line (1)}

  - name: Expurgator
    aliases: [Expugator]
    text: A model with this trait is Skitarii, and has Vanguard (3) unless it is a vehicle.
    traits: [Skitarii]
    profile: {any: [Expurgator, Expugator], isNot: Vehicle, gain: Vanguard (3)}

  - name: Marshal Effect
    text: The army may make the reaction of this name if a Marshal of its own falls in the enemy's turn.
    powers: [Marshal Effect]
    effects:
      - after: slain
        when: {ownTurn: false, model: {named: [Skitarii Battle-Pilgrym Marshall, Skitarii Battle-Pilgrym Marshal]}}
        then: {do: each, of: army, then: {do: mark, name: Fallen Marshal, until: next turn}}

  - name: Scourger
    text: A model that is no vehicle sets up 1 inch further, up to 6.
    traits: [Skitarii]
    effects:
      - {modify: set up distance, add: 1, atMost: 6, unless: {model: Vehicle}}

  - name: Vindictor
    text: The X of the model's Deflagrate is 1 more, unless it is a vehicle.
    traits: [Skitarii]
    effects:
      - {adjust: Deflagrate, add: 1, unless: {model: Vehicle}}

  - name: Zealous Followers
    text: >-
      If every model has the rule, the unit may check on the printed characteristic of a friendly Skitarii model whose
      unit is not Routed, and is within 6 inches and in sight. Its own modifiers still apply.
    ruling: The best characteristic is always used.
    effects:
      - allow: borrow for checks
        needs: all
        when: {otherModel: Skitarii, other: {isNot: routed}, within: 6, inSight: true}

powers:
  - name: Marshal Effect
    aliases: ["Advanced Reaction: Marshal Effect"]
    text: >-
      At the end of the turn in which a Marshal fell, one Skitarii Ordinator takes over. For the rest of the battle it
      is a Command model with 1 more Weapon Skill, Attacks and Leadership, and Icon of Authority on its melee weapon.
    kind: reaction
    window: statuses
    cost: 1
    once: battle
    ruling: >-
      Any unit that can still react declares it in the End phase, and the Ordinator is the model that rosters call an
      Ordinatus.
    notEnforced: [Counting as Command for other rules]
    by: {who: any}
    when:
      unit: {any: Fallen Marshal}
      near: {to: friends, model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}
    effects:
      - do: pick
        of: friends
        only: {any: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}
        then:
          do: apply
          until: battle
          effects:
            - {modify: [WS, A, LD], add: 1, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}
            - {gain: Command Sub-Type, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}
            - {gain: Icon of Authority, when: {model: {named: [Skitarii Ordinatus, Skitarii Ordinator]}}}
