-- A brick with a health bar. Its `state.phase` goes from 1 to 3 as it weakens, and its level decides what that means.
local palette = require "palette"

local PHASES, BAR, GUARD = 3, 360, 0.4

return Brick {
  hp = 24, points = 1000, required = true, drops = false, color = palette.red,
  state = { phase = 1 },
  on_hit = function(self)
    if not (self.alive and self.breakable) then return end
    local phase = PHASES + 1 - math.ceil(PHASES * self.hp / self.max_hp)
    if phase ~= self.state.phase then game.emit("boss_phase", { brick = self, phase = phase }) end
    self.state.phase = phase
    -- Without a moment's guard, one laser or one ball on its roof would end the fight.
    self.breakable = false
    after(GUARD, function()
      if self.alive then self.breakable = true end
    end)
    fx.shake(3)
  end,
  on_break = function(self)
    fx.burst { x = self.x, y = self.y, color = self.color, count = 120, speed = 480, size = 12, life = 1.4 }
    fx.ring { x = self.x, y = self.y, radius = 320, color = palette.yellow }
    fx.shake(14)
    sound.tone { freq = 700, to = 30, duration = 1.2, wave = "noise", volume = 0.5 }
  end,
  on_draw = function(self)
    local x, y, w = game.width / 2, 50, BAR * self.hp / self.max_hp
    local color = self.breakable and self.color or palette.text
    draw.rect { x = x, y = y, w = BAR + 6, h = 12, radius = 6, color = palette.dim, outline = 1, follow = false }
    draw.rect { x = x + (w - BAR) / 2, y = y, w = w, h = 6, radius = 3, color = color, follow = false }
  end,
}
