-- Draws cards: upright for a choice on a large display, and as wide rows in lists and on a phone.
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"

local cards = {}

---@alias Box { x: number, y: number, w: number, h: number }

---@param card hb.Card
---@param fields table those of `draw.text`, whose `text` may be missing
local function write(card, fields)
  if not fields.text then return end
  fields.values, fields.alpha = card.values, fields.alpha or card.disabled and 0.5 or 1
  ui.text(fields)
end

---@param card hb.Card
---@param x number
---@param y number
---@param size number
local function draw_picture(card, x, y, size)
  if not card.disabled then
    ui.draw("circle", { x = x, y = y, radius = size, color = card.color, alpha = 0.3, glow = true })
  end
  ui.draw("image", { x = x, y = y, w = size, image = card.image, alpha = card.disabled and 0.35 or 1 })
end

---@param card hb.Card
---@return hb.Color
local function note_color(card) return card.disabled and colors.danger or colors.accent end

---@param card hb.Card
---@param box Box
---@param has_focus boolean
function cards.upright(card, box, has_focus)
  local x, top, width = box.x, box.y - box.h / 2, box.w - 28
  ui.panel(box, card.disabled and colors.rock or card.color or colors.dim, has_focus)
  draw_picture(card, x, top + 80, 96)
  write(card, { x = x, y = top + 166, width = width, text = card.label, size = 24, color = card.color })
  write(card, { x = x, y = top + 250, width = width, text = card.text, size = 17 })
  write(card, { x = x, y = top + box.h - 32, text = card.note, size = 21, color = note_color(card), alpha = 1 })
end

---The text is as large as the row's height allows.
---@param card hb.Card
---@param box Box
---@param has_focus? boolean
function cards.wide(card, box, has_focus)
  local size, picture = box.h > 100 and 25 or 14, box.h * 0.56
  local left, right, head = box.x - box.w / 2 + picture + 28, box.x + box.w / 2 - 14, box.y - box.h * 0.29
  ui.panel(box, card.disabled and colors.rock or card.color or colors.dim, has_focus)
  draw_picture(card, left - 14 - picture / 2, box.y, picture)
  write(card, { x = left, y = head, align = "left", text = card.label, size = size + 4, color = card.color })
  write(card, {
    x = left, y = box.y + box.h * 0.15, align = "left", width = right - left, text = card.text, size = size,
  })
  write(card, {
    x = right, y = head, align = "right", text = card.note, size = size + 2, color = note_color(card), alpha = 1,
  })
end

---@param place integer from 1 to 3
---@return Box
function cards.phone_box(place) return { x = 400, y = 138 * place + 10, w = 780, h = 130 } end

---@param place integer from 1 to 8
---@return Box
function cards.grid_box(place)
  return { x = place % 2 == 1 and 207 or 593, y = 34 + 101 * ((place + 1) // 2), w = 374, h = 92 }
end

---Draws one page of a list. If there are more, it adds a button that turns the page.
---@param list hb.Card[]
---@param pages table<string, integer> the open page of each screen
---@param name string this screen's
---@param buttons RowButton[]
function cards.page(list, pages, name, buttons)
  local per_page, box_of = 8, cards.grid_box
  if phone.is_used() then per_page, box_of = 3, cards.phone_box end
  local count = math.max(1, math.ceil(#list / per_page))
  local page = math.min(pages[name], count)
  for place = 1, per_page do
    local card = list[(page - 1) * per_page + place]
    if card then cards.wide(card, box_of(place)) end
  end
  if count == 1 then return end
  buttons[#buttons + 1] = {
    text = "Page {page} / {count}", values = { page = page, count = count },
    on_press = function() pages[name] = page % count + 1 end,
  }
end

return cards
