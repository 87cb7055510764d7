-- A wall until the `switch` with the same `state.channel` is hit.
return Brick {
  label = "≡", breakable = false, points = 0, color = require("palette").yellow,
  state = { channel = 1 },
}
