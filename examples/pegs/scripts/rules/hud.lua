-- The frame, the bar along the top, and short notices beside the cannon.
local colors = require "colors"

---@param fields hb.DrawText
local function write(fields)
  fields.layer, fields.fixed, fields.color = 20, true, fields.color or colors.text
  -- A phone shows the board at half its size.
  if input.device() == "touch" then fields.size = math.max(fields.size or 0, 29) end
  draw.text(fields)
end

local function draw_frame()
  for x = 6, 794, 788 do draw.rect { x = x, y = 300, w = 12, h = 600, color = colors.ink, alpha = 0.75 } end
  draw.rect { x = 400, y = 18, w = 800, h = 36, color = colors.ink, layer = 19, fixed = true }
  draw.rect { x = 400, y = 36, w = 800, h = 2, color = colors.bronze, layer = 19, fixed = true }
end

local function draw_help()
  local keys = input.hint("left", "keyboard") .. " " .. input.hint("right", "keyboard")
  local goal, help = "Light every orange peg", ("%s or the mouse to aim\n%s to fire"):format(keys, input.hint "fire")
  if input.device() == "touch" then goal, help = "Light every\norange peg", "Drag to aim,\nthen Fire" end
  write { x = 200, y = 76, text = goal, size = 18, color = colors.target }
  write { x = 600, y = 76, text = help, size = 15 }
end

local function draw_result()
  draw.rect { x = 400, y = 300, w = 800, h = 120, color = colors.ink, alpha = 0.8, layer = 19, fixed = true }
  write { x = 400, y = 282, text = game.level.name .. " cleared", size = 40, color = colors.brass }
  write { x = 400, y = 330, text = ("Spare balls: %d   +%d"):format(game.lives, rules.scoring.bonus), size = 20 }
end

return Rule {
  order = 10,
  state = { notice = "", alpha = 0, has_fired = false },
  on_start = function(self) self.alpha = 0 end,
  on_event = function(self, name, text)
    if name == "fired" then self.has_fired = true end
    if name ~= "gift" then return end
    self.notice, self.alpha = text, 1
    tween(self, 2, { alpha = 0 }, "in_cubic")
  end,
  on_draw = function(self)
    draw_frame()
    write { x = 14, y = 18, text = game.score, size = 20, align = "left" }
    write { x = 400, y = 18, text = ("%d/%d  %s"):format(game.level.index, game.level.count, game.level.name) }
    write { x = 786, y = 18, text = "★ " .. bricks.remaining(), size = 20, align = "right", color = colors.target }
    if self.alpha > 0 then
      write { x = 600, y = 72, text = self.notice, size = 24, color = colors.gift, alpha = self.alpha }
    end
    if not self.has_fired then draw_help() end
    if sequence.name(rules.turn) == "leave" then draw_result() end
  end,
}
