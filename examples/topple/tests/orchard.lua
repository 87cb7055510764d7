-- Helpers that set a scene up for a test.
local orchard = {}

orchard.AIMING = 'sequence.name(rules.turn) == "aim"'
-- No shot of a test reaches this robot, so it keeps a level from ending.
orchard.FAR_ROBOT = '{ kind = "robot", x = 30, y = 563 }'

---Starts a level of these bricks with an armadillo and a hedgehog. A second level follows it.
---@param list string[]
---@param difficulty? string the default is "hard", which adds no animals
---@return table
function orchard.start(list, difficulty)
  local level = 'return Level { data = { animals = { "armadillo", "hedgehog" } }, bricks = { %s } }'
  local g = start { difficulty = difficulty or "hard", files = {
    ["levels/1.lua"] = level:format(table.concat(list, ", ")),
    ["levels/2.lua"] = level:format(orchard.FAR_ROBOT),
  } }
  g:run(4)
  return g
end

---Sends events, and plays a tick after each.
---@param g table
---@param ... string
function orchard.send(g, ...)
  for _, event in ipairs { ... } do
    g:input(event)
    g:run(1)
  end
end

---@param g table
---@param elevation number
---@param power number
function orchard.shoot(g, elevation, power)
  g:eval(("rules.sling.elevation, rules.sling.power = %s, %s"):format(elevation, power))
  orchard.send(g, "press fire", "release fire")
end

---Plays until a condition holds, and fails if it takes longer than some seconds.
---@param g table
---@param condition string
---@param seconds? integer
function orchard.await(g, condition, seconds)
  for _ = 1, (seconds or 15) * 10 do
    if g:eval(condition) then return end
    g:run(12)
  end
  error("never came true: " .. condition, 2)
end

---@param g table
---@param text string
---@return boolean
function orchard.shows(g, text) return g:texts():find(text, 1, true) ~= nil end

return orchard
