-- The bot sweeps the pointer from side to side, and fires at a good shot. The longer it looks, the less it asks for.
local aim = require "aim"

---How many targets a shot would touch.
---@param angle number
---@return integer
local function targets_on(angle)
  local path, bounces = aim.trace(angle, 1.5)
  local seen, count = {}, 0
  for _, i in ipairs(bounces) do
    for _, brick in ipairs(bricks.near(path[i].x, path[i].y, 21)) do
      if brick.required and not seen[brick] then seen[brick], count = true, count + 1 end
    end
  end
  return count
end

return Rule {
  advise_bot = function()
    if sequence.name(rules.turn) ~= "aim" then return {} end
    local waited = game.level.time - rules.turn.began
    local wanted = waited > 4 and 0 or math.min(bricks.remaining(), math.max(3 - waited // 1, 1))
    if waited > 0.3 and targets_on(rules.cannon.angle) >= wanted then return { fire = true } end
    return { mouse_x = 400 + 380 * math.sin(game.time * 2.1 + game.seed % 100), mouse_y = 240 }
  end,
}
