-- A bridge of hinged planks hangs between two cliffs.
local Pen = require "pen"
local build = require "build"
local colors = require "colors"
local shot = require "shot"

local LEFT, RIGHT, DECK, SAG, PLANKS = 520, 840, 350, 26, 7

---Where a hinge of the bridge lies.
---@param index integer from 0 at the left cliff
---@return number x
---@return number y
local function hinge_at(index)
  local share = index / PLANKS
  return LEFT + (RIGHT - LEFT) * share, DECK + 4 * SAG * share * (1 - share)
end

---@param a hb.Brick
---@param b hb.Brick?
---@param index integer
local function tie(a, b, index)
  local x, y = hinge_at(index)
  joints.add { type = "hinge", a = a, b = b, x = x, y = y, breaks_at = 400000, color = colors.rope }
end

local function build_bridge()
  local previous
  for index = 1, PLANKS do
    local x1, y1 = hinge_at(index - 1)
    local x2, y2 = hinge_at(index)
    local x, y, angle = (x1 + x2) / 2, (y1 + y2) / 2, math.deg(math.atan(y2 - y1, x2 - x1))
    -- A hinge has no friction, so it takes a brake to stop the bridge from swaying.
    local plank = bricks.add { kind = "wood", x = x, y = y, w = x2 - x1 - 4, h = 12, angle = angle, brake = 20 }
    tie(plank, previous, index - 1)
    if index % 2 == 0 then
      local robot_x, robot_y = Pen.on(plank):place(0, -23)
      bricks.add { kind = "robot", x = robot_x, y = robot_y, angle = angle }
    end
    previous = plank
  end
  tie(previous, nil, PLANKS)
end

return Level {
  name = "Rope bridge",
  background = { top = "#5a6cb8", bottom = "#ffd9a0" },
  data = {
    animals = { "hedgehog", "hedgehog", "hedgehog" },
    tip = "It is a long way down",
    weak_spot = { x = 640, y = 372 },
  },
  build = function()
    build.block("rock", LEFT - 32, shot.GROUND, 60, shot.GROUND - DECK + 6)
    local cliff = build.block("rock", RIGHT + 52, shot.GROUND, 100, shot.GROUND - DECK + 6)
    build.block("stone", LEFT - 32, cliff, 40, 56)
    build.robot(RIGHT + 52, build.storey("wood", RIGHT + 52, cliff, 84, 56))
    build.keg(680, shot.GROUND)
    build_bridge()
  end,
}
