format: 1
components:
  - {kind: cone, id: cone-1, size: 1, count: 3}
  - {kind: cone, id: cone-2, size: 2, count: 6}
  - {kind: cone, id: cone-3, size: 3, count: 11}
  - {kind: cone, id: cone-4, size: 4, count: 4}
