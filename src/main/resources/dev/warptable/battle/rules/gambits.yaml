title: Gambits
text: In each round of a challenge, each duellist chooses one of these or one of its own.
items: true

rules:
  - name: Seize the Initiative
    text: The duellist rolls two dice for Focus and keeps the higher.
    gambit:
      common: true
      effects:
        - {modify: focus dice, add: 1}

  - name: Test the Foe
    text: Nothing changes now. If there is another round, the duellist chooses its Gambit first and has the Advantage.
    ruling: Nobody makes a Focus roll in that round, and the Gambit gives no say in whether it is fought.
    gambit:
      common: true
      nextRound:
        - {allow: take advantage}

  - name: Finishing Blow
    text: The duellist rolls two dice for Focus and keeps the lower. Its blows have 1 more strength and 1 more damage.
    gambit:
      common: true
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {modify: [strength, damage], add: 1, when: {during: melee}}

  - name: Flurry of Blows
    text: The duellist has D3 more attacks, but none of its blows does more than 1 damage.
    ruling: The limit holds for all of its attacks, critical hits too.
    gambit:
      common: true
      effects:
        - {modify: attack dice, add: 1}
        - {modify: damage taken, atMost: 1, for: other, when: {during: melee}}

  - name: Guard Up
    text: >-
      The duellist has 1 more Weapon Skill and makes only one attack. Each attack that misses it adds 1 to its next
      Focus roll in the challenge.
    gambit:
      common: true
      effects:
        - {modify: WS, add: 1}
        - {modify: duel attacks, atMost: 1}
      nextRound:
        - {modify: focus roll, add: {count: misses, of: other model}}

  - name: Grandstand
    text: >-
      The duellist rolls two dice for Focus and keeps the lower. Its Outside Support is added to its attacks, and not to
      that roll.
    gambit:
      common: true
      effects:
        - {modify: focus dice, add: 1}
        - {forbid: keep higher focus die}
        - {modify: focus roll, add: {count: outside support, of: model, times: -1}}
        - {modify: duel attacks, add: {count: outside support, of: model}}

  - name: Taunt and Bait
    text: >-
      The duellist's Weapon Skill and Attacks each fall to its opponent's, or by 1 if they are the same. If it wins the
      challenge, it scores 1 more for each time that it chose this.
    ruling: Printed values are compared, and neither characteristic rises, or falls below 1.
    gambit:
      common: true
      effects:
        - modify: WS
          add: {stat: WS, of: other model, less: {stat: WS}, atMost: 0}
          when: {otherModel: {duel: duelling}}
        - modify: WS
          add: -1
          floor: 1
          when: {otherModel: {duel: duelling}}
          unless:
            - positive: {stat: WS, less: {stat: WS, of: other model}}
            - positive: {stat: WS, of: other model, less: {stat: WS}}
        - modify: A
          add: {stat: A, of: other model, less: {stat: A}, atMost: 0}
          when: {otherModel: {duel: duelling}}
        - modify: A
          add: -1
          floor: 1
          when: {otherModel: {duel: duelling}}
          unless:
            - positive: {stat: A, less: {stat: A, of: other model}}
            - positive: {stat: A, of: other model, less: {stat: A}}
      untilEnd:
        - {modify: challenge points, add: 1, when: {model: {duel: winner}}}

  - name: Feint and Riposte
    text: The duellist that chooses first names a Gambit, which its opponent cannot choose in this round.
    gambit:
      common: true
      when: {model: {duel: first to choose}}
      reason: Only the duellist that chooses first may take it.
      effects:
        - {allow: bar gambit}

  - name: Withdraw
    text: >-
      The duellist makes only one attack. If both still stand after the round, it may end the challenge, and neither
      side scores for it.
    gambit:
      common: true
      effects:
        - {modify: duel attacks, atMost: 1}
        - {allow: withdraw}
