-- Sling hedgehogs at ten towers, and break the tin robots that live in them.
return Game {
  title = "Topple",
  id = "hotbrick.topple",
  description = "Sling hedgehogs at towers, and break the tin robots that live in them.",
  theme = { background = "#1c2a26", panel = "#4d3524", text = "#fff6e0", dim = "#d2bc96", accent = "#ffc845" },
  width = 960, height = 640,
  background = { top = "#4f9fdc", bottom = "#d9f0ee" },
  -- The bottom wall is the ground.
  floor = true, walls = { bottom = 60 }, open = { "left", "right", "top" },
  paddle = false,
  touch = { { action = "fire", label = "Fire" } },
  ball = { gravity = 800, bounciness = 0.25, friction = 0.6, trail = false },
  rules = { "turn", "sling", "flight", "scoring", "scenery", "debris", "hud", "sounds", "bot" },
}
