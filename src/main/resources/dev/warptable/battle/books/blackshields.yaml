rules:
  - name: Blackshields
    text: A Blackshields model has Bastard Sons of Fate, Beholden to None and Oaths of Moment.
    gain: [Oaths of Moment]
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Blackshields Rite
            gives: [Bastard Sons of Fate, Beholden to None]
            mentions: [Oaths of Moment]

  - name: Bastard Sons of Fate
    text: >-
      A Blackshields model has 1 more Strength and Toughness while it is Pinned, Suppressed or Stunned, and 2 more under
      two or three of those.
    trait: Blackshields
    effects:
      - {modify: [S, T], add: {count: statuses, atMost: 2}, when: {unit: {is: under a status, isNot: routed}}}

  - name: Beholden to None
    text: >-
      Only against a Unique model or a Paragon. If the duellist is slain in the round, its opponent takes D3 wounds with
      the AP and damage of the duellist's weapon, after the challenge is scored.
    ruling: The wounds can be saved as usual.
    gambit:
      when: {otherModel: [Unique, Paragon]}
      reason: The opponent must be Unique or a Paragon.
      effects:
        - {modify: parting dice, add: 1}

  - name: Fangs of the Emperor
    text: >-
      If the army has no other High Command, its Blackshields Infantry units with no Bulky model have Infiltrate (12).
    ruling: The server knows no detachments, so it reaches the whole army.
    effects:
      - gain: Infiltrate (12)
        for: army
        when: {unit: {all: {is: [Blackshields, Infantry], isNot: Bulky}}}
        unless: {army: {any: {role: High Command, isNot: Fangs of the Emperor}}}

  - name: Oaths of Moment
    text: The model keeps each of the Oaths that its army has sworn, which are at most two. Allies do not.
    ruling: The server knows no detachments, so all Blackshields of an army have the same Oaths.
    choices:
      - name: Oath
        most: 2
        options:
          - {name: The Eternal Vendetta}
          - {name: Only in Death does Duty End}
          - {name: The Spoils of Victory}
          - {name: An Eternity of War}
          - {name: The Legacy of Nikaea}
          - {name: The Broken Helix}
          - {name: In Disgrace all are Equal}
          - {name: Pride is our Armour}
          - {name: The Taint of the Xenos}
          - {name: The Weapons of Desperation}
          - {name: Reapers of Lives}
          - name: Panoply of Old
            mentions: [I - Dark Angels, III - Emperor's Children, IV - Iron Warriors, V - White Scars,
              VI - Space Wolves, VII - Imperial Fists, VIII - Night Lords, IX - Blood Angels,
              X - Iron Hands, XII - World Eaters, XIII - Ultramarines, XIV - Death Guard,
              XV - Thousand Sons, XVI - Sons of Horus, XVII - Word Bearers, XVIII - Salamanders,
              XIX - Raven Guard, XX - Alpha Legion]
          - name: The Flesh is Weak
            mentions: [Linked Cogitator Units, Augmetic Transport Bay]
          - name: The Blade of the Just
            mentions: [Doomed Heroics]
          - name: Alone and Forgotten
            mentions: [To Fight and Die Alone]
      - name: Strain
        options:
          - {name: Clone}
          - {name: Aberrant}

  - name: The Riven Hound
    text: The duellist makes only one attack, with 4 more Strength and 2 more damage.
    gambit:
      effects:
        - {modify: duel attacks, atMost: 1}
        - {modify: S, add: 4, when: {during: melee}}
        - {modify: damage, add: 2, when: {during: melee}}
