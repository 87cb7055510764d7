-- Makes room for larger letters while a finger plays, since a phone shows the view at half its size.
local phone = {}

local LEAST_TEXT = 29

---@return boolean
function phone.is_used() return input.device() == "touch" end

---@param size number
---@return number
function phone.text_size(size) return phone.is_used() and math.max(size, LEAST_TEXT) or size end

return phone
