-- Names the level and the controls while a ball waits to be served, and announces what has happened.
local colors = require "colors"
local phone = require "phone"
local reef = require "reef"

local TOAST_TIME, LINE_LENGTH = 4, 42

---@param fields table those of `draw.text`
local function write(fields)
  fields.x, fields.width = 400, 760
  fields.size, fields.color = phone.text_size(fields.size), fields.color or colors.text
  draw.text(fields)
end

---@param self table
local function draw_for_fingers(self)
  -- A boss's hint takes two lines at this size.
  local lines = not self.hint and 0 or #self.hint > LINE_LENGTH and 2 or 1
  write { y = 452 - 36 * lines, text = self.name, size = 38 }
  if self.hint then write { y = 474 - 18 * lines, text = self.hint, size = 15 } end
  write {
    y = 492, size = 13, color = colors.dim,
    text = game.players > 1 and "A finger each  ·  Tap: serve, then torpedo"
      or "Drag to steer  ·  Tap: serve, then torpedo",
  }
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
      self.toast = { upgrade = powerups.kind(data.name).label, at = game.time }
    elseif name == "level_ready" then
      self.is_ready = true
    elseif name == "reef_cleared" then
      fx.text { x = 400, y = 330, text = "Clear!", size = 44, color = colors.minnow }
    end
  end,
  on_draw = function(self)
    local ball = balls.all()[1]
    if not self.is_ready then return end
    if self.toast and game.time < self.toast.at + TOAST_TIME then
      local values = { upgrade = self.toast.upgrade }
      write { y = 78, text = "Unlocked for later dives: {upgrade}", values = values, size = 17, color = colors.zap }
    end
    if not (ball and ball.held) then return end
    if phone.is_used() then return draw_for_fingers(self) end
    write { y = 438, text = self.name, size = 30 }
    if self.hint then write { y = 468, text = self.hint, size = 15 } end
    write {
      y = 492, size = 13, color = colors.dim,
      text = "{fire}: serve, then torpedo   ·   {down}: cabin",
      values = { fire = input.hint "fire", down = input.hint "down" },
    }
    for player, each in ipairs(game.players > 1 and paddles.all() or {}) do
      local keys = {}
      for _, action in ipairs { "left", "right", "fire" } do
        keys[action] = input.hint(action, "keyboard", player)
      end
      draw.text {
        x = each.x, y = 514, text = "{left}  {right}  {fire}", values = keys, size = 13, color = each.color,
        follow = each,
      }
    end
  end,
}
