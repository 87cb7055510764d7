-- Aim a cannon, and bounce twelve balls through a picture to light all its orange pegs.
return Game {
  title = "Pegs",
  id = "hotbrick.pegs",
  view = { 800, 600 },
  walls = { left = 12, right = 12, top = 36 },
  paddle = false,
  -- A tap fires at the place that it touches, and the button keeps the aim that a drag has set.
  touch = { { action = "fire", label = "Fire" } },
  ball = { radius = 7, speed = 460, gravity = 520, bounciness = 0.78, color = "white" },
  key = { o = "peg", T = "target" },
  rules = { "turn", "cannon", "bucket", "unstick", "closeup", "prizes", "scoring", "glow", "hud", "sounds", "bot" },
}
