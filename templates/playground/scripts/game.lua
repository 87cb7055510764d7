-- Settings for every level. What is left out
-- comes from the stock game.
return Game {
  title = "Bloom",
  id = "hotbrick.playground",
  title_screen = false,
  lives = 5,
  paddle = { w = 120 },
}
