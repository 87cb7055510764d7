-- A row of slabs, each taller than the last, leads to a tower under a ledge.
local build = require "build"
local shot = require "shot"

return Level {
  name = "Dominoes",
  background = { top = "#3a3470", bottom = "#f59a78" },
  data = {
    animals = { "hedgehog", "hedgehog", "armadillo" },
    tip = "Start with the smallest",
    weak_spot = { x = 450, y = 485 },
  },
  build = function()
    for slab = 0, 3 do build.block("stone", 450 + 78 * slab, shot.GROUND, 18, 120 + 30 * slab) end
    local floor = shot.GROUND
    for _, kind in ipairs { "glass", "wood", "glass" } do
      floor = build.storey(kind, 810, floor, 104, 66)
      build.robot(810, floor)
    end
    build.block("rock", 850, build.block("rock", 948, shot.GROUND, 24, 310), 220, 22)
  end,
}
