-- An iron ball lies on a glass shelf, above the free end of a seesaw.
return Level {
  name = "Seesaw",
  background = { top = "#5a6cb8", bottom = "#ffd9a0" },
  data = {
    animals = { "hedgehog", "hedgehog", "hedgehog" },
    tip = "What would the iron ball do?",
    weak_spot = { x = 400, y = 325 },
  },
  bricks = {
    { kind = "rock", x = 690, y = 580, vertices = { { -34, 0 }, { 0, -50 }, { 34, 0 } } },
    { kind = "wood", x = 690, y = 518, w = 320, h = 16, hp = 30 },
    { kind = "robot", x = 780, y = 493 },
    { kind = "robot", x = 828, y = 493 },
    { kind = "rock", x = 470, y = 455, w = 40, h = 250 },
    { kind = "glass", x = 500, y = 323, w = 210, h = 14 },
    { kind = "iron", x = 575, y = 284, w = 64, h = 64 },
    { kind = "wood", x = 875, y = 545, w = 16, h = 70 },
    { kind = "wood", x = 935, y = 545, w = 16, h = 70 },
    { kind = "wood", x = 905, y = 503, w = 80, h = 14 },
    { kind = "robot", x = 905, y = 479 },
  },
  joints = {
    { type = "hinge", a = 2, x = 690, y = 518, limits = { -20, 0 }, color = "#2a1c18" },
    { type = "weld", a = 6, x = 470, y = 323, color = "#2a1c18" },
  },
}
