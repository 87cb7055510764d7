-- `?`: any other bonus.
local bonuses = require "bonuses"
local palette = require "palette"

return Powerup {
  label = "?", color = palette.purple,
  on_start = function()
    local choices, is_barred = {}, bonuses.barred()
    for _, name in pairs(bonuses.names) do
      if name ~= "surprise" and not is_barred[name] then choices[#choices + 1] = name end
    end
    local name = choices[math.random(#choices)]
    if name == "joker" then return end
    powerups.grant(name)
    fx.text { x = paddle.x, y = paddle.y - 56, text = (name:gsub("_", " ")), color = palette.text }
  end,
}
