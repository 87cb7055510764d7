-- The rubber face of a slingshot, which kicks a ball that strikes it between its posts. It draws the plastic too.
local audio = require "audio"
local ink = require "ink"
local machine = require "machine"
local paths = require "paths"

-- A ball that only rolls along the rubber does not close the switch.
local LEAST_REBOUND = 35

---@param self hb.Brick
local function draw_stretched(self)
  local band = { { -self.w / 2 + 6, -6 }, { 0, -6 - 14 * self.state.flash }, { self.w / 2 - 6, -6 }, { 0, 0 } }
  draw.polygon { x = self.x, y = self.y, angle = self.angle, vertices = band, color = ink.cream }
end

return Brick {
  shape = "capsule", image = "band", breakable = false, bounciness = 0.5,
  state = { corners = {}, flash = 0 },
  on_hit = function(self, ball)
    if not ball then return end
    local along = paths.seen_from(self, ball.x, ball.y)
    local _, rebound = paths.seen_from(self, self.x + ball.vx, self.y + ball.vy)
    if math.abs(along) > self.w / 2 - 20 or rebound < LEAST_REBOUND or not machine.is_live() then
      return audio.knock("rubber", ball.speed)
    end
    machine.kick(ball, self.angle - 90, 430)
    game.add_score(100)
    sound.play("coil", { pitch = 1.3, volume = 0.8 })
    self.state.flash = 1
    tween(self.state, 0.2, { flash = 0 })
  end,
  on_draw = function(self)
    local corners, flash = self.state.corners, self.state.flash
    if #corners == 0 then return end
    if flash > 0 then draw_stretched(self) end
    draw.polygon { vertices = corners, color = "#d5283f" }
    local x, y = paths.span({ self.x, self.y }, corners[3])
    draw.text { x = x, y = y, text = "★", size = 18, color = ink.gold }
    draw.circle { x = x, y = y, radius = 50 + 50 * flash, color = ink.amber, glow = true, alpha = 0.3 + 0.7 * flash }
  end,
}
