-- Cargo in a harbour, stacked on shelves and hung from a crane. Whatever falls into the water counts as broken.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

local WATER, GRAVITY, ROPE = 490, 500, "#8a7a68"
local CRATE_W, CRATE_H, PLANK_H, PALLET_W = 36, 26, 14, 196

---Stacks crates on a plank, with one fewer in each row. They are light, so that the ball can shove them.
---@param x number
---@param y number The plank's y.
---@param colors string[] The colour of each row, from the lowest.
local function add_stack(x, y, colors)
  for row, color in ipairs(colors) do
    local count = #colors - row + 1
    for place = 1, count do
      bricks.add {
        x = x + (CRATE_W + 2) * (place - (count + 1) / 2), y = y - PLANK_H / 2 - CRATE_H * (row - 0.5),
        w = CRATE_W, h = CRATE_H, color = color, hp = 2, points = 20, drops = color == "white" and "multiball" or nil,
        dynamic = true, gravity = GRAVITY, mass = 2.5, friction = 0.7,
      }
    end
  end
end

---A shelf of fixed planks, each of which bears its part of a stack.
---@param x number
---@param colors string[]
local function add_shelf(x, colors)
  for place = -1, 1 do
    bricks.add { x = x + 64 * place, y = 270, w = 63, h = PLANK_H, color = palette.brown, hp = 3, points = 30 }
  end
  add_stack(x, 270, colors)
end

---A pallet that swings from a hook, and falls when the hook breaks.
---@param self table
local function add_pallet(self)
  self.hook = bricks.add { x = 400, y = 76, w = 30, h = 30, shape = "circle", color = "yellow", hp = 3, points = 50 }
  self.pallet = bricks.add {
    x = 400, y = 300, w = PALLET_W, h = PLANK_H, color = palette.brown, hp = 5, points = 50,
    dynamic = true, gravity = GRAVITY, mass = 8, drag = 0.5,
  }
  joints.add { type = "hinge", a = self.pallet, b = self.hook, x = self.hook.x, y = self.hook.y }
  add_stack(400, 300, { palette.red, palette.orange, palette.yellow, "white" })
end

---A string of buoys, each of which hangs from the one above it.
---@param x number
local function add_buoys(x)
  local above = nil
  for place = 1, 6 do
    local buoy = bricks.add {
      x = x, y = 54 + 46 * place, w = 26, h = 26, shape = "circle", hp = 2, points = 20,
      color = place % 2 == 0 and palette.paddle or palette.red, dynamic = true, gravity = GRAVITY, drag = 0.5,
    }
    joints.add(above and { type = "rope", a = buoy, b = above, color = ROPE }
      or { type = "rope", a = buoy, x = x, y = 66, color = ROPE })
    above = buoy
  end
end

---@param brick hb.Brick
---@return boolean
local function touches_water(brick)
  if brick.y < WATER - PALLET_W / 2 - PLANK_H then return false end
  local angle = math.rad(brick.angle)
  return brick.y + (brick.w * math.abs(math.sin(angle)) + brick.h * math.abs(math.cos(angle))) / 2 > WATER
end

---@param brick hb.Brick
local function sink(brick)
  -- A random capsule from this low would leave no time to dodge it.
  brick.drops = brick.drops or false
  brick:destroy()
  fx.burst { x = brick.x, y = WATER, color = palette.paddle, angle = -90, spread = 60, speed = 240, size = 4 }
  sound.tone { freq = 1400, to = 300, duration = 0.2, wave = "noise", volume = 0.15 }
end

---@param hook hb.Brick
---@param pallet hb.Brick
local function draw_slings(hook, pallet)
  local angle = math.rad(pallet.angle)
  for side = -1, 1, 2 do
    local x, y = pallet.x + side * 94 * math.cos(angle), pallet.y + side * 94 * math.sin(angle)
    draw.line { x1 = hook.x, y1 = hook.y, x2 = x, y2 = y, width = 2, color = ROPE, layer = -1 }
  end
end

return Level {
  name = "Tumble",
  background = palette.sky.slate,
  ball = { speed = 430 },
  data = { hint = "Knock the cargo into the water" },
  build = function(self)
    add_shelf(125, { palette.purple, palette.blue, palette.teal, palette.green, palette.yellow })
    add_shelf(675, { palette.blue, palette.purple, palette.pink, palette.orange, palette.yellow })
    add_pallet(self)
    add_buoys(262)
    add_buoys(538)
  end,
  -- The water lies above the paddle, so no brick ever lands on the paddle or on a shield.
  on_tick = function()
    for _, brick in ipairs(bricks.all()) do
      if touches_water(brick) then sink(brick) end
    end
  end,
  on_brick_impact = function(_, _, _, speed)
    if speed > 80 then sound.tone { freq = 140, to = 90, duration = 0.06, volume = math.min(speed / 1000, 0.3) } end
  end,
  on_start = backdrops.harbour,
  on_brick_break = light.flash,
  on_draw = function(self)
    if self.hook.alive and self.pallet.alive then draw_slings(self.hook, self.pallet) end
    light.draw(self)
  end,
}
