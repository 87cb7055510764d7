-- Names the level and the controls while a ball waits to be served, and announces what has happened.
local colors = require "colors"
local phone = require "phone"
local reef = require "reef"

local TOAST_TIME, LINE_LENGTH = 4, 42

---@param y number
---@param text string
---@param size number
---@param color hb.Color
local function write(y, text, size, color)
  draw.text { x = 400, y = y, text = text, size = phone.text_size(size), color = color, width = 760 }
end

---@param self table
local function draw_for_fingers(self)
  -- A boss's hint takes two lines at this size.
  local lines = not self.hint and 0 or #self.hint > LINE_LENGTH and 2 or 1
  write(452 - 36 * lines, self.name, 38, colors.text)
  if self.hint then write(474 - 18 * lines, self.hint, 15, colors.text) end
  local steer = game.players > 1 and "A finger each" or "Drag to steer"
  write(492, steer .. "  ·  Tap: serve, then torpedo", 13, colors.dim)
end

return Rule {
  order = 10,
  on_start = function(self)
    local data = game.level.data
    self.is_ready = false
    self.name = data and game.level.name or reef.layout(rules.run.seed or game.seed, game.level.index).name
    self.hint = data and data.hint or game.level.index == 1 and "Catch pearls: four buy a torpedo." or nil
  end,
  on_event = function(self, name, data)
    if name == "unlocked" then
      self.toast = { text = "Unlocked for later dives: " .. powerups.kind(data.name).label, at = game.time }
    elseif name == "level_ready" then
      self.is_ready = true
    elseif name == "reef_cleared" then
      fx.text { x = 400, y = 330, text = "Clear!", size = 44, color = colors.minnow }
    end
  end,
  on_draw = function(self)
    local ball = balls.all()[1]
    if not self.is_ready then return end
    if self.toast and game.time < self.toast.at + TOAST_TIME then write(78, self.toast.text, 17, colors.zap) end
    if not (ball and ball.held) then return end
    if phone.is_used() then return draw_for_fingers(self) end
    write(438, self.name, 30, colors.text)
    if self.hint then write(468, self.hint, 15, colors.text) end
    write(492, input.hint "fire" .. ": serve, then torpedo   ·   " .. input.hint "down" .. ": cabin", 13, colors.dim)
    for player, each in ipairs(game.players > 1 and paddles.all() or {}) do
      local keys = {}
      for place, action in ipairs { "left", "right", "fire" } do
        keys[place] = input.hint(action, "keyboard", player)
      end
      draw.text { x = each.x, y = 514, text = table.concat(keys, "  "), size = 13, color = each.color, follow = each }
    end
  end,
}
