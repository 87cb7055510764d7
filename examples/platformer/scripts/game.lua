-- A fox runs, jumps and shoots for 15 trophies.
return Game {
  id = "hotbrick.platformer",
  title = "Trophy Hill", width = 960, height = 576, background = "#2a2358", lives = 1, paddle = false,
  rules = { "backdrop", "waves", "trophies", "music", "hud", "screens" },
  -- The left thumb is busy running, so the right one jumps by touching the game or the bars around it.
  touch = {
    { action = "left" }, { action = "right" }, { action = "fire", label = "Shoot" },
    { action = "up", x = 480, y = 288, w = 4000, h = 4000 },
  },
}
