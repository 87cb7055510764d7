-- Stalks of kelp that wave more toward the top, with a float on each.
local Plan = require "plan"

return {
  name = "Kelp Forest",
  draw = function(plan, dice)
    local stalks, tilt, is_valley = dice:roll(5, 6), dice:roll(28, 42), dice:sign() > 0
    for stalk = 1, stalks do
      local across = stalk - (stalks + 1) / 2
      local x, from_middle = Plan.MIDDLE + across * 720 / stalks, math.floor(math.abs(across))
      local storeys = is_valley and 4 + from_middle // 2 or 5 - from_middle // 2
      for storey = 1, storeys + 1 do
        local y, sway = 395 - 49 * storey, { x = 4 * storey, period = 5, lag = storey / 14 + stalk / 30 }
        if storey > storeys then
          plan:circle(x, y + 4, 32, { shade = 5, hard = true, sway = sway })
        else
          plan:capsule(x - 23, y, 48, 20, tilt, { shade = math.min(storey, 4), sway = sway })
          plan:capsule(x + 23, y, 48, 20, -tilt, { shade = math.min(storey, 4), sway = sway })
        end
      end
    end
  end,
}
