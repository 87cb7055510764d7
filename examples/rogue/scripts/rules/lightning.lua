-- "zap" jumps from brick to brick, and never to the same one twice.
local center = require "stock.center"
local colors = require "colors"
local targets = require "targets"

local JUMP_TIME, GLOW_TIME, KINKS = 0.06, 0.25, 5

---@param self table
---@param zap table
---@param visited table<hb.Brick, true>
local function jump(self, zap, visited)
  for _, brick in ipairs(targets.within(zap.x, zap.y, zap.reach)) do
    if not visited[brick] then
      local x, y = center(brick)
      self.arcs[#self.arcs + 1] = { x1 = zap.x, y1 = zap.y, x2 = x, y2 = y, at = game.time }
      visited[brick], zap.x, zap.y, zap.jumps = true, x, y, zap.jumps - 1
      targets.strike(brick, zap.damage, "zap")
      sound.tone { freq = 2400, to = 700, duration = 0.07, wave = "saw", volume = 0.1 }
      if zap.jumps > 0 then after(JUMP_TIME, function() jump(self, zap, visited) end) end
      return
    end
  end
end

---@param arc table
local function draw_arc(arc)
  local alpha, x, y = 1 - (game.time - arc.at) / GLOW_TIME, arc.x1, arc.y1
  for kink = 1, KINKS do
    local share, stray = kink / KINKS, kink < KINKS and 10 or 0
    local x2 = arc.x1 + (arc.x2 - arc.x1) * share + stray * math.sin(kink * 2.4 + arc.x2)
    local y2 = arc.y1 + (arc.y2 - arc.y1) * share + stray * math.cos(kink * 3.7 + arc.y2)
    draw.line { x1 = x, y1 = y, x2 = x2, y2 = y2, width = 3, color = colors.zap, alpha = alpha }
    x, y = x2, y2
  end
  draw.circle { x = x, y = y, radius = 44, color = colors.zap, alpha = alpha, glow = true }
end

return Rule {
  state = { arcs = {} },
  on_event = function(self, name, zap)
    if name ~= "zap" then return end
    zap.jumps, zap.damage, zap.reach = zap.jumps or 3, zap.damage or 1, zap.reach or 420
    after(JUMP_TIME, function() jump(self, zap, {}) end)
  end,
  on_tick = function(self)
    while self.arcs[1] and game.time >= self.arcs[1].at + GLOW_TIME do
      table.remove(self.arcs, 1)
    end
  end,
  on_draw = function(self)
    for _, arc in ipairs(self.arcs) do
      draw_arc(arc)
    end
  end,
}
