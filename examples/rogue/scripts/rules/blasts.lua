-- "blast" damages all bricks in a circle.
local colors = require "colors"
local targets = require "targets"

local FUSE = 0.09

---@param blast table
local function explode(blast)
  for _, brick in ipairs(targets.within(blast.x, blast.y, blast.radius)) do
    targets.strike(brick, blast.damage, "blast")
  end
  local flash = sprites.add { kind = "flash", x = blast.x, y = blast.y, color = colors.blast }
  flash.state.radius = 2 * blast.radius
  fx.ring { x = blast.x, y = blast.y, radius = blast.radius + 12, color = colors.blast }
  fx.burst { x = blast.x, y = blast.y, color = colors.blast, count = 20, speed = 300, gravity = -200, glow = true }
  fx.shake(3)
  sound.tone { freq = 420, to = 40, duration = 0.35, wave = "noise", volume = 0.3 }
end

return Rule {
  on_event = function(_, name, blast)
    if name ~= "blast" then return end
    blast.radius, blast.damage = blast.radius or 52, blast.damage or 2
    after(FUSE, function() explode(blast) end)
  end,
}
