title: Warptable's own names
text: These name what several faction rules and items have in common.

rules:
  - name: Arcana
    text: One model of a unit uses the weapon, and its Perils are D3 wounds. Bloodboil gives it.
    of: [ranged, melee]
    effects:
      - {forbid: share weapon}
      - {allow: lessen perils}

  - name: Beacon
    text: Adds X to the army's Reserves rolls, while the bearer is on the table. Vox-interlink gives it.
    x: number
    effects:
      - {modify: reserves roll, add: X, for: friends}

  - name: Dauntless
    text: Fear lowers a characteristic by at most X. The Angels of Death gives it.
    x: number
    effects:
      - {adjust: Fear, atMost: X}

  - name: Diffraction
    text: >-
      Las, Plasma, Melta and Flame weapons have 1 less strength against the unit. Thermal diffraction field gives it.
    effects:
      - modify: strength
        add: -1
        for: other
        needs: most
        when: {during: [shooting, misfire], weapon: {traits: [Las, Plasma, Melta, Flame]}}

  - name: Following
    text: Counts as X more models in support of a Focus roll. Company standard gives it.
    x: number
    effects:
      - {modify: support, add: X}

  - name: Grenade
    text: Thrown by one model, in place of the unit's volley. Frag grenades give it.
    of: ranged
    effects:
      - {allow: throw}

  - name: Parry
    text: An invulnerable save of X in melee. Combat shield gives it.
    x: face
    effects:
      - {modify: invulnerable save, base: X, when: {during: melee}}

  - name: Poise
    text: Adds X to the model's Focus rolls. Combat shield gives it.
    x: number
    effects:
      - {modify: focus roll, add: X}

  - name: Savant
    text: X more Intelligence. Cyber-familiar gives it.
    x: number
    effects:
      - {modify: IN, add: X}

  - name: Standard
    text: Adds X to its side's score in a combat's resolution. Vexilla gives it.
    x: number
    effects:
      - {modify: combat points, add: X}

  - name: Steadfast
    text: Modifiers do not take Leadership below X. The Angels of Death gives it.
    x: number
    effects:
      - {modify: LD, floor: X, when: {during: check}}

  - name: Strategist
    text: X more reaction points for the army. Master of the Legion gives it.
    x: number
    effects:
      - {modify: reaction points, add: X, for: army}

  - name: Totem
    text: A Malefic unit takes 1 wound for a status, not D3. Totem of Dominion gives it.
    effects:
      - {modify: status wounds, set: 1}

  - name: Trailblazer
    text: Difficult terrain does not slow the unit. Dozer blade gives it.
    effects:
      - {forbid: be slowed}

  - name: Transport Bay
    text: >-
      The transport may carry X models that are not Infantry, each of at most Bulky (6). Mastodon Transport Bay gives
      it.
    x: number
    effects:
      - {modify: bay places, base: X}
      - {modify: bay bulk, base: 6, unless: {otherModel: Vehicle}}

  - name: Underdog
    text: X more attacks when outnumbered. Reaper of Hosts gives it.
    x: number
    effects:
      - {modify: attacks, add: X, when: {during: outnumbered}}

  - name: Vox
    text: >-
      In the Start phase, the unit may check on the Leadership or Cool of any Command model on the table, to shake off
      one status. Each commander answers one call in a turn. Nuncio-vox gives it.
    effects:
      - {allow: call to rally, when: {otherModel: Command}}

  - name: Walker Bay
    text: The transport may carry one Walker of at most Bulky (X). Drop Transport gives it.
    x: number
    effects:
      - {modify: sole passenger bulk, base: X, when: {otherModel: Walker}}
