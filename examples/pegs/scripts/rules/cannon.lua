-- Aims by the pointer, the keys or the stick, shows where the ball will go, and fires.
local aim = require "aim"
local colors = require "colors"

local FINE, FAST = 10, 100 -- Degrees a second, for a tap and after a second's hold.

---@return boolean
local function loaded() return sequence.name(rules.turn) == "aim" and balls.count() == 0 end

---The pointer takes over only when it moves in the view, so that it does not fight the keys.
---@param self table
local function follow_pointer(self)
  local x, y = input.mouse_x, input.mouse_y
  local last = self.pointer
  self.pointer = camera.zoom == 1 and { x = x, y = y } or nil
  if last and self.pointer and (x ~= last.x or y ~= last.y) then self.angle = aim.through(x, y) end
end

---@param self table
local function trace_guide(self)
  local long = self.long_guides > 0
  local dots, first_hit = {}, nil
  for i, point in ipairs(aim.trace(self.angle, long and 2 or 1)) do
    if i >= 12 and i % 5 == 2 then table.insert(dots, point) end
    if not first_hit and (point.object or point.side) then first_hit = { x = point.x, y = point.y } end
    if first_hit and not long then break end
  end
  self.dots, self.first_hit = dots, first_hit
end

---@param self table
local function draw_guide(self)
  local color, hit = self.long_guides > 0 and colors.gift or "white", self.first_hit
  for _, dot in ipairs(self.dots) do draw.circle { x = dot.x, y = dot.y, radius = 2, color = color } end
  if hit then draw.circle { x = hit.x, y = hit.y, radius = 7, outline = 1.5 } end
end

---@param self table
local function draw_cannon(self)
  local dx, dy = math.cos(math.rad(self.angle)), math.sin(math.rad(self.angle))
  local reach, angle = 40 - self.recoil, self.angle
  local x, y = aim.x + dx * reach, aim.y + dy * reach
  draw.rect { x = aim.x, y = 46, w = 30, h = 24, color = colors.bronze }
  if loaded() then draw.circle { x = x + 4 * dx, y = y + 4 * dy, radius = 7 } end
  draw.rect { x = x - 18 * dx, y = y - 18 * dy, w = 36, h = 19, angle = angle, color = colors.brass }
  draw.rect { x = x - 2 * dx, y = y - 2 * dy, w = 8, h = 25, radius = 3, angle = angle, color = colors.bronze }
  draw.circle { x = aim.x, y = aim.y, radius = 21, color = colors.brass }
  draw.circle { x = aim.x, y = aim.y, radius = 16, color = colors.ink }
  draw.text { x = aim.x, y = aim.y, text = game.lives, size = 18, color = game.lives > 2 and colors.text or "tomato" }
end

return Rule {
  state = { angle = 90, held = 0, recoil = 0, long_guides = 0, dots = {} },
  on_start = function(self) self.long_guides, self.recoil = game.difficulty == "easy" and 3 or 0, 0 end,
  on_tick = function(self, dt)
    follow_pointer(self)
    local push = -input.axis "x"
    self.held = push == 0 and 0 or math.min(self.held + dt, 1)
    self.angle = math.max(aim.MIN, math.min(self.angle + push * (FINE + (FAST - FINE) * self.held) * dt, aim.MAX))
    if loaded() and game.tick % 4 == 0 then trace_guide(self) end
  end,
  on_key = function(self, _, action)
    if action ~= "fire" or not loaded() then return end
    follow_pointer(self) -- Keys come before `on_tick`, and the pointer may have moved with the click.
    balls.add { x = aim.x, y = aim.y, angle = self.angle }
    game.lives, self.long_guides, self.recoil = game.lives - 1, math.max(self.long_guides - 1, 0), 12
    tween(self, 0.35, { recoil = 0 }, "out_quad")
    self.dots, self.first_hit = {}, nil
    game.emit "fired"
  end,
  on_draw = function(self)
    if loaded() then draw_guide(self) end
    draw_cannon(self)
  end,
}
