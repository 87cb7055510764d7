-- Three jellyfish that bob, with tentacles that ripple.
local Plan = require "plan"

---@param plan Plan
---@param x number
---@param y number
---@param strands integer
---@param lag number
local function jelly(plan, x, y, strands, lag)
  local radius, bob = 19 * strands + 8, { y = 12, period = 4, lag = lag }
  for stone = 0, strands do
    local span = 180 / (strands + 1)
    plan:wedge(x, y, radius - 32, radius, 180 + stone * span, 180 + (stone + 1) * span, { shade = 5, sway = bob })
  end
  plan:circle(x, y - radius / 4 + 4, radius / 2 + 2, { shade = 4, hard = true, sway = bob })
  for strand = 1, strands do
    for link = 1, 4 - strand % 2 do
      local look = { shade = math.max(4 - link, 1), sway = { x = 4 * link, y = 12, period = 4, lag = lag + link / 16 } }
      plan:capsule(x + 38 * (strand - (strands + 1) / 2), y + 39 * link - 8, 35, 18, 90, look)
    end
  end
end

return {
  name = "Jellyfish Bloom",
  draw = function(plan, dice)
    local lift, spread = dice:sign() * dice:roll(10, 22), dice:roll(240, 275)
    jelly(plan, Plan.MIDDLE, 196 - lift, 5, 0)
    for side = -1, 1, 2 do
      jelly(plan, Plan.MIDDLE + side * spread, 185 + lift, dice:roll(3, 4), 0.5)
    end
  end,
}
