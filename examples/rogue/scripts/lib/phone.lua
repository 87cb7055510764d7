-- Makes room for larger letters while a finger plays, since a phone shows the view at half its size.
local phone = {}

local LEAST_TEXT, MOST_CARDS = 29, 3

---@return boolean
function phone.is_used() return input.device() == "touch" end

---@param size number
---@return number
function phone.text_size(size) return phone.is_used() and math.max(size, LEAST_TEXT) or size end

---Shows cards that are only to be read. A phone gets few on each page, so that their texts stay large.
---@param title string
---@param cards hb.Card[]
---@param per_page integer
---@param on_close? function
function phone.show_pages(title, cards, per_page, on_close)
  per_page = phone.is_used() and MOST_CARDS or per_page
  local page, rest = table.move(cards, 1, per_page, 1, {}), table.move(cards, per_page + 1, #cards, 1, {})
  game.choose {
    title = title,
    options = page,
    on_pick = function()
      if #rest > 0 then return phone.show_pages(title, rest, per_page, on_close) end
      if on_close then on_close() end
    end,
  }
end

return phone
