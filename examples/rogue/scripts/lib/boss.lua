-- What the three bosses share. Each is a kind of brick, whose sequences are its moves.
local Plan = require "plan"
local colors = require "colors"
local zones = require "zones"

local ROW = 12
local CARGO = { [2] = "pearls", [5] = "minnow", [8] = "zap", [11] = "pearls" }

local boss = {}

---@param depth integer
---@param kind string
---@param name string
---@param hint string
---@return hb.LevelDef
function boss.level(depth, kind, name, hint)
  local zone = zones.at(depth)
  return {
    name = name,
    background = { file = zone.backdrop },
    ball = { speed = zone.speed },
    data = { boss = kind, hint = hint },
    build = function() bricks.add { kind = kind, x = 400, y = 150 } end,
  }
end

---A step that waits while the player has yet to serve.
boss.served = {
  wait_for = function()
    local ball = balls.all()[1]
    return ball ~= nil and not ball.held
  end,
}

---Makes a step that throws a fan of stings at a paddle.
---@param count integer
---@param gap number degrees between two
---@return fun(self: hb.Brick)
function boss.stings(count, gap)
  return function(self)
    local prey = boss.prey()
    local aim = math.deg(math.atan(prey.y - self.y, prey.x - self.x))
    for place = 1, count do
      local vx, vy = Plan.polar(0, 0, 210, aim + gap * (place - (count + 1) / 2))
      sprites.add { kind = "sting", x = self.x, y = self.y + self.h / 3, vx = vx, vy = vy }
    end
    sound.tone { freq = 330, to = 110, duration = 0.25, wave = "square", volume = 0.12 }
  end
end

---@return hb.Paddle
function boss.prey() return paddles.all()[math.random(paddles.count())] end

---Adds a brick that goes with the boss, and need not be broken.
---@param self hb.Brick
---@param fields table
---@return hb.Brick
function boss.part(self, fields)
  fields.required = false
  local part = bricks.add(fields)
  self.state.parts = self.state.parts or {}
  table.insert(self.state.parts, part)
  return part
end

---Makes a step that fills free places in a curved row of small fry. Every third place has cargo.
---@param most integer how many it adds
---@param fry { y: number, shape: string, w: number, h: number, hp: integer }
---@return fun(self: hb.Brick)
function boss.escort(most, fry)
  return function(self)
    local shades, first, added = zones.at(game.level.index).shades, math.random(ROW), 0
    for step = 1, ROW do
      local place = (first + step) % ROW + 1
      local x, y = 64 * place - 16, fry.y + 30 * math.sin(math.pi * (place - 1) / (ROW - 1))
      if added < most and not bricks.at(x, y) then
        added = added + 1
        tween(boss.part(self, {
          x = x, y = y, shape = fry.shape, w = fry.w, h = fry.h, hp = fry.hp, alpha = 0,
          color = shades[math.ceil(math.abs(place - 6.5) * 0.8)], state = { cargo = CARGO[place] },
        }), 0.5, { alpha = 1 })
      end
    end
  end
end

---For `on_hit`: flashes, and goes on to the sequence `name` once hit points fall to a share, and only once.
---@param self hb.Brick
---@param phases { share: number, name: string }[]
function boss.hurt(self, phases)
  if not self.alive then return end
  local state = self.state
  state.flash = 0.7
  tween(state, 0.2, { flash = 0 })
  local next_phase = phases[state.phase]
  if not next_phase or self.hp > self.max_hp * next_phase.share then return end
  state.phase = state.phase + 1
  sequence.start(self, next_phase.name)
  game.emit("pearls", { x = self.x, y = self.y })
  fx.ring { x = self.x, y = self.y, radius = 240, color = colors.danger }
  fx.shake(9)
  sound.tone { freq = 70, to = 180, duration = 0.9, wave = "saw", volume = 0.3 }
end

---For `on_break`. It takes its parts along, and leaves a life.
---@param self hb.Brick
function boss.die(self)
  for _, part in ipairs(self.state.parts or {}) do
    if part.alive then
      fx.burst { x = part.x, y = part.y, color = part.color }
      part:remove()
    end
  end
  game.lives = game.lives + 1
  game.emit("boss_beaten", { kind = self.kind })
  fx.burst { x = self.x, y = self.y, color = self.color, count = 140, speed = 460, size = 12, life = 1.4, gravity = 60 }
  fx.ring { x = self.x, y = self.y, radius = 400, color = colors.text }
  fx.text { x = self.x, y = self.y, text = "+♥", size = 40, color = colors.danger }
  fx.shake(14)
  sound.tone { freq = 600, to = 25, duration = 1.3, wave = "noise", volume = 0.5 }
end

---@param self hb.Brick
---@param x number from the boss's centre
---@param y number
---@param radius number
function boss.draw_eye(self, x, y, radius)
  local watched = balls.all()[1] or paddle
  x, y = self.x + x, self.y + y
  local px, py = Plan.polar(x, y, radius * 0.4, math.deg(math.atan(watched.y - y, watched.x - x)))
  draw.circle { x = x, y = y, radius = radius, color = self.state.phase > 1 and colors.zap or colors.text }
  draw.circle { x = px, y = py, radius = radius * 0.5, color = colors.ink }
end

---Its health, and the flash of a hit.
---@param self hb.Brick
function boss.draw_health(self)
  local x, w = game.width / 2, 420 * self.hp / self.max_hp
  draw.circle { x = self.x, y = self.y, radius = self.w, alpha = self.state.flash, glow = true }
  draw.rect { x = x, y = 54, w = 426, h = 12, radius = 6, color = colors.ink, follow = false, layer = 20 }
  draw.rect { x = x - 210 + w / 2, y = 54, w = w, h = 7, radius = 3, color = colors.danger, follow = false, layer = 20 }
end

return boss
