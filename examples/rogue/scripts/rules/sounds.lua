-- Bubbles and sonar pings. Broken bricks climb a scale until the ball is back at a paddle.
local SCALE = { 0, 3, 5, 7, 10 }

---@param step integer a place on the scale, from 0
---@return number hertz
local function note(step) return 294 * 2 ^ (step // #SCALE + SCALE[step % #SCALE + 1] / 12) end

---Notes with an echo.
---@param steps integer[]
---@param gap number seconds from one to the next
local function ping(steps, gap)
  for place, step in ipairs(steps) do
    for echo = 0, 1 do
      local delay, volume = (place - 1) * gap + 0.22 * echo, 0.3 - 0.2 * echo
      sound.tone { freq = note(step), delay = delay, duration = 0.3, wave = "sine", volume = volume }
    end
  end
end

return Rule {
  on_launch = function() ping({ 10 }, 0) end,
  on_wall_hit = function() sound.tone { freq = 150, to = 190, duration = 0.06, wave = "sine", volume = 0.3 } end,
  on_paddle_hit = function() sound.tone { freq = 110, to = 200, duration = 0.12, volume = 0.5 } end,
  on_brick_hit = function(_, brick, ball)
    if not (ball and brick.alive) then return end
    sound.tone { freq = brick.breakable and 220 or 1320, duration = 0.06, volume = 0.25 }
  end,
  on_brick_break = function()
    local freq = note(math.min(rules.scoring.combo, 12))
    sound.tone { freq = freq * 0.7, to = freq * 1.2, duration = 0.1, wave = "sine", volume = 0.3 }
  end,
  on_life_lost = function() ping({ 2, 0, -2, -5 }, 0.16) end,
  on_powerup = function(_, name)
    if not powerups.kind(name).bad then return ping({ 5, 7, 10 }, 0.07) end
    sound.tone { freq = 180, to = 70, duration = 0.3, wave = "square", volume = 0.2 }
    fx.shake(5)
  end,
  on_event = function(_, name)
    if name == "pearl_caught" then
      sound.tone { freq = note(10 + rules.torpedoes.pearls % rules.torpedoes.price), duration = 0.15, volume = 0.22 }
    elseif name == "reef_cleared" or name == "unlocked" then
      ping({ 3, 5, 6, 8, 10 }, 0.09)
    end
  end,
}
