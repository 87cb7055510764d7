-- `v`: unseen until the first hit makes it a `c`.
local colors = require "colors"

return Brick {
  hp = 4, max_hp = 3, points = 400, visible = false, color = colors.strong[3],
  on_hit = function(self)
    if self.hp <= self.max_hp then self.visible = true end
    self.color = colors.strong[math.ceil(self.hp)] or self.color
  end,
}
