-- The first boss. It scuttles behind a wall of sand, and snaps its claws before it throws.
local boss = require "boss"
local colors = require "colors"

local SHELL, LIMB = "#f2604d", "#c2402f"
local SAND = { y = 290, shape = "rect", w = 56, h = 24, hp = 1 }
local PHASES = { { share = 0.5, name = "enrage" } }

---@param seconds number
---@return fun(self: hb.Brick): hb.Timer
local function scuttle(seconds)
  return function(self)
    local x = self.x < 400 and math.random(460, 630) or math.random(170, 340)
    return tween(self, seconds, { x = x, y = math.random(130, 190) }, "in_out_sine")
  end
end

---@param self hb.Brick
---@return hb.Timer
local function raise_claws(self) return tween(self.state, 0.6, { raised = 1 }, "out_back") end

---@param self hb.Brick
---@return hb.Timer
local function snap(self) return tween(self.state, 0.25, { raised = 0 }, "in_quad") end

---@param self hb.Brick
local function carry_claws(self)
  local raised = self.state.raised
  for place, claw in ipairs(self.state.claws) do
    local side = 2 * place - 3
    if claw.alive then
      claw.x, claw.y, claw.angle = self.x + side * (108 + 10 * raised), self.y + 34 - 60 * raised, side * -110 * raised
    end
  end
end

return Brick {
  shape = "capsule", w = 150, h = 72, hp = 36, points = 1000, color = SHELL,
  state = { phase = 1, flash = 0, raised = 0, claws = {} },
  sequences = {
    start = { boss.escort(12, SAND), "prowl" },
    prowl = {
      boss.served, scuttle(2.6), boss.escort(3, SAND), 0.4,
      scuttle(2.6), raise_claws, snap, boss.stings(3, 26), 1, "prowl",
    },
    enrage = { raise_claws, boss.escort(12, SAND), 0.6, snap, "rampage" },
    rampage = {
      boss.served, scuttle(1.5), raise_claws, snap, boss.stings(2, 30), boss.escort(3, SAND),
      scuttle(1.5), raise_claws, snap, boss.stings(5, 24), 1.4, "rampage",
    },
  },
  on_start = function(self)
    local pincer = { { -16, -30 }, { 16, -30 }, { 28, -4 }, { 14, 30 }, { -14, 30 }, { -28, -4 } }
    for place = 1, 2 do
      self.state.claws[place] = boss.part(self, {
        x = self.x, y = self.y, vertices = pincer, hp = 12, points = 200, color = SHELL, state = { cargo = "blast" },
      })
    end
    carry_claws(self)
  end,
  on_tick = carry_claws,
  on_hit = function(self) boss.hurt(self, PHASES) end,
  on_break = boss.die,
  on_draw = function(self)
    local x, y = self.x, self.y
    for side = -1, 1, 2 do
      for leg = 0, 2 do
        local knee_x, knee_y = x + side * (92 - 8 * leg), y - 8 - 17 * leg + 5 * math.sin(x / 9 + 2 * leg)
        draw.line { x1 = x, y1 = y, x2 = knee_x, y2 = knee_y, width = 8, color = LIMB, layer = -1 }
        draw.line {
          x1 = knee_x, y1 = knee_y, x2 = knee_x + side * 22, y2 = knee_y + 12, width = 5, color = LIMB, layer = -1,
        }
      end
      boss.draw_eye(self, side * 24, 4, 13)
    end
    for _, claw in ipairs(self.state.claws) do
      if claw.alive then
        draw.line { x1 = x, y1 = y + 10, x2 = claw.x, y2 = claw.y, width = 13, color = LIMB, layer = -1 }
        draw.polygon {
          x = claw.x, y = claw.y, angle = claw.angle, vertices = { { 0, 8 }, { 8, 30 }, { -8, 30 } },
          color = colors.ink,
        }
      end
    end
    local crown = { { -22, 0 }, { -26, -24 }, { -11, -12 }, { 0, -30 }, { 11, -12 }, { 26, -24 }, { 22, 0 } }
    draw.polygon { x = x, y = y - 33, vertices = crown, color = colors.zap }
    boss.draw_health(self)
  end,
}
