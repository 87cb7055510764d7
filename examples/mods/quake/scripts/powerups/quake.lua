-- Three tremors, each of which hits the lowest row of breakable bricks. While they last, all points count half more.
-- A new file joins the random drops by itself.

---@return hb.Brick[]
local function lowest_row()
  local row = {}
  for _, brick in ipairs(bricks.all()) do
    if brick.breakable then
      if row[1] and brick.y > row[1].y then row = {} end
      if not row[1] or brick.y == row[1].y then table.insert(row, brick) end
    end
  end
  return row
end

return Powerup {
  label = "Q", color = "peru", weight = 1.5, duration = 3.5, interval = 1,
  adjust_score = function(_, points) return points * 1.5 end,
  on_interval = function()
    for _, brick in ipairs(lowest_row()) do brick:damage(1) end
    fx.shake(8)
    sound.tone { freq = 300, to = 60, duration = 0.5, wave = "noise" }
  end,
}
