title: Vehicles

rules:
  - name: Assault Vehicle
    text: Passengers who disembark can charge without being Disordered.
    effects:
      - {allow: launch assault}

  - name: Auto-repair
    text: The vehicle's repair roll needs X in place of 6.
    x: face
    effects:
      - {modify: repair roll, base: X}

  - name: Battlesmith
    text: >-
      In the Movement phase, the model may check on Intelligence to mend a vehicle, Walker or Automata within 6
      inches. A pass restores X wounds, or ends X statuses.
    x: number
    effects:
      - {modify: repairs, base: 1}
      - {modify: [wounds mended, statuses mended], base: X}

  - name: Bulky
    text: The model takes X places in a transport, and counts as X models when Reaping Blow asks who is outnumbered.
    x: number
    effects:
      - {modify: bulk, base: X}

  - name: Compact
    text: The model can ride in a transport as Infantry can.
    effects:
      - {allow: ride, unless: {model: Vehicle}}

  - name: Dreadnought Transport
    text: The transport carries only one Walker, of at most Bulky (7).
    effects:
      - {modify: sole passenger bulk, base: 7, when: {otherModel: Walker}}
      - {forbid: embark, for: other, reason: "It carries only one Walker, of at most Bulky (7)."}

  - name: Impact Reactive Doors
    text: >-
      Once the transport is on the table, its passengers must leave by the end of its Move sub-phase, and nothing can
      embark.
    effects:
      - forbid: carry
        when: {unit: {is: on the table}}
        reason: Its doors have blown, so nothing can embark again.

  - name: Light Transport
    text: The transport cannot carry Bulky models.
    effects:
      - {forbid: embark, for: other, when: {model: Bulky}, reason: A Light Transport cannot carry Bulky models.}

  - name: Orbital Assault Vehicle
    text: The vehicle starts in Reserves, and must arrive by Deep Strike.
    effects:
      - {forbid: deploy, when: {model: Vehicle}}
      - {forbid: arrive from edge, reason: An Orbital Assault Vehicle must Deep Strike.}
      - {allow: deep strike, needs: all}

  - name: Shock Ram
    text: >-
      A unit that the vehicle drives through takes D6+3 hits, and the vehicle has a 6+ invulnerable save against Death
      or Glory.
    effects:
      - {modify: ram hits, add: 3}
      - {modify: invulnerable save, base: 6, when: {during: ramming}}

  - name: Third-Line
    text: Each glance also costs the vehicle a hull point.
    effects:
      - {modify: glance damage, add: 1}
