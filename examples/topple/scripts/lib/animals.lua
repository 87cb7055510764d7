-- The animals that are shot. Each has the fields of its ball, and a way to draw it.
local colors = require "colors"

---@class Animal
---@field radius number
---@field mass number
---@field color string
---@field draw fun(pen: Pen)

local SPINES = {}
for corner = 1, 28 do
  local angle, reach = corner * math.pi / 14, corner % 2 == 0 and 19 or 13
  SPINES[corner] = { reach * math.cos(angle), reach * math.sin(angle) }
end

---@param pen Pen
local function draw_hedgehog(pen)
  pen:polygon(SPINES, "#4a2f20")
  pen:circle(0, 0, 12.5, "#7a5034")
  pen:circle(5, 3, 10, "#f6d7a8")
  pen:polygon({ { 9, -3 }, { 20, 4 }, { 9, 11 } }, "#f6d7a8")
  pen:circle(19, 4, 2.6, colors.ink)
  pen:circle(8, 0, 2.2, colors.ink)
  pen:circle(4, 7, 2.6, "#f5a08c")
end

---@param pen Pen
local function draw_armadillo(pen)
  pen:circle(0, 0, 19.5, "#4b4260")
  pen:circle(0, 0, 17.5, "#9488ad")
  for x = -12, 2, 7 do pen:rect(x, 0, 2, 2 * math.sqrt(18 ^ 2 - x ^ 2), "#4b4260") end
  pen:polygon({ { 5, -2 }, { 6, -16 }, { 13, -4 }, { 25, 7 }, { 10, 14 }, { 3, 8 } }, "#f0c4b4")
  pen:circle(24, 7, 2.4, colors.ink)
  pen:circle(12, 3, 2.2, colors.ink)
end

---@type table<string, Animal>
return {
  hedgehog = { radius = 15, mass = 24, color = "#7a5034", draw = draw_hedgehog },
  armadillo = { radius = 19, mass = 70, color = "#9488ad", draw = draw_armadillo },
}
