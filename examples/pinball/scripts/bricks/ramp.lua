-- The mouth of the ramp. A ball that is fast enough to climb it leaves the table, and goes on as a rider on the wire.
local LEAST_SPEED = 450

return Brick {
  shape = "circle", w = 16, h = 16, solid = false, breakable = false, visible = false,
  on_hit = function(_, ball)
    if not ball or -ball.vy < LEAST_SPEED then return end
    sprites.add { kind = "rider", x = ball.x, y = ball.y, state = { speed = math.min(ball.speed, 1000) } }
    ball:remove()
    sound.play("wire", { volume = 0.6 })
    game.emit("ramp")
  end,
}
