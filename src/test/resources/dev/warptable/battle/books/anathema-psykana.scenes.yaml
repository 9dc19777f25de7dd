- rule: Divisio Tactica
  red: {Seer: {traits: Psyker, powers: Paths of Consequence}}
  blue: {Sister: {traits: Anathema Psykana, rules: Divisio Tactica}}
  play: [notOffers: Paths of Consequence]
  limits:
    - {when: it is a vehicle, blue: {Sister: {type: vehicle}}}

- rule: [The Soulless Queen, Abyssal Strike]
  red: {Hero: {subTypes: Command, W: 3, sword: [], rules: The Soulless Queen, WP: 10}}
  blue: {Foe: {at: [20, 21], subTypes: Champion, W: 3, sword: []}}
  play: [take: challenge, take: accept, take: Abyssal Strike, dice: [6, 1], take: Test the Foe, told: "= 13."]
  limits:
    - {when: its Willpower is lower, red: {Hero: {WP: 5}}, play: [take: challenge, take: accept, take: Abyssal Strike,
      dice: [6, 1], take: Test the Foe, told: "= 10."]}
