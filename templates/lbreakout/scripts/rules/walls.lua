-- Builds the side and top walls, and keeps the paddle between them.
local SIDE, TOP = 40, 20

---@param object hb.Paddle|hb.Ball
---@param half_width number
local function confine(object, half_width)
  local x, margin = object.x, SIDE + half_width
  local inside = math.max(margin, math.min(game.width - margin, x))
  if inside ~= x then object.x = inside end
end

return Rule {
  order = -10,
  on_start = function()
    local width, height = game.width, game.height
    -- They reach past the field, so that a ball meets no corner of theirs.
    for _, x in ipairs { SIDE / 2, width - SIDE / 2 } do
      bricks.add { kind = "wall", x = x, y = TOP + height, w = SIDE, h = 2 * height }
    end
    bricks.add { kind = "wall", x = width / 2, y = 0, w = width + 2 * SIDE, h = 2 * TOP }
  end,
  on_tick = function() confine(paddle, paddle.w / 2) end,
  -- A ball on the paddle's very end sticks into the wall.
  on_launch = function(_, ball) confine(ball, ball.radius) end,
}
