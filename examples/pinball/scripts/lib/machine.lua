-- What the parts and the rules ask of the machine as a whole.
local layout = require "layout"

local machine = {}

-- Beside the actions, the mouse's buttons and a gamepad's shoulders work the flippers.
local BUTTONS = { left = { "left", "mouse_left", "pad_l" }, right = { "right", "mouse_right", "pad_r" } }

---Whether the coils have power. A tilt cuts it until the next ball.
---@return boolean
function machine.is_live() return not rules.nudge.tilted end

---@param side "left"|"right"
---@return boolean
function machine.button_down(side)
  for _, button in ipairs(BUTTONS[side]) do
    if input.down(button) then return true end
  end
  return false
end

---A finger has no button for the plunger, so it holds the side of the table that the plunger is on.
---@return boolean
function machine.plunger_held()
  return input.down "fire" or input.down "down" or input.device() == "touch" and input.down "right"
end

---Whether the view shows the table alone, without the backglass.
---@return boolean
function machine.is_upright() return camera.w <= layout.width end

---Every ball on the table, with the sprites that stand in for those in the dock and on the wire.
---@return (hb.Ball|hb.Sprite)[]
function machine.balls()
  ---@type (hb.Ball|hb.Sprite)[]
  local all = balls.all()
  for _, kind in ipairs { "docked", "rider" } do
    for _, sprite in ipairs(sprites.all(kind)) do all[#all + 1] = sprite end
  end
  return all
end

---@param ball hb.Ball|hb.Sprite
---@return boolean
function machine.in_shooter_lane(ball) return ball.x > layout.shooter_x - 16 and ball.y > 340 end

---The ball that lies on the plunger, if there is one.
---@return hb.Ball?
function machine.ball_on_plunger()
  for _, ball in ipairs(balls.all()) do
    if machine.in_shooter_lane(ball) and ball.y > layout.plunger_y - 30 and ball.speed < 150 then return ball end
  end
end

---Throws a ball as a coil does, which is never twice the same. That keeps it out of endless loops.
---@param ball hb.Ball
---@param angle number
---@param speed number
function machine.kick(ball, angle, speed)
  local heading, push = math.rad(angle + math.random(-4, 4)), speed * (0.92 + 0.16 * math.random())
  ball.vx, ball.vy = ball.vx + push * math.cos(heading), ball.vy + push * math.sin(heading)
end

---Shows two lines on the display for a moment.
---@param headline string
---@param detail? string
function machine.announce(headline, detail) game.emit("announce", { headline = headline, detail = detail }) end

---@param number integer
---@return string
function machine.commas(number)
  return (tostring(number):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

return machine
