-- `m`: balls fly through every brick but steel, and break it.
local halo = require "halo"
local palette = require "palette"
local rivals = require "stock.rivals"

--- Metal stays unbreakable, so that shots and blasts still spare it.
---@param is_solid boolean
local function set_metal(is_solid)
  for _, brick in ipairs(bricks.all()) do
    if not brick.breakable and brick.state.melts then brick.solid = is_solid end
  end
end

return Powerup {
  label = "➤", color = palette.blue, duration = 5, stack = "extend",
  modify = { pierce = true, damage = 1000 },
  on_start = function()
    rivals.replace("energy_ball", "explosive_ball", "weak_ball")
    set_metal(false)
  end,
  on_stop = function() set_metal(true) end,
  on_brick_hit = function(_, brick, ball)
    if not (ball and brick.state.melts) then return end
    brick.breakable = true
    brick:destroy()
  end,
  on_draw = function() halo(palette.blue) end,
}
