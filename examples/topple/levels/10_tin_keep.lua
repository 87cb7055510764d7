-- The robots' castle: two towers, and a keep that holds their powder.
local build = require "build"
local shot = require "shot"

---@param x number
---@param base number
---@param kinds string[] those of the storeys, from the bottom
---@return number[] floors the y of each floor, and last that of the roof
local function tower(x, base, kinds)
  local floors = { base }
  for storey, kind in ipairs(kinds) do floors[storey + 1] = build.storey(kind, x, floors[storey], 104, 66) end
  return floors
end

return Level {
  name = "Tin keep",
  background = { top = "#241f52", bottom = "#d8707a" },
  data = {
    animals = { "armadillo", "hedgehog", "armadillo", "hedgehog" },
    tip = "Bring it all down",
    weak_spot = { x = 720, y = 360 },
  },
  build = function()
    local hill = build.block("rock", 720, shot.GROUND, 400, 30)
    for _, x in ipairs { 590, 850 } do
      local floors = tower(x, hill, { "stone", "wood" })
      build.robot(x, floors[2])
      bricks.add { kind = "glass", x = x, y = floors[3], vertices = { { -44, 0 }, { 0, -40 }, { 44, 0 } } }
    end
    local keep = tower(720, hill, { "stone", "stone", "wood", "glass" })
    for _, storey in ipairs { 2, 4, 5 } do build.robot(720, keep[storey]) end
    for _, storey in ipairs { 1, 3 } do build.keg(720, keep[storey]) end
    for side = -1, 1, 2 do build.block("stone", 720 + 40 * side, keep[5], 20, 24) end
  end,
}
