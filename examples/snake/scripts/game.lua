-- Eat, grow, and keep clear of your own tail.
return Game {
  id = "hotbrick.snake",
  title = "Snake", width = 500, height = 500, background = "#10161a", paddle = false, rules = {},
  touch = { { action = "left" }, { action = "right" }, { action = "up" }, { action = "down" } },
}
