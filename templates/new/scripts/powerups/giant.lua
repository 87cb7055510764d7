-- A power-up is named after its file. This one falls from the `?` bricks, and now and then from others.
return Powerup {
  label = "G",
  color = "gold",
  duration = 8,
  modify = { ball_radius = 2, paddle_width = 1.3 },
  on_brick_break = function(_, brick)
    fx.ring { x = brick.x, y = brick.y, color = "gold" }
  end,
}
