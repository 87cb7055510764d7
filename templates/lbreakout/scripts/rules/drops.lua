-- A broken brick drops the power-up that it names, or else the bonus of its cell. Nothing drops by chance.
local bonuses = require "bonuses"

return Rule {
  on_brick_break = function(_, brick)
    local name = brick.drops
    if name == nil then name = bonuses.at(brick.x, brick.y) or bonuses.is_on("gold_shower") and "points_1000" end
    if name and not bonuses.barred()[name] then powerups.drop(name, brick.x, brick.y) end
  end,
}
