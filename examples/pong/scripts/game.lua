-- Table tennis against the bot or a friend, first to 11, with a ball that quickens.
return Game {
  title = "Pong",
  id = "hotbrick.pong",
  hide = { "difficulty", "levels" }, permadeath = true,
  rules = {}, open = { "left", "right" }, walls = { top = 14, bottom = 14 },
  background = { top = "#04141c", bottom = "#0a2f38" },
  paddle = { side = "left", x = 36, w = 14, h = 90, speed = 620, mouse_factor = 2, color = "#4de8ff" },
  ball = { radius = 8, speed = 380, color = "white" },
  bounce = { paddle_angle = 50, min_angle = 30 },
}
