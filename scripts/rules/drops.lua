-- A broken brick drops the power-up that it names, or now and then one chosen by weight.
local center = require "stock.center"
local difficulty = require "difficulty"

local CHANCE, MOST_FALLING = 0.16, 3

---@return string?
local function choose()
  local chosen, total = nil, 0
  for _, kind in ipairs(powerups.kinds()) do
    local weight = kind.weight * (kind.bad and difficulty().bad_drops or 1)
    total = total + weight
    if math.random() * total < weight then chosen = kind.name end
  end
  return chosen
end

return Rule {
  on_brick_break = function(_, brick, ball)
    local name = brick.drops
    if name == nil and math.random() < CHANCE and sprites.count("capsule") < MOST_FALLING then name = choose() end
    local capsule = name and powerups.drop(name, center(brick))
    if capsule and ball and paddles.count() > 1 then capsule.state.toward = ball.paddle end
    if capsule then game.emit("dropped", { name = name, capsule = capsule }) end
  end,
}
