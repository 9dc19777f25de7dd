title: Moving

rules:
  - name: Bitter Duty
    text: The model joins, and is joined by, only others with this rule.
    effects:
      - forbid: join
        when: {other: {none: Bitter Duty}}
        reason: Models with Bitter Duty mix only with each other.
      - forbid: join
        for: other
        when: {unit: {none: Bitter Duty}}
        reason: Models with Bitter Duty mix only with each other.

  - name: Deep Strike
    text: >-
      The unit may arrive from Reserves anywhere more than 1 inch from enemies, and cannot charge in that turn. Only
      one unit may in a player turn, and none in the first battle turn.
    effects:
      - {allow: deep strike, needs: all}

  - name: Emplaced
    text: The unit cannot Reposition or Evade, and is destroyed if it must fall back.
    effects:
      - {forbid: make reaction moves, reason: An Emplaced unit makes no reaction moves.}
      - {forbid: fall back}

  - name: Fast
    text: The unit adds X to a Rush and to a charge roll.
    x: number
    effects:
      - {modify: [rush distance, charge bonus], add: X, needs: all}

  - name: Infiltrate
    text: >-
      The unit may deploy anywhere outside the enemy's zone, more than X inches from enemies. If that is outside its
      own zone, it cannot charge in the first battle turn.
    x: limit
    effects:
      - {allow: infiltrate, needs: all}
      - {modify: infiltration gap, base: X, needs: all}
      - {after: forward deployment, then: {do: afflict, rule: Infiltrated}}

  - name: Master of Machines
    text: The character may join Automata.
    effects:
      - {allow: join, needs: all, when: {otherModel: Automata}, unless: {model: Vehicle}}

  - name: Move Through Cover
    text: Terrain is neither difficult nor dangerous for the unit.
    effects:
      - {forbid: [be slowed, be endangered]}

  - name: Outflank
    text: >-
      The unit may arrive from Reserves at any table edge, outside the enemy's zone and more than 7 inches from
      enemies. Unless that is in its own zone, it cannot charge in that turn.
    effects:
      - {allow: outflank, needs: all}
