-- Fifty bricks, three lives and exactly 1,500 points.
return Game {
  id = "hotbrick.classic",
  title = "Classic", width = 800, height = 600, background = "black", lives = 3,
  -- A Korean letter needs about 13 of these pixels, which is a text size of 32.5.
  resolution = { 320, 240 },
  filter = { scanlines = 0.45, bloom = 0.3 },
  paddle = { y = 570 + 15 / 2, w = 100, h = 15, speed = 480, mouse_factor = 1, color = "white" },
  ball = { radius = 10, color = "white", trail = false },
  bounce = { paddle_angle = 60, jitter = 0 },
  -- This pack's serve, scoring and hud replace the stock files of those names. The last four are stock.
  rules = { "serve", "scoring", "hud", "screens", "lives", "clear", "effects", "sounds" },
}
