-- `j`: every falling bonus vanishes, and the good ones count twice.
local bonuses = require "bonuses"

return Powerup {
  label = "★", color = require("palette").purple,
  on_start = function()
    local is_bad = bonuses.bad()
    for _, capsule in ipairs(sprites.all("capsule")) do
      local name = capsule.powerup
      if name and not is_bad[name] and name ~= "surprise" and name ~= "joker" then
        -- A timer each, so that one has started before the next. Two rivals granted together would stop each other.
        after(0, function()
          powerups.grant(name)
          powerups.grant(name)
        end)
      end
      fx.ring { x = capsule.x, y = capsule.y, color = capsule.color }
      capsule:remove()
    end
  end,
}
