-- One ball and four walls: the example to read first.
return Game {
  id = "hotbrick.bounce",
  title = "Bounce", title_screen = false, width = 800, height = 600, background = "#121218",
  rules = {}, paddle = false, floor = true,
  ball = { radius = 20, speed = 600, color = "white" },
  bounce = { jitter = 4, min_angle = 0 },
  touch = { { action = "up" }, { action = "down" } },
}
