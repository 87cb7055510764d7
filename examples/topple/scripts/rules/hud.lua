-- The bar along the top, the hints, and the result of a level.
local colors = require "colors"

---@param fields hb.DrawText
local function write(fields)
  fields.layer, fields.color, fields.size = 20, fields.color or colors.cream, fields.size or 22
  -- An upright phone shows the field at two fifths of its size.
  if input.device() == "touch" then fields.size = math.max(fields.size, 35) end
  draw.text(fields)
end

---@return string
local function controls()
  if input.device() == "touch" then return "Drag to aim, then press " .. input.hint "fire" end
  if input.device() == "gamepad" then return "Aim with the stick, and shoot with " .. input.hint "fire" end
  local keys = ("%s %s aim, %s %s set the power, and %s shoots"):format(
    input.hint("up", "keyboard"), input.hint("down", "keyboard"), input.hint("left", "keyboard"),
    input.hint("right", "keyboard"), input.hint("fire", "keyboard"))
  return "Pull back with the mouse and let go\n" .. keys
end

---@param headline string
---@param detail string
local function draw_result(headline, detail)
  draw.rect { x = 480, y = 250, w = 960, h = 140, color = colors.ink, alpha = 0.8, layer = 19 }
  write { x = 480, y = 226, text = headline, size = 48, color = colors.gold }
  write { x = 480, y = 284, text = detail, size = 26 }
end

return Rule {
  order = 10,
  state = { has_fired = false, shows_tip = true },
  on_start = function(self) self.shows_tip = true end,
  on_event = function(self, name)
    if name == "fired" then self.has_fired, self.shows_tip = true, false end
  end,
  on_draw = function(self)
    local level, phase = game.level, sequence.name(rules.turn)
    draw.rect { x = 480, y = 22, w = 960, h = 44, color = colors.ink, alpha = 0.6, layer = 19 }
    write { x = 16, y = 22, text = game.score, align = "left", color = colors.gold }
    write { x = 480, y = 22, text = ("%d/%d  %s"):format(level.index, level.count, level.name) }
    write { x = 944, y = 22, text = ("♥"):rep(game.lives), align = "right", color = "#ff8a7a" }
    if self.shows_tip then write { x = 936, y = 615, text = level.data.tip or "", align = "right" } end
    if not self.has_fired then write { x = 480, y = 96, text = controls(), outline = colors.ink } end
    if phase == "cleared" then
      draw_result("Toppled!", ("Spare animals: %d   +%d"):format(#rules.turn.queue, rules.scoring.bonus))
    elseif phase == "failed" then
      draw_result("Out of animals", ("Robots left: %d"):format(bricks.remaining()))
    end
  end,
}
