-- levels/17_dominoes.lua
-- A brick shows its hit points once it is hit, and damages its neighbours when it breaks.
return Level {
  map = "232323\n323232",
  on_brick_hit = function(_, brick) brick.label = tostring(math.ceil(brick.hp)) end,
  on_brick_break = function(_, brick)
    for _, neighbor in ipairs(brick:neighbors()) do neighbor:damage(1) end
  end,
}
