-- A wrecking ball is tied back to a glass hook.
return Level {
  name = "Wrecking ball",
  background = { top = "#5a6cb8", bottom = "#ffd9a0" },
  data = {
    animals = { "hedgehog", "hedgehog", "armadillo" },
    tip = "Break the glass hook",
    weak_spot = { x = 400, y = 185 },
  },
  bricks = {
    { kind = "rock", x = 660, y = 150, w = 600, h = 18 },
    { kind = "rock", x = 948, y = 369.5, w = 24, h = 421 },
    { kind = "iron", x = 410, y = 290, w = 84, h = 84 },
    { kind = "glass", x = 400, y = 179, w = 30, h = 40 },
    { kind = "wood", x = 688, y = 542, w = 22, h = 76 },
    { kind = "wood", x = 772, y = 542, w = 22, h = 76 },
    { kind = "wood", x = 730, y = 497, w = 110, h = 14 },
    { kind = "robot", x = 730, y = 563 },
    { kind = "stone", x = 685, y = 452, w = 16, h = 76 },
    { kind = "stone", x = 775, y = 452, w = 16, h = 76 },
    { kind = "stone", x = 730, y = 407, w = 110, h = 14 },
    { kind = "robot", x = 730, y = 473 },
    { kind = "robot", x = 730, y = 383 },
    { kind = "glass", x = 810, y = 515, w = 16, h = 130 },
    { kind = "glass", x = 890, y = 515, w = 16, h = 130 },
    { kind = "wood", x = 850, y = 443, w = 100, h = 14 },
    { kind = "robot", x = 850, y = 419 },
  },
  joints = {
    { type = "weld", a = 4, x = 400, y = 160 },
    { type = "rope", a = 3, x = 690, y = 159, color = "#f0dcaa" },
    { type = "rope", a = 3, b = 4, color = "#f0dcaa" },
  },
}
