-- Corals that fork as they grow, with a polyp on each tip, under a string of bubbles.
local Plan = require "plan"

---@param plan Plan
---@param x number
---@param y number
---@param angle number
---@param forks number[] for each storey above this one, the angle by which it forks
---@param size number
local function branch(plan, x, y, angle, forks, size)
  local length, width = size * (34 + 10 * #forks), 18 + 3 * #forks
  local mx, my = Plan.polar(x, y, length / 2 + 15, angle)
  plan:capsule(mx, my, length, width, angle, { shade = 4 - #forks, hard = #forks > 1 })
  local tx, ty = Plan.polar(mx, my, length / 2 + (#forks > 0 and -1 or 15), angle)
  if #forks == 0 then return plan:circle(tx, ty, 26, { shade = 5 }) end
  for side = -1, 1, 2 do
    branch(plan, tx, ty, angle + side * forks[1], { table.unpack(forks, 2) }, size)
  end
end

return {
  name = "Coral Garden",
  draw = function(plan, dice)
    local forks, bubbles = { dice:roll(36, 38), dice:roll(24, 25) }, dice:roll(5, 7)
    branch(plan, Plan.MIDDLE, dice:roll(340, 360), -90, forks, 1.15)
    for side = -1, 1, 2 do
      branch(plan, Plan.MIDDLE + side * 268, 395, -90, forks, 1)
      for bubble = 1, bubbles do
        local across = 360 * (bubble - 0.5) / bubbles
        local look = { shade = 1 + bubble % 2, sway = { y = 8, period = 3, lag = bubble / 6 } }
        plan:circle(Plan.MIDDLE + side * across, 92 + across ^ 2 / 1800, 26 + 10 * (bubble % 2), look)
      end
    end
  end,
}
