-- A nudge jolts the balls up and toward the middle. Too many in a short time tilt the machine, which ends the turn.
local layout = require "layout"
local machine = require "machine"

-- Each nudge adds 1 to the sway of the plumb bob, which dies down with time.
local WARNING, TILT, CALMING = 1.4, 2.4, 0.35

return Rule {
  state = { sway = 0, tilted = false },
  on_key = function(self, key, action)
    if action ~= "up" and key ~= "mouse_middle" or self.tilted or not rules.turns.launched then return end
    for _, ball in ipairs(balls.all()) do machine.kick(ball, ball.x < layout.middle and -55 or -125, 170) end
    fx.shake(6)
    sound.play("drain", { pitch = 1.4 })
    self.sway = self.sway + 1
    self.tilted = self.sway > TILT
    if self.tilted then
      sound.stop_music()
      sound.tone { freq = 90, duration = 0.9, wave = "saw" }
    elseif self.sway > WARNING then
      machine.announce("DANGER")
      sound.tone { freq = 140, duration = 0.25, wave = "saw" }
    end
  end,
  on_tick = function(self, dt) self.sway = math.max(self.sway - CALMING * dt, 0) end,
  on_event = function(self, name)
    if name == "turn" then self.sway, self.tilted = 0, false end
  end,
  adjust_score = function(self)
    if self.tilted then return 0 end
  end,
}
