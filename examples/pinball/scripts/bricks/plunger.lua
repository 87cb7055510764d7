-- The plunger: hold to draw it back, and let go. It is a moving brick, and it throws the ball at its own speed.
local ink = require "ink"
local layout = require "layout"
local machine = require "machine"

local TRAVEL, PULL_SECONDS = 52, 1
local WEAKEST, STRONGEST = 1590, 1850

---@param self hb.Brick
---@param pull number From 0 to 1.
local function release(self, pull)
  self.vy, self.state.pull = -(WEAKEST + (STRONGEST - WEAKEST) * pull), 0
  sound.play("plunger", { volume = 0.5 + 0.5 * pull })
end

return Brick {
  w = 30, h = 14, breakable = false, visible = false, bounciness = 0,
  state = { pull = 0 },
  on_tick = function(self, dt)
    local state = self.state
    if self.vy < 0 then
      if self.y < layout.plunger_y then self.vy = 0 end
    elseif self.y < layout.plunger_y then
      self.y = math.min(self.y + 300 * dt, layout.plunger_y)
    elseif rules.turns.launched then
      -- Saved balls and those of a multiball are launched for the player, whose hands are busy.
      if machine.ball_on_plunger() then release(self, 0.3 + 0.7 * math.random()) end
    elseif machine.ball_on_plunger() and machine.plunger_held() then
      state.pull = math.min(state.pull + dt / PULL_SECONDS, 1)
      self.y = layout.plunger_y + TRAVEL * state.pull
    elseif state.pull > 0 then
      release(self, state.pull)
    end
  end,
  on_draw = function(self)
    local x, top, bottom = self.x, self.y + 6, game.height - 14
    draw.image { x = x, y = (top + bottom) / 2, w = 24, h = bottom - top, image = "spring" }
    draw.rect { x = x, y = self.y, w = 26, h = self.h, radius = 4, color = ink.red, fade_to = "#8c1c2c" }
  end,
}
