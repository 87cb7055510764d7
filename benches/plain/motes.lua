-- benches/scenes/sprites.lua on plain tables. Prints the milliseconds of a tick.
local COUNT, TICKS, DT = 10000, 600, 1 / 120
---@param self table
---@param dt number
local function on_tick(self, dt)
  self.vx, self.vy = self.vx + (480 - self.x) * dt, self.vy + (360 - self.y) * 1.3 * dt
end
local motes = {}
for i = 0, COUNT - 1 do
  motes[i + 1] = { x = 10 + i % 125 * 7.5, y = 10 + math.floor(i / 125) * 8.7, vx = 0, vy = 0 }
end
local start = os.clock()
for _ = 1, TICKS do
  for i = 1, COUNT do
    local mote = motes[i]
    on_tick(mote, DT)
    mote.x, mote.y = mote.x + mote.vx * DT, mote.y + mote.vy * DT
  end
end
print((os.clock() - start) * 1000 / TICKS)
