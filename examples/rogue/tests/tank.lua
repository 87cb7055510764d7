-- A test tank: a wall of 11 by 3 bricks with 100 hit points each, and one ball that stands still until it is thrown.
local LEVEL = [[
  return Level {
    without = { "drops", "extra_lives", "hunt", "rescue" },
    bounce = { jitter = 0 },
    state = { wall = {}, heard = {} },
    build = function(self)
      for place = 0, 32 do
        local x, y = 180 + place % 11 * 44, 200 - place // 11 * 24
        self.wall[place + 1] = bricks.add { x = x, y = y, w = 40, h = 20, hp = 100 }
      end
    end,
    on_event = function(self, name) self.heard[name] = (self.heard[name] or 0) + 1 end,
  }
]]

local Tank = {}
Tank.__index = Tank

function Tank.new(...)
  local g = start { files = { ["levels/1.lua"] = LEVEL } }
  local tank = setmetatable({ g = g }, Tank)
  g:input "choose 1"
  g:run(2)
  for _, name in ipairs { ... } do
    g:eval(("powerups.grant %q"):format(name))
  end
  g:input "press fire"
  g:run(1)
  g:input "release fire"
  tank:throw(40, 450, -90, 0)
  g:run(3)
  return tank
end

function Tank:eval(code) return self.g:eval(code) end

function Tank:wait(seconds) self.g:run(math.ceil(120 * seconds)) end

function Tank:throw(x, y, angle, speed)
  self:eval(("local b = balls.all()[1]; b.x, b.y, b.angle, b.speed = %f, %f, %f, %f"):format(x, y, angle, speed))
end

-- Flies the ball for a moment, and parks it again.
function Tank:fly(x, y, angle)
  self:throw(x, y, angle, 400)
  self.g:run(10)
  self:throw(40, 450, -90, 0)
end

-- Hits the middle of the wall's lowest row, and returns what that brick lost at once.
function Tank:hit()
  local before = self:eval "level.wall[6].hp"
  self:fly(400, 235, -90)
  return before - self:eval "level.wall[6].hp"
end

function Tank:bounce(times)
  for _ = 1, times or 1 do
    self:fly(self:eval "paddle.x", 515, 90)
  end
end

-- Asks for an effect just below the middle of the wall, and lets it play out.
function Tank:emit(name, fields)
  self:eval(("game.emit(%q, { x = 400, y = 215, %s })"):format(name, fields or ""))
  self:wait(0.7)
end

-- Adds bricks away from the wall, and breaks them.
function Tank:smash(count)
  self:eval(("for _ = 1, %d do bricks.add { x = 740, y = 320, w = 20, h = 20 }:destroy() end"):format(count))
  self.g:run(3)
end

function Tank:catch_pearls(count)
  self:eval(("for _ = 1, %d do sprites.add { kind = 'pearl', x = paddle.x, y = paddle.y } end"):format(count))
  self.g:run(3)
end

function Tank:heard(name) return self:eval(("level.heard[%q] or 0"):format(name)) end

-- What the wall has lost in all.
function Tank:damage()
  return self:eval [[
    local sum = 0
    for _, brick in ipairs(level.wall) do sum = sum + 100 - (brick.alive and brick.hp or 0) end
    return sum
  ]]
end

function Tank:count(condition)
  local code = "local n = 0; for _, b in ipairs(bricks.all()) do n = n + (%s and 1 or 0) end; return n"
  return self:eval(code:format(condition))
end

return Tank
