-- levels/09_panorama.lua
-- The field is wider than the view. The camera follows the paddle, and zooms out for the last two bricks.
return Level {
  width = 1200, view = { 800, 600 },
  map = "bb.bb.bb",
  on_tick = function(_, dt) camera.x = camera.x + (paddle.x - camera.x) * 4 * dt end,
  on_brick_break = function()
    if bricks.remaining() == 2 then tween(camera, 1, { zoom = 0.7 }) end
  end,
}
