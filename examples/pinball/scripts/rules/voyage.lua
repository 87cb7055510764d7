-- Each ramp or orbit flies the rocket one stage, and the last stage lands it on the Moon. Each landing pays more.
local audio = require "audio"
local ink = require "ink"
local lamps = require "lamps"
local layout = require "layout"
local machine = require "machine"

local STAGES = { "LIFT-OFF", "EARTH ORBIT", "DEEP SPACE", "MOON ORBIT", "DESCENT" }
local POINTS_FOR = { ramp = 7500, orbit = 4000 }
local LANDING = 100000
local MOON_Y = 732

---@param self table
local function land(self)
  self.stage, self.landings = 0, self.landings + 1
  machine.announce("TOUCHDOWN", machine.commas(game.add_score(LANDING * self.landings)))
  game.emit("celebrate", ink.blue)
  audio.chime(0, 4, 7, 12, 7, 12, 16)
  sound.play("coil", { pitch = 0.5 })
  fx.burst { x = layout.middle, y = MOON_Y, color = ink.gold, count = 70, speed = 420, life = 1.2, glow = true }
end

return Rule {
  state = { stage = 0, stages = #STAGES + 1, landings = 0 },
  on_start = function(self) self.stage, self.landings = 0, 0 end,
  on_event = function(self, name)
    if not (POINTS_FOR[name] and machine.is_live()) then return end
    game.add_score(POINTS_FOR[name])
    if self.stage == #STAGES then return land(self) end
    self.stage = self.stage + 1
    machine.announce(STAGES[self.stage], self.stages - self.stage .. " TO THE MOON")
    audio.chime(self.stage, self.stage + 7)
  end,
  on_draw = function(self)
    for stage = 1, #STAGES do
      local lit = stage <= self.stage or stage == self.stage + 1 and lamps.blink(1)
      lamps.round(layout.middle, 966 - 30 * stage, tostring(stage), ink.blue, lit)
    end
    local prize = machine.commas(LANDING * (self.landings + 1))
    draw.text { x = layout.middle, y = MOON_Y, text = prize, size = 18, color = ink.navy, layer = ink.layer.lamps }
    local beat = game.tick // 40 % 3
    lamps.arrow(98, 622, -30, "ORBIT", ink.blue, beat == 0)
    lamps.arrow(378, 590, 18, "RAMP", ink.blue, beat == 1)
    lamps.arrow(462, 622, 30, "ORBIT", ink.blue, beat == 2)
  end,
}
