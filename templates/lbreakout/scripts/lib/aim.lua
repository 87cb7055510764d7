-- The directions in which a ball may leave a bounce.
local FLATTEST, STEEPEST, STEP = 20, 80, 2 -- degrees from horizontal
local CORNER_SPREAD, RANDOM_SPREAD = 4, 70

local OUT_OF_WALL = { left = 0, right = 180, top = 90, bottom = -90 }

local aim = {}

--- The way out of a box, or of the wall on a side, from where a ball touches it.
---@param ball hb.Ball
---@param box hb.Brick|hb.Paddle|string
---@return number degrees
---@return boolean is_corner
local function way_out(ball, box)
  if type(box) == "string" then return OUT_OF_WALL[box], false end
  local dx, dy, half_w, half_h = ball.x - box.x, ball.y - box.y, box.w / 2, box.h / 2
  dx, dy = dx - math.max(-half_w, math.min(half_w, dx)), dy - math.max(-half_h, math.min(half_h, dy))
  return math.deg(math.atan(dy, dx)), dx ~= 0 and dy ~= 0
end

--- Heads a ball in the allowed direction nearest to `angle` that does not lead back into what it hit.
---@param ball hb.Ball
---@param angle number
---@param out number
local function head(ball, angle, out)
  angle = (angle + 180) % 360 - 180
  local slope = 90 - math.abs(90 - math.abs(angle))
  slope = math.floor(math.max(FLATTEST, math.min(STEEPEST, slope)) / STEP + 0.5) * STEP
  local best, least = angle, math.huge
  for _, choice in ipairs { -slope, slope - 180, slope, 180 - slope } do
    local turn = math.abs((choice - angle + 180) % 360 - 180)
    if turn < least and math.cos(math.rad(choice - out)) > 0.01 then best, least = choice, turn end
  end
  ball.angle = best
end

--- Corrects a ball that has just bounced off a box.
---@param ball hb.Ball
---@param box hb.Brick|hb.Paddle|string
function aim.limit(ball, box)
  local out, is_corner = way_out(ball, box)
  head(ball, ball.angle + (is_corner and math.random(-CORNER_SPREAD, CORNER_SPREAD) or 0), out)
end

--- Sends a ball away from a box in a random direction.
---@param ball hb.Ball
---@param box hb.Brick|string
function aim.scatter(ball, box)
  local out = way_out(ball, box)
  head(ball, out + math.random(-RANDOM_SPREAD, RANDOM_SPREAD), out)
end

---@return number degrees
function aim.upward()
  return -90 + (math.random(2) * 2 - 3) * (90 - STEP * math.random(FLATTEST // STEP, STEEPEST // STEP))
end

--- Whether a ball that hit this brick turned, and did not fly through as an energy ball.
---@param brick hb.Brick
---@return boolean
function aim.has_bounced(brick)
  return brick.solid and not (brick.breakable and powerups.time_left("energy_ball") > 0)
end

return aim
