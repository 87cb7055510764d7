-- The whole game. A fruit is a ball, and its `state.size` is its place in FRUIT.
local legible = require "stock.legible"

local LINE, LARGEST_DEALT, CREAM = 170, 5, "#fff3dc"
local FRUIT = {
  { name = "blueberry", radius = 12, color = "#6f7df0" }, { name = "cherry", radius = 16, color = "#e8384f" },
  { name = "lime", radius = 21, color = "#9bdc46" }, { name = "plum", radius = 27, color = "#b264dc" },
  { name = "orange", radius = 34, color = "#ff9a2b" }, { name = "apple", radius = 43, color = "#f2503f" },
  { name = "peach", radius = 53, color = "#ffb3a0" }, { name = "melon", radius = 65, color = "#e6e08a" },
  { name = "watermelon", radius = 80, color = "#4fc263" },
}
for _, fruit in ipairs(FRUIT) do fruit.image = { file = fruit.name, smooth = true } end

---@param size integer
---@param x number
---@param y number
---@param radius number with which it begins to grow
local function add_fruit(size, x, y, radius)
  local fruit = FRUIT[size] -- By the default mass, a watermelon would weigh 44 blueberries and press into them.
  local ball = balls.add { x = x, y = y, radius = radius, mass = fruit.radius, image = fruit.image }
  ball.state.size = size
  -- At 20 px a second, its neighbours make way as fast as it grows.
  tween(ball, math.abs(fruit.radius - radius) / 20, { radius = fruit.radius })
end

---@param self table
local function deal(self)
  self.held, self.next = self.next, math.random(LARGEST_DEALT)
  local fruit = FRUIT[self.held]
  paddle.image, paddle.w, paddle.h, paddle.solid = fruit.image, 2 * fruit.radius, 2 * fruit.radius, false
end

---@param self table
local function draw_jar(self)
  draw.rect { x = 400, y = 590, w = 800, h = 24, color = "#a8683f", fade_to = "#5c3424", layer = -1 }
  draw.rect { x = 400, y = 352, w = 376, h = 452, radius = 16, color = "#bfe6ff10", fade_to = "#bfe6ff30", layer = -1 }
  draw.rect { x = 400, y = 352, w = 376, h = 452, radius = 16, outline = 8, color = "#bfe6ff90", layer = -1 }
  draw.rect { x = 400, y = 130, w = 396, h = 14, radius = 7, color = "#8fa6c4", layer = -1 }
  draw.rect { x = 242, y = 340, w = 10, h = 300, radius = 5, alpha = 0.12 }
  local color = game.time > self.clear_at + 0.6 and game.time % 0.4 < 0.2 and "red" or "#ffb34790"
  for x = 235, 565, 22 do draw.rect { x = x, y = LINE, w = 12, h = 3, color = color } end
end

---@param self table
local function draw_hud(self)
  draw.text { x = 212, y = 28, text = game.score, size = 32, align = "left", color = CREAM }
  draw.text { x = 540, y = 28, text = "Next", size = legible(20), align = "right", color = CREAM }
  draw.image { x = 568, y = 28, w = 16 + 5 * self.next, image = FRUIT[self.next].image }
  for size, fruit in ipairs(FRUIT) do
    local alpha = size <= self.largest and 1 or 0.25
    draw.image { x = 695, y = 585 - 28 * size - 2.6 * size ^ 2, w = 20 + 5 * size, image = fruit.image, alpha = alpha }
  end
  if game.score > 0 or game.status ~= "playing" then return end
  local text, values = "Join two of a kind\n{key} to drop", { key = input.hint "fire" }
  if input.device() == "touch" then text = "Join two of a kind\nDrag to aim\nTap to drop" end
  draw.text { x = 400, y = 300, text = text, values = values, size = legible(22), color = CREAM }
end

return Level {
  name = "Jar",
  -- While a fruit is above the line, no other can be dropped. `clear_at` is the last time that none was.
  state = { next = 1, largest = 1, is_blocked = false, clear_at = 0 },
  on_start = deal,
  on_key = function(self, _, action)
    if action ~= "fire" or self.is_blocked then return end
    add_fruit(self.held, paddle.x, paddle.y, FRUIT[self.held].radius)
    self.largest, self.is_blocked = math.max(self.largest, self.held), true
    deal(self)
    sound.tone { freq = 520, to = 260, duration = 0.1, wave = "sine", volume = 0.3 }
  end,
  on_ball_hit = function(self, a, b)
    if not (a.alive and b.alive) or a.state.size ~= b.state.size then return end
    local lower = a.y > b.y and a or b -- The new fruit grows from its place and size, so it starts with room.
    local size, x, y = a.state.size, lower.x, lower.y
    a:remove()
    b:remove()
    if size < #FRUIT then add_fruit(size + 1, x, y, lower.radius) end -- Two watermelons only burst.
    self.largest = math.max(self.largest, size + 1)
    fx.text { x = x, y = y, text = game.add_score(5 * size * (size + 1)), size = legible(20), color = CREAM }
    fx.burst { x = x, y = y, color = FRUIT[size].color, count = 8 + 4 * size, speed = 160 + 30 * size, size = 8 }
    sound.tone { freq = 900 * 0.84 ^ size, to = 1800 * 0.84 ^ size, duration = 0.16, volume = 0.4 }
  end,
  on_tick = function(self)
    local is_over, rests = false, true
    for _, ball in ipairs(balls.all()) do
      is_over, rests = is_over or ball.y - ball.radius < LINE, rests and ball.resting
    end
    self.is_blocked, self.clear_at = is_over, is_over and self.clear_at or game.time
    if is_over and rests then game.lose "The jar is full" end
  end,
  on_stop = function() sound.tone { freq = 330, to = 80, duration = 0.8, volume = 0.4 } end,
  on_draw = function(self)
    draw_jar(self)
    draw_hud(self)
    local hit = game.cast { x = paddle.x, y = paddle.y, angle = 90, balls = true }
    if not hit or self.is_blocked then return end
    draw.line { x1 = hit.x, y1 = paddle.y, x2 = hit.x, y2 = hit.y, width = 2, alpha = 0.2, follow = paddle }
    draw.image { x = paddle.x, y = paddle.y, w = paddle.w, image = FRUIT[self.held].image, follow = paddle }
  end,
  -- The bot aims at the highest fruit of the size that it holds, or else puts small fruit left and large fruit right.
  advise_bot = function(self)
    local x, top = 220 + 60 * self.held, game.height
    for _, ball in ipairs(balls.all()) do
      if ball.state.size == self.held and ball.y < top then x, top = ball.x, ball.y end
    end
    return { mouse_x = x, mouse_y = paddle.y, fire = game.tick % 96 >= 88 }
  end,
}
