-- This draws the storm in a window, with one sprite batch for the still bricks and one for the balls.
-- Two ticks go into each frame, and nothing waits for the display.
local scene = require "scene"

---@param w number
---@param h number
---@param paint function
---@return table
local function picture(w, h, paint)
  local canvas = love.graphics.newCanvas(w, h)
  canvas:renderTo(paint)
  return love.graphics.newImage(canvas:newImageData())
end

return function(balls, frames)
  love.window.setMode(960, 720, { vsync = 0 })
  local step, X, Y = require "handwritten"(balls, function() end)
  local w, h, r = scene.brick_w, scene.brick_h, scene.radius
  local brick = picture(w, h, function() love.graphics.rectangle("fill", 0, 0, w, h, 1) end)
  local dot = picture(2 * r, 2 * r, function() love.graphics.circle("fill", r, r, r) end)
  local bricks = love.graphics.newSpriteBatch(brick, 4000, "static")
  local dots = love.graphics.newSpriteBatch(dot, balls, "stream")
  for row = 0, scene.rows - 1 do
    for col = 0, scene.cols - 1 do
      local x, y = scene.brick(col, row)
      bricks:add(x - w / 2, y - h / 2)
    end
  end
  local times = {}
  for frame = 1, frames do
    local start = love.timer.getTime()
    love.event.pump()
    step()
    step()
    dots:clear()
    for i = 1, balls do dots:add(X[i] - r, Y[i] - r) end
    love.graphics.origin()
    love.graphics.clear(0.05, 0.05, 0.1)
    love.graphics.scale(960 / scene.width)
    love.graphics.draw(bricks)
    love.graphics.draw(dots)
    love.graphics.present()
    times[frame] = love.timer.getTime() - start
  end
  table.sort(times)
  print(("drawn: %.2f ms a frame"):format(times[math.ceil(frames / 2)] * 1000))
end
