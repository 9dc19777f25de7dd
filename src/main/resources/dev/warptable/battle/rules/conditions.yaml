title: Conditions
text: Powers and other rules put these on a unit.

rules:
  - name: No Rush
    text: The unit cannot Rush.
    effects:
      - {forbid: rush, reason: A power keeps the unit from Rushing.}

  - name: No Volley
    text: The unit fires no volley.
    effects:
      - {forbid: volley}

  - name: Hard to Hit
    text: The unit can be shot at only with snap shots.
    effects:
      - {forbid: aim, for: other}

  - name: Perilous Steps
    text: The unit tests for dangerous terrain whenever it moves.
    effects:
      - {allow: risk every move}

  - name: Hindered Charge
    text: The unit sets up at most 1 inch, and keeps the lower charge die.
    effects:
      - {modify: set up distance, atMost: 1}
      - {forbid: keep higher charge die}

  - name: Cooled Weapons
    text: The unit has 1 less Overload on its weapons.
    effects:
      - {adjust: Overload, add: -1}

  - name: Weakened
    text: The model has 1 less of characteristic X.
    x: model stat
    effects:
      - {modify: X, add: -1}

  - name: Infiltrated
    text: The unit deployed outside its own zone, so it cannot charge in the first battle turn.
    effects:
      - forbid: charge
        when: {untilTurn: 1}
        reason: The way that the unit entered play forbids a charge in this turn.
