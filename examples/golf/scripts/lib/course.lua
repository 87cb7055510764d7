-- Builds the ground of a hole, with its cup and its ponds.
local course = {}

local CUP_WIDTH, CUP_DEPTH = 28, 24
local PIECE = 12 -- About how wide the straight pieces of a slope are.

---The points of a slope that is level at both of its ends.
---@param from number[]
---@param to number[]
---@return number[][]
local function slope(from, to)
  local width, drop = to[1] - from[1], to[2] - from[2]
  local points, pieces = {}, drop == 0 and 1 or math.max(width // PIECE, 6)
  for piece = 0, pieces do
    local share = piece / pieces
    points[piece + 1] = { from[1] + width * share, from[2] + drop * (1 - math.cos(math.pi * share)) / 2 }
  end
  return points
end

---Adds a brick that reaches from a line of points down to the bottom of the field.
---@param kind string
---@param top number[][]
---@param state table
local function add_ground(kind, top, state)
  local vertices = { { top[#top][1], game.height }, { top[1][1], game.height }, table.unpack(top) }
  bricks.add { kind = kind, x = 0, y = 0, vertices = vertices, state = state }
end

---Lays the ground from left to right. Each point is `{ x, y, kind }`, with the kind of brick that leads up to it, which
---is "fairway" by default.
---@param points any[][]
function course.ground(points)
  for i = 2, #points do
    local top = slope(points[i - 1], points[i])
    add_ground(points[i][3] or "fairway", top, { top = top })
  end
end

---Lays a level green, with the cup cut into it.
---@param left number
---@param right number
---@param x number the middle of the cup
---@param y number
function course.green(left, right, x, y)
  local near, far, floor = x - CUP_WIDTH / 2, x + CUP_WIDTH / 2, y + CUP_DEPTH
  local top = { { left, y }, { near, y }, { near, floor }, { far, floor }, { far, y }, { right, y } }
  add_ground("green", top, { top = { top[1], top[#top] } })
  bricks.add { kind = "cup", x = x, y = y + CUP_DEPTH / 2, w = CUP_WIDTH, h = CUP_DEPTH }
end

---Fills a hollow with water, up to the height `y`.
---@param left number
---@param right number
---@param y number
function course.pond(left, right, y)
  local depth = game.height - y
  bricks.add { kind = "water", x = (left + right) / 2, y = y + depth / 2, w = right - left, h = depth }
end

---@return hb.Brick
function course.cup()
  for _, brick in ipairs(bricks.all()) do
    if brick.kind == "cup" then return brick end
  end
  error "a hole needs a green"
end

---The height of the ground at some x.
---@param x number
---@return number y
function course.height(x)
  for _, brick in ipairs(bricks.all()) do
    local top = brick.state.top or {}
    for i = 2, #top do
      local a, b = top[i - 1], top[i]
      if a[1] <= x and x <= b[1] then return a[2] + (b[2] - a[2]) * (x - a[1]) / (b[1] - a[1]) end
    end
  end
  return game.height
end

return course
