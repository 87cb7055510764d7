-- Helps a level's `build` to stack bricks. Each function takes the y on which to build, and returns the y of the top.
local build = {}

---@param kind string
---@param x number
---@param base number
---@param w number
---@param h number
---@return number top
function build.block(kind, x, base, w, h)
  bricks.add { kind = kind, x = x, y = base - h / 2, w = w, h = h }
  return base - h
end

---@param x number
---@param base number
---@return number top
function build.robot(x, base) return build.block("robot", x, base, 34, 34) end

---@param x number
---@param base number
---@return number top
function build.keg(x, base) return build.block("keg", x, base, 32, 38) end

---Two posts under a beam.
---@param kind string
---@param x number
---@param base number
---@param w number
---@param h number that of the posts
---@return number top
function build.storey(kind, x, base, w, h)
  for side = -1, 1, 2 do build.block(kind, x + side * (w / 2 - 10), base, 16, h) end
  return build.block(kind, x, base - h, w, 14)
end

return build
