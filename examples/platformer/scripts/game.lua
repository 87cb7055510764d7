-- A fox runs, jumps and shoots for 15 trophies.
return Game {
  id = "hotbrick.platformer",
  title = "Trophy Hill", width = 960, height = 576, background = "#2a2358", lives = 1, paddle = false,
  rules = { "backdrop", "waves", "trophies", "music", "hud", "screens" },
}
