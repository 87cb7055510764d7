-- The bot pulls the sling as a mouse does. It opens at the level's `weak_spot`, and then goes for the robots.
local shot = require "shot"

local GRAVITY = 800 -- This is the `ball` setting's.
local GRIP_X, GRIP_Y, THINK = 300, 300, 0.5

---The power with which a shot at this elevation passes through a point.
---@param point { x: number, y: number }
---@param elevation number
---@return number? power nil if the point is out of reach
local function power_for(point, elevation)
  local angle, dx = math.rad(elevation), point.x - shot.x
  local drop = dx * math.tan(angle) + point.y - shot.y
  local power = drop > 0 and dx / math.cos(angle) * math.sqrt(GRAVITY / 2 / drop) / shot.SPEED
  return power and power >= shot.WEAKEST and power <= 1 and power or nil
end

---How far from a point a shot first hits something.
---@param point { x: number, y: number }
---@param elevation number
---@param power number
---@return number
local function miss(point, elevation, power)
  for _, at in ipairs(balls.trace(shot.ball(rules.turn.queue[1], elevation, power), 2.5)) do
    local met = at.object --[[@as hb.Brick?]]
    if met or at.side then
      local is_soft = met and met.kind ~= "rock" and met.kind ~= "stone" and met.kind ~= "iron"
      return math.sqrt((at.x - point.x) ^ 2 + (at.y - point.y) ^ 2) * (is_soft and 1 or 3)
    end
  end
  return math.huge
end

---The robots take turns, so that a miss is not repeated.
---@return { x: number, y: number }
local function choose_target()
  if #rules.flight.path == 0 and game.level.data.weak_spot then return game.level.data.weak_spot end
  local robots = {}
  for _, brick in ipairs(bricks.all()) do
    if brick.required then table.insert(robots, brick) end
  end
  return robots[(#rules.turn.queue + game.lives) % #robots + 1]
end

---The shot that gets nearest to the target. A flatter one hits harder, and is worth a few pixels.
---@return number elevation
---@return number power
local function best_shot()
  local target, least, best_elevation, best_power = choose_target(), math.huge, 45, 1
  for elevation = (game.seed + game.lives) % 4 / 2, shot.HIGHEST, 2 do
    local power = power_for(target, elevation)
    local cost = power and miss(target, elevation, power) + elevation or math.huge
    if power and cost < least then least, best_elevation, best_power = cost, elevation, power end
  end
  return best_elevation, best_power
end

return Rule {
  advise_bot = function()
    local is_ready = sequence.name(rules.turn) == "aim" and bricks.remaining() > 0
    local waited, grip = game.level.time - rules.turn.since, rules.sling.grip
    if not is_ready or waited < THINK then return { mouse_x = GRIP_X, mouse_y = GRIP_Y } end
    if not grip then return { fire = true } end
    if grip.pulled then return { fire = waited < 2 * THINK } end
    local dx, dy = shot.pull(best_shot())
    return { fire = true, mouse_x = grip.x + dx, mouse_y = grip.y + dy }
  end,
}
