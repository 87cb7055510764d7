-- Aims and plays a stroke: by a drag with the mouse, by a finger and the Swing button, or by the arrows and fire.
local colors = require "colors"
local shot = require "shot"

local FULL_DRAG = 170 -- Pixels.
local WEAKEST = 0.06 -- Letting go with less power than this plays no stroke.
local FINE, FAST = 15, 110 -- Degrees a second, for a tap and after half a second's hold.
local GUIDE = 0.33 -- The seconds of flight that the guide shows.

---@param self table
---@param dx number
---@param dy number
local function aim_along(self, dx, dy)
  self.angle, self.power = math.deg(math.atan(dy, dx)), math.min(math.sqrt(dx * dx + dy * dy) / FULL_DRAG, 1)
end

---@param self table
local function follow_drag(self) aim_along(self, self.drag.x - input.mouse_x, self.drag.y - input.mouse_y) end

---A script does not hear a finger lift, so a finger points the way and a button plays the stroke.
---@param self table
local function follow_finger(self)
  local x, y, last, ball = input.mouse_x, input.mouse_y, self.finger, rules.round.ball
  if last and (x ~= last.x or y ~= last.y) then aim_along(self, x - ball.x, y - ball.y) end
end

---@param self table
---@param dt number
local function follow_keys(self, dt)
  local push = input.axis "x"
  self.held = push == 0 and 0 or math.min(self.held + 2 * dt, 1)
  if push ~= 0 then
    local angle = self.angle > 90 and self.angle - 360 or self.angle
    self.angle = math.max(-180, math.min(angle + push * (FINE + (FAST - FINE) * self.held) * dt, 0))
  end
  if self.charged then
    self.charged = self.charged + dt / shot.CHARGE
    self.power = 1 - math.abs(self.charged % 2 - 1)
  end
end

---Faces the cup, with a putt on the green and a lob elsewhere.
---@param self table
local function address(self)
  local loft = rules.lie.kind == "green" and 0 or 45
  self.angle = rules.round.cup.x > rules.round.ball.x and -loft or loft - 180
  self.power, self.drag, self.charged = 0, nil, nil
end

---@param self table
local function swing(self)
  local ball, power = rules.round.ball, self.power
  self.power, self.drag, self.charged = 0, nil, nil
  if power < WEAKEST then return end
  local impulse, angle = shot.speed(power) * ball.mass, math.rad(self.angle)
  ball:push(impulse * math.cos(angle), impulse * math.sin(angle))
  game.emit("stroke", power)
end

---@param self table
local function draw_guide(self)
  local ball, has_power = rules.round.ball, self.power >= WEAKEST
  local speed = shot.speed(has_power and self.power or 0.7)
  for tick, point in ipairs(balls.trace({ x = ball.x, y = ball.y, angle = self.angle, speed = speed }, GUIDE)) do
    if tick % 5 == 0 then
      draw.circle { x = point.x, y = point.y, radius = 4, color = colors.ink, alpha = 0.5 }
      draw.circle { x = point.x, y = point.y, radius = 2.8, color = has_power and colors.gold or "white" }
    end
  end
end

---@param self table
local function draw_power(self)
  local ball, width = rules.round.ball, 80 * self.power
  local x, y = math.max(48, math.min(ball.x, game.width - 48)), ball.y + 38
  draw.rect { x = x, y = y, w = 86, h = 16, radius = 4, color = colors.ink, alpha = 0.85 }
  local color = self.power > 0.95 and colors.red or colors.gold
  draw.rect { x = x - 40 + width / 2, y = y, w = width, h = 10, color = color }
end

return Rule {
  order = 1,
  state = { angle = -45, power = 0, held = 0, is_due = false },
  on_start = function(self) self.is_due = false end,
  on_tick = function(self, dt)
    local was_due = self.is_due
    self.is_due = shot.is_due()
    if self.is_due and not was_due then address(self) end
    if self.is_due then
      if self.drag then follow_drag(self) elseif input.device() == "touch" then follow_finger(self) end
      follow_keys(self, dt)
    end
    self.finger = { x = input.mouse_x, y = input.mouse_y }
  end,
  on_key = function(self, key, action)
    if action ~= "fire" or not (self.is_due and shot.is_due()) then return end
    if input.device() == "touch" then
      if key ~= "mouse_left" then swing(self) end
    elseif key == "mouse_left" then
      self.drag, self.charged = { x = input.mouse_x, y = input.mouse_y }, nil
    elseif not self.drag then
      self.charged = 0
    end
  end,
  on_release = function(self, key, action)
    if action ~= "fire" or not (self.is_due and shot.is_due()) then return end
    if key == "mouse_left" and self.drag then
      follow_drag(self) -- Keys come before `on_tick`, and the pointer may have moved since.
      swing(self)
    elseif self.charged then
      swing(self)
    end
  end,
  on_draw = function(self)
    if not (self.is_due and shot.is_due()) then return end
    local drag = self.drag
    if drag then
      draw.line { x1 = drag.x, y1 = drag.y, x2 = input.mouse_x, y2 = input.mouse_y, width = 3, alpha = 0.5 }
    end
    draw_guide(self)
    if self.power > 0 then draw_power(self) end
  end,
}
