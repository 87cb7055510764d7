-- What the three difficulties mean. `speed`, `paddle`, `score` and `bad_drops` are factors.
local LEVELS = {
  easy = { speed = 0.85, top_speed = 1.25, paddle = 1.2, extra_lives = 2, score = 0.75, bad_drops = 0.4 },
  normal = { speed = 1, top_speed = 1.45, paddle = 1, extra_lives = 0, score = 1, bad_drops = 1 },
  hard = { speed = 1.2, top_speed = 1.6, paddle = 0.85, extra_lives = 0, score = 1.5, bad_drops = 1.5 },
}

---@return table<string, number>
return function() return LEVELS[game.difficulty] end
