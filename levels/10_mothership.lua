-- The first boss: a saucer that flies faster, drops more sparks and calls in drones as it weakens.
local attacks = require "attacks"
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local scenery = require "scenery"

local COLORS = { palette.green, palette.yellow, palette.red }

local function call_drones()
  for place = 1, 5 do
    local x, speed = 140 * place - 20, place % 2 == 0 and 90 or -90
    local drops = place == 3 and "multiball" or nil
    if not bricks.at(x, 205) then
      bricks.add { kind = "moving", x = x, y = 205, required = false, drops = drops, state = { speed = speed } }
    end
  end
end

---@param self table
local function drop_sparks(self)
  if self.boss.alive then attacks.sparks(self.boss, self.phase) end
end

return Level {
  name = "Mothership",
  background = palette.sky.space,
  ball = { speed = 415 },
  data = { hint = "Hit the saucer, and dodge its sparks" },
  without = { "hunt" },
  key = { s = { color = palette.purple, required = false }, S = { color = palette.pink, required = false } },
  grid = { top = 250 },
  map = [[
    .sSs...sSs...sSs.
    ss.ss.ss.ss.ss.ss
  ]],
  state = { phase = 1, flown = 0 },
  sequences = { start = { 4, drop_sparks, "start" } },
  build = function(self)
    self.boss = bricks.add { kind = "boss", x = 400, y = 130, w = 190, h = 56, color = COLORS[1], visible = false }
  end,
  on_tick = function(self, dt)
    local boss = self.boss
    if not boss.alive then return end
    self.flown = self.flown + dt * (0.25 + 0.15 * self.phase)
    boss.x, boss.y = 400 + 260 * math.sin(self.flown), 130 + 16 * math.sin(3 * self.flown)
    if boss.state.phase == self.phase then return end
    self.phase, boss.color = boss.state.phase, COLORS[boss.state.phase]
    call_drones()
  end,
  on_start = backdrops.moonscape,
  on_brick_break = light.flash,
  on_draw = function(self)
    light.draw(self)
    local boss = self.boss
    if not boss.alive then return end
    local x, y, color = boss.x, boss.y, boss.color
    local hull = boss.breakable and palette.steel or palette.text
    scenery.glow(x, y, 190, color)
    draw.rect { x = x, y = y - 10, w = 92, h = 56, radius = 28, color = palette.teal, alpha = 0.4, follow = boss }
    draw.rect { x = x, y = y - 12, w = 40, h = 34, radius = 16, color = color, follow = boss }
    draw.text { x = x, y = y - 16, text = "● ●", size = 12, color = palette.night, follow = boss }
    draw.rect { x = x, y = y + 11, w = 190, h = 34, radius = 17, color = palette.paddle, fade_to = hull, follow = boss }
    for lamp = -2, 2 do
      local lit = (game.tick // 20 - lamp) % 5 == 0 and color or palette.dusk
      draw.circle { x = x + 34 * lamp, y = y + 11, radius = 6, color = lit, follow = boss }
    end
  end,
}
