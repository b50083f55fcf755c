statement: A car covers {{s}} in {{t}}. The limit is {{u}}.
quantities:
  s: {about: the distance, unit: m}
  t: {about: the time, unit: s}
  v: {about: the speed, unit: m/s}
  u: {about: the limit, unit: m/s}
  d: {about: the distance in 3 s, unit: m}
  T: {unit: s}
given: {s: 140 m, t: 7 s, u: 22 m/s, T: 3 s}
formulas: {speed: v = s/t, on: d = v*T}
parts:
  - {ask: Find its speed., find: v}
  - {ask: 'How far does it go in {{T}}?', answer: d}
  - ask: Is it above the limit?
    choice:
      shuffle: false
      options: [{text: Yes, right: v > u}, {text: No, right: v <= u}]
  - {ask: When is it 100 m from a post 10 m behind it?, task: solve v x + 10 = 100, uses: v}
  - ask: Complete.
    fill: {template: v + ?1 = ?2, blanks: [u - v, u]}
tests:
  - name: all right, with labels only where tries move on
    steps: |
      v = s/t = 20 m/s => correct progress=0.2
      60 m             => correct progress=0.4
      B                => correct progress=0.6
      20x + 10 = 100   => correct
      20x = 90         => correct
      x = 4.5          => correct score=0.8
      e) 2; 22         => correct solved score=1
  - name: a wrong speed, rightly used everywhere
    steps: |
      v = s/t        => correct
      v = 25 m/s     => incorrect score=0.14
      b) 75 m        => incorrect code=follow-through score=0.24 progress=0.2
      c) A           => incorrect code=follow-through score=0.34
      d) 25x = 90    => incorrect code=follow-through
      x = 3.6        => incorrect code=follow-through score=0.44
      e) -3; 22      => incorrect code=follow-through score=0.59 unsolved
  - name: a wrong speed, wrongly used
    steps: |
      v = s*t = 980
      b) 75 m        => incorrect code=false score=0
      b) 2940        => incorrect code=follow-through score=0.1
  - name: mended, and then answered afresh for full marks
    steps: |
      v = s/t = 25 m/s => incorrect
      c) A             => incorrect code=follow-through
      a) v = 20 m/s    => correct
      c) B             => correct score=0.4
  - name: the other option after follow-through, with nothing mended, is a second try
    steps: |
      v = s/t
      v = 25 m/s
      c) A => incorrect code=follow-through score=0.24
      c) B => correct score=0.24
  - name: a speed from nowhere is no result to follow
    steps: |
      v = 1000 => incorrect
      c) A     => incorrect code=mistake score=0
  - name: a speed made up to fit a wrong pick
    steps: |
      c) A          => incorrect code=mistake
      a) v = 175/7  => incorrect
      c) A          => incorrect code=follow-through score=0
  - name: a wrong speed in other units
    steps: |
      v = s/t
      v = 90 km/h => incorrect
      b) 75       => incorrect code=follow-through
  - name: working goes on after a pick
    steps: |
      a)
      c) A    => incorrect
      v = s/t => correct speed
      v = 21  => incorrect
      v = 20  => correct score=0.2
  - name: a hint gives away only its own part
    steps: |
      v = s/t = 20 m/s
      ?
      ?
      b) 60 m => correct score=0.2
      c) B    => correct score=0.4
  - name: guesses at an answer count in whichever part they are made
    steps: |
      a) d = 50 => incorrect
      a) d = 55 => incorrect
      b) 60     => correct score=0.1
  - name: a comparison gives no pick away
    steps: |
      a) v > u     => unsupported
      a) v < u     => unsupported
      v = s/t = 20 => correct
      a) v < u     => correct
