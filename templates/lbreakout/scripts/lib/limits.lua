-- What the three difficulties mean. Easy is LBreakout's Kids.
-- `speed` and `top_speed` multiply the ball's setting, `time` a bonus's duration and `score` its points.
local LIMITS = {
  easy = {
    lives = 8, most_lives = 12, paddle = 108, narrowest = 72, widest = 198,
    speed = 0.7, top_speed = 0.95, score = 0.5, time = 4, first_heal = 16, has_bad_bonuses = false,
  },
  normal = {
    lives = 5, most_lives = 7, paddle = 90, narrowest = 54, widest = 162,
    speed = 1, top_speed = 1.6, score = 1, time = 1, first_heal = 4, has_bad_bonuses = true,
  },
  hard = {
    lives = 4, most_lives = 5, paddle = 72, narrowest = 36, widest = 126,
    speed = 1.2, top_speed = 2, score = 1.5, time = 1, first_heal = 4, has_bad_bonuses = true,
  },
}

---@return table<string, any>
return function() return LIMITS[game.difficulty] end
