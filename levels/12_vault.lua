-- A puzzle of three locks: each opened room holds the switch for the next.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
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
  ball = { speed = 430 },
  data = { hint = "A switch opens the gates of its colour" },
  key = {
    a = lock("switch", 1), A = lock("gate", 1),
    c = lock("switch", 2), C = lock("gate", 2),
    d = lock("switch", 3), D = lock("gate", 3),
    ["$"] = { color = palette.yellow, label = "$", points = 50 },
    M = { color = "white", drops = "multiball" },
  },
  map = [[
    ###############
    2222#$$$$$#3333
    bbbb#$$*$$#pppp
    bMbb#$$$$$#pppp
    ....#$$$$$#....
    ..c.#.....#.d..
    ....#.....#....
    AAAA#DDDDD#CCCC
    ...............
    o2o..2o.o2..o2o
    .......a.......
  ]],
  grid = { left = 4, top = 50, h = 24 },
  on_start = backdrops.vault,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
