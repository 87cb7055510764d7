-- Robots hang on springs, behind an iron ball on another.
return Level {
  name = "Bungee",
  background = { top = "#3a3470", bottom = "#f59a78" },
  data = {
    animals = { "hedgehog", "hedgehog", "hedgehog", "hedgehog" },
    tip = "Stretched springs snap",
  },
  bricks = {
    { kind = "rock", x = 740, y = 150, w = 440, h = 18 },
    { kind = "rock", x = 948, y = 369.5, w = 24, h = 421 },
    { kind = "iron", x = 580, y = 330 },
    { kind = "robot", x = 680, y = 300, drag = 0.5 },
    { kind = "robot", x = 770, y = 360, drag = 0.5 },
    { kind = "robot", x = 860, y = 290, drag = 0.5 },
    { kind = "glass", x = 675, y = 545, w = 16, h = 70 },
    { kind = "glass", x = 765, y = 545, w = 16, h = 70 },
    { kind = "wood", x = 720, y = 503, w = 110, h = 14 },
    { kind = "robot", x = 720, y = 563 },
    { kind = "keg", x = 720, y = 477 },
  },
  joints = {
    { type = "spring", a = 3, x = 580, y = 159, length = 151, frequency = 1, color = "tan" },
    { type = "spring", a = 4, x = 680, y = 159, length = 121, frequency = 1, color = "tan", breaks_at = 30000 },
    { type = "spring", a = 5, x = 770, y = 159, length = 181, frequency = 1, color = "tan", breaks_at = 30000 },
    { type = "spring", a = 6, x = 860, y = 159, length = 111, frequency = 1, color = "tan", breaks_at = 30000 },
  },
}
