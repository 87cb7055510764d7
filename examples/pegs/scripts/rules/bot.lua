-- The bot sweeps the field for a shot through several targets. If it finds none, it tries them one by one.
local aim = require "aim"
local center = require "stock.center"

local SWEEP, PATIENCE = 1.5, 4 -- Seconds.

---How many targets a shot would touch.
---@param angle number
---@return integer
local function targets_on(angle)
  local seen, count = {}, 0
  for _, point in ipairs(aim.trace(angle, 1.5)) do
    local met = point.object --[[@as hb.Brick?]]
    if met and met.required and not seen[met] then seen[met], count = true, count + 1 end
  end
  return count
end

---A point close to one of the targets. They take turns.
---@return number x
---@return number y
local function near_a_target()
  local targets = {}
  for _, brick in ipairs(bricks.all()) do
    if brick.required then table.insert(targets, brick) end
  end
  local x, y = center(targets[game.tick // 24 % #targets + 1])
  return x + 12 * math.sin(game.time * 9), y
end

return Rule {
  advise_bot = function()
    if sequence.name(rules.turn) ~= "aim" or bricks.remaining() == 0 then return {} end
    local waited = game.level.time - rules.turn.began
    local x, y, wanted = 400 + 380 * math.sin(game.time * 2.1 + game.seed % 100), 240, 2
    if waited > SWEEP or bricks.remaining() <= 2 then wanted, x, y = 1, near_a_target() end
    if waited > PATIENCE or waited > 0.3 and targets_on(rules.cannon.angle) >= wanted then return { fire = true } end
    return { mouse_x = x, mouse_y = y }
  end,
}
