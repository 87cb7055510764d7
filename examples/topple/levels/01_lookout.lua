-- One wooden tower. The level editor writes such a list, and F2 opens it there.
return Level {
  name = "Lookout",
  data = {
    animals = { "hedgehog", "hedgehog", "hedgehog" },
    tip = "Break every robot",
    weak_spot = { x = 640, y = 450 },
  },
  bricks = {
    { kind = "wood", x = 635, y = 535, w = 16, h = 90 },
    { kind = "wood", x = 725, y = 535, w = 16, h = 90 },
    { kind = "wood", x = 680, y = 483, w = 110, h = 14 },
    { kind = "robot", x = 680, y = 459 },
    { kind = "wood", x = 635, y = 436, w = 16, h = 80 },
    { kind = "wood", x = 725, y = 436, w = 16, h = 80 },
    { kind = "wood", x = 680, y = 389, w = 110, h = 14 },
    { kind = "robot", x = 680, y = 365 },
  },
}
