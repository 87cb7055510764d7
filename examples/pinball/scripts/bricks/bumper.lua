-- A pop bumper, which throws a ball away from its middle.
local audio = require "audio"
local ink = require "ink"
local machine = require "machine"

return Brick {
  shape = "circle", w = 58, h = 58, breakable = false, visible = false, bounciness = 0.35,
  state = { flash = 0 },
  on_hit = function(self, ball)
    if not (ball and machine.is_live()) then return end
    machine.kick(ball, math.deg(math.atan(ball.y - self.y, ball.x - self.x)), 620)
    game.add_score(500)
    sound.play("coil", { volume = 0.8 })
    audio.chime(({ 0, 3, 7 })[math.random(3)])
    self.state.flash = 1
    tween(self.state, 0.3, { flash = 0 })
  end,
  on_draw = function(self)
    local x, y, flash = self.x, self.y, self.state.flash
    draw.circle { x = x + 5, y = y + 8, radius = 35, color = ink.shadow, layer = ink.layer.shadows }
    draw.circle { x = x, y = y, radius = 35, color = self.color, layer = ink.layer.parts }
    draw.image { x = x, y = y, image = "bumper", w = 64 - 8 * flash }
    draw.circle { x = x, y = y, radius = 60 + 50 * flash, color = self.color, glow = true, alpha = 0.3 + 0.7 * flash }
  end,
}
