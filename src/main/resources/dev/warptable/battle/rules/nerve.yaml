title: Nerve
text: >-
  The checks for Panic, Pinning, Stun and Suppressive come once all shooting is over, and a unit makes only the
  hardest for each status.

rules:
  - name: Fear
    text: >-
      Enemy units within 12 inches have X less Leadership, Cool, Willpower and Intelligence. Only the worst Fear
      counts.
    x: number
    effects:
      - {modify: [LD, CL, WP, IN], add: -X, for: enemies, within: 12}

  - name: Irregulars
    text: >-
      The unit can hold a marker under any status but Routed, and then scores 1 for it. If it falls back to the
      table's edge, it leaves with no check.
    effects:
      - {allow: hold under status, needs: all}
      - {modify: marker points, set: 1, needs: all, when: {unit: {is: under a status}}}
      - {forbid: rally at edge}

  - name: Panic
    text: >-
      In the attacker's own Shooting phase, a unit that the weapon wounds, even if it saves,
      checks on Leadership less X or is Routed.
    x: penalty
    of: [model, ranged]
    effects:
      - after: wounds
        when: {during: shooting phase}
        then: {do: status, status: routed, check: true, penalty: X}

  - name: Pinning
    text: >-
      In the attacker's own Shooting phase, a unit that the weapon wounds, even if it saves,
      checks on Cool less X or is Pinned.
    x: penalty
    of: [model, ranged]
    effects:
      - after: wounds
        when: {during: shooting phase}
        then: {do: status, status: pinned, check: true, penalty: X}

  - name: Rite of Pure Thought
    text: >-
      The unit makes no check for heavy losses, and its dead score nothing in a combat's resolution. It cannot react,
      fire a volley, disengage, pursue or gun down.
    effects:
      - {forbid: check for losses, needs: most}
      - {forbid: [score as casualty, volley, pursue, gun down]}
      - {forbid: react, reason: Models with the Rite of Pure Thought cannot react.}
      - {forbid: disengage, reason: Models with the Rite of Pure Thought cannot Disengage.}

  - name: Stun
    text: >-
      In the attacker's own Shooting phase, a unit that the weapon hits
      checks on Cool less X or is Stunned.
    x: penalty
    of: [model, ranged]
    effects:
      - after: hits
        when: {during: shooting phase}
        then: {do: status, status: stunned, check: true, penalty: X}

  - name: Suppressive
    text: >-
      In the attacker's own Shooting phase, a unit that the weapon hits
      checks on Cool less X or is Suppressed.
    x: penalty
    of: [model, ranged]
    effects:
      - after: hits
        when: {during: shooting phase}
        then: {do: status, status: suppressed, check: true, penalty: X}
