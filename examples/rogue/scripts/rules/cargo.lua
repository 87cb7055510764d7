-- A brick's `state.cargo` names the effect that it sets off as it breaks. The effect's icon shows on it.
local center = require "stock.center"
local targets = require "targets"

---Listing them now and then spares each tick a look at every brick.
---@param self table
local function list_holds(self)
  self.holds = {}
  for _, brick in ipairs(bricks.all()) do
    if brick.state.cargo then self.holds[#self.holds + 1] = brick end
  end
end

return Rule {
  state = { holds = {} },
  interval = 0.5,
  on_start = list_holds,
  on_interval = list_holds,
  on_brick_break = function(_, brick)
    if brick.state.cargo then game.emit(brick.state.cargo, targets.place(brick)) end
  end,
  on_draw = function(self)
    for _, brick in ipairs(self.holds) do
      if brick.alive then
        local x, y = center(brick)
        draw.image { x = x, y = y, w = 24, image = "cargo/" .. brick.state.cargo }
      end
    end
  end,
}
