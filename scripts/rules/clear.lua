-- Goes on to the next level once no required brick is left. A level that never had one does not end this way.

---@param self table
local function check(self)
  if bricks.remaining() > 0 then
    self.had_bricks = true
  elseif self.had_bricks and not game.level.emptied then
    game.next_level()
  end
end

return Rule {
  order = 5,
  on_start = check,
  on_tick = check,
  on_brick_break = function(self, brick)
    self.had_bricks = self.had_bricks or brick.required
    check(self)
  end,
  on_stop = function(self) self.had_bricks = false end,
}
