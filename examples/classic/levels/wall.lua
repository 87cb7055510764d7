return Level {
  name = "Wall",
  grid = { top = 50, w = 74, h = 30, gap = 5 },
  key = {
    r = { color = "red", points = 50 },
    o = { color = "orange", points = 40 },
    y = { color = "yellow", points = 30 },
    g = { color = "green", points = 20 },
    b = { color = "blue", points = 10 },
  },
  map = [[
    rrrrrrrrrr
    oooooooooo
    yyyyyyyyyy
    gggggggggg
    bbbbbbbbbb
  ]],
}
