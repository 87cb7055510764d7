-- A tin robot, which is the target. It watches the shot, and gapes while it is thrown about.
local Pen = require "pen"
local colors = require "colors"
local material = require "material"
local shot = require "shot"

---@param self hb.Brick
---@param pen Pen
local function draw_eyes(self, pen)
  local watched = balls.all()[1] or shot
  local gaze = math.atan(watched.y - self.y, watched.x - self.x) - math.rad(self.angle)
  local blinks = (game.time + self.x / 70) % 4 < 0.12
  for x = -7, 7, 14 do
    if blinks then
      pen:rect(x, -4, 10, 2, colors.ink)
    else
      pen:circle(x, -4, 5.8, colors.cream)
      pen:circle(x + 2.4 * math.cos(gaze), -4 + 2.4 * math.sin(gaze), 2.6, colors.ink)
    end
    pen:rect(x, -11, 12, 2.5, colors.ink, -2 * x)
  end
end

return material({ density = 1, safe_speed = 70 }, {
  w = 34, h = 34, hp = 1.2, points = 1000, required = true, color = colors.tin,
  -- Beyond an open edge the engine would remove it, and that pays no points.
  on_tick = function(self)
    if self.x < 0 or self.x > game.width or self.y < 0 then self:destroy() end
  end,
  on_draw = function(self)
    local pen = Pen.on(self)
    pen:rect(0, -21, 2, 8, colors.ink)
    pen:circle(0, -26, 3.2, game.time % 1 < 0.5 and colors.gold or "#b07818")
    for x = -18.5, 18.5, 37 do pen:rect(x, -2, 3, 12, "#6a707e") end
    draw_eyes(self, pen)
    if math.abs(self.vx) + math.abs(self.vy) > 60 then return pen:circle(0, 9, 5, colors.ink) end
    pen:rect(0, 9, 20, 7, colors.ink)
    for x = -6, 6, 6 do pen:rect(x, 9, 4.5, 4.5, colors.cream) end
  end,
})
