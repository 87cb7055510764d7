-- This is the scene written for LuaJIT, with a uniform grid, flat arrays and a circle swept against boxes.
local scene = require "scene"
local floor, min, max, sqrt, huge = math.floor, math.min, math.max, math.sqrt, math.huge
local R, HALF_W, HALF_H, CELL = scene.radius, scene.brick_w / 2, scene.brick_h / 2, 16
local STRIDE = math.ceil(scene.width / CELL) + 2

---@param v number
---@return integer
local function cell(v) return floor(v / CELL) + 1 end

---Returns the first time in 0..1 at which a moving ball touches a box around the origin, and the normal there.
---@param x number
---@param y number
---@param dx number
---@param dy number
---@return number, number, number
local function sweep(x, y, dx, dy)
  local sx, sy = dx < 0 and -1 or 1, dy < 0 and -1 or 1
  local near_x, near_y = (-sx * (HALF_W + R) - x) / dx, (-sy * (HALF_H + R) - y) / dy
  local near = max(near_x, near_y)
  local far = min((sx * (HALF_W + R) - x) / dx, (sy * (HALF_H + R) - y) / dy)
  if near > far or near > 1 or far <= 0 then return huge, 0, 0 end
  local t = max(near, 0)
  local px, py = x + dx * t, y + dy * t
  if px * px > HALF_W * HALF_W and py * py > HALF_H * HALF_H then
    local cx, cy = x - (px < 0 and -HALF_W or HALF_W), y - (py < 0 and -HALF_H or HALF_H)
    local a, b = dx * dx + dy * dy, cx * dx + cy * dy
    local disc = b * b - a * (cx * cx + cy * cy - R * R)
    if b >= 0 or disc < 0 then return huge, 0, 0 end
    t = max((-b - sqrt(disc)) / a, 0)
    if t > 1 then return huge, 0, 0 end
    cx, cy = cx + dx * t, cy + dy * t
    local length = sqrt(cx * cx + cy * cy)
    return t, cx / length, cy / length
  end
  if near < -1e-9 then return huge, 0, 0 end
  if near_x > near_y then return t, -sx, 0 end
  return t, 0, -sy
end

return function(count, on_hit)
  local grid = {}
  for i = 1, STRIDE * (cell(scene.height) + 2) + 1 do grid[i] = {} end
  for row = 0, scene.rows - 1 do
    for col = 0, scene.cols - 1 do
      local x, y = scene.brick(col, row)
      for cy = cell(y - HALF_H - R), cell(y + HALF_H + R) do
        for cx = cell(x - HALF_W - R), cell(x + HALF_W + R) do
          local list = grid[cy * STRIDE + cx + 1]
          list[#list + 1] = x
          list[#list + 1] = y
        end
      end
    end
  end
  local X, Y, VX, VY = {}, {}, {}, {}
  for i = 1, count do X[i], Y[i], VX[i], VY[i] = scene.ball(i - 1) end

  local function step()
    for i = 1, count do
      local x, y, vx, vy, left = X[i], Y[i], VX[i], VY[i], scene.dt
      for _ = 1, 8 do
        local dx, dy = vx * left, vy * left
        local first, nx, ny = huge, 0, 0
        for cy = cell(min(y, y + dy)), cell(max(y, y + dy)) do
          for cx = cell(min(x, x + dx)), cell(max(x, x + dx)) do
            local list = grid[cy * STRIDE + cx + 1]
            for k = 1, #list, 2 do
              local t, ax, ay = sweep(x - list[k], y - list[k + 1], dx, dy)
              if t < first then first, nx, ny = t, ax, ay end
            end
          end
        end
        if first > 1 then
          x, y = x + dx, y + dy
          break
        end
        x, y, left = x + dx * first, y + dy * first, left * (1 - first)
        local along = 2 * (vx * nx + vy * ny)
        vx, vy = vx - along * nx, vy - along * ny
        on_hit()
      end
      if x < R then x, vx = 2 * R - x, -vx elseif x > scene.width - R then x, vx = 2 * (scene.width - R) - x, -vx end
      if y < R then y, vy = 2 * R - y, -vy elseif y > scene.height - R then y, vy = 2 * (scene.height - R) - y, -vy end
      X[i], Y[i], VX[i], VY[i] = x, y, vx, vy
    end
  end
  return step, X, Y
end
