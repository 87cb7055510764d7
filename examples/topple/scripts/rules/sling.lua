-- The slingshot. It is pulled back with the pointer or aimed with the directions, and shoots when fire is let go.
local Pen = require "pen"
local animals = require "animals"
local colors = require "colors"
local shot = require "shot"

local TURN, STRETCH = 45, 0.6 -- What a held direction changes in a second: degrees, and power.
local FINGER_REACH = 450 -- A finger this far ahead of the sling gives full power.
local GUIDE = { easy = 0.9, normal = 0.5, hard = 0.3 } -- Seconds of flight.

---@return boolean
local function loaded() return sequence.name(rules.turn) == "aim" and balls.count() == 0 end

---@param self table
---@param elevation number
---@param power number
local function aim(self, elevation, power)
  self.elevation = math.max(shot.LOWEST, math.min(elevation, shot.HIGHEST))
  self.power = math.max(shot.WEAKEST, math.min(power, 1))
end

---A pull counts from where the button went down, so it may begin anywhere.
---@param self table
local function pull(self)
  local dx, dy = self.grip.x - input.mouse_x, input.mouse_y - self.grip.y
  local power = math.sqrt(dx * dx + dy * dy) / shot.PULL
  self.grip.pulled = power >= shot.WEAKEST
  if self.grip.pulled then aim(self, math.deg(math.atan(dy, dx)), power) end
end

---A finger that drags holds no button. Behind the sling it holds the pouch, and ahead of it it points the way.
---@param self table
local function follow_finger(self)
  local dx, dy = input.mouse_x - shot.x, shot.y - input.mouse_y
  local reach = dx < 0 and -shot.PULL or FINGER_REACH
  aim(self, math.deg(math.atan(dy / reach, dx / reach)), math.sqrt(dx * dx + dy * dy) / math.abs(reach))
end

---A direction begins slowly, so that a tap makes a fine change.
---@param self table
---@param dt number
local function follow_directions(self, dt)
  local x, y = input.axis "x", input.axis "y"
  self.held = x == 0 and y == 0 and 0 or math.min(self.held + 2 * dt, 1)
  local step = (0.2 + 0.8 * self.held) * dt
  aim(self, self.elevation - y * TURN * step, self.power + x * STRETCH * step)
end

---@param self table
local function fire(self)
  balls.add(shot.ball(table.remove(rules.turn.queue, 1), self.elevation, self.power))
  self.stretch = 1
  tween(self, 0.7, { stretch = 0 }, "out_elastic")
  game.emit "fired"
end

---@param self table
local function trace_guide(self)
  self.dots = {}
  local ball = shot.ball(rules.turn.queue[1], self.elevation, self.power)
  for tick, point in ipairs(balls.trace(ball, GUIDE[game.difficulty])) do
    if point.object or point.side then break end
    if tick % 6 == 0 then table.insert(self.dots, point) end
  end
end

---@param self table
local function draw_guide(self)
  for place, dot in ipairs(self.dots) do
    local radius = 4.5 - 2 * place / #self.dots
    draw.circle { x = dot.x, y = dot.y, radius = radius + 1.2, color = colors.ink, alpha = 0.5 }
    draw.circle { x = dot.x, y = dot.y, radius = radius, color = colors.cream }
  end
end

---@param side number -1 for the near prong, and 1 for the far one
---@param x number the pouch's
---@param y number
local function draw_prong(side, x, y)
  local tip, color = shot.x + 15 * side, side < 0 and "#8a5630" or colors.bark
  draw.line { x1 = tip, y1 = shot.y, x2 = x, y2 = y, width = 4, color = "#a8322a" }
  draw.line { x1 = shot.x, y1 = shot.y + 46, x2 = tip, y2 = shot.y - 4, width = 10, color = color }
  draw.circle { x = tip, y = shot.y - 4, radius = 5.5, color = color }
end

---@param self table
local function draw_sling(self)
  local dx, dy = shot.pull(self.elevation, self.power * (loaded() and 0.75 or 0.75 * self.stretch))
  local pen, animal = Pen.at(shot.x + dx, shot.y + dy, -self.elevation), loaded() and animals[rules.turn.queue[1]]
  local x, y = pen:place(animal and -animal.radius or 0, 0)
  draw_prong(1, x, y)
  if animal then animal.draw(pen) end
  draw_prong(-1, x, y)
  draw.rect { x = x, y = y, w = 8, h = 20, radius = 4, angle = -self.elevation, color = colors.ink }
  draw.rect { x = shot.x, y = shot.GROUND - 28, w = 13, h = 62, radius = 4, color = "#8a5630" }
end

---The animals that wait hop in turn, in the grass below the sling.
local function draw_queue()
  local first = loaded() and 2 or 1
  for place = first, #rules.turn.queue do
    local hop = math.max(0, math.sin(4 * game.time - place)) ^ 4
    animals[rules.turn.queue[place]].draw(Pen.at(215 - 46 * (place - first), shot.GROUND + 32 - 6 * hop, 0))
  end
end

return Rule {
  state = { elevation = 25, power = 0.7, held = 0, stretch = 0, pointer = {}, dots = {} },
  on_start = function(self) self.grip, self.stretch = nil, 0 end,
  on_key = function(self, _, action)
    if action == "fire" and loaded() then self.grip = { x = input.mouse_x, y = input.mouse_y } end
  end,
  on_release = function(self, key, action)
    if action ~= "fire" or not self.grip then return end
    pull(self)
    -- A click without a pull is no shot, which lets the player call one off.
    if loaded() and (self.grip.pulled or key ~= "mouse_left") then fire(self) end
    self.grip = nil
  end,
  on_tick = function(self, dt)
    local moved = input.mouse_x ~= self.pointer.x or input.mouse_y ~= self.pointer.y
    if self.grip then
      pull(self)
    elseif moved and self.pointer.x and input.device() == "touch" then
      follow_finger(self)
    end
    self.pointer = { x = input.mouse_x, y = input.mouse_y }
    follow_directions(self, dt)
    if loaded() and game.tick % 2 == 0 then trace_guide(self) end
  end,
  on_draw = function(self)
    if loaded() then draw_guide(self) end
    draw_queue()
    draw_sling(self)
  end,
}
