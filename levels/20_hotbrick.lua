-- The last boss: a burning brick that hides in a ring of embers, then breaks loose, then fires beams.
local attacks = require "attacks"
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local ring = require "ring"
local scenery = require "scenery"

local X, Y = 400, 205
local COLORS = { palette.red, palette.orange, palette.yellow }

---Replaces the ring with a thinner and faster one.
---@param phase integer
local function kindle(phase)
  for _, brick in ipairs(bricks.all()) do
    if brick.kind == "orbiting" then brick:remove() end
  end
  local count, speed = 26 - 6 * phase, 28 * phase
  ring { x = X, y = Y, radius = 122, count = count, speed = speed, color = palette.orange, required = false }
end

---@param boss hb.Brick
local function draw_face(boss)
  local x, y, ball = boss.x, boss.y, balls.all()[1]
  local look = ball and math.atan(ball.y - y, ball.x - x) or 0
  local color, ink = boss.breakable and boss.color or palette.text, palette.night
  scenery.glow(x, y, 260 + 12 * math.sin(game.time * 5), boss.color)
  draw.rect { x = x, y = y, w = boss.w, h = boss.h, radius = 8, color = color, fade_to = palette.red, follow = boss }
  for side = -1, 1, 2 do
    local eye = x + 32 * side
    draw.circle { x = eye, y = y - 8, radius = 14, follow = boss }
    draw.circle { x = eye + 6 * math.cos(look), y = y - 8 + 6 * math.sin(look), radius = 6, color = ink, follow = boss }
    draw.rect { x = eye, y = y - 22, w = 40, h = 8, radius = 3, angle = -18 * side, color = ink, follow = boss }
  end
  draw.rect { x = x, y = y + 22, w = 70, h = 16, radius = 6, color = ink, follow = boss }
  draw.text { x = x, y = y + 19, text = "▼▼▼▼▼▼", size = 12, follow = boss }
end

---@param self table
local function drop_sparks(self)
  if self.boss.alive then attacks.sparks(self.boss, self.phase + 1) end
end

---@param self table
local function beam_if_desperate(self)
  if self.phase < 3 then return drop_sparks(self) end
  if self.boss.alive then self.beam = self.beam or attacks.aim_beam() end
end

return Level {
  name = "Hotbrick",
  background = palette.sky.ember,
  ball = { speed = 450 },
  data = { hint = "Step out of the red beam before it fires" },
  without = { "hunt" },
  key = {
    c = { color = palette.brown, hp = 2, required = false },
    e = { color = palette.red, required = false },
    M = { color = palette.yellow, required = false, drops = "multiball" },
  },
  grid = { top = 290 },
  map = [[
    e...............e
    ce.............ec
    cMe...........eMc
    ccee.........eecc
  ]],
  state = { phase = 1, flown = 0 },
  sequences = { start = { 4, drop_sparks, 4, beam_if_desperate, "start" } },
  build = function(self)
    self.boss = bricks.add { kind = "boss", x = X, y = Y, w = 150, h = 76, hp = 30, points = 5000, visible = false }
    kindle(1)
  end,
  on_tick = function(self, dt)
    local boss = self.boss
    if not boss.alive then return end
    self.beam = self.beam and attacks.run_beam(self.beam)
    self.flown = self.flown + dt * 0.35 * (self.phase - 1)
    boss.x = X + 270 * math.sin(self.flown)
    if boss.state.phase == self.phase then return end
    self.phase, boss.color = boss.state.phase, COLORS[boss.state.phase]
    kindle(self.phase)
    fx.ring { x = boss.x, y = boss.y, radius = 220, color = boss.color }
  end,
  on_life_lost = function(self)
    if self.beam and not self.beam.fired_at then self.beam = nil end
  end,
  on_start = backdrops.volcano,
  on_brick_break = light.flash,
  on_draw = function(self)
    light.draw(self)
    if self.boss.alive then draw_face(self.boss) end
    if self.beam then attacks.draw_beam(self.beam) end
  end,
}
