-- A puzzle of three locks: each opened room holds the switch for the next.
local palette = require "palette"

---@param kind string
---@param channel integer
---@return hb.KeyEntry
local function lock(kind, channel)
  local colors = { palette.green, palette.teal, palette.pink }
  return { kind = kind, color = colors[channel], state = { channel = channel } }
end

return Level {
  name = "Vault",
  background = palette.sky.slate,
  data = { hint = "A switch opens the gates of its colour" },
  key = {
    a = lock("switch", 1), A = lock("gate", 1),
    c = lock("switch", 2), C = lock("gate", 2),
    d = lock("switch", 3), D = lock("gate", 3),
    ["$"] = { color = palette.yellow, label = "$", points = 50 },
    M = { color = "white", drops = "multiball" },
  },
  map = [[
    bbbb#$$$$$#pppp
    bbbb#$$*$$#pppp
    bMbb#$$$$$#ppMp
    .cc.#.$$$.#.dd.
    ....#.....#....
    AAAA#DDDDD#CCCC
    ...............
    .oo..o...o..oo.
    ......aaa......
  ]],
  grid = { left = 4, h = 24 },
}
