-- The second boss. It fades into the dark and lunges out of it. A ball on its lure dazes it.
local boss = require "boss"
local colors = require "colors"

local SKIN, FIN, DAZE = "#6a5acd", "#463a99", 4
local FRY = { y = 312, shape = "circle", w = 30, h = 30, hp = 3 }
local PHASES = { { share = 0.5, name = "enrage" } }

---@param seconds number
---@return fun(self: hb.Brick): hb.Timer
local function swim(seconds)
  return function(self)
    local x = self.x < 400 and math.random(520, 640) or math.random(160, 280)
    tween(self.state, 0.5, { facing = x > self.x and 1 or -1 }, "in_out_sine")
    return tween(self, seconds, { x = x, y = math.random(135, 190) }, "in_out_sine")
  end
end

---@param alpha number
---@return fun(self: hb.Brick): hb.Timer
local function fade_to(alpha)
  return function(self) return tween(self, 0.6, { alpha = alpha }) end
end

---@param self hb.Brick
---@return hb.Timer
local function lunge(self)
  return tween(self, 0.7, { x = math.max(160, math.min(boss.prey().x, 640)), y = 230 }, "in_back")
end

---@param self hb.Brick
local function stagger(self)
  tween(self, DAZE, { x = self.x, y = self.y + 12 })
  fx.text { x = self.x, y = self.y - 70, text = "Dazed!", size = 24, color = colors.zap }
  sound.tone { freq = 1400, to = 200, duration = 0.6, wave = "sine", volume = 0.3 }
end

---@param self hb.Brick
local function carry_lure(self)
  local lure = self.state.lure
  lure.x, lure.y = self.x + 112 * self.state.facing, self.y + 8 * math.sin(3 * game.level.time)
end

return Brick {
  shape = "circle", w = 124, h = 124, hp = 135, points = 2500, color = SKIN,
  state = { phase = 1, flash = 0, facing = 1 },
  sequences = {
    start = { boss.escort(12, FRY), "lurk" },
    lurk = {
      boss.served, swim(3), boss.stings(3, 24), boss.escort(4, FRY),
      fade_to(0.1), swim(2.4), fade_to(1), lunge, boss.stings(2, 50), "lurk",
    },
    enrage = { fade_to(1), boss.escort(12, FRY), 0.5, "hunt" },
    hunt = {
      boss.served, fade_to(0.1), swim(1.6), fade_to(1), boss.stings(1, 0), 0.35, boss.stings(1, 0), 0.35,
      swim(1.8), lunge, boss.stings(4, 36), boss.escort(3, FRY), 1, "hunt",
    },
    dazed = {
      stagger, fade_to(1), DAZE,
      function(self) sequence.start(self, self.state.phase == 1 and "lurk" or "hunt") end,
    },
  },
  on_start = function(self)
    self.state.lure = boss.part(self, { kind = "lure", x = self.x, y = self.y })
    carry_lure(self)
  end,
  on_tick = carry_lure,
  on_event = function(self, name)
    if name == "lure_hit" and sequence.name(self) ~= "dazed" then sequence.start(self, "dazed") end
  end,
  adjust_damage = function(self, amount)
    if sequence.name(self) == "dazed" then return amount * 2 end
  end,
  on_hit = function(self) boss.hurt(self, PHASES) end,
  on_break = boss.die,
  on_draw = function(self)
    local x, y, facing, alpha, lure = self.x, self.y, self.state.facing, self.alpha, self.state.lure

    ---Draws a part of a fish that looks right, the way that this one faces.
    ---@param corners number[][]
    ---@param color string
    ---@param layer number
    local function shape(corners, color, layer)
      for _, corner in ipairs(corners) do
        corner[1] = corner[1] * (facing < 0 and math.min(facing, -0.1) or math.max(facing, 0.1))
      end
      draw.polygon { x = x, y = y, vertices = corners, color = color, alpha = alpha, layer = layer }
    end

    local wag = 8 * math.sin(5 * game.level.time)
    shape({ { -50, 0 }, { -112, wag - 44 }, { -96, wag }, { -112, wag + 44 } }, FIN, -1)
    shape({ { 10, -56 }, { -16, -82 }, { -24, -62 }, { -48, -72 }, { -50, -30 } }, FIN, -1)
    shape({ { -8, 20 }, { 62, -4 }, { 58, 24 }, { 43, 45 } }, colors.ink, 0)
    for tooth = 0, 3 do
      local along = 8 + 13 * tooth
      shape({ { along, 14 - 4.4 * tooth }, { along + 11, 10 - 4.4 * tooth }, { along + 7, 26 - tooth } }, "white", 0)
    end
    local bend_x, bend_y = x + 84 * facing, y - 74
    draw.line { x1 = x + 20 * facing, y1 = y - 56, x2 = bend_x, y2 = bend_y, width = 4, color = FIN, alpha = alpha }
    draw.line { x1 = bend_x, y1 = bend_y, x2 = lure.x, y2 = lure.y, width = 3, color = FIN, alpha = alpha, layer = -1 }
    if sequence.name(self) == "dazed" then
      draw.text { x = x + 20 * facing, y = y - 24, text = "×", size = 44, color = colors.zap }
    else
      boss.draw_eye(self, 20 * facing, -24, 13)
    end
    boss.draw_health(self)
  end,
}
