-- Once most of a level is cleared, a key or a tap on the right wall skips the rest.
local palette = require "palette"

local PERCENT_LEFT, TAP_WIDTH = 20, 72

---@param brick hb.Brick
---@return integer
local function weight(brick) return brick.required and brick.kind ~= "grown" and 1 or 0 end

---@return integer count of the bricks to clear, without the grown ones
local function count()
  local left = 0
  for _, brick in ipairs(bricks.all()) do
    left = left + weight(brick)
  end
  return left
end

---Only the wall's upper half counts, because the finger that steers and fires is lower down.
---@param key string
---@return boolean
local function asks_to_warp(key)
  if key ~= "mouse_left" then return key == "w" or key == "pad_y" end
  return input.device() == "touch" and input.mouse_x > game.width - TAP_WIDTH and input.mouse_y < game.height / 2
end

return Rule {
  on_start = function(self)
    self.left = count()
    self.limit = self.left * PERCENT_LEFT // 100
  end,
  -- The running count is only for the hint. The key counts afresh, since an edit may have changed the bricks.
  on_brick_break = function(self, brick) self.left = self.left - weight(brick) end,
  on_key = function(self, key)
    if asks_to_warp(key) and count() < self.limit then game.next_level() end
  end,
  on_draw = function(self)
    if self.left >= self.limit then return end
    local x, y = game.width - 20, game.height - 30
    if input.device() == "touch" then
      draw.text { x = x, y = 130, text = "Tap here to warp", size = 23, angle = 90, color = palette.green, layer = 20 }
    else
      draw.text { x = x, y = y, text = "W\nwarp", size = 12, color = palette.green, layer = 20 }
    end
  end,
}
