-- Nine holes of golf seen from the side, over hills, sand and water and past windmills.
return Game {
  title = "Golf",
  id = "hotbrick.golf",
  hide = { "difficulty" },
  theme = { background = "#0c2418", panel = "#1d4a30", text = "#fffbea", dim = "#a4cfa8", accent = "#ffd54a" },
  paddle = false, floor = true,
  touch = { { action = "fire", label = "Swing" } },
  ball = { radius = 7, speed = 0, gravity = 900, bounciness = 0.45, friction = 0.6, color = "white", trail = false },
  rules = { "round", "lie", "club", "card", "scenery", "hud", "sounds", "bot" },
}
