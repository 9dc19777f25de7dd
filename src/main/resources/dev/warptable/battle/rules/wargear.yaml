title: Wargear
text: Each of these is a rule too, so a pack can give it to an item of another name.
items: true

rules:
  - name: Augury Scanner
    text: Shrouded does not work against the unit's shots, except its snap shots.
    effects:
      - {ignore: Shrouded, for: other, unless: {during: snap shots}}

  - name: Searchlight
    text: The target's Shrouded is worse by 1, to at most 6+. The bearer has none itself.
    aliases: [Searchlights]
    effects:
      - {adjust: Shrouded, add: 1, for: other, unless: {during: indirect fire}}
      - {ignore: Shrouded}

  - name: Flare Shield
    text: Armourbane does not turn a glance into a penetrating hit.
    effects:
      - {ignore: Armourbane, for: other}

  - name: Servo-arm
    text: A Battlesmith's repair restores 1 more.
    effects:
      - {modify: wounds mended, add: 1, unless: {model: Machinator Array}}

  - name: Machinator Array
    text: A Battlesmith works twice in a turn.
    effects:
      - {modify: repairs, times: 2}

  - name: Narthecium
    text: On a roll of its Medic's X, the unit adds 2 to its first check after being shot at.
    effects:
      - {modify: recovery bonus, base: 2}

  - name: Cortex Controller
    text: The unit's Automata may react.
    effects:
      - {ignore: Automata Type, about: react, for: unit}

  - name: Vox Interlock
    text: As Vox, but any model in a unit with a Command Vox answers.
    effects:
      - {allow: call to rally, when: {other: {any: Command Vox}}}

  - name: Command Vox
    text: Any model in its unit answers a Vox Interlock.
    # A condition can name a rule, but not an item.
    gain: [Command Vox]
