-- Change the map and save while the game runs.
-- r o y g b p w are colours, 1 to 9 take that many hits, # is steel and * is a bomb.
return Level {
  name = "First",
  key = { ["?"] = { color = "gold", label = "?", drops = "giant" } },
  map = [[
    rrrrrrrrrr
    oo2o**o2oo
    yyyyyyyyyy
    #.g?gg?g.#
  ]],
}
