-- Goes on to the next level once no required brick is left. A level that never had one does not end this way.

---@param self table
local function check(self)
  local remaining = bricks.remaining()
  if remaining > 0 then
    self.last_seen = remaining
  elseif self.last_seen and not game.level.emptied then
    game.next_level()
  end
end

return Rule {
  order = 5,
  on_start = check,
  on_tick = check,
  on_brick_break = function(self, brick)
    self.last_seen = self.last_seen or brick.required and 1
    -- When a blast takes several, the others have yet to hear of it and may grow back. The next tick will tell.
    if self.last_seen == 1 then check(self) end
  end,
  on_stop = function(self) self.last_seen = nil end,
}
