-- `p`: a gun in the middle of the paddle, which shoots while fire is held.
local palette = require "palette"

local RELOAD_TICKS = 18

---@param self table
local function shoot(self)
  if game.tick < self.ready_at then return end
  self.ready_at = game.tick + RELOAD_TICKS
  sprites.add { kind = "shot", x = paddle.x, y = paddle.y - 16 }
  sound.tone { freq = 1300, to = 500, duration = 0.06, wave = "saw", volume = 0.1 }
end

return Powerup {
  label = "↑", color = palette.orange, duration = 5, stack = "extend",
  state = { ready_at = 0 },
  on_key = function(self, _, action)
    if action == "fire" then shoot(self) end
  end,
  on_tick = function(self)
    if input.down("fire") then shoot(self) end
  end,
  on_draw = function()
    local x, y = paddle.x, paddle.y - 9
    draw.rect { x = x, y = y, w = 8, h = 14, radius = 2, color = palette.orange, layer = 2, follow = paddle }
  end,
}
