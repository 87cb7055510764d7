-- A floor that bounces the balls back. It blinks before it goes.
local palette = require "palette"

return Powerup {
  label = "▬▬", color = palette.teal, weight = 2, duration = 10,
  modify = { floor = true },
  on_draw = function()
    local left = powerups.time_left("shield")
    local alpha = left < 2 and left % 0.4 < 0.2 and 0.25 or 0.9
    draw.rect {
      x = game.width / 2, y = game.height - 6, w = game.width, h = 12,
      color = palette.teal .. "00", fade_to = palette.teal, alpha = alpha,
    }
  end,
}
