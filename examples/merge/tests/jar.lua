-- What the tests share.
local jar = {}

jar.RADII = { 12, 16, 21, 27, 34, 43, 53, 65, 80 }

local RESTS = [[(function()
  for _, ball in ipairs(balls.all()) do
    if not ball.resting then return false end
  end
  return true
end)()]]

---Adds a fruit that has its full size.
---@param g table
---@param size integer
---@param x number
---@param y number
function jar.put(g, size, x, y)
  local code = "balls.add { x = %s, y = %s, radius = %d, mass = %d, state = { size = %d } }"
  g:eval(code:format(x, y, jar.RADII[size], jar.RADII[size], size))
end

---Presses and releases a key.
---@param g table
---@param key string
function jar.tap(g, key)
  g:input("press " .. key)
  g:input("release " .. key)
  g:run(1)
end

---Plays until all fruit rests, for at most that many seconds.
---@param g table
---@param seconds number
function jar.settle(g, seconds)
  for _ = 1, seconds * 10 do
    g:run(12)
    if g:eval(RESTS) then return end
  end
  error(("the heap still moves after %s seconds"):format(seconds), 2)
end

return jar
