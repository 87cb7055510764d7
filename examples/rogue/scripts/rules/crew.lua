-- The second diver, who can join or leave before any serve. Both share the lives and the upgrades.
local colors = require "colors"

---@param self table
local function seat(self)
  game.players = self.divers
  local second = paddles.all()[2]
  if self.divers == 2 and not second then
    second = paddles.add { player = 2, x = 540, color = colors.divers[2], image = "submarine_2" }
    second.length, paddle.x = paddle.length, 260
  elseif self.divers == 1 and second then
    for _, ball in ipairs(balls.all()) do
      ball.paddle = paddle
    end
    second:remove()
  end
end

return Rule {
  order = 1,
  continues = true,
  state = { divers = 1 },
  on_start = seat,
  on_event = function(self, name)
    if name == "crew_changed" then seat(self) end
  end,
}
