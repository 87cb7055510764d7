-- benches/scenes/sprites.lua in LÖVE: an object with a method for each sprite, two ticks to a frame, and one batch.
local COUNT, FRAMES, DT = 10000, 300, 1 / 120
local Mote = {}
Mote.__index = Mote

---@param dt number
function Mote:tick(dt)
  self.vx, self.vy = self.vx + (480 - self.x) * dt, self.vy + (360 - self.y) * 1.3 * dt
  self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
end

---@param times number[]
---@return number milliseconds
local function median(times)
  table.sort(times)
  return times[math.ceil(#times / 2)] * 1000
end

function love.load()
  love.window.setMode(960, 720, { vsync = 0 })
  local pixels, motes, ticks, frames = love.image.newImageData(3, 3), {}, {}, {}
  pixels:mapPixel(function() return 1, 1, 1, 1 end)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), COUNT, "stream")
  for i = 0, COUNT - 1 do
    motes[i + 1] = setmetatable({ x = 10 + i % 125 * 7.5, y = 10 + math.floor(i / 125) * 8.7, vx = 0, vy = 0 }, Mote)
  end
  for frame = 1, FRAMES do
    local start = love.timer.getTime()
    for _ = 1, 2 do
      for _, mote in ipairs(motes) do mote:tick(DT) end
    end
    ticks[frame] = (love.timer.getTime() - start) / 2
    love.event.pump()
    batch:clear()
    for _, mote in ipairs(motes) do batch:add(mote.x - 1.5, mote.y - 1.5) end
    love.graphics.clear(0.05, 0.05, 0.1)
    love.graphics.draw(batch)
    love.graphics.present()
    frames[frame] = love.timer.getTime() - start
  end
  print(("%.4f ms a tick, %.2f ms a frame"):format(median(ticks), median(frames)))
  os.exit(0)
end
