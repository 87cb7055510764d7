-- A brick pays its points. Bricks broken between two touches of the paddle are a combo, which pays more.
-- Clearing a level pays a bonus, twice as large if no life was lost in it.
local center = require "stock.center"
local difficulty = require "difficulty"
local legible = require "stock.legible"
local palette = require "palette"
local sides = require "stock.sides"

local BRICKS_PER_STEP, MOST_STEPS, CLEAR_BONUS = 3, 5, 500

return Rule {
  state = { combo = 0, has_scored = false, flawless = true },
  on_brick_break = function(self, brick)
    self.combo, self.has_scored = self.combo + 1, true
    local factor = math.min(1 + self.combo // BRICKS_PER_STEP, MOST_STEPS)
    local points = game.add_score(brick.points * factor * difficulty().score, brick)
    if self.combo > 1 then game.emit("combo", { count = self.combo }) end
    if points == 0 then return end
    local color = factor > 1 and palette.yellow or palette.text
    local x, y = center(brick)
    fx.text { x = x, y = y, text = points, size = 11 + 1.5 * factor, color = color }
  end,
  on_paddle_hit = function(self, ball)
    if self.combo >= 3 * BRICKS_PER_STEP then
      local x, y = sides.point(ball.paddle or paddle, 0, 70)
      local values = { count = self.combo }
      fx.text { x = x, y = y, text = "Combo of {count}", values = values, size = legible(18), color = palette.yellow }
    end
    if self.combo > 1 then game.emit("combo_ended", { count = self.combo }) end
    self.combo = 0
  end,
  on_life_lost = function(self) self.combo, self.flawless = 0, false end,
  on_stop = function(self)
    if self.has_scored and bricks.remaining() == 0 and not game.level.emptied then
      local bonus = game.add_score(CLEAR_BONUS * (self.flawless and 2 or 1) * difficulty().score)
      local text = self.flawless and "Flawless  +{points}" or "Cleared  +{points}"
      local y = camera.y + camera.h * 0.34 / camera.zoom
      fx.text {
        x = camera.x, y = y, text = text, values = { points = bonus }, size = legible(22), color = palette.green,
      }
      game.emit("cleared", { bonus = bonus, flawless = self.flawless })
    end
    self.combo, self.has_scored, self.flawless = 0, false, true
  end,
}
