-- The characters of a level's `data.bonuses`, and the power-up that each stands for.
local limits = require "limits"

local bonuses = {}

bonuses.names = {
  ["0"] = "points_200", ["1"] = "points_500", ["2"] = "points_1000",
  ["3"] = "points_2000", ["4"] = "points_5000", ["5"] = "points_10000",
  g = "gold_shower", ["+"] = "wide", ["-"] = "narrow", l = "life", s = "sticky", m = "energy_ball",
  b = "extra_ball", w = "shield", f = "freeze", p = "laser", ["?"] = "surprise", [">"] = "fast", ["<"] = "slow",
  j = "joker", d = "darkness", c = "chaos", ["~"] = "ghost", ["!"] = "reset", ["&"] = "more_time",
  ["*"] = "explosive_ball", ["}"] = "good_magnet", ["{"] = "bad_magnet", W = "weak_ball",
}

--- The bonus in the cell that covers a point. The text is read each time, so that an edit applies at once.
---@param x number
---@param y number
---@return string? name
function bonuses.at(x, y)
  local data, rows, indent = game.level.data, {}, math.huge
  -- As in a map, the blank lines at the top and the common indentation do not count.
  for line in (data and data.bonuses or ""):gmatch "[^\n]*" do
    local first = line:find "%S"
    if first or rows[1] then rows[#rows + 1] = line end
    if first then indent = math.min(indent, first - 1) end
  end
  local corner, next_cell = bricks.cell(1, 1), bricks.cell(2, 2)
  local row = math.floor((y - corner.y) / (next_cell.y - corner.y) + 1.5)
  local col = math.floor((x - corner.x) / (next_cell.x - corner.x) + 1.5)
  return rows[row] and col >= 1 and bonuses.names[rows[row]:sub(indent + col, indent + col)] or nil
end

---@return table<string, boolean> is_bad by name
function bonuses.bad()
  local is_bad = {}
  for _, kind in ipairs(powerups.kinds()) do
    is_bad[kind.name] = kind.bad
  end
  return is_bad
end

---@return table<string, boolean> is_barred by name, for those that the difficulty keeps out of play
function bonuses.barred() return limits().has_bad_bonuses and {} or bonuses.bad() end

---@param name string
---@return boolean
function bonuses.is_on(name) return powerups.time_left(name) > 0 end

return bonuses
