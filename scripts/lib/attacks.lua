-- What the bosses throw. Each attack can be seen coming, and none begins while the player waits to serve.
local palette = require "palette"

local FAN, BEAM_WIDTH, WARNING, FLASH = 95, 36, 1.6, 0.3

local attacks = {}

---@return boolean
local function is_in_play()
  local ball = balls.all()[1]
  return ball ~= nil and not ball.held
end

---Whether the paddle will soon be needed for a ball.
---@return boolean
local function is_ball_near()
  for _, ball in ipairs(balls.all()) do
    if ball.y > game.height / 2 then return true end
  end
  return false
end

---Drops a fan of sparks, with room for the paddle between them.
---@param boss hb.Brick
---@param count integer
function attacks.sparks(boss, count)
  if not is_in_play() then return end
  for place = 1, count do
    sprites.add { kind = "spark", x = boss.x, y = boss.y + boss.h / 2, vx = (2 * place - count - 1) * FAN / 2 }
  end
  sound.tone { freq = 520, to = 140, duration = 0.25, wave = "saw", volume = 0.18 }
end

---@class Beam
---@field x number
---@field aimed_at number
---@field fired_at? number

---Marks the column where the paddle stands.
---@return Beam?
function attacks.aim_beam()
  if not is_in_play() then return end
  sound.tone { freq = 120, to = 700, duration = WARNING, wave = "saw", volume = 0.12 }
  return { x = paddle.x, aimed_at = game.time }
end

---Fires after the warning, but never while the player must choose between the beam and a ball. A hit costs a life.
---@param beam Beam
---@return Beam? beam nil once it is over
function attacks.run_beam(beam)
  if beam.fired_at then return game.time < beam.fired_at + FLASH and beam or nil end
  if game.time < beam.aimed_at + WARNING or is_ball_near() then return beam end
  beam.fired_at = game.time
  fx.shake(6)
  sound.tone { freq = 3000, to = 100, duration = 0.4, wave = "noise", volume = 0.4 }
  if math.abs(paddle.x - beam.x) < paddle.w / 2 then
    for _, ball in ipairs(balls.all()) do
      ball:remove()
    end
    game.lose_life()
  end
  return beam
end

---@param beam Beam
function attacks.draw_beam(beam)
  local alpha = beam.fired_at and 1 or 0.3 + 0.12 * math.sin(game.time * 12)
  local color = beam.fired_at and palette.yellow or palette.red
  local x, y, h = beam.x, game.height / 2, game.height
  draw.rect { x = x, y = y, w = BEAM_WIDTH, h = h, color = color .. "00", fade_to = color, alpha = alpha, layer = -2 }
  draw.text { x = x, y = paddle.y - 40, text = "!", size = 28, color = color }
end

return attacks
