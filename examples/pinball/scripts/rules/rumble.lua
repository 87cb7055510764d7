-- The rumble of the fastest ball on the playfield. It is one loop, which is silent while no ball rolls.
local layout = require "layout"

-- A ball at rest still jitters under gravity, so the slowest speeds count as none.
local RESTING_SPEED, FULL_SPEED = 30, 1400
local LOUDEST, WIDEST_PAN = 0.6, 0.8

---@return hb.Ball?
local function fastest_ball()
  local fastest = nil
  for _, ball in ipairs(balls.all()) do
    if ball.speed > (fastest and fastest.speed or RESTING_SPEED) then fastest = ball end
  end
  return fastest
end

return Rule {
  interval = 1 / 30,
  on_start = function() sound.play("roll", { id = "roll", loop = true, volume = 0 }) end,
  on_interval = function()
    local ball = fastest_ball()
    if not ball then return sound.set("roll", { volume = 0 }) end
    local share = math.min((ball.speed - RESTING_SPEED) / (FULL_SPEED - RESTING_SPEED), 1)
    sound.set("roll", {
      volume = LOUDEST * math.sqrt(share),
      pitch = 0.7 + 0.9 * share,
      pan = WIDEST_PAN * (2 * ball.x / layout.width - 1),
    })
  end,
}
