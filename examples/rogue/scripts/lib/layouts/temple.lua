-- A temple with a gable, columns and steps. Its treasures spin between the columns.
local Plan = require "plan"

local EAVES, WIDTH = 170, 600

---@param plan Plan
---@param pitch number the gable's height
local function gable(plan, pitch)
  for side = -1, 1, 2 do
    for stone = 0, 4 do
      local near, far = 60 * stone + 1.5, 60 * stone + 58.5
      local x1, x2 = Plan.MIDDLE + side * near, Plan.MIDDLE + side * far
      local top1, top2 = EAVES - 8 - pitch * (1 - 2 * near / WIDTH), EAVES - 8 - pitch * (1 - 2 * far / WIDTH)
      plan:polygon({ { x1, EAVES }, { x1, top1 }, { x2, top2 }, { x2, EAVES } }, { shade = 5, hard = stone == 0 })
    end
  end
end

return {
  name = "Sunken Temple",
  draw = function(plan, dice)
    local columns, sides = dice:roll(5, 6), dice:roll(3, 5)
    local bay = WIDTH / columns
    gable(plan, dice:roll(60, 85))
    for column = 1, columns do
      local x = Plan.MIDDLE + bay * (column - (columns + 1) / 2)
      plan:rect(x, EAVES + 14, bay - 3, 22, 0, { shade = 4 })
      plan:capsule(x, EAVES + 37, 58, 18, 0, { shade = 3 })
      for drum = 1, 3 do
        plan:rect(x, EAVES + 29 + 37 * drum, 34, 34, 0, { shade = 2 })
      end
      plan:rect(x, EAVES + 171, 66, 20, 0, { shade = 1, rock = column == 1 or column == columns })
      if column < columns then
        local turn = { x = x + bay / 2, y = EAVES + 100, spin = 50 }
        plan:regular(turn.x, turn.y, 20, sides, { shade = 5, hard = true, turn = turn })
      end
    end
  end,
}
