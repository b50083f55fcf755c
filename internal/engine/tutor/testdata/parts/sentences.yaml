statement: A block of {{m}} takes up {{V}}. The tank is steel.
quantities: {m: {unit: kg}, V: {unit: m^3}, rho: {unit: kg/m^3}}
given: {m: 5.4, V: 0.002}
formulas: {density: rho = m/V}
parts:
  - {ask: Find the density., find: rho}
  - ask: {en: 'Which metal is the block made of?', ru: 'Какой это металл?'}
    choice: [{text: {en: aluminium, ru: алюминий}, right: true}, steel, stainless steel, lead]
  - ask: Is the block buoyant in water?
    choice: [{text: buoyant, right: rho < 1000 kg/m^3}, {text: not buoyant, right: rho >= 1000 kg/m^3}]
  - ask: Is the block lighter or heavier than the water that it displaces?
    choice: [lighter, {text: heavier, right: true}]
tests:
  - name: a sentence picks from the choice at hand, and a remark does not
    steps: |
      rho = m/V = 5.4/0.002 = 2700 kg/m^3           => correct
      The tank is steel                             => correct code=remark
      The metal is aluminium.                       => correct code=right
      c) rho > 1000, so the block isn't buoyant     => correct code=right
      d) The block is heavier                       => correct solved score=1
  - name: a false reason picks nothing
    steps: |
      rho = m/V = 5.4/0.002 = 2700 kg/m^3           => correct
      rho < 1000 kg/m^3, so the metal is aluminium  => incorrect
  - name: a sentence that names one option
    each: true
    steps: |
      b) It's aluminium                             => correct code=right
      b) Therefore, it is most likely aluminium     => correct code=right
      b) Это алюминий                               => correct code=right
      b) The metal is stainless steel               => incorrect code=mistake
      c) No, the block is not buoyant               => correct code=right
      c) Since it is denser, it is not buoyant      => correct code=right
      c) The block is buoyant                       => incorrect code=mistake
  - name: a doubt costs nothing
    steps: |
      b) The metal is not lead                      => invalid
      b) The metal cannot be lead                   => invalid
      b) The metal is lead or aluminium             => invalid
      b) It is lead, so it is aluminium             => invalid
      b) I doubt it is lead                         => invalid
      b) It is lead?                                => invalid
      c) The block is non-buoyant                   => invalid
      c) If it is hollow, the block is buoyant      => invalid
      c) In mercury, the block is buoyant           => invalid
      d) The water is lighter                       => invalid
      b) The metal is aluminium                     => correct score=0.25
