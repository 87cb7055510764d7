-- A ball that enters comes out of the next portal with the same `state.channel`, on the same heading.
local palette = require "palette"

---@param portal hb.Brick
---@return hb.Brick
local function exit_of(portal)
  local first, has_passed = nil, false
  for _, brick in ipairs(bricks.all()) do
    if brick.kind == portal.kind and brick.state.channel == portal.state.channel then
      if has_passed then return brick end
      first, has_passed = first or brick, brick == portal
    end
  end
  return first or portal
end

return Brick {
  label = "◎", breakable = false, solid = false, points = 0, color = palette.purple,
  state = { channel = 1 },
  on_hit = function(self, ball)
    if not ball then return end
    local exit = exit_of(self)
    ball.x, ball.y = exit.x, exit.y
    fx.ring { x = self.x, y = self.y, color = self.color }
    fx.ring { x = exit.x, y = exit.y, color = self.color }
    sound.tone { freq = 1200, to = 400, duration = 0.18, wave = "sine", volume = 0.3 }
  end,
}
