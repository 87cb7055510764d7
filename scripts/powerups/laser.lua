-- Two guns on the paddle, which shoot while fire is held.
local palette = require "palette"
local sides = require "stock.sides"

local RELOAD = 0.32

---@param owner hb.Paddle
local function shoot(owner)
  for side = -1, 1, 2 do
    local x, y = sides.point(owner, side * (owner.length / 2 - 8), 16)
    local shot = sprites.add { kind = "shot", x = x, y = y }
    sides.turn_velocity(shot, owner)
    if shot.vy == 0 then shot.w, shot.h = shot.h, shot.w end
  end
  sound.tone { freq = 1300, to = 500, duration = 0.08, wave = "saw", volume = 0.12 }
end

---@param self table
local function fire(self)
  if game.time < self.ready_at then return end
  for _, owner in ipairs(sides.paddles_of(self)) do
    if owner.player == "bot" or input.down("fire", tonumber(owner.player)) then
      self.ready_at = game.time + RELOAD
      shoot(owner)
    end
  end
end

return Powerup {
  label = "↑↑", color = palette.orange, weight = 3, duration = 9,
  state = { ready_at = 0 },
  on_key = function(self, _, action)
    if action == "fire" then fire(self) end
  end,
  on_tick = fire,
  on_stop = function()
    for _, shot in ipairs(powerups.time_left("laser") == 0 and sprites.all("shot") or {}) do
      shot:remove()
    end
  end,
  on_draw = function(self)
    for _, owner in ipairs(sides.paddles_of(self)) do
      local angle = select(3, sides.away(owner)) + 90
      for side = -1, 1, 2 do
        local x, y = sides.point(owner, side * (owner.length / 2 - 8), 10)
        draw.rect { x = x, y = y, w = 6, h = 12, angle = angle, radius = 2, color = palette.orange, follow = owner }
      end
    end
  end,
}
