# In a map: . plain, * start, 1-9 points, a letter for the unit's action zone, - outside the tile.
format: 1
components:
  - kind: area-tile
    id: single-01
    units: [A]
    map: |
      ...4
      3.*.
      AA..
      AA..
  - kind: area-tile
    id: single-02
    units: [B]
    map: |
      .4..
      ..*.
      BB..
      BB3.
  - kind: area-tile
    id: single-03
    units: [C]
    map: |
      ..3.
      .*..
      ..CC
      4.CC
  - kind: area-tile
    id: single-04
    units: [D]
    map: |
      ...4
      3.*.
      DD..
      DD..
  - kind: area-tile
    id: single-05
    units: [A]
    map: |
      .3..
      ..*.
      AA..
      AA4.
  - kind: area-tile
    id: single-06
    units: [B]
    map: |
      ...3
      ..*.
      BB..
      BB4.
  - kind: area-tile
    id: single-07
    units: [C]
    map: |
      3...
      ..*.
      CC..
      CC.4
  - kind: area-tile
    id: single-08
    units: [D]
    map: |
      3.DD
      ..DD
      .*..
      ...4
  - kind: area-tile
    id: single-09
    units: [A]
    map: |
      AA..
      AA..
      ..*.
      4..3
  - kind: area-tile
    id: single-10
    units: [B]
    map: |
      ...4
      .*..
      ..BB
      3.BB
  - kind: area-tile
    id: single-11
    units: [C]
    map: |
      .3CC
      ..CC
      .*..
      ..4.
  - kind: area-tile
    id: single-12
    units: [D]
    map: |
      ...3
      ..*.
      DD..
      DD4.
  - kind: area-tile
    id: domino-01
    units: [AA]
    map: |
      ......7.
      .AA*.AA.
      .AA..AA.
      8..6....
  - kind: area-tile
    id: domino-02
    units: [BB]
    map: |
      ........
      .BB*.BB.
      7BB.6BB8
      ........
  - kind: area-tile
    id: domino-03
    units: [CC]
    map: |
      8....7..
      .CC*.CC.
      .CC..CC.
      ..6.....
  - kind: area-tile
    id: domino-04
    units: [DD]
    map: |
      ........
      .DD..DD.
      .DD*.DD8
      .7...6..
  - kind: area-tile
    id: domino-05
    units: [AA]
    map: |
      ...6....
      .AA.*AA.
      .AA..AA.
      ....7..8
  - kind: area-tile
    id: domino-06
    units: [BB]
    map: |
      .....7..
      6BB*.BB.
      .BB..BB.
      ......8.
  - kind: area-tile
    id: domino-07
    units: [CC]
    map: |
      8.......
      .CC.*CC.
      .CC..CC7
      .....6..
  - kind: area-tile
    id: domino-08
    units: [DD]
    map: |
      .....6..
      .DD.*DD7
      8DD..DD.
      ........
  - kind: area-tile
    id: domino-09
    units: [AA]
    map: |
      8....6..
      .AA.*AA7
      .AA..AA.
      ........
  - kind: area-tile
    id: domino-10
    units: [BB]
    map: |
      .......7
      .BB*.BB.
      .BB..BB.
      8..6....
  - kind: area-tile
    id: domino-11
    units: [CC]
    map: |
      8....7..
      .CC..CC.
      .CC*.CC.
      ..6.....
  - kind: area-tile
    id: domino-12
    units: [DD]
    map: |
      ........
      6DD..DD8
      .DD*.DD.
      ......7.
  - kind: area-tile
    id: domino-13
    units: [AA]
    map: |
      ........
      8AA..AA.
      .AA.*AA6
      .7......
  - kind: area-tile
    id: domino-14
    units: [BB]
    map: |
      .....6..
      8BB.*BB7
      .BB..BB.
      ........
  - kind: area-tile
    id: domino-15
    units: [CC]
    map: |
      .....7..
      6CC*.CC.
      .CC..CC8
      ........
  - kind: area-tile
    id: domino-16
    units: [DD]
    map: |
      .7......
      .DD.*DD6
      .DD..DD.
      .8......
  - kind: area-tile
    id: bar-01
    units: [AAD]
    map: |
      ..9.AA...8..
      .AA.AA...DD.
      .AA...*..DD.
      ....7.......
  - kind: area-tile
    id: bar-02
    units: [BBA]
    map: |
      ....7.......
      9BB...*..AA.
      .BB.BB...AA.
      ....BB..8...
  - kind: area-tile
    id: bar-03
    units: [CCB]
    map: |
      ...8...7....
      .CC..*...BB.
      .CC...CC.BB.
      ......CC9...
  - kind: area-tile
    id: bar-04
    units: [DDC]
    map: |
      .9.......8..
      .DD..*...CC.
      .DD...DD.CC.
      ....7.DD....
  - kind: area-tile
    id: bar-05
    units: [AAB]
    map: |
      ......AA....
      .AA7..AA9BB.
      .AA..*...BB.
      .......8....
  - kind: area-tile
    id: bar-06
    units: [BBC]
    map: |
      ...8BB.7....
      .BB.BB...CC.
      .BB...*..CC9
      ............
  - kind: area-tile
    id: bar-07
    units: [CCD]
    map: |
      ......CC....
      .CC...CC.DD.
      .CC..*...DD8
      9......7....
  - kind: area-tile
    id: bar-08
    units: [DDA]
    map: |
      ......DD....
      .DD...DD.AA.
      .DD..*...AA.
      9......7..8.
  - kind: area-tile
    id: corner-01
    units: [A., AB]
    map: |
      ....----
      .AA7----
      .AA.----
      ....----
      8..*...9
      .AA..BB.
      .AA..BB.
      ........
  - kind: area-tile
    id: corner-02
    units: [B., BC]
    map: |
      ....----
      .BB7----
      .BB.----
      ....----
      ...*....
      .BB..CC.
      .BB..CC.
      9.....8.
  - kind: area-tile
    id: corner-03
    units: [C., CD]
    map: |
      ....----
      .CC.----
      8CC.----
      ....----
      ...*....
      .CC..DD.
      .CC..DD.
      ...7..9.
  - kind: area-tile
    id: corner-04
    units: [D., DA]
    map: |
      ...7----
      .DD.----
      .DD.----
      ....----
      ...*....
      .DD..AA.
      .DD..AA.
      .8....9.
  - kind: area-tile
    id: corner-05
    units: [A., AC]
    map: |
      ...9----
      .AA.----
      .AA.----
      ....----
      8..*....
      .AA..CC.
      .AA.7CC.
      ........
  - kind: area-tile
    id: corner-06
    units: [B., BD]
    map: |
      ....----
      .BB.----
      .BB.----
      7...----
      ...*....
      .BB..DD8
      .BB..DD.
      .9......
  - kind: area-tile
    id: corner-07
    units: [C., CA]
    map: |
      ....----
      .CC7----
      .CC.----
      ....----
      ...*....
      8CC..AA.
      .CC..AA9
      ........
  - kind: area-tile
    id: corner-08
    units: [D., DB]
    map: |
      ....----
      .DD.----
      .DD.----
      8...----
      ...*..7.
      .DD..BB.
      9DD..BB.
      ........
  - kind: area-tile
    id: i-01
    units: [AACC]
    map: |
      ................
      .AA..AA.*CC..CC.
      .AA..AA..CC..CC.
      ...8.....7...9..
  - kind: area-tile
    id: i-02
    units: [BBDD]
    map: |
      ......7.........
      .BB..BB..DD..DD.
      .BB..BB*.DD..DD.
      ...8........9...
  - kind: area-tile
    id: i-03
    units: [CCAA]
    map: |
      ..9...7.........
      .CC..CC.*AA..AA.
      .CC..CC..AA8.AA.
      ................
  - kind: area-tile
    id: i-04
    units: [DDBB]
    map: |
      ......7.........
      .DD9.DD.*BB..BB.
      .DD..DD..BB.8BB.
      ................
  - kind: area-tile
    id: o-01
    units: [AA, DD]
    map: |
      ........
      .AA7.AA.
      .AA..AA.
      ........
      ...*....
      .DD..DD.
      .DD..DD.
      ...8...9
  - kind: area-tile
    id: o-02
    units: [BB, AA]
    map: |
      ........
      .BB.7BB.
      8BB..BB.
      ...*....
      ........
      .AA..AA.
      .AA..AA.
      .....9..
  - kind: area-tile
    id: o-03
    units: [CC, BB]
    map: |
      ........
      .CC..CC9
      .CC7.CC.
      ........
      ....*...
      .BB..BB.
      .BB..BB8
      ........
  - kind: area-tile
    id: o-04
    units: [DD, CC]
    map: |
      ........
      9DD..DD.
      .DD..DD.
      ...*....
      ......8.
      .CC..CC.
      .CC..CC.
      ...7....
  - kind: area-tile
    id: t-01
    units: [AAB, .A.]
    map: |
      ......AA.9..
      .AA...AA.BB.
      .AA..*...BB.
      .8..........
      ----....----
      ----.AA7----
      ----.AA.----
      ----....----
  - kind: area-tile
    id: t-02
    units: [BBC, .B.]
    map: |
      .....8......
      .BB..BB..CC.
      .BB..BB..CC.
      9.....*.....
      ----....----
      ----7BB.----
      ----.BB.----
      ----....----
  - kind: area-tile
    id: t-03
    units: [CCD, .C.]
    map: |
      ............
      .CC..CC..DD.
      9CC..CC..DD.
      .....*....8.
      ----....----
      ----.CC.----
      ----.CC7----
      ----....----
  - kind: area-tile
    id: t-04
    units: [DDA, .D.]
    map: |
      ............
      .DD..DD7.AA.
      .DD..DD..AA.
      ......*....9
      ----....----
      ----.DD8----
      ----.DD.----
      ----....----
  - kind: area-tile
    id: s-01
    units: [.CC, AA.]
    map: |
      ----........
      ----.CC7.CC.
      ----.CC..CC9
      ----..*.....
      ..8.....----
      .AA..AA.----
      .AA..AA.----
      ........----
  - kind: area-tile
    id: s-02
    units: [.DD, BB.]
    map: |
      ----........
      ----7DD..DD.
      ----.DD..DD.
      ----........
      .....*..----
      .BB..BB.----
      9BB..BB.----
      .......8----
  - kind: area-tile
    id: s-03
    units: [.AA, CC.]
    map: |
      ----........
      ----7AA..AA.
      ----.AA..AA.
      ----.*..8...
      ........----
      .CC9.CC.----
      .CC..CC.----
      ........----
  - kind: area-tile
    id: s-04
    units: [.BB, DD.]
    map: |
      ----........
      ----.BB..BB.
      ----.BB..BB.
      ----.*...7..
      ........----
      9DD..DD.----
      .DD..DD8----
      ........----
  - kind: area-tile
    id: z-01
    units: [AA., .DD]
    map: |
      ......8.----
      .AA..AA.----
      .AA..AA.----
      ........----
      ----.*......
      ----.DD..DD9
      ----.DD..DD.
      ----.7......
  - kind: area-tile
    id: z-02
    units: [BB., .AA]
    map: |
      ......7.----
      .BB..BB.----
      9BB..BB.----
      ......*.----
      ----8.......
      ----.AA..AA.
      ----.AA..AA.
      ----........
  - kind: area-tile
    id: z-03
    units: [CC., .BB]
    map: |
      .......9----
      .CC..CC.----
      .CC..CC.----
      ........----
      ----..*.....
      ----7BB..BB.
      ----.BB.8BB.
      ----........
  - kind: area-tile
    id: z-04
    units: [DD., .CC]
    map: |
      .9....7.----
      .DD..DD.----
      .DD..DD.----
      .....*..----
      ----........
      ----.CC..CC.
      ----.CC..CC.
      ----8.......
  - kind: area-tile
    id: l-01
    units: [A., A., BB]
    map: |
      ....----
      .AA.----
      .AA.----
      ....----
      .7..----
      .AA.----
      .AA*----
      ....----
      .8......
      .BB..BB.
      .BB..BB.
      .....9..
  - kind: area-tile
    id: l-02
    units: [B., B., CC]
    map: |
      ....----
      .BB8----
      .BB.----
      ....----
      .7..----
      .BB.----
      .BB.----
      ..*.----
      ........
      .CC..CC.
      .CC..CC.
      .....9..
  - kind: area-tile
    id: l-03
    units: [C., C., DD]
    map: |
      ....----
      .CC.----
      .CC.----
      ...7----
      8...----
      .CC.----
      .CC*----
      ....----
      ........
      .DD..DD.
      .DD..DD.
      ...9....
  - kind: area-tile
    id: l-04
    units: [D., D., AA]
    map: |
      ....----
      .DD.----
      .DD8----
      ....----
      DD..----
      DD..----
      ..*.----
      ....----
      7......9
      .AA..AA.
      .AA..AA.
      ........
  - kind: area-tile
    id: j-01
    units: [.A, .A, CC]
    map: |
      ----.9..
      ----.AA.
      ----.AA.
      ----....
      ----....
      ----.AA.
      ----*AA.
      ----...7
      ........
      .CC..CC.
      .CC..CC.
      ..8.....
  - kind: area-tile
    id: j-02
    units: [.B, .B, DD]
    map: |
      ----....
      ----.BB.
      ----.BB.
      ----.9..
      ----....
      ----.BB.
      ----.BB.
      ----*...
      ..8...7.
      .DD..DD.
      .DD..DD.
      ........
  - kind: area-tile
    id: j-03
    units: [.C, .C, AA]
    map: |
      ----....
      ----.CC.
      ----.CC.
      ----..8.
      ----....
      ----.CC.
      ----*CC.
      ----....
      ........
      .AA7.AA9
      .AA..AA.
      ........
  - kind: area-tile
    id: j-04
    units: [.D, .D, BB]
    map: |
      ----....
      ----.DD.
      ----.DD.
      ----....
      ----.9..
      ----.DD.
      ----.DD.
      ----*...
      ......7.
      .BB8.BB.
      .BB..BB.
      ........
