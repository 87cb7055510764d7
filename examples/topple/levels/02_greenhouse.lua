-- Glass houses on both sides of a wooden stand.
return Level {
  name = "Greenhouse",
  data = {
    animals = { "hedgehog", "hedgehog", "hedgehog" },
    tip = "Glass hardly slows a shot",
    weak_spot = { x = 600, y = 550 },
  },
  bricks = {
    { kind = "glass", x = 558, y = 540, w = 16, h = 80 },
    { kind = "glass", x = 642, y = 540, w = 16, h = 80 },
    { kind = "wood", x = 600, y = 493, w = 104, h = 14 },
    { kind = "robot", x = 600, y = 563 },
    { kind = "glass", x = 600, y = 486, vertices = { { -52, 0 }, { 0, -44 }, { 52, 0 } } },
    { kind = "glass", x = 778, y = 540, w = 16, h = 80 },
    { kind = "glass", x = 862, y = 540, w = 16, h = 80 },
    { kind = "wood", x = 820, y = 493, w = 104, h = 14 },
    { kind = "robot", x = 820, y = 563 },
    { kind = "glass", x = 820, y = 486, vertices = { { -52, 0 }, { 0, -44 }, { 52, 0 } } },
    { kind = "wood", x = 668, y = 530, w = 16, h = 100 },
    { kind = "wood", x = 752, y = 530, w = 16, h = 100 },
    { kind = "wood", x = 710, y = 473, w = 104, h = 14 },
    { kind = "glass", x = 668, y = 431, w = 16, h = 70 },
    { kind = "glass", x = 752, y = 431, w = 16, h = 70 },
    { kind = "wood", x = 710, y = 389, w = 104, h = 14 },
    { kind = "robot", x = 710, y = 365 },
  },
}
