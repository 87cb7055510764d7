-- levels/06_partner.lua
-- The top edge is open, and the bot guards it with a second paddle.
return Level {
  open = { "top", "bottom" },
  grid = { top = 280 },
  map = "bbbbbb",
  on_start = function()
    paddles.add { side = "top", y = 60, player = "bot", color = "orange" }
    for _, each in ipairs(paddles.all()) do each.length = 140 end
  end,
}
