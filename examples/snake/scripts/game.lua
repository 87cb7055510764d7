-- Eat, grow, and keep clear of your own tail.
return Game {
  id = "hotbrick.snake",
  title = "Snake", width = 500, height = 500, background = "#10161a", paddle = false, rules = {},
}
