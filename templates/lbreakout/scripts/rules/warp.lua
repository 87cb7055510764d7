-- Once most of a level is cleared, a key skips the rest.
local palette = require "palette"

local PERCENT_LEFT = 20

---@return integer count of the bricks to clear, without the grown ones
local function count()
  local left = 0
  for _, brick in ipairs(bricks.all()) do
    if brick.required and brick.kind ~= "grown" then left = left + 1 end
  end
  return left
end

return Rule {
  interval = 1,
  on_start = function(self) self.limit, self.is_open = count() * PERCENT_LEFT // 100, false end,
  on_brick_break = function(self) self.is_stale = true end,
  on_interval = function(self)
    if self.is_stale then self.is_open, self.is_stale = count() < self.limit, false end
  end,
  on_key = function(self, key)
    if (key == "w" or key == "pad_y") and count() < self.limit then game.next_level() end
  end,
  on_draw = function(self)
    if not self.is_open then return end
    local x, y = game.width - 20, game.height - 30
    draw.text { x = x, y = y, text = "W\nwarp", size = 12, color = palette.green, layer = 20 }
  end,
}
