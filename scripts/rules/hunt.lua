-- Cuts the hunt for the last bricks short: when a few are left and play has stalled, lightning strikes one.
local center = require "stock.center"
local palette = require "palette"

local FEW, PATIENCE, FLASH = 4, 7, 0.25

---@return hb.Brick?
local function target()
  for _, brick in ipairs(bricks.all()) do
    if brick.required and brick.breakable and brick.hp < 10 then return brick end
  end
end

return Rule {
  state = { waited = 0, broken = 0 },
  interval = 1,
  on_start = function(self) self.waited, self.broken, self.bolt = 0, 0, nil end,
  on_brick_break = function(self, _, ball)
    self.broken = self.broken + 1
    if ball then self.waited = 0 end
  end,
  on_interval = function(self)
    local ball = balls.all()[1]
    self.waited = ball and not ball.held and self.waited + 1 or 0
    local is_stalled = self.waited >= PATIENCE and bricks.remaining() <= math.min(FEW, self.broken // 3)
    local brick = is_stalled and target()
    if not brick then return end
    local x, y = center(brick)
    self.waited, self.bolt = PATIENCE - 2, { x = x, y = y, at = game.time }
    brick:destroy()
    fx.shake(4)
    sound.tone { freq = 5000, to = 300, duration = 0.35, wave = "noise", volume = 0.35 }
  end,
  on_draw = function(self)
    local bolt = self.bolt
    if not bolt or game.time > bolt.at + FLASH then return end
    local alpha, x, y = 1 - (game.time - bolt.at) / FLASH, bolt.x, bolt.y
    for step = 1, 6 do
      local x2, y2 = bolt.x + 16 * math.sin(step * 2.4 + bolt.at), bolt.y * (1 - step / 6)
      draw.line { x1 = x, y1 = y, x2 = x2, y2 = y2, width = 3, color = palette.yellow, alpha = alpha }
      x, y = x2, y2
    end
  end,
}
