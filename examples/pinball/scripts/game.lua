-- Pinball: fuel the rocket, start a multiball and ride the ramp to the Moon.
return Game {
  title = "Moonshot",
  id = "hotbrick.pinball",
  lives = 3, permadeath = true, hide = { "levels" },
  -- The table is the left 600 px of the field, and the backglass stands beside it.
  width = 960, height = 1180, view = { 960, 720 },
  -- An upright screen shows the whole table and no backglass.
  upright_view = { 600, 1180 },
  -- The zones are invisible and reach past the view. They meet at the table's middle, and the last lies on top.
  touch = {
    { action = "left", x = 300 - 1500, y = 600, w = 3000, h = 3000 },
    { action = "right", x = 300 + 1500, y = 600, w = 3000, h = 3000 },
    { action = "up", x = 300, y = 240 - 500, w = 6000, h = 1000 },
  },
  background = "#07081a",
  paddle = false,
  ball = {
    radius = 12, gravity = 1000, bounciness = 0.9, friction = 0.1, drag = 0.12, collides = true, trail = false,
    -- This image turns with the ball. The rule `rolling` draws the steel under it.
    image = "scuffs",
  },
  rules = {
    "turns", "rolling", "rumble", "search", "nudge", "follow", "bot",
    "multiball", "voyage", "sky", "crew",
    "playfield", "display", "backglass",
  },
}
