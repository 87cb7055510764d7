-- Plays one level of the LBreakout template. Columns and rows count from 0, as in a set's file.
local Field = {}
Field.__index = Field

local function center(col, row) return 40 * col + 60, 20 * row + 30 end

function Field:eval(code, ...) return self.game:eval(code:format(...)) end
function Field:run(ticks) self.game:run(ticks) end
function Field:wait(seconds) self:run(math.floor(seconds * 120 + 0.5)) end
function Field:input(line) self.game:input(line) end
function Field:score() return self:eval "game.score" end
function Field:level() return self:eval "game.level.index" end
function Field:left(name) return self:eval("powerups.time_left '%s'", name) end
function Field:ball(field) return self:eval("balls.all()[1].%s", field) end

function Field:tap(key)
  self:input("press " .. key)
  self:input("release " .. key)
  self:run(1)
end

function Field:grant(...)
  for _, name in ipairs { ... } do self:eval("powerups.grant '%s'", name) end
end

-- A field of the brick in a cell, or nil if the cell is empty.
function Field:brick(col, row, field)
  local x, y = center(col, row)
  return self:eval("(bricks.at(%d, %d) or {}).%s", x, y, field or "hp")
end

function Field:destroy(col, row) self:eval("bricks.at(%d, %d):destroy()", center(col, row)) end

function Field:capsules()
  return self:eval "local t = {} for i, c in ipairs(sprites.all 'capsule') do t[i] = c.powerup end return t"
end

function Field:throw(x, y, angle)
  self:eval("local b = balls.all()[1] b:launch() b.x, b.y, b.angle = %f, %f, %f", x, y, angle)
end

function Field:park() self:eval "local b = balls.all()[1] b.x, b.held = paddle.x, true" end

-- Throws the ball at a cell from just below, and puts it back on the paddle. Returns the angle that it left at.
function Field:hit(col, row)
  local x, y = center(col, row)
  self:throw(x, y + 17, -90)
  self:run(2)
  local angle = self:ball "angle"
  self:park()
  return angle
end

function Field:lose_ball()
  self:throw(100, 490, 90)
  self:run(4)
end

-- Rows are separated by `/`. Unless `options.bare`, a brick in the bottom right cell keeps the level from ending.
return function(map, bonuses, options)
  options = options or {}
  local _, gaps = map:gsub("/", "")
  map = options.bare and map or map .. ("/."):rep(17 - gaps) .. ("."):rep(12) .. "d"
  local function rows(text) return "[[\n    " .. text:gsub("/", "\n    ") .. "\n  ]]" end
  local data = bonuses and ", data = { bonuses = " .. rows(bonuses) .. " }" or ""
  local files = {
    ["levels/1.lua"] = "return Level { name = 'First', author = 'Ann', map = " .. rows(map) .. data .. " }",
    ["levels/2.lua"] = "return Level { map = 'd' }",
  }
  local game = start { pack = "templates/lbreakout", files = files, difficulty = options.difficulty, bot = options.bot }
  return setmetatable({ game = game }, Field)
end
