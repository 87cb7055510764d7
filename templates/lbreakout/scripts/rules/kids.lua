-- Makes timed bonuses last longer on easy.
local limits = require "limits"

return Rule {
  on_powerup = function(_, name)
    for _, active in ipairs(limits().time ~= 1 and powerups.all() or {}) do
      if active.name == name and active.duration < math.huge then
        powerups.extend(name, active.duration * (limits().time - 1))
      end
    end
  end,
}
