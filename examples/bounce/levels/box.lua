local function reset()
  for _, ball in ipairs(balls.all()) do ball:remove() end
  -- 9° to 29° to either side of a diagonal is clear of both the diagonals and the axes.
  local diagonal, side = 45 + 90 * math.random(4), math.random(2) * 2 - 3
  balls.add { x = game.width / 2, y = game.height / 2, angle = diagonal + side * math.random(9, 29) }
end

---@param part number of a unit heading, which is kept off 0 so that the ball never runs along a wall
local function raised(part) return part < 0 and math.min(part, -0.25) or math.max(part, 0.25) end

return Level {
  on_start = reset,
  on_key = function(_, _, action)
    if action == "fire" then reset() end
  end,
  on_tick = function(_, dt)
    local ball, push = balls.all()[1], (input.down("up") and 1 or 0) - (input.down("down") and 1 or 0)
    ball.speed = math.max(0, math.min(ball.speed + push * 400 * dt, 1200))
  end,
  on_wall_hit = function(_, ball)
    local heading = math.rad(ball.angle)
    ball.angle = math.deg(math.atan(raised(math.sin(heading)), raised(math.cos(heading))))
    fx.ring { x = ball.x, y = ball.y, radius = 50 }
    sound.tone { freq = 160 + ball.speed / 3, duration = 0.08, wave = "sine" }
  end,
  on_draw = function()
    local speed = ("속도: %.0f"):format(balls.all()[1].speed)
    local size, reset_by = 16, input.hint("fire", "keyboard")
    if input.device() == "touch" then size, reset_by = 29, "화면을 탭하면" end
    draw.text { x = 16, y = 26, text = speed, size = size + 8, align = "left", color = "#50e070" }
    local hint = ("%s %s 속도 조절   %s 초기화"):format(input.hint "up", input.hint "down", reset_by)
    draw.text { x = 16, y = 40 + size, text = hint, size = size, align = "left", color = "silver" }
  end,
}
