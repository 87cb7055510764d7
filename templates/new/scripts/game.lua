-- Settings for every level. What is left out comes from the stock game.
return Game {
  title = "My game",
  lives = 3,
  ball = { speed = 380 },
}
