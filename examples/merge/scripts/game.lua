-- Drop fruit into a jar, where two of a size join into the next size, and keep the heap below the line.
return Game {
  title = "Merge", id = "hotbrick.merge", hide = { "difficulty", "levels" }, permadeath = true, rules = {},
  theme = { background = "#24121f", panel = "#55304a", text = "#fff3dc", dim = "#d0a5ae", accent = "#ffb347" },
  background = { top = "#2b1836", bottom = "#74393f" }, upright_view = { 420, 600 },
  floor = true, walls = { left = 220, right = 220, bottom = 30 },
  -- The paddle is the fruit that waits above the jar, so every device can move it.
  paddle = { side = "top", y = 88, speed = 320, mouse_factor = 100 },
  ball = { collides = true, gravity = 1400, friction = 0.4, drag = 0.8, bounciness = 0.2, speed = 0, trail = false },
}
