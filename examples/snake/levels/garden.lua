local CELLS, SIZE = 25, 20
local WAYS = { left = { x = -1, y = 0 }, right = { x = 1, y = 0 }, up = { x = 0, y = -1 }, down = { x = 0, y = 1 } }
local HEADLINES = { title = "SNAKE", won = "GARDEN FULL", lost = "GAME OVER" }

---@alias Cell { x: integer, y: integer }
---@param body Cell[]
---@param cell Cell
local function covers(body, cell)
  for _, part in ipairs(body) do
    if part.x == cell.x and part.y == cell.y then return true end
  end
  return false
end

---@param self table
local function place_apple(self)
  local free = {}
  for x = 2, CELLS - 1 do
    for y = 2, CELLS - 1 do
      if not covers(self.body, { x = x, y = y }) then table.insert(free, { x = x, y = y }) end
    end
  end
  if #free == 0 then return game.win() end
  self.apple = free[math.random(#free)]
end

---@param cell Cell
---@param color hb.Color
---@param radius number
local function draw_cell(cell, color, radius)
  draw.rect { x = (cell.x - 0.5) * SIZE, y = (cell.y - 0.5) * SIZE, w = 18, h = 18, radius = radius, color = color }
end

return Level {
  state = { body = { { x = 13, y = 13 } }, turns = {}, crashed = false },
  interval = 0.2,
  on_start = place_apple,
  on_key = function(self, _, action)
    -- Turns queue up, one a step, so two quick ones make a U-turn and never a reversal.
    local way, last = WAYS[action], self.turns[#self.turns] or self.way
    if not way or #self.turns == 2 then return end
    if not last or way.x * last.x + way.y * last.y == 0 then table.insert(self.turns, way) end
  end,
  on_interval = function(self)
    self.way = table.remove(self.turns, 1) or self.way
    if self.crashed or not self.way then return end
    local head = { x = self.body[1].x + self.way.x, y = self.body[1].y + self.way.y }
    local tail = table.remove(self.body) -- The head may take the cell that the tail leaves.
    if math.min(head.x, head.y) < 1 or math.max(head.x, head.y) > CELLS or covers(self.body, head) then
      table.insert(self.body, tail)
      self.crashed = true
      fx.shake(6)
      sound.tone { freq = 220, to = 40, duration = 0.6, wave = "saw", volume = 0.3 }
      after(1, game.lose)
      return
    end
    table.insert(self.body, 1, head)
    if head.x == self.apple.x and head.y == self.apple.y then
      table.insert(self.body, tail)
      game.add_score(1)
      fx.burst { x = (head.x - 0.5) * SIZE, y = (head.y - 0.5) * SIZE, color = "red", gravity = 0, speed = 90 }
      sound.tone { freq = 520, to = 1040, wave = "square", volume = 0.15 }
      place_apple(self)
    end
  end,
  on_draw = function(self)
    for line = SIZE, game.width - SIZE, SIZE do
      draw.line { x1 = line, y1 = 0, x2 = line, y2 = game.height, alpha = 0.05 }
      draw.line { x1 = 0, y1 = line, x2 = game.width, y2 = line, alpha = 0.05 }
    end
    draw_cell(self.apple, "red", 9)
    for place = 2, #self.body do draw_cell(self.body[place], { 0.1, 0.7 - 0.3 * place / #self.body, 0.3 }, 4) end
    draw_cell(self.body[1], self.crashed and "white" or "lime", 6)
    draw.text { x = 8, y = 14, text = "Score " .. game.score, size = 20, align = "left" }
  end,
  on_screen = function(_, name)
    local score = ("Score %d    Best %d"):format(game.score, math.max(game.score, game.high_score))
    draw.rect { x = 250, y = 250, w = 500, h = 500, color = "black", alpha = 0.7 }
    draw.text { x = 250, y = 180, text = HEADLINES[name], size = 56, color = name == "lost" and "tomato" or "lime" }
    draw.text { x = 250, y = 295, text = name == "title" and "Steer with the arrows" or score, size = 22 }
    local press = input.device() == "touch" and "Tap" or "Press " .. input.hint("fire", "keyboard")
    draw.text { x = 250, y = 335, text = press .. " to play", size = 20, color = "silver" }
  end,
}
