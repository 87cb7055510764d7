-- A large starfish that turns slowly, with small ones in the corners.
local Plan = require "plan"

---@param plan Plan
---@param turn { x: number, y: number, spin: number }
---@param arms integer
---@param sizes number[] of its heart, and then of the beads along an arm
---@param curl number degrees from one bead to the next
local function star(plan, turn, arms, sizes, curl)
  plan:regular(turn.x, turn.y, sizes[1] / 2, arms, { shade = 5, hard = true, turn = turn })
  for arm = 1, arms do
    local distance = 0
    for bead = 2, #sizes do
      distance = distance + (sizes[bead - 1] + sizes[bead]) / 2 + 1
      local x, y = Plan.polar(turn.x, turn.y, distance, 360 * arm / arms - 90 + curl * (bead - 2))
      plan:circle(x, y, sizes[bead], { shade = 6 - bead, turn = turn })
    end
  end
end

return {
  name = "Sea Stars",
  draw = function(plan, dice)
    local spin = dice:sign() * dice:roll(10, 16)
    star(plan, { x = Plan.MIDDLE, y = 228, spin = spin }, dice:roll(5, 7), { 66, 40, 34, 28, 22 }, dice:roll(-9, 9))
    for side = -1, 1, 2 do
      star(plan, { x = Plan.MIDDLE + side * 285, y = 135, spin = -2 * spin }, 5, { 40, 27, 19 }, 0)
      star(plan, { x = Plan.MIDDLE + side * 275, y = 310, spin = 3 * spin }, 5, { 40, 26 }, 0)
    end
  end,
}
