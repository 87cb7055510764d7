-- An animal that has been shot. It leaves a dotted path, and walks off once it rests or has rolled on for a while.
local Pen = require "pen"
local animals = require "animals"

local ROLL = 3 -- Seconds after its first hit.
local ROLLING_DRAG = 0.8

---@param ball hb.Ball
local function land(ball)
  if ball.state.landed then return end
  ball.state.landed, ball.drag = game.level.time, ROLLING_DRAG
end

return Rule {
  state = { path = {} },
  on_start = function(self) self.path = {} end,
  on_event = function(self, name)
    if name == "fired" then self.path = {} end
  end,
  on_brick_hit = function(_, _, ball)
    if ball then land(ball) end
  end,
  on_wall_hit = function(_, ball) land(ball) end,
  on_tick = function(self)
    for _, ball in ipairs(balls.all()) do
      local landed = ball.state.landed
      if not landed and game.tick % 5 == 0 then table.insert(self.path, { x = ball.x, y = ball.y }) end
      if ball.resting or landed and game.level.time > landed + ROLL then
        fx.burst { x = ball.x, y = ball.y, count = 12, speed = 70, size = 10, gravity = -60 }
        ball:remove()
      end
    end
  end,
  on_draw = function(self)
    for _, dot in ipairs(self.path) do draw.circle { x = dot.x, y = dot.y, radius = 2, alpha = 0.6, layer = -1 } end
    for _, ball in ipairs(balls.all()) do
      animals[ball.state.animal].draw(Pen.at(ball.x, ball.y, ball.rotation, ball))
    end
  end,
}
