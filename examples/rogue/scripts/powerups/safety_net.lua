local colors = require "colors"

local NET = 568

return Powerup {
  label = "Safety Net", color = colors.hull, image = { file = "icons/safety_net", smooth = true },
  lasts = "game",
  data = { text = "Once in each level, a net throws your last ball back." },
  state = { is_set = true },
  on_event = function(self, name)
    if name == "level_ready" then self.is_set = true end
  end,
  on_tick = function(self)
    local ball = self.is_set and balls.count() == 1 and balls.all()[1]
    if not (ball and ball.y > NET and ball.vy > 0) then return end
    self.is_set, ball.vy = false, -ball.vy
    fx.burst { x = 400, y = NET, w = game.width, color = colors.hull, count = 50, glow = true }
    sound.tone { freq = 150, to = 600, duration = 0.25, volume = 0.4 }
  end,
  on_draw = function(self)
    if self.is_set then draw.rect { x = 400, y = NET, w = game.width, h = 2, color = colors.hull, alpha = 0.5 } end
  end,
}
