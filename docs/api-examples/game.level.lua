-- levels/14_par.lua
-- A caption shows the level's number and name, and counts down its par time.
return Level {
  name = "Against the clock",
  data = { par = 45 },
  map = "wwwwwwww",
  on_draw = function()
    local level = game.level
    local left = math.max(0, math.ceil(level.data.par - level.time))
    draw.text { x = 400, y = 60, text = ("%d/%d %s: %d s"):format(level.index, level.count, level.name, left) }
  end,
}
