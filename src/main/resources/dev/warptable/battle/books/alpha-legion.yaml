rules:
  - name: Alpha Legion
    text: A model of this Legion has Lies and Obfuscation, I Am Alpharius and Smoke and Mirrors.
    choices:
      - name: Rite of War
        least: 1
        options:
          - name: Legiones Astartes Alpha Legion
            gives: [Lies and Obfuscation, I Am Alpharius, Smoke and Mirrors]

  - name: Everywhere and Nowhere
    text: >-
      Once both armies have deployed, the model may be taken up, out of any unit, and deployed again within its zone:
      alone, with another unit, or aboard a transport there that has room for it.
    ruling: It cannot be taken up from Reserves, nor while other characters are joined to it as their unit.
    effects:
      - {allow: redeploy}

  - name: False Colours
    text: >-
      A unit of such models cannot be shot at or charged until it is unmasked. That happens for good when it fires, when
      its charge arrives, or when an enemy ends a move within 6 inches and passes an Intelligence check.
    ruling: The enemy always checks, after each move of its Move sub-phase, and one pass unmasks all who are that near.
    effects:
      - forbid: [be shot at, be charged]
        needs: all
        unless: {unit: {any: Unmasked}}
        reason: False Colours hide it until it is unmasked.
      - after: move
        for: enemies
        within: 6
        unless: {bearer: Unmasked}
        then:
          do: check
          stat: IN
          pass:
            do: each
            of: enemies
            within: 6
            only: {any: False Colours, none: Unmasked}
            then: {do: mark, name: Unmasked, until: battle}
      - {after: opening fire, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}
      - {after: charge move, onSelf: true, unless: {model: Unmasked}, then: {do: mark, name: Unmasked, until: battle}}

  - name: Harrowmaster
    text: As it deploys, the model's whole unit has Infiltrate (12), provided that nobody in it is Bulky.
    effects:
      - {gain: Infiltrate (12), for: unit, when: {phase: deployment, unit: {none: Bulky}}}

  - name: Hydra's Wail
    text: >-
      An enemy unit within 12 inches rolls three dice for a check on Cool or Intelligence, and counts the two highest.
    effects:
      - {modify: check dice, add: -1, for: enemies, within: 12, when: {during: [cool check, intelligence check]}}

  - name: I Am Alpharius
    aliases: ["Gambit: I Am Alpharius"]
    text: In the first round only. The opponent's Initiative with its weapon counts as 1 for the round.
    trait: Alpha Legion
    gambit:
      when: {model: {duel: first round}}
      reason: It can be chosen only in the first round.
      effects:
        - {modify: combat initiative, set: 1, for: other, when: {during: challenge}}

  - name: Lies and Obfuscation
    text: The enemy adds 2 inches to every range to the model, for a shot, a charge or a reaction.
    ruling: A charge roll must cover the 2 inches too, but a Template and a set-up move go by where the model stands.
    effects:
      - {modify: apparent distance, add: 2}

  - name: Lone Killer
    text: No character can join the model.
    ruling: The model may itself join a unit, which no other character can then join.
    effects:
      - {forbid: join, for: other, reason: Nobody joins a Lone Killer.}

  - name: Sire of the Alpha Legion
    text: A wholly Alpha Legion unit of the army whose Reserves roll is 5 or more may arrive by Outflank in that turn.
    ruling: Modifiers count toward the 5, and a unit that makes no roll does not qualify.
    effects:
      - {modify: outflank roll, base: 5, for: army, when: {unit: {all: Alpha Legion}}}

  - name: The Pythian Scales
    text: Feel No Pain (4+) against Poisoned weapons.
    effects:
      - {gain: Feel No Pain (4+), when: {weapon: {with: [Poisoned, Poison]}}}

  - name: Thunderstrike
    text: When the weapon scores three or more hits, its bearer makes one more attack in that step, with the Prophet.
    of: melee
    effects:
      - {after: hit rolls, strike: {weapon: The Prophet, minHits: 3}}

  - name: Treacherous Lure
    text: In the first battle turn, only volleys and reactions can shoot at a unit made up of such models.
    effects:
      - forbid: be shot at
        needs: all
        when: {untilTurn: 1}
        unless: {during: [volley, reaction fire]}
        reason: Treacherous Lure keeps it from being shot at in the first battle turn.

powers:
  - name: Smoke and Mirrors
    aliases: ["Advanced Reaction: Smoke and Mirrors"]
    text: An Alpha Legion unit that is shot at suffers Precision only from hit rolls of 6 in that attack.
    kind: reaction
    window: shot at
    cost: 1
    when: {unit: {all: Alpha Legion}}
    effects:
      - {do: apply, until: attack, effects: [{adjust: Precision, atLeast: 6, for: other}]}

weapons:
  - name: The Prophet
    melee: {IM: "-2", AM: "-1", SM: "+3", AP: 2, D: 2, traits: [Power]}
