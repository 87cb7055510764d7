-- Bricks on a tall field, with a paddle that is a plain mirror.
return Game {
  id = "hotbrick.portrait",
  title = "Portrait", width = 600, height = 800, background = "black", lives = 3,
  paddle = { y = 750 + 15 / 2, w = 100, h = 15, speed = 420, mouse_factor = 1, color = "white" },
  ball = { radius = 10, color = "white", trail = false },
  bounce = { paddle_angle = false, jitter = 0 },
  -- This pack's own rule is screens. The others are stock.
  rules = { "screens", "lives", "clear", "sounds" },
}
