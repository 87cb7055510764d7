-- What all pegs share. A hit lights a peg, and it stays in the way until the shot is over.
local center = require "stock.center"

local peg = {}

---Lights a peg, and emits "lit" with it. Each one is lit once.
---@param brick hb.Brick
function peg.light(brick)
  if brick.state.lit ~= false then return end
  brick.state.lit, brick.required = true, false
  brick.state.color, brick.color = brick.color, "white"
  game.emit("lit", brick)
end

---Takes a peg away in a puff, and emits "popped".
---@param brick hb.Brick
function peg.pop(brick)
  local x, y = center(brick)
  fx.burst { x = x, y = y, color = brick.state.color or brick.color, count = 8, speed = 110, life = 0.45, glow = true }
  brick:destroy()
  game.emit("popped")
end

---Makes a kind of peg.
---@param fields table those of a brick
---@param gift? fun(brick: hb.Brick, ball: hb.Ball) what it does when a ball lights it
---@return table
function peg.kind(fields, gift)
  fields.shape, fields.w, fields.h = "circle", 20, 20
  fields.required, fields.state = fields.required or false, { lit = false }
  fields.adjust_damage = function() return 0 end
  fields.on_hit = function(self, ball)
    if gift and ball and not self.state.lit then gift(self, ball) end
    peg.light(self)
  end
  return Brick(fields)
end

return peg
