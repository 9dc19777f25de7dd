# Rules that a selection lists only because its text speaks of them. Play gives each on its condition, so the importer
# leaves them out. `listedWith` is the name of the selection, or of a rule or a profile that is on it.
mentions:
  # Given for a time, or against some attacks.
  - {listedWith: Augurs of Weakness, rules: [Armourbane]}
  - {listedWith: Deadshot, rules: [Murderous, Shock, Shred]}
  - {listedWith: Eclipse Shield, rules: [Shrouded]}
  - {listedWith: Evander Garrius, rules: [Feel No Pain]}
  - {listedWith: Fafnir Rann, rules: [Critical Hit]}
  - {listedWith: Kine Shield, rules: [Shrouded]}
  - {listedWith: Mindsong of Blades, rules: [Precision]}
  - {listedWith: Pyrae, rules: [Inferno Shield]}
  - {listedWith: Slayers of Kings, rules: [Critical Hit]}
  - {listedWith: The Pythian Scales, rules: [Feel No Pain]}
  - {listedWith: Void Commander, rules: [Feel No Pain]}

  # Given only to some models.
  - {listedWith: Alone and Forgotten, rules: [To Fight and Die Alone]}
  - {listedWith: Armoury of Old Night, rules: [Slow and Purposeful]}
  - {listedWith: Divisio Tactica, rules: [Anathema]}
  - {listedWith: Industrial Levy, rules: [Move Through Cover]}
  - {listedWith: Survivors of the Dark Age, rules: [Auto-repair]}
  - {listedWith: Unending Horde, rules: [Endless Horde]}
