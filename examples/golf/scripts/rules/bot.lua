-- The bot plays with the arrows and fire. It works each stroke out from the distance, and waits for the sails.
local course = require "course"
local shot = require "shot"

local GRAVITY = 900 -- That of the `ball` setting.

---The next place in the level's `route`, or else the cup.
---@param ball hb.Ball
---@return number x
local function target(ball)
  for _, x in ipairs(game.level.data.route or {}) do
    if x > ball.x + 70 then return x end
  end
  return rules.round.cup.x
end

---The sails of the first windmill that stands between the ball and `x`.
---@param ball hb.Ball
---@param x number
---@return hb.Brick?
local function mill_before(ball, x)
  for _, brick in ipairs(bricks.all()) do
    if brick.kind == "sails" and ball.x < brick.x and brick.x < x then return brick end
  end
end

---The lowest loft that clears the ground on the way, and the speed that lands the ball at `x`.
---@param ball hb.Ball
---@param x number
---@param loft number the least that will do
---@return number loft
---@return number speed
local function lob(ball, x, loft)
  local run, rise = math.abs(x - ball.x), ball.y + ball.radius - course.height(x)
  for share = 0.1, 0.9, 0.2 do
    local height = ball.y + 14 * (1 - share) - course.height(ball.x + (x - ball.x) * share)
    loft = math.max(loft, math.deg(math.atan((height - rise * share ^ 2) / (run * share * (1 - share)))))
  end
  loft = math.min(loft, 80)
  local angle = math.rad(loft)
  return loft, run / math.cos(angle) * math.sqrt(GRAVITY / 2 / math.max(run * math.tan(angle) - rise, 1))
end

---@return number angle
---@return number power
---@return hb.Brick? mill
local function plan()
  local ball = rules.round.ball
  local x = target(ball)
  local loft, speed = 0, 55 + 1.75 * math.abs(x - ball.x)
  local mill = mill_before(ball, x)
  if mill then
    loft, speed = lob(ball, math.max(mill.x - 20, ball.x + 90), 30)
  elseif rules.lie.kind ~= "green" then
    -- A lob lands short, and bounces and rolls the rest of the way.
    loft, speed = lob(ball, ball.x + 0.75 * (x - ball.x), 55)
  end
  -- No two strokes are quite alike, so that the bot does not repeat a bad one.
  speed = speed * (1 + 0.05 * math.sin(game.seed % 100 + 2.4 * rules.round.strokes))
  return x > ball.x and -loft or loft - 180, math.max(0.1, math.min(speed / shot.speed(1), 0.97)), mill
end

---Whether a stroke that is begun now would find the way under the sails open.
---@param mill hb.Brick
---@param angle number
---@param power number
---@return boolean
local function is_open(mill, angle, power)
  local flight = (mill.x - rules.round.ball.x) / (shot.speed(power) * math.cos(math.rad(angle)))
  return math.abs((mill.angle + mill.spin * (shot.CHARGE * power + flight)) % 90 - 45) < 5
end

return Rule {
  advise_bot = function()
    local club = assert(rules.club)
    if not club.is_due then return { fire = sequence.name(rules.round) == "card" and game.tick % 120 < 4 } end
    local angle, power, mill = plan()
    local turn = angle - club.angle
    if not club.charged and math.abs(turn) > 1 then return { left = turn < 0, right = turn > 0 } end
    if not club.charged and mill and not is_open(mill, angle, power) then return {} end
    return { fire = club.power < power }
  end,
}
