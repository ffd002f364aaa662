# In a map: . plain, # blocked, * start, 1-9 points, a letter for the unit's action zone, - outside the tile.
format: 2
components:
  - kind: area-tile
    id: single-01
    units: [A]
    map: |
      ..AA
      .*AA
      ....
      1..2
  - kind: area-tile
    id: single-02
    units: [B]
    map: |
      ...1
      .*..
      ..BB
      2.BB
  - kind: area-tile
    id: single-03
    units: [C]
    map: |
      1...
      ..*.
      ..CC
      2.CC
  - kind: area-tile
    id: single-04
    units: [D]
    map: |
      1...
      ..*.
      ..DD
      2.DD
  - kind: area-tile
    id: single-05
    units: [A]
    map: |
      2...
      ..*.
      AA..
      AA.1
  - kind: area-tile
    id: single-06
    units: [B]
    map: |
      BB..
      BB*.
      ....
      2..1
  - kind: area-tile
    id: single-07
    units: [C]
    map: |
      2.CC
      ..CC
      ..*.
      1...
  - kind: area-tile
    id: single-08
    units: [D]
    map: |
      DD.1
      DD..
      ..*.
      2...
  - kind: area-tile
    id: single-09
    units: [A]
    map: |
      2.AA
      ..AA
      ..*.
      1...
  - kind: area-tile
    id: single-10
    units: [B]
    map: |
      ...2
      .*..
      ..BB
      1.BB
  - kind: area-tile
    id: single-11
    units: [C]
    map: |
      1...
      ..*.
      CC..
      CC.2
  - kind: area-tile
    id: single-12
    units: [D]
    map: |
      2..1
      ....
      DD*.
      DD..
  - kind: area-tile
    id: domino-01
    units: [AA]
    map: |
      ##AAAA4.
      ##AAAA..
      #1.*####
      3..#####
  - kind: area-tile
    id: domino-02
    units: [BB]
    map: |
      BB#.#1BB
      BB.*..BB
      .2######
      4.######
  - kind: area-tile
    id: domino-03
    units: [CC]
    map: |
      1#...1CC
      ...*..CC
      ..CC####
      3#CC####
  - kind: area-tile
    id: domino-04
    units: [DD]
    map: |
      DD3.#1DD
      DD#.*.DD
      ######..
      ######.4
  - kind: area-tile
    id: domino-05
    units: [AA]
    map: |
      AA##AA##
      AA##AA##
      ...*.###
      4#1..2##
  - kind: area-tile
    id: domino-06
    units: [BB]
    map: |
      .3BBBB.1
      ..BBBB.#
      ####*.#.
      ####..1.
  - kind: area-tile
    id: domino-07
    units: [CC]
    map: |
      ##CCCC#4
      ##CCCC3.
      ##..*.##
      ##1#..##
  - kind: area-tile
    id: domino-08
    units: [DD]
    map: |
      #######2
      ######..
      .#DD*.DD
      4.DD.1DD
  - kind: area-tile
    id: domino-09
    units: [AA]
    map: |
      ####.1AA
      ####..AA
      AA..*..#
      AA1#...3
  - kind: area-tile
    id: domino-10
    units: [BB]
    map: |
      ######.4
      ######..
      .1BB*.BB
      3#BB.#BB
  - kind: area-tile
    id: domino-11
    units: [CC]
    map: |
      ####1#.2
      ####.*#.
      ##CCCC..
      ##CCCC.4
  - kind: area-tile
    id: domino-12
    units: [DD]
    map: |
      ##DD.1##
      ##DD.###
      ...*..DD
      3...#1DD
  - kind: area-tile
    id: domino-13
    units: [AA]
    map: |
      AA4..1##
      AA#.*.##
      #####.AA
      ####.3AA
  - kind: area-tile
    id: domino-14
    units: [BB]
    map: |
      ######.4
      ######1.
      ..BB*.BB
      2#BB.#BB
  - kind: area-tile
    id: domino-15
    units: [CC]
    map: |
      CC...1CC
      CC.*#.CC
      .#1.####
      3...####
  - kind: area-tile
    id: domino-16
    units: [DD]
    map: |
      DD1...##
      DD.#*###
      ####DD3.
      ####DD.4
  - kind: area-tile
    id: bar-01
    units: [AAD]
    map: |
      ######.##4DD
      ######.3..DD
      ##AAAA*.####
      ##AAAA.1####
  - kind: area-tile
    id: bar-02
    units: [BBA]
    map: |
      ##BB####..##
      ##BB####.2##
      .....*BBAA##
      .3#1#.BBAA##
  - kind: area-tile
    id: bar-03
    units: [CCB]
    map: |
      .3##########
      5###########
      ..CC*.CCBB##
      2.CC#.CCBB##
  - kind: area-tile
    id: bar-04
    units: [DDC]
    map: |
      ##DD1..3####
      ##DD.*#.####
      ##..##DDCC##
      ##4###DDCC##
  - kind: area-tile
    id: bar-05
    units: [AAB]
    map: |
      ##AAAA..BB..
      ##AAAA*#BB#1
      .3..########
      ...2########
  - kind: area-tile
    id: bar-06
    units: [BBC]
    map: |
      ##5.########
      ##.#########
      ##BBBB*.CC.2
      ##BBBB.#CC3.
  - kind: area-tile
    id: bar-07
    units: [CCD]
    map: |
      ##########DD
      ##########DD
      ##CCCC.*.##.
      ##CCCC1..3.4
  - kind: area-tile
    id: bar-08
    units: [DDA]
    map: |
      ######1.AA#3
      ######..AA..
      ##DDDD#*##..
      ##DDDD..##2.
  - kind: area-tile
    id: corner-01
    units: [A., AB]
    map: |
      ##AA----
      ##AA----
      ##3#----
      ##..----
      AA.*..##
      AA2.#5##
      ####BB##
      ####BB##
  - kind: area-tile
    id: corner-02
    units: [B., BC]
    map: |
      ##..----
      ##.*----
      .1BB----
      3.BB----
      ##BBCC.#
      ##BBCC4#
      ########
      ########
  - kind: area-tile
    id: corner-03
    units: [C., CD]
    map: |
      CC##----
      CC##----
      2..1----
      ....----
      ##*#####
      ##.#####
      ..CCDD##
      3.CCDD##
  - kind: area-tile
    id: corner-04
    units: [D., DA]
    map: |
      ####----
      ####----
      ##DD----
      ##DD----
      DD.*AA2.
      DD#.AA.5
      ####.###
      ####.3##
  - kind: area-tile
    id: corner-05
    units: [A., AC]
    map: |
      ##..----
      ##4#----
      ##AA----
      ##AA----
      ##AACC##
      ##AACC##
      ####*#..
      ####.1.3
  - kind: area-tile
    id: corner-06
    units: [B., BD]
    map: |
      ####----
      ####----
      ##BB----
      ##BB----
      ##..DD.3
      ##.*DD..
      ..BB####
      2.BB.1##
  - kind: area-tile
    id: corner-07
    units: [C., CA]
    map: |
      ####----
      ####----
      CC##----
      CC##----
      CC2.####
      CC#*####
      ###...AA
      ##3..5AA
  - kind: area-tile
    id: corner-08
    units: [D., DB]
    map: |
      ##4#----
      ##..----
      ##DD----
      ##DD----
      DD.*..##
      DD1#.3##
      ####BB##
      ####BB##
  - kind: area-tile
    id: i-01
    units: [AACC]
    map: |
      ##AA######CC####
      ##AA######CC####
      ##..AA#*.#1.CC##
      ##3.AA.....2CC##
  - kind: area-tile
    id: i-02
    units: [BBDD]
    map: |
      ##BB4.BB..DD####
      ##BB#2BB*.DD####
      ###########.DD##
      ##########.5DD##
  - kind: area-tile
    id: i-03
    units: [CCAA]
    map: |
      #########3AAAA##
      ########..AAAA##
      ##CC..CC*#######
      ##CC4.CC.2######
  - kind: area-tile
    id: i-04
    units: [DDBB]
    map: |
      ##DDDD..BB######
      ##DDDD.*BB######
      ##..####.1..BB##
      ##3.####.##2BB##
  - kind: area-tile
    id: o-01
    units: [AA, DD]
    map: |
      #2AA####
      5.AA####
      ##..AA##
      ##.*AA##
      ##DDDD##
      ##DDDD##
      ####.4##
      ####.###
  - kind: area-tile
    id: o-02
    units: [BB, AA]
    map: |
      ###3BB##
      ##4.BB##
      ##BB####
      ##BB####
      ##AA*..#
      ##AA...2
      ####AA##
      ####AA##
  - kind: area-tile
    id: o-03
    units: [CC, BB]
    map: |
      ##1..###
      ###.*.##
      ##CCCC..
      ##CCCC.2
      3.BB##BB
      ..BB##BB
      ########
      ########
  - kind: area-tile
    id: o-04
    units: [DD, CC]
    map: |
      ...4####
      5#..####
      ##DD##DD
      ##DD##DD
      ##CC*.CC
      ##CC#2CC
      ########
      ########
  - kind: area-tile
    id: t-01
    units: [AAB, .A.]
    map: |
      ######.4BB##
      ######..BB##
      ##AA..AA####
      ##AA#*AA####
      ----##2.----
      ----###3----
      ----##AA----
      ----##AA----
  - kind: area-tile
    id: t-02
    units: [BBC, .B.]
    map: |
      ####...3CC##
      ####1.#.CC##
      ##BBBB######
      ##BBBB######
      ----.*##----
      ----..##----
      ----.#BB----
      ----2.BB----
  - kind: area-tile
    id: t-03
    units: [CCD, .C.]
    map: |
      ####2.#4DD##
      #####*..DD##
      .5CCCC######
      ..CCCC######
      ----CC##----
      ----CC##----
      ----####----
      ----####----
  - kind: area-tile
    id: t-04
    units: [DDA, .D.]
    map: |
      .4##########
      ..##########
      .#DDDD#2AA##
      3.DDDD*.AA##
      ----DD##----
      ----DD##----
      ----####----
      ----####----
  - kind: area-tile
    id: s-01
    units: [.CC, AA.]
    map: |
      ----##1...CC
      ----##..#3CC
      ----..CC####
      ----.*CC####
      ####AA##----
      ####AA##----
      ##AA..##----
      ##AA2###----
  - kind: area-tile
    id: s-02
    units: [.DD, BB.]
    map: |
      ----########
      ----########
      ----##DDDD##
      ----##DDDD##
      ..BB#*BB----
      .5BB..BB----
      #####2##----
      ####4.##----
  - kind: area-tile
    id: s-03
    units: [.AA, CC.]
    map: |
      ----##AA####
      ----##AA####
      ----##..AA##
      ----##*.AA##
      CC4#CC..----
      CC.3CC#2----
      ########----
      ########----
  - kind: area-tile
    id: s-04
    units: [.BB, DD.]
    map: |
      ----##.2BB##
      ----##.#BB##
      ----##BB####
      ----##BB####
      DD..DD*.----
      DD1.DD#.----
      ##..####----
      ##.3####----
  - kind: area-tile
    id: z-01
    units: [AA., .DD]
    map: |
      ########----
      ########----
      .5AAAA##----
      4.AAAA##----
      ----.*.#####
      ----.#.2####
      ----##DDDD##
      ----##DDDD##
  - kind: area-tile
    id: z-02
    units: [BB., .AA]
    map: |
      ########----
      ########----
      ##BBBB.2----
      ##BBBB#.----
      ----##*.####
      ----##..####
      ----##AA3.AA
      ----##AA#4AA
  - kind: area-tile
    id: z-03
    units: [CC., .BB]
    map: |
      ##CCCC##----
      ##CCCC##----
      #####..1----
      ####.*..----
      ----..#.BB##
      ----2..3BB##
      ----BB######
      ----BB######
  - kind: area-tile
    id: z-04
    units: [DD., .CC]
    map: |
      ########----
      ########----
      ##DD4.DD----
      ##DD.#DD----
      ----##*.####
      ----##.2####
      ----CC..CC##
      ----CC#5CC##
  - kind: area-tile
    id: l-01
    units: [A., A., BB]
    map: |
      ####----
      ####----
      ##AA----
      ##AA----
      ##4.----
      ##.#----
      ##AA----
      ##AA----
      ##.*####
      ##2.####
      ##BB#.BB
      ##BB.3BB
  - kind: area-tile
    id: l-02
    units: [B., B., CC]
    map: |
      ###.----
      ##2.----
      ##BB----
      ##BB----
      ##BB----
      ##BB----
      ##.*----
      ##..----
      ##CCCC##
      ##CCCC##
      3#..####
      ...1####
  - kind: area-tile
    id: l-03
    units: [C., C., DD]
    map: |
      ####----
      ####----
      CC##----
      CC##----
      5.##----
      ..##----
      2.CC----
      #*CC----
      ###.DD##
      ##.4DD##
      ##DD####
      ##DD####
  - kind: area-tile
    id: l-04
    units: [D., D., AA]
    map: |
      ####----
      ####----
      ##DD----
      ##DD----
      3.DD----
      .#DD----
      .*##----
      2###----
      ..AAAA##
      4.AAAA##
      ########
      ########
  - kind: area-tile
    id: j-01
    units: [.A, .A, CC]
    map: |
      ----##AA
      ----##AA
      ----3..2
      ----.#..
      ----##.#
      ----##*.
      ----AA..
      ----AA.1
      ##CCCC##
      ##CCCC##
      ########
      ########
  - kind: area-tile
    id: j-02
    units: [.B, .B, DD]
    map: |
      ----####
      ----####
      ----4.BB
      ----.2BB
      ----.###
      ----.*##
      ----BB##
      ----BB##
      ##DD..DD
      ##DD5#DD
      ########
      ########
  - kind: area-tile
    id: j-03
    units: [.C, .C, AA]
    map: |
      ----####
      ----####
      ----##CC
      ----##CC
      ----###4
      ----##3.
      ----##CC
      ----##CC
      ####.*AA
      ####..AA
      ##AA..##
      ##AA2###
  - kind: area-tile
    id: j-04
    units: [.D, .D, BB]
    map: |
      ----####
      ----####
      ----##DD
      ----##DD
      ----1#DD
      ----..DD
      ----..##
      ----.*##
      ##BBBB##
      ##BBBB##
      #####..2
      ####3...
