rules:
  - name: Abyssal Strike
    text: The duellist adds to its Focus roll as much as its printed Willpower exceeds its opponent's present Willpower.
    gambit:
      effects:
        - {modify: focus roll, add: {stat: WP, less: {stat: WP, now: true, of: other model}, atLeast: 0}}

  - name: Divisio Tactica
    text: Every Anathema Psykana model but a vehicle has Anathema.
    profile: {is: Anathema Psykana, isNot: Vehicle, gain: [Anathema]}

  - name: The Soulless Queen
    text: The model has the Gambit Abyssal Strike.
    gain: [Abyssal Strike]
