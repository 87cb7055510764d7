-- levels/10_controls.lua
-- The paddle lights up while fire is held, and the up and down actions move it.
return Level {
  map = "yyyyyyyy",
  on_tick = function(_, dt)
    paddle.color = input.down "fire" and "gold" or "white"
    paddle.y = math.max(400, math.min(560, paddle.y + input.axis "y" * 200 * dt))
  end,
  on_draw = function()
    draw.text { x = 400, y = 585, text = "Hold " .. input.hint "fire" .. " to glow" }
  end,
}
