local function serve()
  if game.lives > 0 then balls.add { x = game.width / 2, y = game.height / 2, vx = 240, vy = -240 } end
end

return Level {
  name = "Wall",
  grid = { top = 80, w = 60, h = 20, gap = 10 },
  map = [[
    wwwwwwww
    wwwwwwww
    wwwwwwww
    wwwwwwww
    wwwwwwww
  ]],
  on_start = serve,
  on_life_lost = function()
    fx.shake(6)
    serve()
  end,
  on_brick_break = function(_, brick)
    game.add_score(brick.points)
    fx.burst { x = brick.x, y = brick.y, w = brick.w, h = brick.h }
  end,
}
