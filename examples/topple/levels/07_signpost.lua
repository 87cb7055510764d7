-- Four arms are welded to a mast, and the mast to the ground. A hard knock breaks a weld.
return Level {
  name = "Signpost",
  background = { top = "#5a6cb8", bottom = "#ffd9a0" },
  data = {
    animals = { "armadillo", "hedgehog", "armadillo", "hedgehog" },
    tip = "Heavy armadillos break welds",
    weak_spot = { x = 715, y = 440 },
  },
  bricks = {
    { kind = "wood", x = 720, y = 430, w = 26, h = 300, hp = 14 },
    { kind = "wood", x = 647, y = 470, w = 120, h = 14 },
    { kind = "robot", x = 620, y = 446 },
    { kind = "wood", x = 793, y = 420, w = 120, h = 14 },
    { kind = "robot", x = 820, y = 396 },
    { kind = "wood", x = 647, y = 350, w = 120, h = 14 },
    { kind = "robot", x = 620, y = 326 },
    { kind = "wood", x = 793, y = 300, w = 120, h = 14 },
    { kind = "robot", x = 820, y = 276 },
    { kind = "stone", x = 720, y = 260, w = 40, h = 40 },
    { kind = "keg", x = 820, y = 561 },
  },
  joints = {
    { type = "weld", a = 1, x = 720, y = 580, breaks_at = 900000, color = "#2a1c18" },
    { type = "weld", a = 2, b = 1, x = 707, y = 470, breaks_at = 90000, color = "#2a1c18" },
    { type = "weld", a = 4, b = 1, x = 733, y = 420, breaks_at = 90000, color = "#2a1c18" },
    { type = "weld", a = 6, b = 1, x = 707, y = 350, breaks_at = 90000, color = "#2a1c18" },
    { type = "weld", a = 8, b = 1, x = 733, y = 300, breaks_at = 90000, color = "#2a1c18" },
  },
}
