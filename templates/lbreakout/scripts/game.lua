-- LBreakout's field and brick characters. The bonus characters are in lib/bonuses.lua.
local palette = require "palette"

---@type table<string, string|hb.KeyEntry|false>
local key = {
  E = "steel",
  ["#"] = "metal",
  ["@"] = "chaotic",
  v = "invisible",
  ["*"] = "bomb",
  ["!"] = "growing",
}
-- The stock game's other characters mean nothing here.
for char in ("ropw123456789"):gmatch "." do
  key[char] = false
end
for hp, char in ipairs { "a", "b", "c" } do
  key[char] = { kind = "strong", hp = hp, points = 100 * hp }
end
for hp, char in ipairs { "x", "y", "z" } do
  key[char] = { kind = "regenerating", hp = hp, points = 200 * hp }
end
for char, color in pairs(require("colors").plain) do
  key[char] = { kind = "plain", color = color }
  if char >= "f" then key[char:upper()] = { kind = "grown", color = color } end
end

return Game {
  title = "My game",
  width = 640,
  height = 480,
  walls = { left = 40, right = 40, top = 20 },
  grid = { left = 40, top = 20, w = 40, h = 20, gap = 0 },
  key = key,
  -- The paddle's width and the lives depend on the difficulty: see lib/limits.lua.
  paddle = { y = 449, h = 18, speed = 620, color = palette.paddle },
  ball = { speed = 260, radius = 6 },
  bounce = { paddle_angle = 66, min_angle = 20, jitter = 0 },
  -- Only these run, so name a new rule here. The last four are stock ones.
  rules = {
    "angles", "banner", "clear", "drops", "hud", "kids", "lives", "pace", "remove", "rescue", "scoring", "walls",
    "warp", "effects", "music", "serve", "sounds",
  },
}
