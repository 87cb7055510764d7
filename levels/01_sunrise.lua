-- A plain wall to learn on, with a gift in each half.
return Level {
  name = "Sunrise",
  key = { W = { color = "white", drops = "wide" }, M = { color = "white", drops = "multiball" } },
  map = [[
    ...pppppp...
    ..rrrrrrrr..
    .ooMooooMoo.
    yyyyyWWyyyyy
  ]],
}
