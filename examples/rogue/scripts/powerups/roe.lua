local colors = require "colors"
local targets = require "targets"

return Powerup {
  label = "Roe", color = colors.minnow, image = { file = "icons/roe", smooth = true },
  lasts = "game",
  data = { text = "Every twelfth brick that breaks frees a ball." },
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    self.broken = self.broken + 1
    if self.broken % 12 == 0 then game.emit("minnow", targets.place(brick)) end
  end,
}
