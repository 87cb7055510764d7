-- Keeps the strokes of each hole, and shows the scorecard between holes and after the last.
local colors = require "colors"
local pars = require "pars"

local LEFT, COLUMN, ROW = 186, 58, 56

---@param column number from 1, for the first hole
---@param y number
---@param text string|number
---@param color? string
local function cell(column, y, text, color)
  draw.text { x = LEFT + COLUMN * (column - 1), y = y, text = text, size = 29, color = color or colors.ink, layer = 21 }
end

---As on paper, a circle marks a hole under par and a square one over par.
---@param hole integer
---@param y number
---@param strokes integer
local function mark(hole, y, strokes)
  local over = strokes - pars[hole]
  local color = over < 0 and colors.under or over > 0 and colors.over or nil
  cell(hole, y, strokes, color)
  if not color then return end
  local x, radius = LEFT + COLUMN * (hole - 1), over < 0 and 22 or 2
  draw.rect { x = x, y = y, w = 44, h = 44, radius = radius, outline = 2, color = color, layer = 21 }
end

---@param self table
---@param y number that of the middle row
local function draw_card(self, y)
  draw.rect { x = 400, y = y, w = 764, h = 3 * ROW + 16, radius = 12, color = colors.canvas, layer = 20 }
  draw.rect { x = 400, y = y - ROW, w = 748, h = ROW, radius = 8, color = colors.leaves, layer = 20 }
  local par, total = 0, 0
  for hole, strokes in ipairs(self.strokes) do
    cell(hole, y - ROW, hole, hole == game.level.index and colors.gold or colors.text)
    cell(hole, y, pars[hole])
    if strokes > 0 then mark(hole, y + ROW, strokes) end
    par, total = par + pars[hole], total + strokes
  end
  for row, texts in ipairs { { "Hole", "Total" }, { "Par", par }, { "Strokes", total } } do
    local color = row == 1 and colors.text or nil
    cell(-0.6, y + ROW * (row - 2), texts[1], color)
    cell(10.3, y + ROW * (row - 2), texts[2], color)
  end
end

---@param self table
local function draw_end(self)
  local over = self.over
  local text = over == 0 and "Level par" or over < 0 and "{count} under par" or "{count} over par"
  draw.rect { x = 400, y = 300, w = 800, h = 600, color = colors.ink, alpha = 0.8 }
  draw.text { x = 400, y = 84, size = 56, text = text, values = { count = math.abs(over) }, color = colors.gold }
  draw.text { x = 400, y = 144, size = 29, text = "{count} points", values = { count = game.score } }
  draw_card(self, 286)
  if screen.button { x = 255, y = 470, h = 64, text = "Play again" } then screen.play() end
  if screen.button { x = 545, y = 470, h = 64, text = "Title" } then screen.open "title" end
end

return Rule {
  continues = true,
  -- A hole that has not been played has 0 strokes. `over` counts those over par on the others.
  state = { strokes = { 0, 0, 0, 0, 0, 0, 0, 0, 0 }, over = 0 },
  on_event = function(self, name, strokes)
    if name ~= "finished" then return end
    self.strokes[game.level.index], self.over = strokes, 0
    for hole, count in ipairs(self.strokes) do
      if count > 0 then self.over = self.over + count - pars[hole] end
    end
  end,
  on_draw = function(self)
    if sequence.name(rules.round) == "card" and game.status == "playing" then draw_card(self, 220) end
  end,
  on_screen = function(self, name)
    if name == "won" then draw_end(self) end
  end,
}
