-- `a`, `b` and `c`: each hit makes it the one before.
local colors = require "colors"

---@param self hb.Brick
local function paint(self) self.color = colors.strong[math.ceil(self.hp)] or self.color end

return Brick { points = 100, on_start = paint, on_hit = paint }
