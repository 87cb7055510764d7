-- Two shells whose chambers wind outward, and which turn against each other.
local Plan = require "plan"

local GROWTH = 2 -- in one whorl

---@param plan Plan
---@param turn { x: number, y: number, spin: number }
---@param side integer -1 mirrors it
---@param chambers integer in one whorl
local function shell(plan, turn, side, chambers)
  ---@param step number chambers from the mouth
  ---@param share number of the way from the centre to the shell's outside
  ---@return number[]
  local function corner(step, share)
    return { Plan.polar(turn.x, turn.y, 168 * share / GROWTH ^ (step / chambers), 90 + side * 360 * step / chambers) }
  end
  for step = 0, 2 * chambers - 1 do
    local from, to, inside = step + 0.04, step + 0.96, 1 / GROWTH + 0.03
    local corners = { corner(from, inside), corner(from, 1), corner(to, 1), corner(to, inside) }
    plan:polygon(corners, { shade = 1 + 5 * step // (2 * chambers), hard = step < 3, turn = turn })
  end
  plan:circle(turn.x, turn.y, 38, { shade = 1, hard = true })
end

return {
  name = "Nautilus Pair",
  draw = function(plan, dice)
    local chambers, spin = dice:roll(12, 15), dice:sign() * dice:roll(8, 13)
    for side = -1, 1, 2 do
      shell(plan, { x = Plan.MIDDLE + side * 195, y = 225, spin = side * spin }, side, chambers)
    end
  end,
}
