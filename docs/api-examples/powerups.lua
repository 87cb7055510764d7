-- levels/07_gifts.lua
-- The player starts with a wide paddle. A purple brick prolongs it, and a red brick drops a laser.
return Level {
  map = "prpprp",
  on_start = function() powerups.grant "wide" end,
  on_brick_break = function(_, brick)
    if brick.col == 2 or brick.col == 5 then
      powerups.drop("laser", brick.x, brick.y)
    elseif powerups.time_left "wide" > 0 then
      powerups.extend("wide", 3)
    end
  end,
}
