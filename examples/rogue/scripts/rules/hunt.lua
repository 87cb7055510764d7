-- Nobody likes to chase the last bricks, so lightning takes them. A boss's level, which has `data`, is spared.
local FEW = 5

return Rule {
  interval = 1.2,
  on_interval = function()
    local ball = balls.all()[1]
    if not ball or ball.held or bricks.remaining() > FEW or game.level.data then return end
    game.emit("zap", { x = math.random(100, 700), y = 40, jumps = 1, damage = 5, reach = math.huge })
  end,
}
