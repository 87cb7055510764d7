-- Pinball: fuel the rocket, start a multiball and ride the ramp to the Moon.
return Game {
  title = "Moonshot",
  id = "hotbrick.pinball",
  lives = 3, permadeath = true, hide = { "levels" },
  -- The table is the left 600 px of the field, and the backglass stands beside it.
  width = 960, height = 1180, view = { 960, 720 },
  background = "#07081a",
  paddle = false,
  ball = { radius = 12, gravity = 1000, bounciness = 0.9, collides = true, trail = false, image = "ball" },
  rules = {
    "turns", "rolling", "search", "nudge", "follow", "bot",
    "multiball", "voyage", "sky", "crew",
    "playfield", "display", "backglass",
  },
}
