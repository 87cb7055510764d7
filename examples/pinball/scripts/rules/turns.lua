-- The three turns of a game: serving balls to the plunger, saving one that drains early, and counting the bonus.
local audio = require "audio"
local ink = require "ink"
local lamps = require "lamps"
local layout = require "layout"
local machine = require "machine"

local SAVE_SECONDS = { easy = 25, normal = 12, hard = 6 }
local BONUS_FOR = { target_dropped = 500, standup = 300, sky = 300, orbit = 1000, dock = 1000, ramp = 2000 }

---@param self table
local function begin(self)
  self.number, self.waiting, self.launched, self.bonus, self.save_left = self.number + 1, 1, false, 0, 0
  game.emit("turn")
  sound.music(audio.cruise, 0.5)
end

---@param self table
local function pay_bonus(self)
  if not machine.is_live() then return end
  machine.announce("BONUS", machine.commas(self.bonus) .. " × " .. rules.sky.multiplier)
  game.add_score(self.bonus * rules.sky.multiplier)
  audio.chime(0, 0, 3, 3, 7, 7, 12)
end

---Puts a waiting ball on the plunger, once the lane is empty.
---@param self table
local function serve(self)
  for _, ball in ipairs(balls.all()) do
    if machine.in_shooter_lane(ball) then return end
  end
  self.waiting = self.waiting - 1
  balls.add { x = layout.shooter_x, y = layout.plunger_y - 60, speed = 0 }
  sound.play("coil", { pitch = 0.7, volume = 0.5 })
end

return Rule {
  state = { number = 0, waiting = 0, launched = false, bonus = 0, save_left = 0 },
  sequences = {
    start = { begin },
    finish = { 0.7, pay_bonus, 1.8, function() game.lose_life() end },
  },
  -- A rule's state outlasts a restart of the level, so this rule and the goals clear theirs here.
  on_start = function(self) self.number = 0 end,
  on_tick = function(self, dt)
    self.save_left = math.max(self.save_left - dt, 0)
    if self.waiting > 0 then serve(self) end
    local first = balls.all()[1]
    if not self.launched and first and not machine.in_shooter_lane(first) then
      self.launched, self.save_left = true, SAVE_SECONDS[game.difficulty]
    end
  end,
  on_event = function(self, name, data)
    self.bonus = self.bonus + (BONUS_FOR[name] or 0)
    if name == "add_balls" then self.waiting, self.save_left = self.waiting + data, SAVE_SECONDS[game.difficulty] end
  end,
  on_ball_lost = function(self)
    sound.play("drain")
    local left = #machine.balls() + self.waiting
    if self.save_left > 0 and machine.is_live() then
      self.waiting = self.waiting + 1
      if not rules.multiball.running then self.save_left = 0 end
      machine.announce("BALL SAVED")
    elseif left == 1 then
      game.emit("last_ball")
    elseif left == 0 then
      sound.stop_music(0.5)
      sequence.start(self, "finish")
    end
  end,
  on_life_lost = function(self)
    if game.lives > 0 then begin(self) else game.lose() end
  end,
  on_draw = function(self)
    local lit = not self.launched or self.save_left > 3 or self.save_left > 0 and lamps.blink(5)
    lamps.round(layout.middle, 984, "SAVE", ink.red, lit, 21)
  end,
}
