-- The colours of the bricks.
local palette = require "palette"

return {
  plain = {
    d = palette.red, e = palette.orange, f = palette.yellow, g = palette.green,
    h = palette.teal, i = palette.blue, j = palette.purple, k = palette.pink,
  },
  -- By the hit points left.
  strong = { "#e6dcc8", "#c4ab84", "#9c7a52" },
}
