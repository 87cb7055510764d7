-- All that is only for show: the sun, clouds, far hills, trees, the mark on the ball, and particles.
local colors = require "colors"
local course = require "course"

---The outline of a range of hills, which is different on each hole.
---@param y number
---@param phase number
---@return number[][]
local function hills(y, phase)
  local vertices = { { 800, 600 }, { 0, 600 } }
  for x = 0, 800, 20 do
    table.insert(vertices, { x, y + 34 * math.sin(x / 130 + phase) + 14 * math.sin(x / 57 + 2 * phase) })
  end
  return vertices
end

---The sun crosses the sky in the course of a round.
local function draw_sky()
  local day = game.level.index / (game.level.count + 1)
  local x, y = 800 * day, 350 - 245 * math.sin(math.pi * day)
  draw.circle { x = x, y = y, radius = 130, color = "#fff0b0", alpha = 0.6, glow = true, layer = -9 }
  draw.circle { x = x, y = y, radius = 30, color = "#fff6cc", layer = -9 }
  for cloud = 1, 3 do
    x, y = (310 * cloud + game.time * (3 + 2 * cloud)) % 1000 - 100, 55 + 46 * cloud
    draw.rect { x = x, y = y, w = 120, h = 26, radius = 13, color = "#f8f6f8", layer = -8 }
    draw.circle { x = x - 16, y = y - 12, radius = 22, color = "#f8f6f8", layer = -8 }
    draw.circle { x = x + 18, y = y - 9, radius = 16, color = "#f8f6f8", layer = -8 }
  end
end

---@param x number
---@param y number
local function draw_tree(x, y)
  draw.rect { x = x, y = y - 10, w = 9, h = 50, color = colors.timber, layer = -6 }
  draw.circle { x = x - 15, y = y - 44, radius = 20, color = colors.leaves, layer = -6 }
  draw.circle { x = x + 15, y = y - 46, radius = 21, color = colors.leaves, layer = -6 }
  draw.circle { x = x - 1, y = y - 64, radius = 23, color = "#3c9850", layer = -6 }
end

---A dot shows how the ball turns.
---@param ball hb.Ball
local function draw_mark(ball)
  local turned = math.rad(ball.rotation)
  local x, y = ball.x + 3.5 * math.cos(turned), ball.y + 3.5 * math.sin(turned)
  draw.circle { x = ball.x, y = ball.y, radius = ball.radius + 1, outline = 1.5, color = colors.ink, follow = ball }
  draw.circle { x = x, y = y, radius = 1.7, color = colors.red, follow = ball }
end

return Rule {
  on_start = function(self)
    self.far, self.near, self.trees = hills(320, 1.7 * game.level.index), hills(390, 2.9 * game.level.index), {}
    for i, x in ipairs(game.level.data.trees) do self.trees[i] = { x, course.height(x) } end
  end,
  on_event = function(_, name, power)
    local ball = rules.round.ball
    local x, y = ball.x, ball.y
    if name == "stroke" and rules.lie.is_ground then
      fx.burst { x = x, y = y + 6, color = colors[rules.lie.kind], count = 14 * power, angle = -90, spread = 100 }
    elseif name == "splash" then
      fx.burst { x = x, y = y + 6, color = "#cfeaff", count = 26, speed = 260, angle = -90, spread = 60 }
    elseif name == "finished" and rules.round.holed then
      for _, color in ipairs { colors.gold, colors.red, "white" } do
        fx.burst { x = x, y = y, color = color, speed = 420, life = 1.3, angle = -90, spread = 50 }
      end
    end
  end,
  on_draw = function(self)
    draw_sky()
    draw.polygon { vertices = self.far, color = "#4a86a0", alpha = 0.45, layer = -7 }
    draw.polygon { vertices = self.near, color = "#3a8478", alpha = 0.55, layer = -7 }
    for _, tree in ipairs(self.trees) do draw_tree(tree[1], tree[2]) end
    draw_mark(rules.round.ball)
  end,
}
