-- Goes on to the next level once nothing is left to clear.
-- It looks once a tick, not at each break, since a brick that broke in the same blast may be about to grow.
return Rule {
  on_tick = function()
    if bricks.remaining() == 0 and not game.level.emptied then game.next_level() end
  end,
}
