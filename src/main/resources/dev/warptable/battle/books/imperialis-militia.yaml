rules:
  - name: Imperialis Militia
    text: A Militia model has its army's Provenances, which are at most two. Allies do not.
    choices:
      - name: Provenance
        most: 2
        options:
          - {name: Abhuman Muster}
          - {name: Alchem-jackers}
          - {name: Armoury of Old Night}
          - {name: Arms of the Omnissiah}
          - {name: Augmented Levy}
          - {name: Cyber Augmetics}
          - {name: Debased Rabble}
          - {name: Feral Warriors}
          - {name: Gene Crafted}
          - {name: Imperialis Provosts}
          - {name: Industrial Levy}
          - {name: Kinfolk Helots}
          - {name: Legacy of the Great Crusade}
          - {name: Ogryn Conscripts}
          - {name: Survivors of the Dark Age}
          - {name: Tainted Flesh}
          - {name: Unending Horde}
          - {name: Voidbourne}
          - {name: Warrior Elite}

  - name: Abhuman Muster
    text: Irregulars have Impact (LD). Their 1 more Strength and 1 less Ballistic Skill are in the roster's profiles.
    profile: {is: Irregulars, gain: Impact (LD)}

  - name: Alchem-jackers
    text: A unit of nothing but Irregulars checks against Panic, Pinning, Stun and Suppressive without their X.
    effects:
      - {ignore: [Panic, Pinning, Stun, Suppressive], about: check target, when: {unit: {all: Irregulars}}}

  - name: Armoury of Old Night
    text: >-
      Irregulars of the Infantry type have Slow and Purposeful. Their better armour save is in the roster's profiles.
    profile: {is: [Irregulars, Infantry], gain: Slow and Purposeful}

  - name: Arms of the Omnissiah
    text: Irregulars of the Infantry type have Implacable Advance.
    profile: {is: [Irregulars, Infantry], gain: Implacable Advance}

  - name: Augmented Levy
    text: Irregulars of the Infantry type have the Rite of Pure Thought.
    profile: {is: [Irregulars, Infantry], gain: Rite of Pure Thought}

  - name: Cyber Augmetics
    text: >-
      Irregulars of the Infantry type have Eternal Warrior (1). Their 1 more Intelligence is in the roster's profiles.
    profile: {is: [Irregulars, Infantry], gain: Eternal Warrior (1)}

  - name: Debased Rabble
    text: It opens a weapon option, and the roster's profiles already hold its 1 more Cool and 1 less Intelligence.
    listOnly: true

  - name: Feral Warriors
    text: >-
      Irregulars have Impact (WS). As its Charge sub-phase begins, a unit with any of them that could charge, and has an
      enemy within 8 inches, checks on Intelligence. If it fails, it must charge.
    profile: {is: Irregulars, gain: Impact (WS)}
    effects:
      - after: start of charges
        when:
          ownTurn: true
          unit: {any: Irregulars, isNot: [locked, rushed, pinned, routed]}
          near: {to: enemies, within: 8}
        then: {do: check, stat: IN, fail: [{do: apply, until: sub-phase, effects: [{forbid: hold back}]}]}

  - name: Gene Crafted
    text: Irregulars of the Infantry type are Light. Those that were Heavy, Exo-riggers too, are neither.
    profile:
      - {is: [Irregulars, Infantry], isNot: Heavy, subTypes: [Light]}
      - {is: [Irregulars, Infantry, Heavy], lose: Heavy}
      - {is: Bulky, any: [Grenadier, Grenadier Sergeant], lose: [Heavy, Light]}

  - name: Imperialis Provosts
    text: >-
      The side has 2 more points in a combat's resolution if it has Irregulars there that are not Expendable, and an
      enemy there is under a status.
    effects:
      - after: fight
        when: {unit: {any: {is: Irregulars, isNot: Expendable}}, combat: {is: under a status}}
        then: {do: combat-points, by: 2}

  - name: Industrial Levy
    text: Irregulars have Move Through Cover.
    profile: {is: Irregulars, gain: Move Through Cover}

  - name: Kinfolk Helots
    text: >-
      Exo-riggers are Heavy. The roster holds the rest of that upgrade, and the 1 more Toughness and 1 less Initiative
      and Movement of Irregulars of the Infantry type.
    ruling: An imported roster does not name the upgrade, so Exo-riggers are the Grenadiers that are Bulky.
    profile: {is: Bulky, any: [Grenadier, Grenadier Sergeant], subTypes: [Heavy]}

  - name: Legacy of the Great Crusade
    text: It opens weapon options, and the roster's profiles already hold its 1 more Ballistic Skill.
    listOnly: true

  - name: Ogryn Conscripts
    text: An Ogryn Brute Troop is not Heedless while a model with Instil Order is in it.
    effects:
      - {ignore: Heedless, when: {unit: {named: Ogryn Brute Troop, any: Instil Order}}}

  - name: Survivors of the Dark Age
    text: Vehicles of the Imperialis Militia have Auto-repair (5+).
    profile: {is: [Vehicle, Imperialis Militia], gain: Auto-repair (5+)}

  - name: Tainted Flesh
    text: Irregulars have Aflame (1) and Impact (I).
    profile: {is: Irregulars, gain: [Aflame (1), Impact (I)]}

  - name: Unending Horde
    text: Infantry Troops and Levy Troops have Endless Horde (4+).
    effects:
      - {gain: Endless Horde (4+), when: {unit: {named: [Infantry Troop, Levy Troop]}}}

  - name: Voidbourne
    text: >-
      Irregulars that are neither Bulky nor Expendable have Infiltrate (18). Voidjumpers are Antigrav, and the roster
      holds the rest of that upgrade.
    ruling: >-
      An imported roster does not name the upgrade, so Voidjumpers are the Irregulars with Bulky, Deep Strike and
      Firestorm.
    profile:
      - {is: Irregulars, isNot: [Bulky, Expendable], gain: Infiltrate (18)}
      - {is: [Irregulars, Bulky, Deep Strike, Firestorm], subTypes: [Antigrav]}

  - name: Warrior Elite
    text: It opens a wargear option, and the roster's profiles already hold its 1 more Leadership.
    listOnly: true
