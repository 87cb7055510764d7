-- Makes timed bonuses last longer on easy.
local limits = require "limits"

return Rule {
  on_powerup = function(_, name)
    local kind = powerups.kind(name)
    if kind.duration < math.huge then powerups.extend(name, kind.duration * (limits().time - 1)) end
  end,
}
