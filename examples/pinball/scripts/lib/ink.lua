-- The table's colours, and the layers that it is drawn in. Balls and flippers lie between `parts` and `apron`.
return {
  night = "#0a0c24", navy = "#1b2158", cream = "#fff4dc", steel = "#7f8aa6", chrome = "#eef3ff", shadow = "#00000070",
  red = "#ff4d5e", amber = "#ff9d24", gold = "#ffd84a", green = "#52f29a", blue = "#45ccff", pink = "#ff70d9",
  layer = { art = -9, lamps = -7, shadows = -5, parts = -2, steel = -1, apron = 1, wire = 3, glass = 20 },
}
