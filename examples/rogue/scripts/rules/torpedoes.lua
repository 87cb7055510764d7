-- Pearls pay for torpedoes, and fire shoots one. "torpedo" sends one along each of its `angles`.
local sides = require "stock.sides"

local SPEED = 520

---@param salvo table
local function launch(salvo)
  for _, angle in ipairs(salvo.angles) do
    sprites.add {
      kind = "torpedo", x = salvo.x, y = salvo.y, angle = angle,
      vx = SPEED * math.cos(math.rad(angle)), vy = SPEED * math.sin(math.rad(angle)),
    }
  end
  sound.tone { freq = 90, to = 420, duration = 0.3, wave = "saw", volume = 0.2 }
end

return Rule {
  -- Before `serve`, so that the press that launches a ball still finds it held.
  order = -1,
  continues = true,
  state = { pearls = 4, price = 4, most = 12 },
  on_event = function(self, name, data)
    if name == "pearl_caught" then
      self.pearls = math.min(self.pearls + 1, self.most)
    elseif name == "torpedo" then
      data.angles = data.angles or { -90 }
      after(0, function() launch(data) end)
    end
  end,
  on_key = function(self, _, action, player)
    local ball = balls.all()[1]
    if action ~= "fire" or self.pearls < self.price or not ball or ball.held then return end
    for _, each in ipairs(paddles.all()) do
      if sides.obeys(each, player) then
        self.pearls = self.pearls - self.price
        return game.emit("torpedo", { x = each.x, y = each.y - 20 })
      end
    end
  end,
}
