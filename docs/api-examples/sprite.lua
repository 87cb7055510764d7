-- levels/18_target.lua
-- A spinning target pays 100 points to the first ball that touches it.
return Level {
  map = "gggggggg",
  on_start = function(self) self.target = sprites.add { x = 400, y = 380, w = 120, h = 120, color = "gold" } end,
  on_tick = function(self, dt)
    local target = self.target
    if not target.alive then return end
    target.angle = target.angle + 90 * dt
    if #target:touching "ball" > 0 then
      game.add_score(100)
      target:remove()
    end
  end,
}
