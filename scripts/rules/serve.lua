-- Puts a ball on a paddle whenever play needs one, and lets held balls go on fire. Several paddles take turns.
local sides = require "stock.sides"

---@param self table
local function serve(self)
  if balls.count() > 0 then return end
  local all = paddles.all()
  if #all > 1 then self.turn = (self.turn or 0) % #all + 1 end
  local server = all[self.turn] or all[1]
  local side, ahead = math.random(2) * 2 - 3, server and select(3, sides.away(server)) or -90
  balls.add { paddle = server, held = server ~= nil, angle = ahead + side * math.random(12, 24) }
end

return Rule {
  on_start = serve,
  on_life_lost = function(self)
    if game.lives > 0 then serve(self) end
  end,
  on_key = function(_, _, action, player)
    if action ~= "fire" then return end
    for _, ball in ipairs(balls.all()) do
      if ball.held and sides.obeys(ball.paddle or paddle, player) then ball:launch() end
    end
  end,
}
