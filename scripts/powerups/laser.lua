-- Two guns on the paddle, which shoot while fire is held.
local palette = require "palette"

local RELOAD = 0.32

---@param self table
local function shoot(self)
  if game.time < self.ready_at then return end
  self.ready_at = game.time + RELOAD
  for side = -1, 1, 2 do
    sprites.add { kind = "shot", x = paddle.x + side * (paddle.w / 2 - 8), y = paddle.y - 16 }
  end
  sound.tone { freq = 1300, to = 500, duration = 0.08, wave = "saw", volume = 0.12 }
end

return Powerup {
  label = "↑↑", color = palette.orange, weight = 3, duration = 9,
  state = { ready_at = 0 },
  on_key = function(self, _, action)
    if action == "fire" then shoot(self) end
  end,
  on_tick = function(self)
    if input.down("fire") then shoot(self) end
  end,
  on_stop = function()
    for _, shot in ipairs(sprites.all("shot")) do
      shot:remove()
    end
  end,
  on_draw = function()
    for side = -1, 1, 2 do
      local x = paddle.x + side * (paddle.w / 2 - 8)
      draw.rect { x = x, y = paddle.y - 10, w = 6, h = 12, radius = 2, color = palette.orange, follow = paddle }
    end
  end,
}
