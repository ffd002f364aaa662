# Points are left to the game's formula.
format: 1
components:
  - kind: tourist
    id: tourist-01
    name: Tourist 1
    wants: {vanilla: 1}
    refuses: chocolate
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-02
    name: Tourist 2
    wants: {chocolate: 1}
    refuses: strawberry
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-03
    name: Tourist 3
    wants: {strawberry: 1}
    refuses: mint
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-04
    name: Tourist 4
    wants: {mint: 1}
    refuses: vanilla
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-05
    name: Tourist 5
    wants: {vanilla: 1, chocolate: 1}
    refuses: strawberry
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-06
    name: Tourist 6
    wants: {chocolate: 1, strawberry: 1}
    refuses: mint
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-07
    name: Tourist 7
    wants: {strawberry: 1, mint: 1}
    refuses: vanilla
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-08
    name: Tourist 8
    wants: {mint: 1, vanilla: 1}
    refuses: chocolate
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-09
    name: Tourist 9
    wants: {vanilla: 2}
    refuses: chocolate
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-10
    name: Tourist 10
    wants: {chocolate: 2}
    refuses: strawberry
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-11
    name: Tourist 11
    wants: {strawberry: 2}
    refuses: mint
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-12
    name: Tourist 12
    wants: {mint: 2}
    refuses: vanilla
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-13
    name: Tourist 13
    wants: {vanilla: 2, chocolate: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-14
    name: Tourist 14
    wants: {chocolate: 2, strawberry: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-15
    name: Tourist 15
    wants: {strawberry: 2, mint: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-16
    name: Tourist 16
    wants: {mint: 2, vanilla: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-17
    name: Tourist 17
    wants: {vanilla: 1, chocolate: 1, strawberry: 1}
    cones: [3, 4]
    preference: {apart: [vanilla, chocolate]}
  - kind: tourist
    id: tourist-18
    name: Tourist 18
    wants: {chocolate: 1, strawberry: 1, mint: 1}
    cones: [3, 4]
    preference: {apart: [chocolate, strawberry]}
  - kind: tourist
    id: tourist-19
    name: Tourist 19
    wants: {strawberry: 1, mint: 1, vanilla: 1}
    cones: [3, 4]
    preference: {apart: [strawberry, mint]}
  - kind: tourist
    id: tourist-20
    name: Tourist 20
    wants: {mint: 1, vanilla: 1, chocolate: 1}
    cones: [3, 4]
    preference: {apart: [mint, vanilla]}
  - kind: tourist
    id: tourist-21
    name: Tourist 21
    wants: {vanilla: 3, chocolate: 1}
    refuses: strawberry
    cones: [3, 4]
  - kind: tourist
    id: tourist-22
    name: Tourist 22
    wants: {chocolate: 3, strawberry: 1}
    refuses: mint
    cones: [3, 4]
  - kind: tourist
    id: tourist-23
    name: Tourist 23
    wants: {strawberry: 3, mint: 1}
    refuses: vanilla
    cones: [3, 4]
  - kind: tourist
    id: tourist-24
    name: Tourist 24
    wants: {mint: 3, vanilla: 1}
    refuses: chocolate
    cones: [3, 4]
  - kind: tourist
    id: tourist-25
    name: Tourist 25
    wants: {vanilla: 2, chocolate: 2}
    refuses: mint
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-26
    name: Tourist 26
    wants: {chocolate: 2, strawberry: 2}
    refuses: vanilla
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-27
    name: Tourist 27
    wants: {strawberry: 2, mint: 2}
    refuses: chocolate
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-28
    name: Tourist 28
    wants: {mint: 2, vanilla: 2}
    refuses: strawberry
    cones: [3, 4]
    preference: mixed-base
