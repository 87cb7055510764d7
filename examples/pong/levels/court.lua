-- The whole game. Side 1 is the left, and side 2 the right. `game.score` is the left's, and a stronger rival pays more.
local GOAL, QUICKEN = 11, 40 -- The speed has no limit, so every rally ends.
local COLORS = { "#4de8ff", "#ff9a4d" }
local RIVALS = {
  { label = "Rookie", text = "Small and slow.", color = "seagreen", skill = "novice", speed = 190, length = 64 },
  { label = "Regular", text = "Make it run.", color = "goldenrod", skill = "average", speed = 450 },
  { label = "Champion", text = "Only a fast ball gets by.", color = "crimson", skill = "expert", speed = 620 },
  { label = "Two players", text = "Play against a friend.", color = "slateblue", speed = 620 },
}

---@param self table
local function choose_rival(self)
  local cards = {}
  for i, rival in ipairs(RIVALS) do cards[i] = { label = rival.label, text = rival.text, color = rival.color } end
  game.choose { title = "Who is on the right?", options = cards, on_pick = function(index)
    local rival = RIVALS[index]
    if rival.skill then self.names, self.worth = { "You", rival.label }, index else game.players = 2 end
    paddles.add { side = "right", x = game.width - paddle.x, player = rival.skill and "bot" or 2,
      skill = rival.skill, speed = rival.speed, length = rival.length, color = COLORS[2] }
    sequence.start(self, "serve")
  end }
end

---@param self table
local function serve(self)
  local ball = balls.add { x = 400, y = 300, angle = (self.receiver == 1 and 180 or 0) + math.random(-25, 25) }
  local speed = ball.speed
  self.rally, ball.speed = 0, 0
  tween(ball, 0.7, { speed = speed }, "in_quad") -- The slow start shows where it is going.
  fx.ring { x = 400, y = 300, radius = 70 }
end

---@param self table
local function finish(self)
  local left, right = self.points[1], self.points[2]
  local winner = self.names[left > right and 1 or 2]
  local result = ("%s won %d : %d"):format(winner, math.max(left, right), math.min(left, right))
  if left > right or game.players == 2 then game.win(result) else game.lose(result) end
end

---@param side integer
---@return string
local function controls(side)
  if input.device(side) == "touch" then return "Drag to move" end
  return input.hint("up", "keyboard", side) .. " and " .. input.hint("down", "keyboard", side) .. " move"
end

return Level {
  name = "Court",
  state = { points = { 0, 0 }, names = { "Player 1", "Player 2" }, rally = 0, receiver = 1, worth = 1 },
  sequences = { start = { choose_rival }, serve = { 1, serve }, finish = { 1, finish } },
  on_paddle_hit = function(self, ball)
    self.rally, ball.speed, ball.color = self.rally + 1, ball.speed + QUICKEN, ball.paddle.color
    if ball.paddle == paddle then game.add_score(self.rally * self.worth) end
    fx.burst { x = ball.x, y = ball.y, color = ball.color, count = 6 + self.rally, gravity = 0, glow = true }
    sound.tone { freq = ball.speed, duration = 0.06, wave = "square", volume = 0.25 }
  end,
  on_wall_hit = function() sound.tone { freq = 220, duration = 0.04, wave = "square", volume = 0.2 } end,
  on_ball_lost = function(self, ball, edge)
    local scorer = edge == "right" and 1 or 2
    self.points[scorer], self.receiver = self.points[scorer] + 1, 3 - scorer
    if scorer == 1 then game.add_score(100 * self.worth) end
    sequence.start(self, self.points[scorer] == GOAL and "finish" or "serve")
    fx.burst { x = ball.x, y = ball.y, color = COLORS[scorer], count = 60, speed = 520, gravity = 0, glow = true }
    fx.shake(6)
    sound.tone { freq = 330, to = scorer == 1 and 660 or 110, duration = 0.35, wave = "square", volume = 0.25 }
  end,
  on_draw = function(self)
    local size = input.device() == "touch" and 29 or 20 -- A phone shows the court at half its size.
    for y = 30, 570, 30 do draw.rect { x = 400, y = y, w = 4, h = 14, alpha = 0.2, layer = -1 } end
    draw.circle { x = 400, y = 300, radius = 70, outline = 3, alpha = 0.12, layer = -1 }
    for side, color in ipairs(COLORS) do
      local x = 400 * side - 200
      for y = 11, 589, 578 do draw.rect { x = x, y = y, w = 400, h = 6, color = color, alpha = 0.7 } end
      draw.circle { x = 800 * (side - 1), y = 300, radius = 420, color = color, alpha = 0.2, glow = true, layer = -1 }
    end
    if game.status ~= "playing" then return end -- The end screen has the points, and these would show through it.
    for side, color in ipairs(COLORS) do
      local x = 400 * side - 200
      draw.text { x = x, y = 90, text = self.points[side], size = 96, color = color, layer = -1 }
      draw.text { x = x, y = 160, text = self.names[side], size = size, color = color, alpha = 0.8, layer = -1 }
      if side <= game.players and game.level.time < 6 then
        draw.text { x = x, y = 510, text = controls(side), size = size, color = color }
      end
    end
    draw.text { x = 200, y = 555, text = "Score " .. game.score, size = size, alpha = 0.6 }
    if self.rally >= 4 then draw.text { x = 600, y = 555, text = "Rally " .. self.rally, size = size, alpha = 0.6 } end
  end,
}
