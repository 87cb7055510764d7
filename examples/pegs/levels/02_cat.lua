-- A face of arcs and lines. Each side is the mirror image of the other.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local HEAD = curve.arc(400, 365, 205, 160)
local EAR = { { 218, 268 }, { 225, 150 }, { 325, 198 } }
local EYE = curve.arc(318, 325, 38, 30)
local LIP = curve.arc(358, 425, 40, 34, 20, 170)
local WHISKERS = { { { 165, 375 }, { 45, 340 } }, { { 165, 420 }, { 45, 420 } }, { { 190, 465 }, { 70, 505 } } }
local PAINTED = { EAR, curve.mirror(EAR), EYE, curve.mirror(EYE) }

---@param points number[][]
---@param style Style
local function lay_both(points, style)
  lay(points, style)
  lay(curve.mirror(points), style)
end

return Level {
  name = "Cat",
  background = { top = "#141030", bottom = "#2a2248" },
  build = function()
    lay(HEAD, { color = colors.pearl, pattern = "oooooT", step = 48 })
    lay_both(EAR, { bars = true, pattern = "ooToo", color = colors.pink, step = 40 })
    lay_both(EYE, { pattern = "oT", color = colors.teal, step = 36 })
    lay_both(LIP, { bars = true, color = colors.pink, step = 32 })
    for row, whisker in ipairs(WHISKERS) do
      lay_both(whisker, { bars = true, pattern = row == 2 and "ooo" or "oTo", color = colors.sky })
    end
    bricks.add { kind = "blast", x = 400, y = 390 }
    bricks.add { kind = "twin", x = 400, y = 262 }
  end,
  on_draw = function()
    paint.fill(HEAD, colors.violet)
    for _, part in ipairs(PAINTED) do paint.fill(part, colors.pink) end
    for x = 318, 482, 164 do
      draw.rect { x = x, y = 325, w = 10, h = 30, radius = 5, color = colors.ink, layer = -1 }
    end
  end,
}
