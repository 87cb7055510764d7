local colors = require "colors"
local targets = require "targets"

return Powerup {
  label = "Depth Charge", color = colors.blast, image = { file = "icons/depth_charge", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Every seventh brick that breaks sets off a blast.", copies = 2 },
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    self.broken = self.broken + 1
    if self.broken % 7 == 0 then game.emit("blast", targets.place(brick)) end
  end,
}
