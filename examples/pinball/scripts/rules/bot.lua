-- How the bot plays: it flips at a ball that is about to reach a flipper, each time at another spot along it.
local layout = require "layout"
local machine = require "machine"

---A number from 0 to 1 that changes now and then. `advise_bot` can neither remember anything nor roll dice.
---@return number
local function whim() return (game.tick // 240 + game.score // 50 + game.seed % 97) * 0.618 % 1 end

---Now and then it looks away, as people do. Else its games would last many minutes.
---@return boolean
local function is_distracted() return (game.tick // 60 + game.seed % 89) * 0.618 % 1 < 0.2 end

---@param ball hb.Ball
---@param side -1|1
---@return boolean
local function is_worth_a_flip(ball, side)
  if is_distracted() then return false end
  local x, y = ball.x + ball.vx * 0.035, ball.y + ball.vy * 0.035
  local from_heel = 94 - side * (x - layout.middle)
  local height = layout.flipper_y + 0.58 * from_heel - y
  local rolls = height < 30 and ball.speed < 600
  return from_heel > (rolls and 25 + 40 * whim() or 10) and from_heel < 94 and height < 55 and ball.y < 1100
end

return Rule {
  advise_bot = function()
    local advice = { fire = machine.ball_on_plunger() ~= nil and game.tick % 180 < 30 + 120 * whim() }
    for _, ball in ipairs(balls.all()) do
      advice.left = advice.left or is_worth_a_flip(ball, -1)
      advice.right = advice.right or is_worth_a_flip(ball, 1)
    end
    return advice
  end,
}
