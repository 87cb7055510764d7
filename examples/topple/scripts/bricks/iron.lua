-- An iron ball, which nothing breaks. Its drag lets a swing die down.
local Pen = require "pen"
local material = require "material"

return material({ density = 6, safe_speed = math.huge }, {
  shape = "circle", w = 56, h = 56, breakable = false, drag = 0.4, brake = 20, color = "#434a5a",
  on_draw = function(self) Pen.on(self):circle(0, -0.3 * self.h, 0.08 * self.w, "#20242e") end,
})
