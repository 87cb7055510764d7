-- benches/scenes/swarm.lua written out for LuaJIT. Prints the milliseconds of a tick.
local COUNT, TICKS, DT = 10000, 600, 1 / 120
local target, keep, motes = { x = 480, y = 360 }, math.exp(-0.1 * DT), {}
for i = 0, COUNT - 1 do
  motes[i + 1] = { x = 10 + i % 125 * 7.5, y = 10 + math.floor(i / 125) * 8.7, vx = 200, vy = 0 }
end
local start = os.clock()
for _ = 1, TICKS do
  for i = 1, COUNT do
    local m = motes[i]
    local dx, dy = target.x - m.x, target.y - m.y
    local gain = 300 * DT / math.max(math.sqrt(dx * dx + dy * dy), 1e-9)
    m.vx, m.vy = (m.vx + dx * gain) * keep, (m.vy + dy * gain) * keep
    m.x, m.y = m.x + m.vx * DT, m.y + m.vy * DT
    if m.x < 1.5 then m.vx = math.abs(m.vx) elseif m.x > 958.5 then m.vx = -math.abs(m.vx) end
    if m.y < 1.5 then m.vy = math.abs(m.vy) elseif m.y > 718.5 then m.vy = -math.abs(m.vy) end
  end
end
print((os.clock() - start) * 1000 / TICKS)
