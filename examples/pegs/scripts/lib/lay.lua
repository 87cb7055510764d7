-- `lay(points, style)` spreads pegs evenly along a curve.

---@class Style
---@field pattern? string which kinds follow each other, round and round: the characters of KINDS, and a space for a gap
---@field color? string that of the ordinary pegs
---@field bars? boolean slanted bars in place of round pegs
---@field step? number about how far apart they are
---@field around? number[] a point about which they turn
---@field spin? number how fast they do, in degrees a second

local KINDS = { o = "peg", T = "target", ["2"] = "twin", ["!"] = "blast", [">"] = "sight" }

---@param a number[]
---@param b number[]
---@return number
local function distance(a, b) return math.sqrt((b[1] - a[1]) ^ 2 + (b[2] - a[2]) ^ 2) end

---Cuts a curve into pieces of equal length.
---@param points number[][]
---@param step number about how long they are
---@return number[][] ends
local function divide(points, step)
  local length = 0
  for i = 2, #points do length = length + distance(points[i - 1], points[i]) end
  step = length / math.max(math.floor(length / step + 0.5), 1)
  local ends, ahead = { points[1] }, step
  for i = 2, #points do
    local a, b = points[i - 1], points[i]
    local span = distance(a, b)
    while ahead <= span + 0.001 do
      ends[#ends + 1] = { a[1] + (b[1] - a[1]) * ahead / span, a[2] + (b[2] - a[2]) * ahead / span }
      ahead = ahead + step
    end
    ahead = ahead - span
  end
  return ends
end

---Makes a new brick turn about a point. Its `pivot` counts along its own slanted sides.
---@param fields table
---@param x number
---@param y number
local function hinge(fields, x, y)
  local dx, dy, angle = x - fields.x, y - fields.y, math.rad(fields.angle or 0)
  fields.pivot = { dx * math.cos(angle) + dy * math.sin(angle), dy * math.cos(angle) - dx * math.sin(angle) }
  fields.x, fields.y = x, y
end

---@param points number[][]
---@param style Style
---@param group? hb.Brick[] a list to add them to
---@return hb.Brick[] group
return function(points, style, group)
  group = group or {}
  local pattern, ends = style.pattern or "o", divide(points, style.step or 40)
  for i = 1, #ends - 1 do
    local a, b, place = ends[i], ends[i + 1], (i - 1) % #pattern + 1
    local kind, x, y = KINDS[pattern:sub(place, place)], (a[1] + b[1]) / 2, (a[2] + b[2]) / 2
    -- Where two curves cross, the first keeps its peg.
    if kind and #bricks.near(x, y, 27) == 0 then
      local fields = { kind = kind, x = x, y = y, spin = style.spin, color = kind == "peg" and style.color or nil }
      if style.bars then
        fields.shape, fields.w, fields.h = "capsule", distance(a, b) - 2, 15
        fields.angle = math.deg(math.atan(b[2] - a[2], b[1] - a[1]))
      end
      if style.around then hinge(fields, style.around[1], style.around[2]) end
      fields.state = { home_x = x, home_y = y }
      group[#group + 1] = bricks.add(fields)
    end
  end
  return group
end
