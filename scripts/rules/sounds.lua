-- A sound for each event. Broken bricks climb a scale until the ball touches the paddle.
local SCALE = { 0, 2, 4, 7, 9 }

---@param step integer a place on the scale, from 0
---@return number hertz
local function note(step) return 330 * 2 ^ (step // #SCALE + SCALE[step % #SCALE + 1] / 12) end

---@param steps integer[]
---@param gap number seconds from one note to the next
local function jingle(steps, gap)
  for place, step in ipairs(steps) do
    sound.tone { freq = note(step), delay = (place - 1) * gap, duration = gap * 2.5, volume = 0.3 }
  end
end

return Rule {
  state = { combo = 0 },
  on_launch = function() sound.tone { freq = 300, to = 620, duration = 0.12, wave = "sine", volume = 0.35 } end,
  on_wall_hit = function() sound.tone { freq = 210, duration = 0.05, wave = "sine", volume = 0.3 } end,
  on_paddle_hit = function(self)
    self.combo = 0
    sound.tone { freq = 165, to = 220, duration = 0.1, volume = 0.5 }
  end,
  on_brick_hit = function(_, brick)
    if not (brick.alive and brick.solid) then return end
    sound.tone { freq = brick.breakable and 260 or 1480, duration = 0.07, wave = "square", volume = 0.1 }
  end,
  on_brick_break = function(self)
    sound.tone { freq = note(math.min(self.combo, 14)), duration = 0.16, volume = 0.35 }
    self.combo = self.combo + 1
  end,
  on_ball_lost = function() sound.tone { freq = 240, to = 90, duration = 0.25, volume = 0.35 } end,
  on_life_lost = function(self)
    self.combo = 0
    sound.tone { freq = 200, to = 45, duration = 0.7, wave = "saw", volume = 0.25 }
  end,
  on_powerup = function(_, name) jingle(powerups.kind(name).bad and { 3, 1, -2 } or { 3, 5, 8 }, 0.05) end,
  on_stop = function(self)
    self.combo = 0
    if game.status == "lost" then return jingle({ 2, 0, -1, -3, -5 }, 0.22) end
    jingle(game.status == "won" and { 0, 2, 3, 5, 3, 5, 7, 10 } or { 0, 2, 3, 5 }, 0.1)
  end,
}
