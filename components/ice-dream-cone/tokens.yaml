format: 1
components:
  - {kind: token, id: just-one, action: just-one, count: 5}
  - {kind: token, id: just-two, action: just-two, count: 5}
  - {kind: token, id: rearrange, action: rearrange, count: 5}
