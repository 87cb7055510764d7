-- Names the level as it begins, with the `hint` from its `data`, until the first ball is launched.
local legible = require "stock.legible"
local palette = require "palette"

local FADE = 0.4

---@return integer? player the one whose paddle has the ball
local function server()
  local ball = balls.all()[1]
  return ball and ball.paddle and math.tointeger(ball.paddle.player) or nil
end

return Rule {
  order = 10,
  on_start = function(self) self.launched = paddles.count() == 0 and 2 or nil end,
  on_launch = function(self) self.launched = self.launched or game.level.time end,
  on_draw = function(self)
    local time = game.level.time
    local alpha = math.min(time / FADE, 1 - (time - (self.launched or time)) / FADE)
    if alpha <= 0 then return end
    local x, y = camera.w / 2, camera.h * 0.72 + 12 * math.max(1 - time / FADE, 0) ^ 2
    local hint = game.level.data and game.level.data.hint
    local values = not hint and { key = input.hint("fire", nil, server()) } or nil
    local small = legible(15)
    local large = math.max(32, 1.4 * small)
    for line, text in ipairs { game.level.name, hint or "{key} to launch" } do
      draw.text {
        x = x, y = y + large * (line - 1), text = text, values = line == 2 and values or nil,
        size = line == 1 and large or small,
        color = line == 1 and palette.text or palette.dim, alpha = alpha, layer = 20, fixed = true,
      }
    end
  end,
}
