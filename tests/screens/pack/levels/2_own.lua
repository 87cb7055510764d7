-- A level with its own title and ending.
return Level {
  map = "r",
  on_key = function() game.win() end,
  on_screen = function(_, name) draw.text { x = 400, y = 300, size = 40, text = name } end,
}
