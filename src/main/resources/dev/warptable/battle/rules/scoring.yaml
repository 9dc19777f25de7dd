title: Scoring

rules:
  - name: Comptroller
    text: >-
      The unit scores X more for a marker, if it is all of one faction and at most half of it are Command, Specialist
      or Champion models.
    x: number
    effects:
      - modify: marker points
        add: X
        when: {unit: {is: of one faction}}
        unless: {unit: {most: [Command, Specialist, Champion]}}

  - name: Expendable
    text: >-
      The enemy scores X less for destroying the unit, but at least 1. Every model that the unit had as the player
      turn began needs the rule, a joined character too.
    x: number
    effects:
      - {modify: bounty, add: -X, needs: all}

  - name: Heedless
    text: The unit neither holds nor contests markers.
    effects:
      - {forbid: hold markers}

  - name: Line
    text: >-
      Each model counts as X more models at a marker. If most of its models have the rule, the unit scores X more
      victory points for holding one.
    x: number
    effects:
      - {modify: tactical strength, add: X, unless: {unit: {is: under a status}}}
      - {modify: marker points, add: X, needs: most}

  - name: Support Unit
    text: The unit scores at most X for a marker.
    x: number
    effects:
      - {modify: marker points, atMost: X}

  - name: Vanguard
    text: >-
      If most of its models have the rule, the unit scores only 1 for holding a marker, whatever that is worth. It
      scores X, once a player turn for each marker, for shooting its holder down, or for destroying or routing in
      combat an enemy that was there as the Assault phase began.
    x: number
    effects:
      - {modify: marker points, set: 1, needs: most}
      - {modify: clearing points, base: X, needs: most}
