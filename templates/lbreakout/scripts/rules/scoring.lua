-- A brick pays its points when it breaks, times the difficulty's factor unless it has one of its own.
local limits = require "limits"
local palette = require "palette"

return Rule {
  on_brick_break = function(_, brick)
    local points = game.add_score(brick.points * (brick.state.score_factor or limits().score))
    if points ~= 0 then fx.text { x = brick.x, y = brick.y, text = points, size = 11, color = palette.text } end
  end,
}
