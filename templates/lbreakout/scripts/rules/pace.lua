-- All balls share one speed. It rises while they fly, starts again with each life, and yields to `fast` and `slow`.
local bonuses = require "bonuses"
local limits = require "limits"

local SECONDS_TO_TOP = 120

--- Scales the speed, so that a level's own `ball.speed` and a mod's `ball_speed` still count.
---@param ball hb.Ball
---@param pace number
local function set_pace(ball, pace)
  ball.speed, ball.state.pace = ball.speed * pace / (ball.state.pace or 1), pace
end

---@param self table
local function restart(self) self.seconds, self.pace = 0, limits().speed end

return Rule {
  interval = 1,
  on_start = restart,
  on_life_lost = restart,
  on_launch = function(self, ball) set_pace(ball, self.pace) end,
  on_interval = function(self)
    local ball = balls.all()[1]
    if ball and not ball.held then self.seconds = math.min(self.seconds + 1, SECONDS_TO_TOP) end
  end,
  on_tick = function(self)
    local share = bonuses.is_on("fast") and 1 or bonuses.is_on("slow") and 0 or self.seconds / SECONDS_TO_TOP
    local limit = limits()
    local pace = limit.speed + share * (limit.top_speed - limit.speed)
    if pace == self.pace then return end
    self.pace = pace
    for _, ball in ipairs(balls.all()) do
      set_pace(ball, pace)
    end
  end,
}
