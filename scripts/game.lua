-- The settings that every pack starts from. A pack's own game.lua, and then each level, is laid over them.
local palette = require "palette"

local key = {
  r = { color = "red" },
  o = { color = "orange" },
  y = { color = "yellow" },
  g = { color = "green" },
  b = { color = "blue" },
  p = { color = "purple" },
  w = { color = "white" },
  ["#"] = "steel",
  ["*"] = "bomb",
}
for hp, color in ipairs(palette.by_strength) do
  key[tostring(hp)] = { hp = hp, points = 10 * hp, color = color }
end

return Game {
  title = "Hotbrick",
  lives = 3,
  drop_kind = "capsule",
  background = { top = palette.night, bottom = palette.dusk },
  paddle = { w = 110, h = 16, speed = 720, color = palette.paddle },
  ball = { speed = 400, radius = 7, color = palette.ball },
  key = key,
}
