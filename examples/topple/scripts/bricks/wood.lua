-- Wood is light, and takes one good hit.
local Pen = require "pen"
local material = require "material"

return material({ density = 1, safe_speed = 200 }, {
  w = 16, h = 80, hp = 5, points = 50, friction = 0.8, color = "#d99a4e",
  on_draw = function(self)
    if self.shape ~= "rect" then return end
    local pen, x, y = Pen.on(self), math.max(self.w - self.h, 0) / 2, math.max(self.h - self.w, 0) / 2
    pen:circle(-x, -y, 1.8, "#7a4a20")
    pen:circle(x, y, 1.8, "#7a4a20")
  end,
})
